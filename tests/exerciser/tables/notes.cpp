#include "tables/notes.h"

#include <charconv>
#include <cmath>
#include <sstream>

namespace sabot::exerciser {

void Notes::require_same(const Notes& other, std::string_view what) const {
    if (hash.value() == other.hash.value()) return;
    std::istringstream ours(text_);
    std::istringstream theirs(other.text_);
    std::string expected;
    std::string found;
    while (expected == found && (ours || theirs)) {
        if (!std::getline(ours, expected)) expected.clear();
        if (!std::getline(theirs, found)) found.clear();
    }
    throw Fault(std::string(what) + "\n  expected " + expected + "\n  found    " + found);
}

Notes& Notes::word(const std::string& word) {
    for (const char letter : word) hash.add(static_cast<std::uint32_t>(letter));
    return *this << word.c_str();
}

Notes& Notes::operator<<(const std::string& value) { return (*this << "'").word(value) << "'"; }

Notes& Notes::operator<<(bool value) {
    hash.add(std::uint32_t{value});
    return *this << (value ? "True" : "False");
}

Notes& Notes::operator<<(float value) {
    // All zeros count as one, and so do all NaNs.
    value = std::isnan(value) ? NAN : value + 0.F;
    hash.add(value);
    if (!with_text_) return *this;
    char digits[32];
    text_.append(digits, std::to_chars(digits, std::end(digits), value).ptr);
    return *this;
}

Notes& Notes::operator<<(std::uint64_t value) { return *this << static_cast<std::int64_t>(value); }

Notes& Notes::operator<<(std::int64_t value) {
    hash.add(static_cast<std::uint32_t>(value));
    hash.add(static_cast<std::uint32_t>(value >> 32));
    return with_text_ ? *this << std::to_string(value).c_str() : *this;
}

Notes& Notes::operator<<(const Mesh& mesh) {
    for (const Vector3 vertex : mesh.vertices()) hash.add(vertex);
    return *this << "Mesh(vertices=" << static_cast<int>(mesh.vertices().size())
                 << ", triangles=" << static_cast<int>(mesh.triangles().size()) << ")";
}

Notes& Notes::operator<<(const HeightField& field) {
    for (const float height : field.heights()) hash.add(height);
    return *this << "HeightField(samples=" << static_cast<int>(field.heights().size()) << ")";
}

Notes& Notes::operator<<(const PhysicsMaterial& material) {
    *this << "PhysicsMaterial( ";
    for (const auto& property : reflection::material_properties()) value(property.get(material)) << " ";
    return *this << ")";
}

Notes& Notes::operator<<(const reflection::StructValue& value) {
    *this << value.type->name << "(";
    for (std::size_t field = 0; field < value.type->fields.size(); ++field)
        *this << (field == 0 ? "" : ", ") << value.type->fields[field].name << "=" << value.numbers[field];
    return *this << ")";
}

Notes& Notes::operator<<(const GameObject& object) { return word(object.alive() ? object.name() : "dead"); }

Notes& Notes::operator<<(const Component& component) {
    if (!component.alive()) return word("dead");
    hash.add(static_cast<std::uint32_t>(component.type()));
    return *this << component.game_object() << "." << reflection::type_name(component.type());
}

Notes& Notes::value(const reflection::Value& value) {
    return std::visit([this](const auto& held) -> Notes& { return *this << held; }, value);
}

}  // namespace sabot::exerciser

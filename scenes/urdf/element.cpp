#include "urdf/element.h"

#include <algorithm>

#include "core/portable_math.h"

namespace sabot::urdf {
namespace {

/// A right-handed turn about one of the file's axes.
Quaternion turn_about(Vector3 axis, float radians) {
    const auto [sin, cos] = portable::sin_cos(radians / 2.0);
    const Vector3 part = to_unity(axis) * -sin;
    return {part.x, part.y, part.z, cos};
}

std::string_view shortened(std::string_view text) {
    std::size_t kept = std::min<std::size_t>(text.size(), 200);
    // The cut must not fall within a letter of UTF-8.
    while (kept < text.size() && (text[kept] & 0xC0) == 0x80) ++kept;
    return text.substr(0, kept);
}

/// ROS's "$(optenv NAME default)" is left in some files that are otherwise expanded.
std::string_view without_optenv(std::string_view text) {
    if (!text.starts_with("$(optenv ") || !text.ends_with(')')) return text;
    text.remove_suffix(1);
    for (int word = 0; word < 2; ++word) meshgen::take_xml_word(text);
    return text;
}

/// People type a comma between numbers, or a stop after one, and other loaders pass over both.
bool take_number(std::string_view& list, double& number) {
    std::string_view word = meshgen::take_xml_word(list);
    if (word.ends_with(',') || word.ends_with('.')) word.remove_suffix(1);
    return meshgen::read_xml_number(word, number) && !std::isnan(number);
}

}  // namespace

std::string in_quotes(std::string_view text) {
    const std::string_view kept = shortened(text);
    return "\"" + std::string(kept) + (kept.size() < text.size() ? "...\"" : "\"");
}

std::string named(std::string_view kind, std::string_view name) {
    return std::string(kind) + " " + in_quotes(name);
}

Element Element::inner(XmlNode node) const {
    Element element = *this;
    element.node_ = node;
    if (node_ == file_->root()) element.owner_ = node;
    return element;
}

Element Element::required_child(const char* kind) const {
    if (const Element found = child(kind)) return found;
    fail("<" + std::string(node_.name()) + "> has no <" + kind + ">");
}

std::vector<Element> Element::children(std::string_view kind) const {
    std::vector<Element> found;
    for (const XmlNode node : node_.children()) {
        if (node.type() == pugi::node_element && (kind.empty() || node.name() == kind))
            found.push_back(inner(node));
    }
    return found;
}

std::string_view Element::required_text(const char* attribute) const {
    if (text(attribute).empty()) fail_absent(attribute);
    return text(attribute);
}

bool Element::read(const char* attribute, std::span<float> values) const {
    if (!node_.attribute(attribute)) return false;
    const std::string_view whole = text(attribute);
    const auto refuse = [&] {
        const std::string wanted =
            values.size() == 1 ? "a finite number" : std::to_string(values.size()) + " finite numbers";
        const char* const hint =
            whole.find('$') != std::string_view::npos   ? "; expand the file with xacro first"
            : whole.find(',') != std::string_view::npos ? "; write decimal points, and spaces between numbers"
                                                        : "";
        fail(std::string(attribute) + " of <" + node_.name() + "> must be " + wanted + ", not " +
             in_quotes(whole) + hint);
    };
    std::string_view rest = without_optenv(whole);
    for (float& value : values) {
        double number = 0;
        // Generators write infinity or the largest double for a joint without a limit.
        if (!take_number(rest, number) || (std::isinf(number) && kind() != "limit")) refuse();
        value = static_cast<float>(std::clamp(number, -1e30, 1e30));
    }
    if (meshgen::take_xml_word(rest).empty()) return true;
    if (values.size() == 1) refuse();
    warn(std::string(attribute) + " of <" + node_.name() + "> has more than " +
         std::to_string(values.size()) + " numbers; the rest are ignored");
    return true;
}

std::optional<float> Element::number(const char* attribute) const {
    float value = 0;
    return read(attribute, {&value, 1}) ? std::optional(value) : std::nullopt;
}

float Element::required_number(const char* attribute) const {
    if (const std::optional<float> value = number(attribute)) return *value;
    fail_absent(attribute);
}

std::optional<float> Element::not_negative(const char* attribute) const {
    const std::optional<float> value = number(attribute);
    if (value && *value < 0)
        fail(std::string(attribute) + " of <" + node_.name() + "> must not be negative, but is " +
             in_quotes(text(attribute)));
    return value;
}

std::optional<Vector3> Element::vector(const char* attribute) const {
    std::array<float, 3> v{};
    return read(attribute, v) ? std::optional(Vector3{v[0], v[1], v[2]}) : std::nullopt;
}

core::Pose Element::origin(float scale) const {
    const Element origin = child("origin");
    const auto [roll, pitch, yaw] = origin.vector("rpy").value_or(Vector3{});
    const Vector3 position = to_unity(origin.vector("xyz").value_or(Vector3{})) * scale;
    if (core::largest(core::absolute(position)) > 1e6F) origin.fail("the origin is over 1,000 km away");
    if (core::largest(core::absolute(Vector3{roll, pitch, yaw})) > 1e6F)
        origin.fail("rpy is too large to be angles in radians");
    return {position, normalized(turn_about({0, 0, 1}, yaw) * turn_about({0, 1, 0}, pitch) *
                                 turn_about({1, 0, 0}, roll))};
}

void Element::fail(const std::string& problem) const {
    std::string owner =
        owner_.attribute("name") ? named(owner_.name(), owner_.attribute("name").value()) : "";
    if (const auto link = owner_.child("child").attribute("link"))
        owner += " of " + named("link", link.value());
    file_->fail(node_ ? node_ : owner_, owner.empty() ? problem : owner + ": " + problem);
}

void Element::fail_absent(const char* attribute) const {
    fail("<" + std::string(node_.name()) + "> has no " + attribute);
}

void Element::warn(std::string reason) const {
    const auto link = owner_.child("child").attribute("link");
    const std::string_view name = link ? link.value() : owner_.attribute("name").value();
    warnings_->push_back({std::string(shortened(name)), std::move(reason), file_->path(), line()});
}

}  // namespace sabot::urdf

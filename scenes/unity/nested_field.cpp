#include "unity/nested_field.h"

#include "unity/hex_bytes.h"

namespace sabot::unity {

NestedField::NestedField(const Fields& fields, std::string_view name)
    : overrides_(std::make_shared<Overrides>()), written_(fields.written[name]) {
    for (const Override* change = fields.overrides; change != nullptr; change = change->inner) {
        if (change->path.substr(0, change->path.find('.')) == name)
            overrides_->try_emplace(change->path, change->value);
    }
    if (is_overridden()) path_ = name;
}

NestedField::NestedField(const NestedField& whole, Node written, std::string_view step)
    : overrides_(whole.overrides_), written_(written) {
    if (is_overridden()) path_.append(whole.path_).append(".").append(step);
}

NestedField NestedField::operator[](std::string_view member) const {
    return {*this, written_[member], member};
}

NestedField NestedField::element(Node written, std::size_t index) const {
    return {*this, written, "Array.data[" + std::to_string(index) + "]"};
}

Node NestedField::value() const {
    const auto entry = overrides_->find(path_);
    return entry != overrides_->end() ? entry->second : written_;
}

Vector3 NestedField::vector() const {
    const auto along = [&](std::string_view axis) { return (*this)[axis].value().number().value_or(0); };
    return {along("x"), along("y"), along("z")};
}

std::size_t NestedField::array_size(std::size_t written) const {
    const Node stated = NestedField(*this, {}, "Array.size").value();
    if (!stated) return written;
    // Nearly every element that an instance adds has an override of its own.
    const std::int64_t size = stated.integer().value_or(-1);
    if (size < 0 || static_cast<std::uint64_t>(size) > written + overrides_->size() + 100)
        reject_field(stated, "is not a possible size for " + path_);
    return static_cast<std::size_t>(size);
}

std::vector<NestedField> NestedField::elements() const {
    std::vector<Node> written;
    for (const Node node : written_) written.push_back(node);
    written.resize(array_size(written.size()));
    std::vector<NestedField> all;
    all.reserve(written.size());
    for (const Node node : written) all.push_back(element(node, all.size()));
    return all;
}

std::vector<int> NestedField::integers() const {
    const HexBytes bytes(written_);
    std::vector<int> all(bytes.size() / sizeof(int));
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = static_cast<int>(bytes.read(i * sizeof(int), sizeof(int)));
    all.resize(array_size(all.size()));
    for (std::size_t i = 0; is_overridden() && i < all.size(); ++i)
        all[i] = static_cast<int>(element({}, i).value().integer().value_or(all[i]));
    return all;
}

}  // namespace sabot::unity

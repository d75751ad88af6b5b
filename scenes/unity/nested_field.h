#pragma once

#include <map>
#include <memory>

#include "sabot/math.h"
#include "unity/fields.h"

namespace sabot::unity {

/// A field that holds arrays, or a part of one, as it stands after the overrides of prefab instances. Those
/// go by paths such as "m_Faces.Array.data[2].m_Indexes.Array.size".
class NestedField {
public:
    NestedField(const Fields& fields, std::string_view name);

    explicit operator bool() const { return static_cast<bool>(written_) || is_overridden(); }
    /// Whether any part of the whole field is.
    bool is_overridden() const { return !overrides_->empty(); }

    NestedField operator[](std::string_view member) const;
    Node value() const;
    /// A member that is absent is zero.
    Vector3 vector() const;

    // These throw an Error for a damaged array.

    std::vector<NestedField> elements() const;
    std::vector<int> integers() const;

private:
    using Overrides = std::map<std::string_view, Node, std::less<>>;

    NestedField(const NestedField& whole, Node written, std::string_view step);
    NestedField element(Node written, std::size_t index) const;
    std::size_t array_size(std::size_t written) const;

    std::shared_ptr<Overrides> overrides_;
    Node written_;
    /// Empty unless there are overrides.
    std::string path_;
};

}  // namespace sabot::unity

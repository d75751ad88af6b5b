#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "components/reflection.h"
#include "core/hash.h"
#include "sabot/sabot.h"

namespace sabot::exerciser {

/// A promise that a world broke.
struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What was done to a world or seen in it: always as a hash, and as text once a seed is known to fail. Ids
/// are left out, since a replay gives out new ones.
class Notes {
public:
    explicit Notes(bool with_text) : with_text_(with_text) {}

    const std::string& text() const { return text_; }
    /// Assigning an earlier value to this keeps what came since out of comparisons.
    core::Hash hash;

    /// Throws a Fault that shows the first line in which the two differ.
    void require_same(const Notes& other, std::string_view what) const;

    /// Plain words go only into the text.
    Notes& operator<<(const char* words) {
        if (with_text_) text_ += words;
        return *this;
    }
    Notes& operator<<(const std::string& value);
    Notes& operator<<(bool value);
    Notes& operator<<(float value);
    Notes& operator<<(double value) { return *this << static_cast<float>(value); }
    Notes& operator<<(std::uint64_t value);
    Notes& operator<<(std::int64_t value);
    Notes& operator<<(int value) { return *this << std::int64_t{value}; }
    Notes& operator<<(Vector3 v) { return tuple(v.x, v.y, v.z); }
    Notes& operator<<(Quaternion q) { return tuple(q.x, q.y, q.z, q.w); }
    Notes& operator<<(const Bounds& bounds) { return tuple(bounds.min, bounds.max); }
    Notes& operator<<(LayerMask mask) { return *this << std::int64_t{mask.bits()}; }
    Notes& operator<<(const Mesh& mesh);
    Notes& operator<<(const HeightField& field);
    Notes& operator<<(const PhysicsMaterial& material);
    Notes& operator<<(const reflection::StructValue& value);
    Notes& operator<<(const World&) { return *this << "world"; }
    Notes& operator<<(const GameObject& object);
    Notes& operator<<(const Component& component);
    Notes& operator<<(const RaycastHit& hit) { return tuple(hit.collider, hit.point, hit.normal); }
    Notes& operator<<(const WheelHit& hit) { return tuple(hit.collider, hit.point, hit.force); }
    Notes& operator<<(const WheelPose& pose) { return tuple(pose.position, pose.rotation); }
    Notes& operator<<(const SoftPin& pin) { return tuple(pin.vertex, pin.body, pin.position); }
    Notes& operator<<(const SoftVertex& vertex) { return *this << vertex.position; }
    Notes& value(const reflection::Value& value);

    template <class Enum>
        requires std::is_enum_v<Enum>
    Notes& operator<<(Enum value) {
        return *this << static_cast<int>(value);
    }
    template <class T>
    Notes& operator<<(const std::optional<T>& value) {
        *this << (value ? "" : "None");
        hash.add(std::uint32_t{value.has_value()});
        return value ? *this << *value : *this;
    }
    template <class T>
    Notes& operator<<(const std::vector<T>& items) {
        *this << "[";
        for (const T& item : items) *this << (&item == items.data() ? "" : ", ") << item;
        return *this << "]";
    }
    Notes& tuple(const auto&... items) {
        [[maybe_unused]] const char* separator = "";
        *this << "(";
        ((*this << std::exchange(separator, ", ") << items), ...);
        return *this << ")";
    }

private:
    Notes& word(const std::string& word);

    bool with_text_;
    std::string text_;
};

}  // namespace sabot::exerciser

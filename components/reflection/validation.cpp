#include "reflection/validation.h"

#include <array>
#include <charconv>

#include "core/geometry.h"
#include "sabot/error.h"

namespace sabot::detail {
namespace {

template <class Number>
std::string text(Number value) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

std::string text(Vector3 v) { return "(" + text(v.x) + ", " + text(v.y) + ", " + text(v.z) + ")"; }

std::string text(Quaternion q) {
    return "(" + text(q.x) + ", " + text(q.y) + ", " + text(q.z) + ", " + text(q.w) + ")";
}

std::string text(Range range) {
    if (range.max < any.max) return "between " + text(range.min) + " and " + text(range.max);
    if (range.max > any.max) return "at least " + text(range.min);
    return range.min > any.min ? "finite and at least " + text(range.min) : "finite";
}

/// False for NaN.
bool allows(Range range, double value) { return value >= range.min && value <= range.max; }
bool allows(Range range, Vector3 v) { return allows(range, v.x) && allows(range, v.y) && allows(range, v.z); }

template <class Number>
Number checked_number(const Rule& rule, Number value) {
    if (!allows(rule.range, value)) reject(rule, text(rule.range), text(value));
    return value;
}

}  // namespace

std::string text_of(float number) { return text(number); }

void reject(const Rule& rule, std::string_view requirement, std::string_view given) {
    throw InvalidValueError(std::string(rule.owner) + "." + rule.name + " must be " +
                            std::string(requirement) + ", but got " + std::string(given));
}

int checked(const Rule& rule, int value) { return checked_number(rule, value); }
float checked(const Rule& rule, float value) { return checked_number(rule, value); }
double checked(const Rule& rule, double value) { return checked_number(rule, value); }

Vector3 checked(const Rule& rule, Vector3 value) {
    if (!allows(rule.range, value)) reject(rule, text(rule.range) + " on each axis", text(value));
    return value;
}

Quaternion checked(const Rule& rule, Quaternion value) {
    // Normalising twice can change the last bit, and a value read back should be accepted as it is.
    if (std::abs(dot(value, value) - 1) < 1e-6F) return value;

    const auto [x, y, z, w] = value;
    const float largest = core::greater(core::largest(core::absolute(Vector3{x, y, z})), std::abs(w));
    if (!core::is_finite(value) || largest == 0)
        reject(rule, "a finite quaternion other than zero", text(value));
    return normalized(Quaternion{x / largest, y / largest, z / largest, w / largest});
}

Mesh checked(const Rule& rule, const Mesh& value) {
    if (value.empty()) return value;
    const Bounds bounds = value.bounds();
    if (!allows(rule.range, bounds.min) || !allows(rule.range, bounds.max)) {
        reject(rule, text(rule.range) + " on each axis", text(bounds.min) + " to " + text(bounds.max));
    }
    return value;
}

HeightField checked(const Rule& rule, const HeightField& value) {
    for (const float height : value.heights()) checked_number(rule, height);
    return value;
}

int checked(const Rule& rule, int value, const reflection::EnumInfo& enumeration) {
    int all_flags = 0;
    for (const reflection::Enumerator& enumerator : enumeration.enumerators) {
        if (enumerator.value == value) return value;
        all_flags |= enumerator.value;
    }
    if (enumeration.flags && (value & ~all_flags) == 0) return value;
    reject(rule, std::string("a value of ") + enumeration.name, text(value));
}

}  // namespace sabot::detail

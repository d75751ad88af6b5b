#include "unity/link.h"

#include <algorithm>
#include <limits>

namespace sabot::unity {
namespace {

/// Before Unity 2022 a drive's force limit was the impulse of one step.
bool limits_impulses(Node written) {
    constexpr std::int64_t first_version_with_forces = 5;
    const Node version = written["serializedVersion"];
    if (version) return version.integer() < first_version_with_forces;
    // Unity does not write version 1. Nor do Sabot's script and other tools write any.
    return written["m_ObjectHideFlags"] && !written["m_Script"];
}

float& number_of(reflection::StructValue& value, std::string_view field) {
    const auto fields = value.type->fields;
    return value.numbers[std::ranges::find(fields, field, &reflection::PropertyInfo::name) - fields.begin()];
}

}  // namespace

bool prepare_link(const Fields& fields, float fixed_step, Values& values, const Warn& warn) {
    if (fields.find("m_Enabled").integer() == 0) {
        warn(fields.written, "it is disabled, so it was left out");
        return false;
    }
    for (auto& [name, value] : values) {
        auto* drive = std::get_if<reflection::StructValue>(&value);
        if (drive == nullptr) continue;
        if (limits_impulses(fields.written)) {
            float& limit = number_of(*drive, "force_limit");
            limit = std::min(limit / fixed_step, std::numeric_limits<float>::max());
        }
        if (number_of(*drive, "lower_limit") <= number_of(*drive, "upper_limit")) continue;
        std::swap(number_of(*drive, "lower_limit"), number_of(*drive, "upper_limit"));
        warn(fields.written,
             std::string(name) + ".lower_limit is above its upper_limit; the two are swapped");
    }
    return true;
}

}  // namespace sabot::unity

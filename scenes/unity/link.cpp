#include "unity/link.h"

namespace sabot::unity {

bool prepare_link(const Fields& fields, std::vector<reflection::NamedValue>& values, const Warn& warn) {
    if (fields.find("m_Enabled").integer() == 0) {
        warn(fields.written, "it is disabled, so it was left out");
        return false;
    }
    for (auto& [name, value] : values) {
        // A drive begins with its two limits.
        auto* drive = std::get_if<reflection::StructValue>(&value);
        if (drive == nullptr || drive->numbers[0] <= drive->numbers[1]) continue;
        std::swap(drive->numbers[0], drive->numbers[1]);
        warn(fields.written,
             std::string(name) + ".lower_limit is above its upper_limit; the two are swapped");
    }
    return true;
}

}  // namespace sabot::unity

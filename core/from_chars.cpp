#include "core/from_chars.h"

#include <fast_float/fast_float.h>

namespace sabot::core {

std::from_chars_result from_chars(const char* first, const char* last, float& value) {
    const auto [end, error] = fast_float::from_chars(first, last, value);
    return {end, error};
}

std::from_chars_result from_chars(const char* first, const char* last, double& value) {
    const auto [end, error] = fast_float::from_chars(first, last, value);
    return {end, error};
}

}  // namespace sabot::core

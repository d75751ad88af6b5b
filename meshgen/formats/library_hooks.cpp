#include <cmath>
#include <string_view>

#include "core/from_chars.h"
#include "core/portable_math.h"
#include "libraries/hooks.h"

namespace {

struct UnitCircle {
    double sin;
    double cos;
};

/// Normalised in double precision, so that a quarter turn leaves no rounding in a model's vertices.
UnitCircle on_unit_circle(double radians) {
    if (!(std::abs(radians) < 1e9)) return {NAN, NAN};
    const sabot::portable::SinCos rough = sabot::portable::sin_cos(radians);
    const double sin = rough.sin;
    const double cos = rough.cos;
    const double length = std::sqrt(sin * sin + cos * cos);
    return {sin / length, cos / length};
}

}  // namespace

double sabot_hook_sin(double radians) { return on_unit_circle(radians).sin; }

double sabot_hook_cos(double radians) { return on_unit_circle(radians).cos; }

double sabot_hook_asin(double sine) { return sabot_hook_atan2(sine, std::sqrt(1 - sine * sine)); }

double sabot_hook_acos(double cosine) { return sabot_hook_atan2(std::sqrt(1 - cosine * cosine), cosine); }

double sabot_hook_atan2(double y, double x) {
    return std::isfinite(x + y) ? sabot::portable::atan2(y, x) : NAN;
}

double sabot_hook_pow(double base, double exponent) {
    if (base == 0) return exponent == 0 ? 1 : 0;
    return base > 0 && std::isfinite(base + exponent) ? sabot::portable::pow(base, exponent) : NAN;
}

double sabot_hook_strtod(const char* text, char** end) {
    std::string_view digits(text);
    if (digits.starts_with('+')) digits.remove_prefix(1);
    double value = 0;
    const char* rest = sabot::core::from_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    if (end != nullptr) *end = const_cast<char*>(rest);
    return value;
}

size_t sabot_hook_read(void* into, size_t count, void* source) {
    auto& rest = *static_cast<std::string_view*>(source);
    const size_t copied = rest.copy(static_cast<char*>(into), count);
    rest.remove_prefix(copied);
    return copied;
}

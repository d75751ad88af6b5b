#include "core/bullet_math.h"

#include <cmath>

#include "core/portable_math.h"

namespace sabot::bullet_math {
namespace {

double other_leg(double leg) { return std::sqrt(1 - leg * leg); }

}  // namespace

float sin(float x) { return portable::sin_cos(x).sin; }
float cos(float x) { return portable::sin_cos(x).cos; }
float tan(float x) { return sin(x) / cos(x); }
float asin(float x) { return portable::atan2(x, other_leg(x)); }
float acos(float x) { return portable::atan2(other_leg(x), x); }
float atan(float x) { return portable::atan2(x, 1); }
float atan2(float y, float x) { return portable::atan2(y, x); }
float exp(float x) { return portable::exp(x); }
float log(float x) { return portable::log(x); }
float pow(float base, float exponent) { return portable::pow(base, exponent); }

}  // namespace sabot::bullet_math

#pragma once

// What Bullet calls in place of the C library. See bullet_prelude.h.

namespace sabot::bullet_math {
float sin(float x);
float cos(float x);
float tan(float x);
float asin(float x);
float acos(float x);
float atan(float x);
float atan2(float y, float x);
float exp(float x);
float log(float x);
float pow(float base, float exponent);
}  // namespace sabot::bullet_math

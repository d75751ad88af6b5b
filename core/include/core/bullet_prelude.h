#pragma once

// Included ahead of every file that sees Bullet, Bullet's own too. It points btSin and its kin at functions
// that give the same bits on every platform, without patching Bullet.

#include <math.h>  // NOLINT(modernize-deprecated-headers): must be seen before the macros below

#include <cmath>

// Found beside this file: Bullet is compiled without the include folder of core.
#include "bullet_math.h"

// NOLINTBEGIN(readability-identifier-naming)
#define sinf sabot::bullet_math::sin
#define cosf sabot::bullet_math::cos
#define tanf sabot::bullet_math::tan
#define asinf sabot::bullet_math::asin
#define acosf sabot::bullet_math::acos
#define atanf sabot::bullet_math::atan
#define atan2f sabot::bullet_math::atan2
#define expf sabot::bullet_math::exp
#define logf sabot::bullet_math::log
#define powf sabot::bullet_math::pow
// NOLINTEND(readability-identifier-naming)

#include <LinearMath/btScalar.h>

#undef sinf
#undef cosf
#undef tanf
#undef asinf
#undef acosf
#undef atanf
#undef atan2f
#undef expf
#undef logf
#undef powf

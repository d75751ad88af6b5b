#pragma once

#include <cstddef>

#include "sabot/math.h"

namespace sabot::adapter {

/// Work comes in blocks of eight on every machine, so that the SIMD width cannot change a result.
constexpr int block_width = 8;

struct alignas(32) Lanes {
    float values[block_width];
};

struct Lanes3 {
    Lanes x, y, z;

    Vector3 operator[](std::size_t lane) const { return {x.values[lane], y.values[lane], z.values[lane]}; }
    void set(std::size_t lane, Vector3 v) {
        x.values[lane] = v.x;
        y.values[lane] = v.y;
        z.values[lane] = v.z;
    }
};

}  // namespace sabot::adapter

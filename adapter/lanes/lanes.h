#pragma once

namespace sabot::adapter {

/// Work comes in blocks of eight on every machine, so that the SIMD width cannot change a result.
constexpr int block_width = 8;

struct alignas(32) Lanes {
    float values[block_width];
};

struct Lanes3 {
    Lanes x, y, z;
};

}  // namespace sabot::adapter

#pragma once

#include <cstdint>

#include "core/geometry.h"

// The kernels' records, as the host sees them.

// NOLINTBEGIN: the names and the enums are OpenCL's.
namespace sabot::adapter::gpu::cl {

using uint = std::uint32_t;
using ulong = std::uint64_t;
constexpr uint NONE = ~0U;

struct alignas(16) float3 : Vector3 {
    float3(Vector3 v = {}) : Vector3(v) {}
    void transfer(auto& archive) { archive(x, y, z); }

    float padding = 0;
};

struct alignas(16) float4 {
    float4(Vector3 v = {}, float last = 0) : xyz(v), w(last) {}
    float4(Quaternion q) : xyz{q.x, q.y, q.z}, w(q.w) {}
    operator Quaternion() const { return {xyz.x, xyz.y, xyz.z, w}; }
    void transfer(auto& archive) { archive(xyz, w); }

    Vector3 xyz;
    float w;
};

#define RECORD(Name) struct Name
#include "gpu/kernels/records.h"
#undef RECORD

}  // namespace sabot::adapter::gpu::cl
// NOLINTEND

#include "gpu/device/arithmetic_check.h"

#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "threads/float_mode.h"

namespace sabot::adapter::gpu {
namespace {

constexpr const char* trial_source = R"(
#pragma OPENCL FP_CONTRACT OFF
kernel void try_arithmetic(global float4* trials, uint count) {
    if (get_global_id(0) >= count) return;
    const float4 v = trials[get_global_id(0)];
    trials[get_global_id(0)] = (float4)(v.x * v.y - v.z, v.x / v.y, sqrt(v.z), v.w * 0.5f);
})";

/// A denormal, and its half.
constexpr std::uint32_t tiny_bits = 6;

}  // namespace

const char* exact_options(const opencl::Device& device) {
    return device.can_divide_exactly() ? "-cl-std=CL1.2 -cl-fp32-correctly-rounded-divide-sqrt"
                                       : "-cl-std=CL1.2";
}

bool computes_exactly(const opencl::Device& device) {
    constexpr std::uint32_t count = 4096;

    std::vector<std::array<float, 4>> trials(count);
    std::uint32_t seed = 1;
    for (auto& [x, y, z, tiny] : trials) {
        for (float* value : {&x, &y, &z})
            *value = std::bit_cast<float>(0x3F000000 | (seed = seed * 1664525 + 1013904223) >> 8);
        tiny = std::bit_cast<float>(tiny_bits);
    }
    std::vector<std::array<float, 4>> results(count);
    const std::size_t bytes = count * sizeof trials[0];
    const opencl::Queue queue = device.make_queue();
    const opencl::Memory memory = device.make_buffer(bytes);
    const opencl::Kernel kernel =
        device.make_kernel(device.compile(trial_source, exact_options(device)), "try_arithmetic");
    device.write(queue, memory, 0, trials.data(), bytes);
    device.finish(queue);
    device.run(queue, kernel, count, memory.get(), count);
    device.read(queue, memory, 0, results.data(), bytes);
    device.finish(queue);

    const ScopedFloatMode float_mode;
    for (std::uint32_t i = 0; i < count; ++i) {
        const auto [x, y, z, tiny] = trials[i];
        const auto [sum, quotient, root, half] = results[i];
        if (sum != x * y - z || quotient != x / y || root != std::sqrt(z) ||
            std::bit_cast<std::uint32_t>(half) != tiny_bits / 2)
            return false;
    }
    return true;
}

}  // namespace sabot::adapter::gpu

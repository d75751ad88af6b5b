#pragma once

#include <cstdint>

#include "opencl/device.h"

namespace sabot::adapter::gpu {

/// Each with the program that it is in.
// clang-format off
#define SABOT_GPU_KERNELS(X) \
    X(graph, begin_bodies) X(graph, place_shapes) X(graph, refit) X(graph, write_keys) \
    X(graph, merge_keys) X(graph, total_chunks) X(graph, sum_chunks) X(graph, count_pairs) \
    X(graph, list_pairs) X(graph, review_old_bonds) X(collision, collide) X(graph, smooth_seams) \
    X(graph, tie_bonds) X(graph, find_basins) X(graph, unite_basins) X(graph, name_islands) \
    X(graph, enrol) X(graph, bid_for_colours) X(graph, take_colours) X(graph, count_colours) \
    X(graph, list_colours) X(solver, solve_small_islands) X(solver, solve_colour) \
    X(solver, solve_assemblies) X(solver, move_crowd) X(solver, commit_crowd) X(collision, guard) \
    X(graph, record_events) X(graph, move_bodies) X(graph, put_to_sleep) X(collision, cast_rays)
// clang-format on

#define SABOT_GPU_KERNEL_NAME(program, name) name,
enum class Kernel : std::uint8_t { SABOT_GPU_KERNELS(SABOT_GPU_KERNEL_NAME) Count };
#undef SABOT_GPU_KERNEL_NAME

/// The one that all worlds share. Throws InvalidOperationError if there is none that gives exact results.
const opencl::Device& open_device();
/// Each program is compiled once for the process, when one of its kernels is first needed.
opencl::Kernel make_kernel(Kernel kernel);

}  // namespace sabot::adapter::gpu

#include "gpu/device/programs.h"

#include <array>
#include <initializer_list>
#include <string>

#include "gpu/device/arithmetic_check.h"
#include "gpu/kernels/sources.h"

namespace sabot::adapter::gpu {
namespace {

cl_program compile(std::initializer_list<const char*> files) {
    std::string source;
    const auto add = [&](const char* file) {
        source += std::string("#line 1 \"") + file + "\"\n" + kernel_source(file);
    };
    for (const char* file : {"algebra.cl", "records.h", "world.cl", "filter.cl"}) add(file);
    for (const char* file : files) add(file);
    return open_device().compile(source.c_str(), exact_options(open_device()));
}

cl_program graph_program() {
    static const cl_program program = compile({"flight.cl", "tree.cl", "sums.cl", "pairs.cl", "seams.cl",
                                               "islands.cl", "colours.cl", "events.cl", "motion.cl"});
    return program;
}

cl_program collision_program() {
    static const cl_program program =
        compile({"convex.cl", "approach.cl", "clipping.cl", "mesh.cl", "passage.cl", "collide.cl", "rays.cl",
                 "guard.cl", "queries.cl"});
    return program;
}

cl_program solver_program() {
    static const cl_program program =
        compile({"movers.cl", "contacts.cl", "bounces.cl", "joint_rows.cl", "joints.cl", "joint_blows.cl",
                 "bonds.cl", "lines.cl", "exact.cl", "loops.cl", "crowds.cl", "rosters.cl", "energy.cl",
                 "jams.cl", "small_islands.cl"});
    return program;
}

}  // namespace

const opencl::Device& open_device() {
    static const opencl::Device device("The back end 'gpu' cannot run",
                                       " Set the World's backend to 'simd' to go on.");
    static const bool is_exact = computes_exactly(device);
    if (!is_exact) device.refuse("the device '" + device.name() + "' does not round floats as IEEE 754 does");
    return device;
}

opencl::Kernel make_kernel(Kernel kernel) {
    struct Entry {
        cl_program (*program)();
        const char* name;
    };
#define SABOT_GPU_KERNEL_ENTRY(program, name) Entry{program##_program, #name},
    static constexpr std::array entries{SABOT_GPU_KERNELS(SABOT_GPU_KERNEL_ENTRY)};
#undef SABOT_GPU_KERNEL_ENTRY
    const Entry& entry = entries[static_cast<std::size_t>(kernel)];
    return open_device().make_kernel(entry.program(), entry.name);
}

}  // namespace sabot::adapter::gpu

// Compiles the kernels once per instruction set, and lists those that this processor has.

#include "simd/solver/kernels.h"

#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/solver/kernels.cpp"
#include <hwy/foreach_target.h>

#include "simd/solver/contact_kernels-inl.h"
#include "simd/solver/joint_ends-inl.h"
#include "simd/solver/strand_kernels-inl.h"

namespace sabot::adapter::simd::HWY_NAMESPACE {

void solve_contacts(Pass pass, const SolverContext& context, std::size_t begin, std::size_t end, bool fixed) {
    constexpr std::array passes{run_contact_pass<Pass::Prepare>, run_contact_pass<Pass::Nudge>,
                                run_contact_pass<Pass::Push>, run_contact_pass<Pass::Relax>,
                                run_contact_pass<Pass::Finish>};
    passes[static_cast<std::size_t>(pass)](context, begin, end, fixed);
}

void solve_joints(Pass pass, const JointContext& context, std::size_t begin, std::size_t end) {
    constexpr std::array passes{run_joint_pass<Pass::Prepare>, run_joint_pass<Pass::Nudge>,
                                run_joint_pass<Pass::Push>, run_joint_pass<Pass::Relax>,
                                run_joint_pass<Pass::Relax>};
    passes[static_cast<std::size_t>(pass)](context, begin, end);
}

void solve_strands(Pass pass, const JointContext& context, std::size_t begin, std::size_t end) {
    constexpr std::array passes{run_strand_pass<Pass::Prepare>, run_strand_pass<Pass::Nudge>,
                                run_strand_pass<Pass::Push>, run_strand_pass<Pass::Relax>,
                                run_strand_pass<Pass::Relax>};
    passes[static_cast<std::size_t>(pass)](context, begin, end);
}

Kernels make_kernels(std::string_view name) {
    return {name, solve_contacts, solve_joints, solve_strands, fill_joints, measure_hinges};
}

}  // namespace sabot::adapter::simd::HWY_NAMESPACE

#if HWY_ONCE
namespace sabot::adapter::simd {
namespace {

std::vector<Kernels> find_supported_kernels() {
    struct Target {
        std::int64_t flag;
        std::string_view name;
        Kernels (*make)(std::string_view);
    };
    const Target targets[]{
        {HWY_AVX2, "avx2", HWY_CHOOSE_AVX2(make_kernels)},
        {HWY_SSE4, "sse4", HWY_CHOOSE_SSE4(make_kernels)},
        {HWY_SSE2, "sse2", HWY_CHOOSE_SSE2(make_kernels)},
    };
    std::vector<Kernels> supported;
    for (const auto& [flag, name, make] : targets) {
        if (make != nullptr && (hwy::SupportedTargets() & flag) != 0) supported.push_back(make(name));
    }
    // AArch64 and WebAssembly have one set each, so there is nothing to choose.
    constexpr std::string_view other = HWY_ARCH_WASM ? "wasm" : "neon";
    if (supported.empty())
        supported.push_back(HWY_STATIC_DISPATCH(make_kernels)(HWY_ARCH_X86 ? "sse2" : other));
    return supported;
}

}  // namespace

std::span<const Kernels> supported_kernels() {
    static const std::vector<Kernels> supported = find_supported_kernels();
    return supported;
}

}  // namespace sabot::adapter::simd
#endif

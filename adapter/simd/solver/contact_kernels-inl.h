// The solver's passes over blocks of contacts. Highway includes this once per instruction set.

#if defined(SABOT_SOLVER_CONTACT_KERNELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SABOT_SOLVER_CONTACT_KERNELS_INL_H
#undef SABOT_SOLVER_CONTACT_KERNELS_INL_H
#else
#define SABOT_SOLVER_CONTACT_KERNELS_INL_H
#endif

#include <cstddef>
#include <type_traits>

#include "lanes/prefetch.h"
#include "simd/solver/contact_preparation-inl.h"
#include "simd/solver/contact_solving-inl.h"
#include "simd/solver/kernels.h"

HWY_BEFORE_NAMESPACE();
namespace sabot::adapter::simd::HWY_NAMESPACE {

HWY_INLINE void prefetch_manifolds(const SolverContext& context, const BlockLayout& layout) {
    for (const ManifoldId id : layout.manifolds) {
        const auto* bytes = reinterpret_cast<const char*>(context.manifolds + id);
        hwy::Prefetch(bytes);
        hwy::Prefetch(bytes + 64);
        hwy::Prefetch(bytes + offsetof(Manifold, points) + (layout.point_count - 1) * sizeof(ContactPoint));
    }
}

/// What that pass reads of a block.
template <Pass Kind>
HWY_INLINE void prefetch_block(const SolverContext& context, std::size_t block) {
    const BlockLayout& layout = context.layouts[block];
    if constexpr (Kind == Pass::Prepare || Kind == Pass::Finish) prefetch_manifolds(context, layout);
    for (int lane = 0; lane < block_width; ++lane) {
        prefetch(context.bodies[layout.body_a[lane]]);
        prefetch(context.bodies[layout.body_b[lane]]);
        if constexpr (Kind == Pass::Prepare) {
            prefetch(context.frames[layout.body_a[lane]]);
            prefetch(context.frames[layout.body_b[lane]]);
        }
    }
    prefetch(context.normals[block]);
    for (int i = 0; i < layout.point_count; ++i) prefetch(context.points[layout.first_point + i]);
    if constexpr (Kind == Pass::Push || Kind == Pass::Nudge) return;
    prefetch(context.frictions[block]);
    if (layout.point_count > 1) prefetch(context.twists[block]);
}

HWY_NOINLINE inline void shed_blows(const SolverContext& context, std::size_t block, Slice slice, bool fixed,
                                    Wide share) {
    ContactSolving contacts(context, context.histories, block, slice, fixed);
    contacts.shed(share);
    contacts.store_bodies();
}

template <Pass Kind>
void run_contact_pass(const SolverContext& shared, std::size_t begin, std::size_t end, bool fixed) {
    using Stage = std::conditional_t<Kind == Pass::Prepare, ContactPreparation, ContactSolving>;
    // A private copy, which the compiler knows that no store can change.
    const SolverContext context = shared;
    for (std::size_t block = begin; block < end; ++block) {
        if (block + 2 < end) prefetch_block<Kind>(context, block + 2);
        for (int first = 0; first < block_width; first += width) {
            Stage contacts(context, context.bodies, block, {first}, fixed);
            Wide blow_share = zero();
            if constexpr (Kind == Pass::Prepare) contacts.prepare();
            if constexpr (Kind == Pass::Nudge) contacts.nudge();
            if constexpr (Kind == Pass::Push) contacts.push();
            if constexpr (Kind == Pass::Relax) contacts.relax(blow_share);
            if constexpr (Kind == Pass::Finish) {
                const Mask slipping = contacts.relax(blow_share);
                contacts.write_back(slipping, blow_share);
            }
            contacts.store_bodies();
            if (Kind == Pass::Relax && any(blow_share > zero()))
                shed_blows(shared, block, {first}, fixed, blow_share);
        }
    }
}

}  // namespace sabot::adapter::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#include "simd/contacts/contact_editor.h"

#include <algorithm>

#include "simd/graph/pairs.h"

namespace sabot::adapter::simd {
namespace {

/// None unless they touch.
PairId touching_pair(const State& state, const EditedPair& edits) {
    const PairId id = find_pair(state, edits.shapes()[0], edits.shapes()[1]);
    return id != none && state.pairs[id].first_manifold != none ? id : none;
}

}  // namespace

void ContactEditor::apply(Simulation& simulation) {
    State& state = simulation.state;
    const std::span pairs = simulation.edited_pairs.all();
    const auto sleeps = [&](PairId id) { return !state.is_awake(state.bodies_of(state.pairs[id])[0]); };
    for (const EditedPair& edits : pairs) {
        const PairId id = touching_pair(state, edits);
        if (id != none && sleeps(id) && edits.stirs()) wake_if_touching(state, id);
    }
    for (const EditedPair& edits : pairs) {
        const PairId id = touching_pair(state, edits);
        if (id != none && !sleeps(id)) edit(state, id, edits);
    }
    std::ranges::sort(state.drives, {}, &ManifoldDrive::manifold);
}

void ContactEditor::edit(State& state, PairId id, const EditedPair& edits) {
    const Pair& pair = state.pairs[id];
    std::array<Manifold, Collision::max_patches> found;
    Collision collision;
    for (ManifoldId next = pair.first_manifold; next != none; next = state.manifolds[next].next) {
        const Manifold& manifold = found[collision.count] = state.manifolds[next];
        collision.patches[collision.count++] = {manifold.normal, manifold.point_count, manifold.points};
    }
    const ShapeDefinition& a = state.shapes[pair.shapes[0]].definition;
    const ShapeDefinition& b = state.shapes[pair.shapes[1]].definition;
    edits.apply({collision, pair.shapes[0], state.bodies[a.body].center, a.contact_offset + b.contact_offset,
                 surface_of(state, pair)},
                patches_);

    std::array<Manifold, Collision::max_patches> manifolds;
    for (std::size_t i = 0; i < patches_.size(); ++i) {
        const EditedPatch& patch = patches_[i];
        const Manifold& source = found[patch.sources[0].patch];
        Manifold& manifold = manifolds[i];
        // Only a patch that stayed whole can start from its friction.
        if (patch.count == source.point_count && patch.normal == source.normal) manifold = source;
        combine_surfaces(state, pair, manifold);
        manifold.normal = patch.normal;
        set_surface(manifold, patch.surface);
        manifold.point_count = patch.count;
        manifold.points = {};
        manifold.creep = {};
        manifold.creeps = false;
        manifold.has_drive = true;
        for (int point = 0; point < patch.count; ++point) {
            manifold.points[point] = patch.points[point];
            manifold.impulses[point] = source.impulses[patch.sources[point].point];
        }
    }
    set_manifolds(state, id, std::span(manifolds).first(patches_.size()));

    // A pair's list has the last one first.
    auto patch = patches_.rbegin();
    for (ManifoldId next = pair.first_manifold; next != none; next = state.manifolds[next].next)
        state.drives.push_back({next, patch++->drive});
    edited_.push_back(id);
}

void ContactEditor::undo(State& state) {
    for (const ManifoldDrive& driven : state.drives) state.manifolds[driven.manifold].has_drive = false;
    state.drives.clear();
    for (const PairId id : edited_) invalidate_pair(state, id);
    edited_.clear();
}

}  // namespace sabot::adapter::simd

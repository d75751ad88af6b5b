#include "bullet/contacts/contact_finder.h"

#include <algorithm>

#include "bullet/graph/edits.h"
#include "narrowphase/seams.h"

namespace sabot::adapter::bullet {
namespace {

/// Between the shape on that side and the others of its body. All that is not dynamic counts as one body.
void smooth_seams(const Simulation& simulation, const Pair& pair, int side, float margin, bool& is_exact,
                  Collision& collision) {
    const State& state = simulation.state;
    const PlacedShape& a = simulation.shapes[pair.shapes[0]].placed;
    const PlacedShape& b = simulation.shapes[pair.shapes[1]].placed;
    const ShapeObject& ground = simulation.shapes[pair.shapes[side]];
    const bool is_fixed = !state.is_dynamic(ground.placed.body);
    if (!is_fixed && ground.in_body.next == none && ground.in_body.previous == none) return;
    collision.near_an_edge = true;
    if (!may_be_at_a_seam(a, b, side, margin, collision)) return;

    // The list of pairs has no fixed order.
    const ShapeId own = pair.shapes[1 - side];
    const auto neighbours = [&](core::FunctionRef<void(const PlacedShape&)> visit) {
        for (ShapeId first = 0;;) {
            ShapeId next = none;
            for_pairs_of_shape(simulation, own, [&](PairId id) {
                const Pair& near = state.pairs[id];
                const ShapeId other = near.shapes[near.shapes[0] == own ? 1 : 0];
                const BodyId body = simulation.shapes[other].placed.body;
                if (other >= first && other != pair.shapes[side] && !near.trigger &&
                    (body == ground.placed.body || (is_fixed && !state.is_dynamic(body))))
                    next = std::min(next, other);
            });
            if (next == none) return;
            visit(simulation.shapes[next].placed);
            first = next + 1;
        }
    };
    bool has_neighbours = false;
    neighbours([&](const PlacedShape&) { has_neighbours = true; });
    if (!has_neighbours && !(side == 1 && may_pass_over(a, collision))) return;
    // Bullet's margin rounds the edges, and its points there are too rough to tell what is flush.
    if (!std::exchange(is_exact, true)) collide(a, b, margin, collision);
    if (collision.count > 0) adapter::smooth_seams(a, b, side, margin, neighbours, collision);
}

/// Each old impulse goes to the nearest new point.
void inherit_impulses(Contact& contact, const Contact& old) {
    for (const LoadedPoint& from : std::span(old.points).first(old.count)) {
        const auto distance = [&](const LoadedPoint& to) {
            return sqr_magnitude(to.position - from.position);
        };
        LoadedPoint& nearest =
            *std::ranges::min_element(std::span(contact.points).first(contact.count), {}, distance);
        nearest.impulse += from.impulse;
        nearest.friction_impulse += from.friction_impulse;
    }
}

}  // namespace

void ContactFinder::find_pairs() {
    State& state = simulation_.state;
    new_pairs_.reset(simulation_.threads.size());
    simulation_.broad_phase->find_pairs(simulation_.threads, [&](ShapeId a, ShapeId b, int worker) {
        if (!simulation_.pair_keys.contains(pair_key(a, b)) &&
            core::overlap(state.shapes[a].roomy_bounds, state.shapes[b].roomy_bounds) &&
            may_collide(simulation_, a, b))
            new_pairs_[worker].push_back(pair_key(a, b));
    });
    state.unsearched_shapes.clear();
    std::vector<std::uint64_t>& keys = new_pairs_.merged();
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    for (const std::uint64_t key : keys)
        create_pair(simulation_, static_cast<ShapeId>(key >> 32), static_cast<ShapeId>(key));

    // A static shape that was moved into a sleeper has no body of its own to wake their pair.
    for (const ShapeId id : state.edited_shapes) {
        Shape& shape = state.shapes[id];
        shape.established = shape.alive;
        if (!std::exchange(shape.displaced, false)) continue;
        for_pairs_of_shape(simulation_, id, [&](PairId pair) {
            if (!state.pairs[pair].trigger) wake(simulation_, state.bodies_of(state.pairs[pair])[0]);
        });
    }
    state.edited_shapes.clear();
}

void ContactFinder::update_contacts(StepProfile& profile) {
    const State& state = simulation_.state;
    profile.pairs = profile.contacts = 0;
    due_.clear();
    for (const PairId id : simulation_.active_pairs.in_order()) {
        const Pair& pair = state.pairs[id];
        if (!pair.alive()) continue;
        const bool awake = state.is_awake(pair);
        if (!awake && !pair.stale) continue;
        if (!core::overlap(state.shapes[pair.shapes[0]].roomy_bounds,
                           state.shapes[pair.shapes[1]].roomy_bounds)) {
            destroy_pair(simulation_, id);
        } else if (awake || pair.trigger) {
            due_.push_back(id);
            profile.pairs += awake ? 1 : 0;
        }
    }
    test_due_pairs();
    for (const PairId id : due_) profile.contacts += static_cast<int>(state.pairs[id].contacts.size());

    // Bodies that those tests woke keep their contacts, but may have pairs that were never tested.
    due_.clear();
    for (const PairId id : simulation_.active_pairs.in_order()) {
        const Pair& pair = state.pairs[id];
        if (pair.stale && pair.alive() && state.is_awake(pair)) due_.push_back(id);
    }
    test_due_pairs();
}

void ContactFinder::test_due_pairs() {
    State& state = simulation_.state;
    while (std::ssize(testers_) < simulation_.threads.size()) testers_.emplace_back();
    simulation_.threads.for_ranges(due_.size(), 64, [&](std::size_t begin, std::size_t end, int worker) {
        for (std::size_t i = begin; i < end; ++i) testers_[worker].test(simulation_, state.pairs[due_[i]]);
    });
    for (const PairId id : due_) {
        const std::size_t patches_before = simulation_.pairs[id].manifolds.size();
        if (state.pairs[id].contacts.size() == patches_before) continue;
        match_manifolds(simulation_, id);
        for (const BodyId body : state.bodies_of(state.pairs[id])) {
            if (patches_before == 0 && state.is_dynamic(body) && !state.bodies[body].awake)
                wake(simulation_, body);
        }
    }
}

void ContactFinder::Tester::test(const Simulation& simulation, Pair& pair) {
    const ShapeObject& a = simulation.shapes[pair.shapes[0]];
    const ShapeObject& b = simulation.shapes[pair.shapes[1]];
    pair.stale = false;
    if (pair.trigger) {
        pair.overlapping = core::overlap(a.bounds, b.bounds) && signed_distance(a.placed, b.placed) <= 0;
        return;
    }
    collision.count = 0;
    const float margin = a.placed.contact_offset + b.placed.contact_offset + a.reach + b.reach;
    if (core::overlap(a.bounds, b.bounds)) narrow_phase.collide(a, b, margin, collision);
    bool is_exact = false;
    for (int side = 1; side >= 0 && collision.count > 0; --side)
        smooth_seams(simulation, pair, side, margin, is_exact, collision);
    take_patches(pair);
}

void ContactFinder::Tester::take_patches(Pair& pair) {
    old_contacts = pair.contacts;
    pair.contacts.clear();
    for (const Patch& patch : std::span(collision.patches).first(collision.count)) {
        if (patch.count == 0) continue;
        Contact& contact = pair.contacts.emplace_back();
        contact.normal = patch.normal;
        contact.count = patch.count;
        for (int i = 0; i < patch.count; ++i) {
            contact.points[i].position = patch.points[i].position;
            contact.points[i].separation = patch.points[i].separation;
        }
        if (old_contacts.empty()) continue;
        const auto alignment = [&](const Contact& old) { return dot(old.normal, patch.normal); };
        const auto predecessor = std::ranges::max_element(old_contacts, {}, alignment);
        inherit_impulses(contact, *predecessor);
        old_contacts.erase(predecessor);
    }
}

}  // namespace sabot::adapter::bullet

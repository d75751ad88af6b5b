#include "simd/contacts/contact_finder.h"

#include <algorithm>

#include "core/growing_vector.h"
#include "lanes/prefetch.h"
#include "narrowphase/seams.h"
#include "simd/contacts/shared_motion.h"
#include "simd/graph/filter.h"
#include "simd/graph/islands.h"
#include "simd/graph/pairs.h"
#include "tunnelling/guard.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// Touching shapes keep their contact points until they have moved this part of the smaller one's size.
constexpr float reuse_fraction = 0.005F;
constexpr std::size_t batch_size = 256;

/// Moves a manifold's points to a new patch. Each old impulse goes to the nearest new point.
void refresh(Manifold& manifold, const Patch& patch, Vector3 offset) {
    std::array<ContactPoint, Patch::max_points> points{};

    for (int i = 0; i < patch.count; ++i) {
        points[i] = {patch.points[i].position + offset, patch.points[i].separation};
    }

    std::array<float, Patch::max_points> impulses{};
    for (int old = 0; old < manifold.point_count; ++old) {
        int nearest = 0;
        float least = infinity;
        for (int i = 0; patch.count > 1 && i < patch.count; ++i) {
            const float distance = sqr_magnitude(points[i].position - manifold.points[old].position);
            nearest = distance < least ? i : nearest;
            least = lesser(distance, least);
        }
        impulses[nearest] += manifold.impulses[old];
    }

    manifold.normal = patch.normal;
    manifold.points = points;
    manifold.impulses = impulses;
    manifold.point_count = patch.count;
}

HWY_INLINE void prefetch_shapes(const State& state, const AwakePair& awake) {
    prefetch(state.pairs[awake.pair]);
    for (const ShapeId shape : awake.shapes) prefetch(state.placed_shapes[shape]);
}

HWY_INLINE void prefetch_contact(const State& state, const AwakePair& awake) {
    for (const ShapeId shape : awake.shapes) prefetch(state.last_moves[state.placed_shapes[shape].body]);
    const ManifoldId manifold = state.pairs[awake.pair].first_manifold;
    if (manifold == none) {
        for (const ShapeId shape : awake.shapes) prefetch(state.mounts[shape]);
        return;
    }
    prefetch(state.manifolds[manifold]);
    for (const ShapeId shape : awake.shapes) {
        if (can_have_seams(state.placed_shapes[shape].type)) prefetch(state.mounts[shape]);
    }
    const PlacedShape& second = state.placed_shapes[awake.shapes[1]];
    if (can_have_seams(second.type)) hwy::Prefetch(&state.nodes[second.body].island);
    hwy::Prefetch(&state.bodies[state.placed_shapes[awake.shapes[0]].body].center);
}

HWY_INLINE void prefetch_ends(const State& state, PairId id) {
    const Pair& pair = state.pairs[id];
    for (const ShapeId shape : pair.shapes) prefetch(state.placed_shapes[shape]);
    if (pair.first_manifold != none) prefetch(state.manifolds[pair.first_manifold]);
}

HWY_INLINE void prefetch_nodes(const State& state, PairId id) {
    const Pair& pair = state.pairs[id];
    for (const BodyId body : state.bodies_of(pair)) prefetch(state.nodes[body]);
    if (pair.first_manifold == none) return;
    const std::uint32_t contact = state.manifolds[pair.first_manifold].awake_index;
    if (contact != none) prefetch(state.awake_contacts[contact]);
}

float deepest_separation(const Collision& collision) {
    float deepest = infinity;
    for (const Patch& patch : std::span(collision.patches).first(collision.count)) {
        for (const ContactPoint& point : std::span(patch.points).first(patch.count))
            deepest = lesser(deepest, point.separation);
    }
    return deepest;
}

/// Between the shape on that side and the others of its body. All that is not dynamic counts as one body.
void smooth_seams(const State& state, std::array<ShapeId, 2> shapes, int side, float margin,
                  Collision& collision) {
    const ShapeId ground = shapes[side];
    const PlacedShape& a = state.placed_shapes[shapes[0]];
    const PlacedShape& b = state.placed_shapes[shapes[1]];
    const PlacedShape& placed = side == 0 ? a : b;
    const bool is_fixed = placed.body == static_body || (side == 1 && !state.is_dynamic(placed.body));
    const Links& siblings = state.mounts[ground].in_body;
    if (!is_fixed && siblings.next == none && siblings.previous == none) return;
    if (!may_be_at_a_seam(a, b, side, margin, collision)) return;

    const ShapeId own = shapes[1 - side];
    const auto neighbours = [&](FunctionRef<void(const PlacedShape&)> visit) {
        for_pairs_of_shape(state, own, [&](PairId id) {
            const Pair& pair = state.pairs[id];
            const ShapeId other = pair.shapes[pair.shapes[0] == own ? 1 : 0];
            const BodyId body = state.placed_shapes[other].body;
            if (other != ground && !pair.trigger &&
                (body == placed.body || (is_fixed && !state.is_dynamic(body))))
                visit(state.placed_shapes[other]);
        });
    };
    adapter::smooth_seams(a, b, side, margin, neighbours, collision);
}

/// The manifolds of one pair, for new patches to take over.
class Predecessors {
public:
    Predecessors(const State& state, const Pair& pair) : state_(state) {
        for (ManifoldId id = pair.first_manifold; id != none; id = state.manifolds[id].next)
            ids_[count_++] = id;
    }

    int count() const { return count_; }

    /// The remaining one that faces most nearly the same way.
    ManifoldId take(Vector3 normal) {
        const auto alignment = [&](ManifoldId id) { return dot(state_.manifolds[id].normal, normal); };
        ManifoldId* best = std::ranges::max_element(ids_, ids_ + count_, {}, alignment);
        return std::exchange(*best, ids_[--count_]);
    }

private:
    const State& state_;
    ManifoldId ids_[Collision::max_patches];
    int count_ = 0;
};

}  // namespace

void ContactFinder::find_pairs(Simulation& simulation) {
    State& state = simulation.state;
    new_pairs_.reset(simulation.threads.size());
    simulation.broad_phase->find_pairs(simulation.threads, [&](ShapeId a, ShapeId b, int worker) {
        if (state.pair_keys.contains(pair_key(a, b))) return;
        if (overlap(state.mounts[a].roomy_bounds, state.mounts[b].roomy_bounds) && may_collide(state, a, b)) {
            new_pairs_[worker].push_back(pair_key(a, b));
        }
    });

    state.unsearched_shapes.clear();

    std::vector<std::uint64_t>& keys = new_pairs_.merged();
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    create_pairs(state, keys);

    // A static shape that was moved into a sleeper has no body of its own to wake their pair.
    for (const ShapeId id : state.edited_shapes) {
        Shape& shape = state.shapes[id];
        shape.established = shape.alive;
        if (!std::exchange(shape.displaced, false)) continue;
        for_pairs_of_shape(state, id, [&](PairId pair) {
            if (!state.pairs[pair].trigger) wake(state, state.bodies_of(state.pairs[pair])[0]);
        });
    }
    state.edited_shapes.clear();
}

void ContactFinder::update_manifolds(Simulation& simulation, bool reuse) {
    State& state = simulation.state;
    distant_pairs_.reset(simulation.threads.size());
    sunk_bodies_.reset(simulation.threads.size());
    flipped_triggers_.reset(simulation.threads.size());
    for (std::size_t done = 0; done < state.awake_pairs.size();) {
        const std::span pairs = std::span(state.awake_pairs).subspan(done);
        done = state.awake_pairs.size();
        changes_.reset(simulation.threads.size());
        simulation.threads.for_ranges(
            pairs.size(), batch_size, [&](std::size_t begin, std::size_t end, int worker) {
                for (; begin < end; begin += batch_size)
                    test_batch(state, pairs.subspan(begin, std::min(batch_size, end - begin)), reuse, worker);
            });
        apply_changes(state, simulation.threads.size());
    }
    state.graph_changed |= point_counts_changed_.exchange(false);

    std::vector<PairId>& flipped = flipped_triggers_.merged();
    std::ranges::sort(flipped);
    state.unsettled_pairs.insert(state.unsettled_pairs.end(), flipped.begin(), flipped.end());
    for (const PairId pair : state.stale_triggers) {
        if (std::exchange(state.pairs[pair].stale, false)) update_wakefulness(state, pair);
    }
    state.stale_triggers.clear();

    std::vector<PairId>& distant = distant_pairs_.merged();
    std::ranges::sort(distant);
    destroy_pairs(state, distant);
}

std::span<const BodyId> ContactFinder::sunk_bodies() {
    std::vector<BodyId>& bodies = sunk_bodies_.merged();
    std::ranges::sort(bodies);
    bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
    return bodies;
}

void ContactFinder::test_batch(State& state, std::span<AwakePair> pairs, bool reuse, int worker) {
    std::array<AwakePair*, batch_size> due;
    int count = 0;
    const TrackedArray<float>& travel = state.shape_travel;
    for (AwakePair& pair : pairs) {
        const float both = travel[pair.shapes[0]] + travel[pair.shapes[1]];
        const bool has_slack = pair.slack > both;
        // Without a branch. A pair that is due keeps its slack, which shared motion may yet spare.
        pair.slack -= std::array{0.F, both}[has_slack ? 1 : 0];
        due[count] = &pair;
        count += has_slack ? 0 : 1;
    }

    // A pair's records are asked for in two rounds, since the first say where the second are.
    constexpr int lead = 6;
    Collision scratch;
    for (int i = -2 * lead; i < count; ++i) {
        if (i + 2 * lead < count) prefetch_shapes(state, *due[i + 2 * lead]);
        if (i + lead >= 0 && i + lead < count) prefetch_contact(state, *due[i + lead]);
        if (i < 0 || (reuse && follow_shared_motion(state, *due[i]))) continue;
        test_pair(state, *due[i], reuse, scratch, worker);
    }
}

bool ContactFinder::drop_if_distant(const State& state, const AwakePair& awake, int worker) {
    if (overlap(state.mounts[awake.shapes[0]].roomy_bounds, state.mounts[awake.shapes[1]].roomy_bounds))
        return false;
    distant_pairs_[worker].push_back(awake.pair);
    return true;
}

void ContactFinder::test_trigger(State& state, AwakePair& awake, int worker) {
    const PlacedShape& a = state.placed_shapes[awake.shapes[0]];
    const PlacedShape& b = state.placed_shapes[awake.shapes[1]];
    const float distance = signed_distance(a, b);
    awake.slack = std::abs(distance);
    if (distance > 0 && drop_if_distant(state, awake, worker)) return;
    if (std::exchange(state.pairs[awake.pair].overlapping, distance <= 0) != (distance <= 0))
        flipped_triggers_[worker].push_back(awake.pair);
}

void ContactFinder::test_pair(State& state, AwakePair& awake, bool reuse, Collision& collision, int worker) {
    const PlacedShape& a = std::as_const(state).placed_shapes[awake.shapes[0]];
    const PlacedShape& b = std::as_const(state).placed_shapes[awake.shapes[1]];
    Pair& pair = state.pairs[awake.pair];
    if (pair.trigger) return test_trigger(state, awake, worker);
    const float margin = a.contact_offset + b.contact_offset;
    collide(a, b, margin, collision, pair.nearest_corners);
    if (collision.count > 0 && (b.type != ShapeType::Mesh || collision.near_an_edge)) {
        if (can_have_seams(b.type)) smooth_seams(state, awake.shapes, 1, margin, collision);
        if (can_have_seams(a.type) && collision.count > 0)
            smooth_seams(state, awake.shapes, 0, margin, collision);
    }

    if (collision.count == 0) {
        awake.slack = collision.clearance - margin;
        if (!drop_if_distant(state, awake, worker) && pair.first_manifold != none) {
            changes_[worker].push_back({awake.pair, 0, {}});
        }
        return;
    }

    awake.slack =
        reuse ? lesser(reuse_fraction * lesser(bounding_radius(a), bounding_radius(b)), margin / 2) : 0;
    if (b.body == static_body) {
        const float inner = inner_radius(a);
        awake.slack = lesser(awake.slack, unseen_sinking * inner);
        if (is_sunk(deepest_separation(collision), inner)) {
            sunk_bodies_[worker].push_back(a.body);
            awake.slack = 0;
        }
    }
    const Vector3 offset = a.position - std::as_const(state).bodies[a.body].center;
    Predecessors predecessors(state, pair);
    const bool in_place = predecessors.count() == collision.count;
    for (int i = 0; i < collision.count; ++i) {
        const Patch& patch = collision.patches[i];
        Manifold* manifold =
            predecessors.count() > 0 ? &state.manifolds[predecessors.take(patch.normal)] : nullptr;
        if (!in_place) {
            Change& change =
                changes_[worker].emplace_back(Change{awake.pair, i, manifold ? *manifold : Manifold{}});
            manifold = &change.manifold;
            combine_surfaces(state, pair, *manifold);
        } else if (manifold->point_count != patch.count && manifold->awake_index != none) {
            state.awake_contacts[manifold->awake_index].point_count = static_cast<std::uint8_t>(patch.count);
            if (!point_counts_changed_.load(std::memory_order_relaxed)) point_counts_changed_.store(true);
        }
        refresh(*manifold, patch, offset);
    }
}

void ContactFinder::apply_changes(State& state, int workers) {
    const std::size_t old_contact_count = state.awake_contacts.size();
    order_.clear();
    // They are large, so they stay in the workers' lists.
    for (int worker = 0; worker < workers; ++worker) {
        for (const Change& change : changes_[worker])
            order_.emplace_back(std::uint64_t{change.pair} * Collision::max_patches + change.index, &change);
    }
    std::ranges::sort(order_);

    const auto pair_at = [&](std::size_t i) {
        return static_cast<PairId>(order_[i].first / Collision::max_patches);
    };
    std::array<Manifold, Collision::max_patches> manifolds;
    for (std::size_t i = 0; i < order_.size(); ++i) {
        // A pair's key says where its record is, and that where the rest are.
        if (i + 9 < order_.size()) prefetch(std::as_const(state).pairs[pair_at(i + 9)]);
        if (i + 6 < order_.size()) {
            prefetch(*order_[i + 6].second);
            prefetch_ends(state, pair_at(i + 6));
        }
        if (i + 3 < order_.size()) prefetch_nodes(state, pair_at(i + 3));
        const Change& change = *order_[i].second;
        manifolds[change.index] = change.manifold;
        if (i + 1 < order_.size() && pair_at(i + 1) == change.pair) continue;
        set_manifolds(state, change.pair,
                      std::span(manifolds).first(change.manifold.point_count > 0 ? change.index + 1 : 0));
    }

    // When a level begins, every contact is new. So many changes will hardly come again.
    const bool is_outburst = order_.size() > 4 * old_contact_count;
    for (int worker = 0; worker < workers; ++worker) {
        std::vector<Change>& list = changes_[worker];
        const std::size_t used = list.size() * sizeof(Change);
        list.clear();
        if (is_outburst) discard_pages(list.data(), used);
        // Any one worker may get all of them next time, and a warm step must not allocate.
        list.reserve(order_.capacity());
    }
}

}  // namespace sabot::adapter::simd

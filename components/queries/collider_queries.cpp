// Queries about given colliders and bodies.

#include <algorithm>

#include "colliders/records.h"
#include "colliders/shapes.h"
#include "objects/search.h"
#include "queries/requests.h"
#include "reflection/validation.h"
#include "sabot/error.h"

namespace sabot {

using namespace detail;

namespace {

void require_inside(const WorldState& state, const ColliderRecord& collider) {
    if (!is_concave(collider)) return;
    throw InvalidOperationError("closest_point needs a primitive or convex collider, which the one on '" +
                                path_of(state, collider.object) + "' is not.");
}

/// A collider, and where to imagine its Transform.
struct Imagined {
    Imagined(const WorldState& state, const char* query, const Collider& collider, Vector3 position,
             Quaternion rotation)
        : index(index_in(state, collider, query)),
          pose{checked_point(query, "position", position), checked({query, "rotation"}, rotation)} {}

    Index index;
    core::Pose pose;
};

/// Nothing for a collider that is not in the simulation.
std::optional<adapter::Probe> imagined_probe(WorldState& state, const Imagined& imagined) {
    const auto [index, pose] = imagined;
    if (state.colliders[index].simulated == none) return std::nullopt;
    std::unique_lock lock(state.query_gate.edits_mutex, std::defer_lock);
    if (const ComponentType type = state.colliders[index].type();
        type == ComponentType::MeshCollider || type == ComponentType::TerrainCollider)
        lock.lock();
    return probe_at(state, index, pose);
}

Imagined checked_target(const WorldState& state, const ClosestPointCommand& command) {
    checked_point("ClosestPoint", "point", command.point);
    require_inside(state, state.colliders[index_in(state, command.collider, "ClosestPoint")]);
    return {state, "ClosestPoint", command.collider, command.position, command.rotation};
}

/// Runs `cast` for each solid, convex collider of a body, with a filter for what that collider could meet.
void sweep_colliders(const Rigidbody& body, Vector3 direction, float distance,
                     QueryTriggerInteraction triggers,
                     core::FunctionRef<void(const WorldState&, const CastRequest&)> cast) {
    const Resolved self = Access::resolve(body);
    // Even a body with no colliders rejects bad arguments.
    if (CastRequest(self.state, "SweepTest", std::nullopt, direction, distance, {.hit_triggers = triggers})
            .goes_nowhere())
        return;
    const WorldState& state = ready_for_queries(self.state);
    self.body().colliders.for_each(state.colliders, [&](Index index) {
        const ColliderRecord& collider = state.colliders[index];
        if (collider.simulated == none || collider.settings.is_trigger || is_concave(collider)) return;
        const auto may_meet = [&](adapter::Owner other) {
            return state.colliders[collider_index(other)].body != self.index &&
                   !state.backend->ignores_collision(owner_of(state, index), other);
        };
        const core::FunctionRef<bool(adapter::Owner)> accepts = may_meet;
        const std::uint32_t ignored =
            state.backend->settings().ignored_layers[state.hierarchy[collider.object].layer];
        CastRequest request(state, "SweepTest", state.backend->probe(collider.simulated), direction, distance,
                            {LayerMask::from_bits(~ignored), triggers});
        request.filter.accepts = &accepts;
        cast(state, request);
    });
}

}  // namespace

std::optional<RaycastHit> Collider::raycast(Vector3 origin, Vector3 direction, float max_distance) const {
    const Resolved self = Access::resolve(*this);
    const CastRequest request(self.state, RaycastCommand{origin, direction, max_distance});
    const WorldState& state = ready_for_queries(self.state);
    if (request.goes_nowhere() || self.collider().simulated == none) return std::nullopt;
    const auto hit = adapter::cast_at(request.cast, state.backend->probe(self.collider().simulated));
    if (!hit) return std::nullopt;
    return to_hit(state, {*hit, owner_of(state, self.index)}, request.cast.direction);
}

Vector3 Collider::closest_point(Vector3 point) const {
    const Resolved self = Access::resolve(*this);
    checked_point("ClosestPoint", "point", point);
    require_inside(self.state, self.collider());
    const WorldState& state = ready_for_queries(self.state);
    if (self.collider().simulated == none) return point;
    return adapter::closest_point(state.backend->probe(self.collider().simulated), point);
}

std::optional<RaycastHit> Rigidbody::sweep_test(Vector3 direction, float max_distance,
                                                QueryTriggerInteraction hit_triggers) const {
    std::optional<RaycastHit> first;
    sweep_colliders(*this, direction, max_distance, hit_triggers,
                    [&](const WorldState& state, const CastRequest& request) {
                        std::optional<RaycastHit> hit = first_hit(state, request);
                        if (hit && (!first || comes_before(*hit, *first))) first = std::move(hit);
                    });
    return first;
}

std::vector<RaycastHit> Rigidbody::sweep_test_all(Vector3 direction, float max_distance,
                                                  QueryTriggerInteraction hit_triggers) const {
    std::vector<RaycastHit> hits;
    sweep_colliders(*this, direction, max_distance, hit_triggers,
                    [&](const WorldState& state, const CastRequest& request) {
                        state.backend->cast_all(
                            request.cast, request.filter, false, [&](const adapter::OwnedHit& hit) {
                                hits.push_back(to_hit(state, hit, request.cast.direction));
                            });
                    });
    std::ranges::stable_sort(
        hits, {}, [](const RaycastHit& hit) { return std::pair(hit.collider.id(), hit.distance); });
    hits.erase(std::unique(hits.begin(), hits.end(),
                           [](const auto& a, const auto& b) { return a.collider == b.collider; }),
               hits.end());
    std::sort(hits.begin(), hits.end(), in_result_order);
    return hits;
}

Vector3 PhysicsScene::closest_point(Vector3 point, const Collider& collider, Vector3 position,
                                    Quaternion rotation) const {
    const Imagined imagined = checked_target(state_of(*this), {point, collider, position, rotation});
    const std::optional<adapter::Probe> target = imagined_probe(ready_state(), imagined);
    return target ? adapter::closest_point(*target, point) : point;
}

void PhysicsScene::closest_point_batch(std::span<const ClosestPointCommand> commands,
                                       std::span<Vector3> results) const {
    WorldState& state = state_of(*this);
    if (results.size() < commands.size()) {
        reject({"Batch", "results"}, "at least " + std::to_string(commands.size()) + " long",
               std::to_string(results.size()));
    }
    for (const ClosestPointCommand& command : commands) checked_target(state, command);
    ready_for_queries(state);
    std::vector<std::optional<adapter::Probe>> targets;
    targets.reserve(commands.size());
    for (const ClosestPointCommand& command : commands)
        targets.push_back(imagined_probe(state, checked_target(state, command)));
    run_batch(state, commands.size(), [&](std::size_t i) {
        const std::optional<adapter::Probe>& target = targets[i];
        results[i] = target ? adapter::closest_point(*target, commands[i].point) : commands[i].point;
    });
}

std::optional<Penetration> PhysicsScene::compute_penetration(const Collider& a, Vector3 position_a,
                                                             Quaternion rotation_a, const Collider& b,
                                                             Vector3 position_b,
                                                             Quaternion rotation_b) const {
    const Imagined imagined_a(state_of(*this), "ComputePenetration", a, position_a, rotation_a);
    const Imagined imagined_b(state_of(*this), "ComputePenetration", b, position_b, rotation_b);
    const auto first = imagined_probe(ready_state(), imagined_a);
    const auto second = imagined_probe(ready_state(), imagined_b);
    const auto push = first && second ? adapter::penetration(*first, *second) : std::nullopt;
    if (!push) return std::nullopt;
    return Penetration{push->direction, push->distance};
}

}  // namespace sabot

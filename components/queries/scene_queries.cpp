// Casts and overlaps: singly, into buffers and in batches.

#include <algorithm>

#include "adapter/device.h"
#include "queries/requests.h"
#include "reflection/validation.h"

namespace sabot {

using namespace detail;

namespace {

void for_each_result(const WorldState& state, const CastRequest& request,
                     core::FunctionRef<void(RaycastHit&)> take) {
    if (request.goes_nowhere()) return;
    state.backend->cast_all(request.cast, request.filter, request.all_faces,
                            [&](const adapter::OwnedHit& found) {
                                RaycastHit hit = to_hit(state, found, request.cast.direction);
                                take(hit);
                            });
}

void for_each_result(const WorldState& state, const OverlapRequest& request,
                     core::FunctionRef<void(Collider&)> take) {
    state.backend->overlap(request.shape, request.filter, [&](adapter::Owner owner) {
        Collider collider = collider_of(state, owner);
        take(collider);
    });
}

template <class Result, class Request>
std::vector<Result> all_results(WorldState& state, const Request& request) {
    ready_for_queries(state);
    std::vector<Result> results;
    for_each_result(state, request, [&](Result& result) { results.push_back(std::move(result)); });
    std::sort(results.begin(), results.end(), in_result_order);
    return results;
}

/// The buffer is a heap with the last result on top, so a full one keeps the first in any broad phase.
template <class Result, class Request>
int fill(const WorldState& state, const Request& request, std::span<Result> buffer) {
    if (buffer.empty()) return 0;
    auto end = buffer.begin();
    for_each_result(state, request, [&](Result& result) {
        if (end == buffer.end()) {
            if (!comes_before(result, buffer.front())) return;
            std::pop_heap(buffer.begin(), end--, in_result_order);
        }
        *end++ = std::move(result);
        std::push_heap(buffer.begin(), end, in_result_order);
    });
    std::sort_heap(buffer.begin(), end, in_result_order);
    return static_cast<int>(end - buffer.begin());
}

/// How many of the results each command has.
std::size_t checked_share(std::size_t commands, std::size_t results, int max_hits) {
    const auto share = static_cast<std::size_t>(checked({"Batch", "max_hits", at_least(1)}, max_hits));
    if (results / share < commands) {
        reject({"Batch", "results"}, "at least " + std::to_string(commands * share) + " long",
               std::to_string(results));
    }
    return share;
}

/// Checks every command before any result is written. `answer` returns how many it wrote.
template <class Result, class MakeRequest, class Answer>
void fill_batch(WorldState& state, std::size_t count, std::span<Result> results, int max_hits,
                const MakeRequest& make_request, const Answer& answer) {
    const std::size_t share = checked_share(count, results.size(), max_hits);
    for (std::size_t i = 0; i < count; ++i) make_request(i);
    run_batch(ready_for_queries(state), count, [&](std::size_t i) {
        const std::span<Result> own = results.subspan(i * share, share);
        std::fill(own.begin() + answer(make_request(i), own), own.end(), Result{});
    });
}

void cast_rays_on_device(WorldState& state, std::span<const CastCommand> commands,
                         std::span<RaycastHit> results) {
    checked_share(commands.size(), results.size(), 1);
    std::vector<adapter::RayRequest> rays;
    rays.reserve(commands.size());
    for (const CastCommand& command : commands) {
        const CastRequest request = CastRequest::of(state, command);
        rays.push_back({request.cast, request.filter});
        if (request.goes_nowhere()) rays.back().filter.layers = 0;
    }
    std::vector<std::optional<adapter::OwnedHit>> hits(rays.size());
    ready_for_queries(state).backend->device()->cast_rays(rays, hits);
    run_batch(state, rays.size(), [&](std::size_t i) {
        results[i] = hits[i] ? to_hit(state, *hits[i], rays[i].cast.direction) : RaycastHit{};
    });
}

template <class Command>
std::optional<RaycastHit> cast_first(WorldState& state, const Command& command) {
    const CastRequest request(state, command);
    return first_hit(ready_for_queries(state), request);
}

}  // namespace

std::vector<RaycastHit> detail::cast_all(WorldState& state, const CastCommand& command) {
    return all_results<RaycastHit>(state, CastRequest::of(state, command));
}

std::vector<Collider> detail::overlap_all(WorldState& state, const OverlapCommand& command) {
    return all_results<Collider>(state, OverlapRequest(state, command));
}

bool detail::overlaps_any(WorldState& state, const OverlapCommand& command) {
    const OverlapRequest request(state, command, LayerMask::default_raycast_layers());
    return ready_for_queries(state).backend->overlaps_any(request.shape, request.filter);
}

WorldState& PhysicsScene::ready_state() const { return ready_for_queries(state_of(*this)); }

std::optional<RaycastHit> PhysicsScene::linecast(Vector3 start, Vector3 end,
                                                 const QueryParameters& parameters) const {
    const Vector3 line = checked_point("Linecast", "end", end) - checked_point("Linecast", "start", start);
    return raycast(start, line, magnitude(line), parameters);
}

std::optional<RaycastHit> PhysicsScene::raycast(Vector3 origin, Vector3 direction, float max_distance,
                                                const QueryParameters& parameters) const {
    return cast_first(state_of(*this), RaycastCommand{origin, direction, max_distance, parameters});
}

std::optional<RaycastHit> PhysicsScene::sphere_cast(Vector3 origin, float radius, Vector3 direction,
                                                    float max_distance,
                                                    const QueryParameters& parameters) const {
    return cast_first(state_of(*this),
                      SpherecastCommand{origin, radius, direction, max_distance, parameters});
}

std::optional<RaycastHit> PhysicsScene::capsule_cast(Vector3 point1, Vector3 point2, float radius,
                                                     Vector3 direction, float max_distance,
                                                     const QueryParameters& parameters) const {
    return cast_first(state_of(*this),
                      CapsulecastCommand{point1, point2, radius, direction, max_distance, parameters});
}

std::optional<RaycastHit> PhysicsScene::box_cast(Vector3 center, Vector3 half_extents, Vector3 direction,
                                                 Quaternion orientation, float max_distance,
                                                 const QueryParameters& parameters) const {
    return cast_first(state_of(*this),
                      BoxcastCommand{center, half_extents, direction, orientation, max_distance, parameters});
}

std::vector<RaycastHit> PhysicsScene::raycast_all(Vector3 origin, Vector3 direction, float max_distance,
                                                  const QueryParameters& parameters) const {
    return cast_all(state_of(*this), RaycastCommand{origin, direction, max_distance, parameters});
}

std::vector<RaycastHit> PhysicsScene::sphere_cast_all(Vector3 origin, float radius, Vector3 direction,
                                                      float max_distance,
                                                      const QueryParameters& parameters) const {
    return cast_all(state_of(*this), SpherecastCommand{origin, radius, direction, max_distance, parameters});
}

std::vector<RaycastHit> PhysicsScene::capsule_cast_all(Vector3 point1, Vector3 point2, float radius,
                                                       Vector3 direction, float max_distance,
                                                       const QueryParameters& parameters) const {
    return cast_all(state_of(*this),
                    CapsulecastCommand{point1, point2, radius, direction, max_distance, parameters});
}

std::vector<RaycastHit> PhysicsScene::box_cast_all(Vector3 center, Vector3 half_extents, Vector3 direction,
                                                   Quaternion orientation, float max_distance,
                                                   const QueryParameters& parameters) const {
    return cast_all(state_of(*this),
                    BoxcastCommand{center, half_extents, direction, orientation, max_distance, parameters});
}

std::vector<Collider> PhysicsScene::overlap_sphere(Vector3 position, float radius,
                                                   const QueryParameters& parameters) const {
    return overlap_all(state_of(*this), OverlapSphereCommand{position, radius, parameters});
}

std::vector<Collider> PhysicsScene::overlap_capsule(Vector3 point0, Vector3 point1, float radius,
                                                    const QueryParameters& parameters) const {
    return overlap_all(state_of(*this), OverlapCapsuleCommand{point0, point1, radius, parameters});
}

std::vector<Collider> PhysicsScene::overlap_box(Vector3 center, Vector3 half_extents, Quaternion orientation,
                                                const QueryParameters& parameters) const {
    return overlap_all(state_of(*this), OverlapBoxCommand{center, half_extents, orientation, parameters});
}

bool PhysicsScene::check_sphere(Vector3 position, float radius, const QueryParameters& parameters) const {
    return overlaps_any(state_of(*this), OverlapSphereCommand{position, radius, parameters});
}

bool PhysicsScene::check_capsule(Vector3 point0, Vector3 point1, float radius,
                                 const QueryParameters& parameters) const {
    return overlaps_any(state_of(*this), OverlapCapsuleCommand{point0, point1, radius, parameters});
}

bool PhysicsScene::check_box(Vector3 center, Vector3 half_extents, Quaternion orientation,
                             const QueryParameters& parameters) const {
    return overlaps_any(state_of(*this), OverlapBoxCommand{center, half_extents, orientation, parameters});
}

int PhysicsScene::cast_non_alloc(const CastCommand& command, std::span<RaycastHit> results) const {
    const CastRequest request = CastRequest::of(state_of(*this), command);
    return fill(ready_state(), request, results);
}

int PhysicsScene::overlap_non_alloc(const OverlapCommand& command, std::span<Collider> results) const {
    const OverlapRequest request(state_of(*this), command);
    return fill(ready_state(), request, results);
}

void PhysicsScene::cast_batch(std::span<const CastCommand> commands, std::span<RaycastHit> results,
                              int max_hits) const {
    WorldState& state = state_of(*this);
    const auto is_ray = [](const CastCommand& command) {
        return std::holds_alternative<RaycastCommand>(command);
    };
    if (state.backend->device() != nullptr && max_hits == 1 && std::ranges::all_of(commands, is_ray))
        return cast_rays_on_device(state, commands, results);
    fill_batch(
        state, commands.size(), results, max_hits,
        [&](std::size_t i) { return CastRequest::of(state, commands[i]); },
        [&](const CastRequest& request, std::span<RaycastHit> own) {
            if (max_hits > 1) return fill(state, request, own);
            own[0] = first_hit(state, request).value_or(RaycastHit{});
            return 1;
        });
}

void PhysicsScene::overlap_batch(std::span<const OverlapCommand> commands, std::span<Collider> results,
                                 int max_hits) const {
    WorldState& state = state_of(*this);
    fill_batch(
        state, commands.size(), results, max_hits,
        [&](std::size_t i) { return OverlapRequest(state, commands[i]); },
        [&](const OverlapRequest& request, std::span<Collider> own) { return fill(state, request, own); });
}

}  // namespace sabot

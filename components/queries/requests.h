#pragma once

#include "adapter/queries.h"
#include "sabot/queries.h"
#include "state/world_state.h"

// Between a user's query and the adapter's: checks and Unity's defaults on the way in, handles on the way
// out.

namespace sabot::detail {

/// Sends the edits that queries must see. Safe on several threads at once.
WorldState& ready_for_queries(WorldState& state);
/// For checking a query's arguments, which comes first: one that is refused must send no edits.
WorldState& state_of(const PhysicsScene& scene);

adapter::QueryFilter filter_of(const WorldState& state, const QueryParameters& parameters,
                               LayerMask default_layers);

struct CastRequest {
    CastRequest(const WorldState& state, const RaycastCommand& command);
    CastRequest(const WorldState& state, const SpherecastCommand& command);
    CastRequest(const WorldState& state, const CapsulecastCommand& command);
    CastRequest(const WorldState& state, const BoxcastCommand& command);
    /// `query` names it in errors. With no shape it is a ray, whose origin is still to be set.
    CastRequest(const WorldState& state, const char* query, std::optional<adapter::Probe> moving,
                Vector3 direction, float distance, const QueryParameters& parameters);
    /// The cast points at the shape.
    CastRequest(const CastRequest&) = delete;

    static CastRequest of(const WorldState& state, const CastCommand& command);

    bool goes_nowhere() const { return cast.direction == Vector3{} || cast.distance < 0; }

    std::optional<adapter::Probe> shape;
    adapter::Cast cast;
    adapter::QueryFilter filter;
    bool all_faces;
};

struct OverlapRequest {
    OverlapRequest(const WorldState& state, const OverlapCommand& command,
                   LayerMask default_layers = LayerMask::all());

    adapter::Probe shape;
    adapter::QueryFilter filter;
};

Vector3 checked_point(const char* query, const char* name, Vector3 point);
/// Throws InvalidOperationError for a handle of another world.
Index index_in(const WorldState& state, const Component& component, const char* query);

/// A collider's shape for a given world pose of its Transform. Only for a primitive is this safe on several
/// threads without the gate's `edits_mutex`.
adapter::Probe probe_at(WorldState& state, Index collider, const core::Pose& pose);

Collider collider_of(const WorldState& state, adapter::Owner owner);
RaycastHit to_hit(const WorldState& state, const adapter::OwnedHit& hit, Vector3 direction);
std::optional<RaycastHit> first_hit(const WorldState& state, const CastRequest& request);
std::vector<RaycastHit> cast_all(WorldState& state, const CastCommand& command);
std::vector<Collider> overlap_all(WorldState& state, const OverlapCommand& command);
bool overlaps_any(WorldState& state, const OverlapCommand& command);

bool comes_before(const RaycastHit& a, const RaycastHit& b);
inline bool comes_before(const Collider& a, const Collider& b) { return a.id() < b.id(); }
constexpr auto in_result_order = [](const auto& a, const auto& b) { return comes_before(a, b); };

/// On the world's threads, or on this one if another batch has them. `run` must not throw.
void run_batch(WorldState& state, std::size_t count, core::FunctionRef<void(std::size_t)> run);

}  // namespace sabot::detail

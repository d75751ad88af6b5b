// A hit volume is made of ordinary colliders, so it is edited, saved and imported like any. Its parts are
// disabled, so a skeleton that is not being shot at costs the simulation one collider.

#include <tuple>

#include "colliders/records.h"
#include "queries/requests.h"

namespace sabot {

using namespace detail;

namespace {

bool is_part(const ColliderRecord& collider) {
    return !collider.settings.enabled && collider.type() != ComponentType::MeshCollider &&
           collider.type() != ComponentType::TerrainCollider;
}

class VolumeCast {
public:
    VolumeCast(WorldState& state, const adapter::Cast& cast, std::optional<adapter::OwnedHit> obstacle)
        : state_(state), cast_(cast), first_(obstacle) {}

    void test_parts_of(adapter::Owner bound) {
        const Index top = state_.colliders[collider_index(bound)].object;
        state_.hierarchy.walk(top, [&](Index bone) {
            const ObjectRecord& object = state_.hierarchy[bone];
            if (!object.active_in_hierarchy) return false;
            object.colliders.for_each(state_.colliders, [&](Index part) {
                if (is_part(state_.colliders[part])) test(bound, part, bone);
            });
            return true;
        });
    }

    std::optional<HitVolumeHit> result() const {
        if (!first_) return std::nullopt;
        HitVolumeHit found{to_hit(state_, *first_, cast_.direction), {}, {}};
        if (bound_ == 0) return found;
        found.bound = collider_of(state_, bound_);
        found.bone = found.hit.collider.transform();
        return found;
    }

private:
    void test(adapter::Owner bound, Index part, Index bone) {
        const auto hit = adapter::cast_at(cast_, probe_at(state_, part, state_.hierarchy.frame(bone).pose));
        if (!hit || hit->overlapped) return;
        const adapter::Owner owner = owner_of(state_, part);
        if (first_ &&
            std::tie(first_->distance, first_->owner, bound_) <= std::tie(hit->distance, owner, bound))
            return;
        first_ = {*hit, owner};
        bound_ = bound;
    }

    WorldState& state_;
    const adapter::Cast& cast_;
    std::optional<adapter::OwnedHit> first_;
    /// Zero, which no collider has, while the first hit is not on a part.
    adapter::Owner bound_ = 0;
};

}  // namespace

std::optional<HitVolumeHit> PhysicsScene::cast_hit_volumes(const CastCommand& command,
                                                           LayerMask bound_layers) const {
    CastRequest request = CastRequest::of(state_of(*this), command);
    WorldState& state = ready_state();
    if (request.goes_nowhere()) return std::nullopt;
    request.filter.layers &= ~bound_layers.bits();
    const std::optional<adapter::OwnedHit> obstacle = state.backend->cast_first(request.cast, request.filter);
    if (obstacle) request.cast.distance = obstacle->distance;

    VolumeCast volumes(state, request.cast, obstacle);
    const adapter::QueryFilter bounds{bound_layers.bits(), true};
    state.backend->cast_all(request.cast, bounds, false,
                            [&](const adapter::OwnedHit& hit) { volumes.test_parts_of(hit.owner); });
    if (!request.shape) {
        // A ray does not report the bounds that it starts in.
        state.backend->overlap({adapter::sphere_geometry(0), {request.cast.origin, {}}}, bounds,
                               [&](adapter::Owner bound) { volumes.test_parts_of(bound); });
    }
    return volumes.result();
}

}  // namespace sabot

#pragma once

#include "adapter/backend.h"

namespace sabot::adapter {

/// What the back ends do alike, since they keep wheels, soft bodies and the definitions of shapes alike. A
/// back end instantiates it once, from common_backend-inl.h.
template <class Simulation>
class CommonBackend : public Backend {
public:
    bool is_undisturbed(ShapeId id, Owner owner) const override;
    bool is_solid_to(const Identity& mover, ShapeId id) const override;

    WheelId create_wheel(const WheelDefinition& definition) override;
    void update_wheel(WheelId id, const WheelDefinition& definition) override;
    void destroy_wheel(WheelId id) override;
    const WheelState& wheel_state(WheelId id) const override;
    void set_wheel_state(WheelId id, const WheelState& state) override;

    SoftBodyId create_soft_body(std::shared_ptr<const SoftTopology> topology) override;
    void update_soft_body(SoftBodyId id, const SoftParameters& parameters,
                          std::span<const SoftAnchor> anchors) override;
    const SoftTopology& soft_topology(SoftBodyId id) const override;
    void set_soft_topology(SoftBodyId id, std::shared_ptr<const SoftTopology> topology) override;
    const SoftState& soft_state(SoftBodyId id) const override;
    void set_soft_state(SoftBodyId id, SoftState state) override;
    void queue_soft_motion(SoftBodyId id, Vector3 acceleration, Vector3 kick) override;
    void wake_soft_body(SoftBodyId id) override;
    std::optional<Velocity> soft_load(BodyId id) const override;

    std::optional<OwnedHit> cast_first(const Cast& cast, const QueryFilter& filter) const override;
    void cast_all(const Cast& cast, const QueryFilter& filter, bool all_faces,
                  HitVisitor visit) const override;
    void overlap(const Probe& convex, const QueryFilter& filter, OwnerVisitor visit) const override;
    bool overlaps_any(const Probe& convex, const QueryFilter& filter) const override;
    void cull(core::FunctionRef<bool(const Bounds&)> accepts, const QueryFilter& filter,
              OwnerVisitor visit) const override;
    BroadPhaseContents broad_phase_contents() const override;
    void in_parallel(std::size_t count, std::size_t grain, core::FunctionRef<void(std::size_t)> run) override;
    std::optional<ObstacleHit> first_obstacle(const Cast& cast, const ObstacleFilter& filter) const override;
    std::optional<Push> deepest_obstacle(const Probe& convex, const ObstacleFilter& filter) const override;

    void edit_contacts(std::span<const ContactEdit> edits, float delta_time) override;

protected:
    Simulation simulation_;
};

}  // namespace sabot::adapter

#pragma once

#include "common/query_backend.h"

namespace sabot::adapter {

/// What the back ends on the CPU do alike, since they keep wheels, soft bodies and the definitions of shapes
/// alike. A back end instantiates it once, from common_backend-inl.h.
template <class Simulation>
class CommonBackend : public QueryBackend<Simulation> {
public:
    bool is_undisturbed(ShapeId id, Owner owner) const override;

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

    BroadPhaseContents broad_phase_contents() const override;
    void edit_contacts(std::span<const ContactEdit> edits, float delta_time) override;

protected:
    using QueryBackend<Simulation>::simulation_;
};

}  // namespace sabot::adapter

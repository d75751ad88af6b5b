#pragma once

#include <string>

#include "common/query_backend.h"
#include "gpu/tables/simulation.h"
#include "sabot/error.h"

extern template class sabot::adapter::QueryBackend<sabot::adapter::gpu::Simulation>;

namespace sabot::adapter::gpu {

/// The parts of `Backend` that this one lacks. Since it makes none of these things, it is never asked about
/// one.
class RigidOnlyBackend : public QueryBackend<Simulation> {
public:
    ArticulationId create_articulation(Articulation) override { no_links(); }
    void destroy_articulation(ArticulationId) override { no_links(); }
    const Articulation& articulation(ArticulationId) const override { no_links(); }
    void set_link_joint(ArticulationId, std::uint32_t, const LinkJoint&) override { no_links(); }
    void set_link_force(ArticulationId, std::uint32_t, Vector3) override { no_links(); }
    void move_articulation(ArticulationId, core::FunctionRef<void(Articulation&)>) override { no_links(); }
    std::vector<float> jacobian(ArticulationId) const override { no_links(); }
    std::vector<float> inverse_dynamics(ArticulationId, const InverseDynamicsTerms&) const override {
        no_links();
    }

    WheelId create_wheel(const WheelDefinition&) override { no_wheels(); }
    void update_wheel(WheelId, const WheelDefinition&) override { no_wheels(); }
    void destroy_wheel(WheelId) override { no_wheels(); }
    const WheelState& wheel_state(WheelId) const override { no_wheels(); }
    void set_wheel_state(WheelId, const WheelState&) override { no_wheels(); }

    SoftBodyId create_soft_body(std::shared_ptr<const SoftTopology>) override { no_soft_bodies(); }
    void update_soft_body(SoftBodyId, const SoftParameters&, std::span<const SoftAnchor>) override {
        no_soft_bodies();
    }
    void destroy_soft_body(SoftBodyId) override { no_soft_bodies(); }
    const SoftTopology& soft_topology(SoftBodyId) const override { no_soft_bodies(); }
    void set_soft_topology(SoftBodyId, std::shared_ptr<const SoftTopology>) override { no_soft_bodies(); }
    const SoftState& soft_state(SoftBodyId) const override { no_soft_bodies(); }
    void set_soft_state(SoftBodyId, SoftState) override { no_soft_bodies(); }
    void queue_soft_motion(SoftBodyId, Vector3, Vector3) override { no_soft_bodies(); }
    void wake_soft_body(SoftBodyId) override { no_soft_bodies(); }
    std::optional<Velocity> soft_load(BodyId) const override { return std::nullopt; }

    std::vector<ForeseenContact> foresee_contacts(std::span<const ShapeId>, float) override {
        no_contact_edits();
    }
    void edit_contacts(std::span<const ContactEdit> edits, float) override {
        if (!edits.empty()) no_contact_edits();
    }

protected:
    [[noreturn]] static void no_links() { refuse("articulations (ArticulationBody)"); }

private:
    [[noreturn]] static void no_wheels() { refuse("wheels (WheelCollider)"); }
    [[noreturn]] static void no_soft_bodies() { refuse("ropes, cloth or soft bodies (SoftBody)"); }
    [[noreturn]] static void no_contact_edits() { refuse("contact modification"); }
    [[noreturn]] static void refuse(const std::string& feature) {
        throw InvalidOperationError("The back end 'gpu' has no " + feature +
                                    ". Use 'simd' or 'bullet' for that.");
    }
};

}  // namespace sabot::adapter::gpu

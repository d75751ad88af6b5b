#pragma once

#include "dynamics/impulse_response.h"
#include "soft/rigid_world.h"
#include "soft/soft_bodies.h"

namespace sabot::adapter {

/// What a stand-in rests on: a contact point of its real body with something fixed or beneath it.
struct Support {
    Vector3 arm;
    /// Toward the body.
    Vector3 normal;
    Vector3 velocity;
    float gap = 0;
    float friction = 0;
    /// At the start of the step.
    float force = 0;
    /// The pushes of this substep.
    float load = 0;
    Vector3 grip{};
};

/// A rigid body as the soft ones see it during their substeps. It flies on by itself, rests on its supports,
/// yields to their pushes, and hands the sum of those to the real body.
///
/// The real body then moves in one stride and meets things that the stand-in does not, so the two may end a
/// step a little apart. The next stand-in starts where this one ended and makes up the difference on its way:
/// jumping to the real body would strike the nodes.
class StandIn {
public:
    /// `last` may be null. The supports are added to `supports`, which must outlive this.
    StandIn(const RigidWorld& world, BodyId body, const SoftCoupling* last, std::vector<Support>& supports,
            float delta_time);

    BodyId body() const { return memory_.body; }
    bool is_dynamic() const { return dynamic_; }
    bool is_still() const { return still_; }

    void begin_substep(float length);
    void end_substep(float length);
    /// Queues the load on the real body, which it wakes if the load has changed.
    SoftCoupling commit(RigidWorld& world, float delta_time);
    /// After the real body's step.
    void finish(RigidWorld& world) const;
    /// For a step in which the soft bodies around it sleep.
    const SoftCoupling& memory() const { return memory_; }

    /// These two are as of the start of the substep, and relative to `origin`.
    Vector3 center(Vector3 origin) const { return (start_.position - origin) + shift_; }
    PlacedShape carried(const PlacedShape& real, Vector3 origin) const;
    /// From the centre of mass to a point in the body's frame.
    Vector3 arm_to(Vector3 point) const { return turn_ * (start_.rotation * (point - local_center_)); }

    /// In this substep, and in the whole step up to the end of it.
    const Velocity& move() const { return move_; }
    const Velocity& travel() const { return travel_; }

    /// How far the point at `arm` goes along `direction` for a unit push along it.
    float yield(Vector3 arm, Vector3 direction) const {
        return dynamic_ ? response_.yield(arm, direction) : 0;
    }
    /// A push is a mass times a distance.
    void push(Vector3 arm, Vector3 amount);

private:
    void catch_up_from(const core::Pose& pose, float duration);
    void find_supports(const RigidWorld& world, std::vector<Support>& supports);
    std::span<Support> supports() const;
    void anticipate(const RigidWorld& world, float delta_time);
    void displace(const Velocity& by);
    void rest_on(Support& support, float length);

    SoftCoupling memory_;
    bool dynamic_;
    bool still_ = false;
    /// Of the real body, with the position of its centre of mass.
    core::Pose start_;
    Vector3 local_center_;
    ImpulseResponse response_;

    Vector3 shift_;
    Quaternion turn_;
    Velocity start_velocity_;
    Velocity velocity_;
    Velocity acceleration_;
    Velocity catch_up_;
    Velocity move_;
    Velocity travel_;
    float elapsed_ = 0;
    /// What pushes and supports have added to this substep's move.
    Velocity corrected_;
    /// The travel, less the catching up.
    Velocity own_travel_;

    std::vector<Support>* supports_ = nullptr;
    std::size_t first_support_ = 0;
    std::size_t support_count_ = 0;

    /// What the soft bodies have added to this substep's move, and to the velocity in the whole step.
    Velocity pushed_;
    Velocity gained_;
    /// The latter summed by size, linear and angular.
    std::array<float, 2> shaken_{};
    /// What the real body's velocity is to gain after it has moved.
    Velocity afterwards_;
};

/// For a body that the soft ones have left: wakes it if they were holding it.
void release_coupling(RigidWorld& world, const SoftCoupling& coupling);

}  // namespace sabot::adapter

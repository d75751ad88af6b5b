#include "links/momentum.h"

#include "dynamics/flight.h"

namespace sabot::adapter {

Momentum momentum_of(const Kinematics& kinematics, core::FunctionRef<Velocity(std::size_t)> velocities) {
    using namespace core;
    const auto mass_of = [&](std::size_t link) -> const MassProperties& { return *kinematics[link].mass; };
    Momentum sum;
    for (std::size_t i = 0; i < kinematics.size(); ++i) {
        sum.mass += mass_of(i).mass;
        sum.center += widened(kinematics[i].center) * mass_of(i).mass;
    }
    sum.center = sum.center * (1 / sum.mass);
    for (std::size_t i = 0; i < kinematics.size(); ++i) {
        const MassProperties& mass = mass_of(i);
        const Velocity velocity = velocities(i);
        const Vector3 arm = rounded(widened(kinematics[i].center) - sum.center);
        const Matrix3 axes = to_matrix(kinematics[i].pose.rotation * mass.inertia_rotation);
        const Matrix3 own = axes * diagonal(finite_inertia(mass)) * transposed(axes);
        sum.linear += widened(velocity.linear) * mass.mass;
        sum.angular +=
            cross(widened(arm), widened(velocity.linear)) * mass.mass + widened(own * velocity.angular);
        sum.inertia = sum.inertia + own + (diagonal(splat(sqr_magnitude(arm))) - outer(arm, arm)) * mass.mass;
    }
    return sum;
}

Vector3 spin_for(const Momentum& momentum, Precise change) {
    // A straight chain has next to no inertia about its length, and rounding must not spin it.
    const core::Matrix3& plain = momentum.inertia;
    const core::Matrix3 inertia =
        plain + core::diagonal(core::splat(1e-3F * (plain.x.x + plain.y.y + plain.z.z)));
    const Precise x = widened(inertia.x);
    const Precise y = widened(inertia.y);
    const Precise z = widened(inertia.z);
    const auto solved = [&](Precise v) {
        return rounded(Precise{dot(cross(y, z), v), dot(cross(z, x), v), dot(cross(x, y), v)} *
                       (1 / dot(x, cross(y, z))));
    };
    // A second round makes up for what the added inertia withholds.
    const Vector3 spin = solved(change);
    return spin + solved(change - widened(plain * spin));
}

void keep_course(Articulation& articulation, const Kinematics& kinematics, const Momentum& free,
                 Vector3 first_position, Precise travel) {
    const Momentum now = momentum_of(kinematics, [&](std::size_t link) { return kinematics[link].velocity; });
    articulation.root_pose.position = first_position + rounded(free.center + travel - now.center);
    const Vector3 spin = spin_for(now, free.angular - now.angular);
    add_to(articulation.root_velocity, {rounded((free.linear - now.linear) * (1 / now.mass)) +
                                            cross(spin, kinematics[0].center - rounded(now.center)),
                                        spin});
}

bool cap_root(Articulation& articulation, const BodyParameters& caps, const Velocity& first_velocity,
              float delta_time) {
    Velocity& velocity = articulation.root_velocity;
    const Velocity wanted = velocity;
    velocity = {no_longer_than(wanted.linear, caps.max_linear_velocity),
                no_longer_than(wanted.angular, caps.max_angular_velocity)};
    articulation.root_acceleration = {(velocity.linear - first_velocity.linear) / delta_time,
                                      (velocity.angular - first_velocity.angular) / delta_time};
    return velocity.linear != wanted.linear || velocity.angular != wanted.angular;
}

}  // namespace sabot::adapter

#include "links/momentum.h"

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

}  // namespace sabot::adapter

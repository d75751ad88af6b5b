#pragma once

#include "core/geometry.h"
#include "core/precise.h"
#include "simd/direct/block_matrix.h"

// Featherstone's spatial vectors, all on world axes and about one origin, so that none is ever transformed. A
// motion is the velocity of a body's point at the origin, and its spin. A load is a force, and its torque
// about the origin.

namespace sabot::adapter::simd {

inline Vector6 spatial(Precise linear, Precise angular) {
    return {linear.x, linear.y, linear.z, angular.x, angular.y, angular.z};
}
inline Precise linear_of(const Vector6& v) { return {v[0], v[1], v[2]}; }
inline Precise angular_of(const Vector6& v) { return {v[3], v[4], v[5]}; }

inline Vector6 turn_about(Precise point, Precise axis) { return spatial(cross(point, axis), axis); }
inline Vector6 force_at(Precise point, Precise force) { return spatial(force, cross(point, force)); }
inline Precise velocity_at(Precise point, const Vector6& motion) {
    return linear_of(motion) + cross(angular_of(motion), point);
}
inline Precise torque_about(Precise point, const Vector6& load) {
    return angular_of(load) - cross(point, linear_of(load));
}

inline Vector6 plus_scaled(Vector6 sum, const Vector6& more, double factor) {
    add_scaled(sum, more, factor);
    return sum;
}

/// How fast a motion changes while a body that has the motion `carrier` takes it along.
inline Vector6 rate_of_motion(const Vector6& carrier, const Vector6& motion) {
    return spatial(
        cross(angular_of(carrier), linear_of(motion)) + cross(linear_of(carrier), angular_of(motion)),
        cross(angular_of(carrier), angular_of(motion)));
}

/// The same for a load or a momentum.
inline Vector6 rate_of_load(const Vector6& carrier, const Vector6& load) {
    return spatial(cross(angular_of(carrier), linear_of(load)),
                   cross(angular_of(carrier), angular_of(load)) + cross(linear_of(carrier), linear_of(load)));
}

/// Of a rigid body.
struct SpatialInertia {
    double mass = 0;
    /// The mass times its centre.
    Precise moment;
    /// Of the tensor: its diagonal, and its entries yz, zx and xy.
    Precise squares;
    Precise products;

    SpatialInertia() = default;
    SpatialInertia(double own_mass, Precise center, const core::Matrix3& axes, Vector3 moments)
        : mass(own_mass), moment(center * own_mass) {
        squares = {moment.y * center.y + moment.z * center.z, moment.z * center.z + moment.x * center.x,
                   moment.x * center.x + moment.y * center.y};
        products = {-moment.y * center.z, -moment.z * center.x, -moment.x * center.y};
        const auto add = [&](Precise axis, double principal) {
            const Precise scaled = axis * principal;
            squares += {scaled.x * axis.x, scaled.y * axis.y, scaled.z * axis.z};
            products += {scaled.y * axis.z, scaled.z * axis.x, scaled.x * axis.y};
        };
        add(widened(axes.x), moments.x);
        add(widened(axes.y), moments.y);
        add(widened(axes.z), moments.z);
    }

    void operator+=(const SpatialInertia& other) {
        mass += other.mass;
        moment += other.moment;
        squares += other.squares;
        products += other.products;
    }

    Vector6 operator*(const Vector6& motion) const {
        const Precise spin = angular_of(motion);
        const Precise own{squares.x * spin.x + products.z * spin.y + products.y * spin.z,
                          products.z * spin.x + squares.y * spin.y + products.x * spin.z,
                          products.y * spin.x + products.x * spin.y + squares.z * spin.z};
        return spatial(linear_of(motion) * mass + cross(spin, moment),
                       own + cross(moment, linear_of(motion)));
    }

    Matrix6 as_matrix() const {
        const auto [x, y, z] = moment;
        return {{{mass, 0, 0, 0, z, -y},
                 {0, mass, 0, -z, 0, x},
                 {0, 0, mass, y, -x, 0},
                 {0, -z, y, squares.x, products.z, products.y},
                 {z, 0, -x, products.z, squares.y, products.x},
                 {-y, x, 0, products.y, products.x, squares.z}}};
    }
};

}  // namespace sabot::adapter::simd

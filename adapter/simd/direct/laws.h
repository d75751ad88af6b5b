#pragma once

#include "simd/contacts/contact_rules.h"
#include "simd/direct/row_system.h"
#include "simd/motion/motion.h"

// What rows ask for in an exact solve, whether of free bodies or in joint coordinates.

namespace sabot::adapter::simd {

/// How hard each kind of row holds, as a multiple of its group's inertia. All are as good as rigid. They
/// differ only to settle who gives way when not all can be obeyed.
namespace rank {
/// Against turning off its axis. In a flat loop those rows say the same many times over, and would fight over
/// the least misalignment with all their stiffness.
constexpr double looped_hinge = 3e2;
constexpr double drive = 1e3;
constexpr double joint = 3e4;
constexpr double friction = 1e5;
constexpr double obstacle = 1e6;
constexpr double link = 1e7;
}  // namespace rank

/// The passes of a substep. Each sets the rows' targets in its own way.
enum class Stage : std::uint8_t {
    /// Undoes overlaps and gaps by position alone, so that doing so launches nothing.
    Recover,
    /// Finds the mean speeds, which move the bodies.
    Move,
    /// Finds the speeds at the end, in the new pose.
    Settle,
};

/// Of a whole group. The inertia is an upper bound about any axis through it.
struct Bulk {
    double mass = 0;
    double inertia = 0;

    double against(bool turns) const { return turns ? inertia : mass; }
    double against(const Row& row) const { return against(row.turns); }
    /// An error of a joint that is this small is let be.
    double slop(bool turns) const {
        constexpr double angle = 1e-4;
        return turns ? angle : angle * std::min(std::sqrt(inertia / mass), 1.);
    }
};

/// In m/s. A patch that slips faster gets dynamic friction.
constexpr double slip_speed = 2e-3;
/// An overlap whose recovery takes this many times what would move the whole group has nowhere to go. It is
/// well above the load at which an anchor gives way.
constexpr double jamming_overload = 40;

/// An overlap this small is let be. `first` is the manifold's first body.
inline float slop_of(const Manifold& manifold, const Body& first) {
    return core::lesser(1e-3F * manifold.thickness, 1e-4F) +
           2e-7F * core::largest(core::absolute(first.center));
}

/// As the step begins. `middle` is where friction acts, and `slide` what an edit of the contact asks for.
inline bool is_slipping(const Manifold& manifold, const Body& a, const Body& b, Vector3 middle,
                        Vector3 slide = {}) {
    const Vector3 slip = a.velocity.linear + cross(a.velocity.angular, middle) - b.velocity.linear -
                         cross(b.velocity.angular, middle + (a.center - b.center)) - slide;
    return !manifold.creeps && magnitude(cross(slip, manifold.normal)) > slip_speed;
}

/// The least speed that a one-sided row allows, with `room` to go. Less room than `slop` is none: the points
/// of a face that differ only by rounding then share its load.
inline double least_speed(Stage stage, double room, double slop, double substep) {
    // Braking for an obstacle that the next substep will meet would lose the speed that it bounces with.
    constexpr double foresight = 1. / 64;
    return room < slop ? 0 : -room / (stage == Stage::Settle ? foresight * substep : substep);
}

/// The share of their speeds that bodies keep after a recovery. They gained speed by sinking as far as they
/// did, and lifting them back for free would keep a wobble going.
inline double share_kept_after(double lifting_work, double energy) {
    constexpr double greatest_share = 0.25;
    return lifting_work > 0 && energy > 0 ? std::sqrt(1 - std::min(lifting_work / energy, greatest_share))
                                          : 1;
}

}  // namespace sabot::adapter::simd

// The questions about single shapes that components ask.

#include "queries/caster.h"
#include "threads/float_mode.h"

namespace sabot::adapter {

std::optional<ShapeHit> cast_at(const Cast& cast, const Probe& target) {
    const ScopedFloatMode float_mode;
    return Caster(cast).against(place(target), cast.distance);
}

Vector3 closest_point(const Probe& convex, Vector3 point) {
    const ScopedFloatMode float_mode;
    return closest_point(place(convex), point);
}

std::optional<Push> penetration(const Probe& a, const Probe& b) {
    const ScopedFloatMode float_mode;
    return penetration(place(a), place(b));
}

}  // namespace sabot::adapter

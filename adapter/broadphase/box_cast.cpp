#include "broadphase/box_cast.h"

#include "lanes/quad.h"

namespace sabot::adapter {

Slabs::Slabs(const BoxCast& cast) {
    using namespace quads;
    const auto in_lanes = [](Vector3 v) { return hn::Dup128VecFromValues(tag, v.x, v.y, v.z, 0); };
    const Quad origin = in_lanes(cast.origin);
    const Quad direction = in_lanes(cast.direction);
    const Quad extents = in_lanes(cast.extents);
    const Quad pad = all(1e-9F) + all(4e-7F) * hn::MaxOfLanes(tag, hn::Abs(origin) + extents);
    const Quad rate = hn::CopySign(all(1) / hn::Max(hn::Abs(direction), all(1e-30F)), direction);
    const Quad lead = hn::CopySign(extents + pad, direction);
    hn::Store(origin + lead, tag, front.data());
    hn::Store(origin - lead, tag, back.data());
    hn::Store(rate * all(0.999998F), tag, entry_rate.data());
    hn::Store(rate * all(1.000002F), tag, exit_rate.data());
    falling_axes = bits_of(rate < all(0));
}

}  // namespace sabot::adapter

#include "gpu/step/room.h"

#include <algorithm>

namespace sabot::adapter::gpu {

bool step_fits(const cl::Room& room, const cl::Tally& tally) {
    const cl::Room& needed = tally.needed;
    const bool crowd_fits = room.has_crowd != 0 && tally.is_uncoloured == 0 &&
                            needed.has_nudges <= room.has_nudges && needed.has_bounces <= room.has_bounces &&
                            (needed.colours & ~room.colours) == 0 && needed.crowd_effort == room.crowd_effort;
    return needed.pairs <= room.pairs && needed.manifolds <= room.manifolds && needed.events <= room.events &&
           needed.pages <= room.pages && (needed.has_crowd == 0 || crowd_fits);
}

cl::Room next_room(const cl::Room& room, const cl::Tally& tally, bool gives_back) {
    constexpr std::uint32_t spare_rounds = 4;
    constexpr std::uint32_t serial_colour = 1U << cl::SERIAL_COLOUR;

    const cl::Room& needed = tally.needed;
    const cl::Room kept = gives_back ? cl::Room{} : room;
    // It grows before it is full, which spares most steps a second try.
    const auto count = [](std::uint32_t had, std::uint32_t need) {
        need = std::min(need, 1U << 30);
        return need + need / 16 < had ? had : need + need / 4 + 32;
    };
    cl::Room next{.pairs = count(kept.pairs, needed.pairs),
                  .manifolds = count(kept.manifolds, needed.manifolds),
                  .events = count(kept.events, needed.events),
                  .pages = count(kept.pages, needed.pages),
                  .has_crowd = kept.has_crowd | needed.has_crowd,
                  .has_nudges = kept.has_nudges | needed.has_nudges,
                  .has_bounces = kept.has_bounces | needed.has_bounces,
                  .colouring_rounds = room.colouring_rounds,
                  .colours = kept.colours | needed.colours | (needed.colours << 1 & ~serial_colour),
                  .crowd_effort = room.crowd_effort};
    if (room.has_crowd == 0 || needed.has_crowd == 0) return next;
    next.crowd_effort = needed.crowd_effort;
    next.colouring_rounds = tally.is_uncoloured != 0 ? 2 * room.colouring_rounds + 16
                                                     : std::max(needed.colouring_rounds + spare_rounds,
                                                                room.colouring_rounds * 7 / 8);
    return next;
}

}  // namespace sabot::adapter::gpu

#pragma once

#include "narrowphase/collide.h"
#include "threads/float_mode.h"

namespace sabot::adapter {

/// Whether a step would find a contact between them. For edits, which come in any float mode.
inline bool are_in_contact(const PlacedShape& a, const PlacedShape& b) {
    const ScopedFloatMode float_mode;
    Collision collision;
    collide(a, b, a.contact_offset + b.contact_offset, collision);
    return collision.count > 0;
}

}  // namespace sabot::adapter

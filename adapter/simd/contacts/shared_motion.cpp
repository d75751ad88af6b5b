#include "simd/contacts/shared_motion.h"

#include <hwy/base.h>

#include "core/rotation_vector.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// In metres. With a second shape that travels less in a step, there is little to share.
constexpr float least_shared_travel = 1e-3F;

/// How far a body's point has come, and the most by which that can be off: not finite if the angle is
/// unknown.
struct Way {
    Vector3 shift;
    float doubt = 0;
};

HWY_INLINE Way way_to(Vector3 point, const LastMove& move) {
    const Vector3 arm = point - move.center;
    return {move.shift + cross(move.turn, arm), square(move.angle) * largest(absolute(arm))};
}

void turn_manifolds(State& state, const Pair& pair, Vector3 turn, Vector3 shift_between) {
    const Matrix3 rotation = to_matrix(rotation_by(turn));
    for (ManifoldId id = pair.first_manifold; id != none;) {
        Manifold& manifold = state.manifolds[id];
        // The solvers follow separations along straight lines, and so see a curve open or close them.
        const float bow = dot(manifold.normal, cross(turn, shift_between)) / 2;
        manifold.normal = normalized(rotation * manifold.normal);
        for (ContactPoint& point : std::span(manifold.points).first(manifold.point_count))
            point = {rotation * point.position, point.separation + bow};
        id = manifold.next;
    }
}

/// An old contact point would trail under it.
constexpr bool can_roll(ShapeType type) { return type != ShapeType::Box && type < ShapeType::Hull; }

}  // namespace

bool follow_shared_motion(State& state, AwakePair& awake) {
    const State& known = state;
    if (known.shape_travel[awake.shapes[1]] < least_shared_travel) return false;
    const std::array shapes{&known.placed_shapes[awake.shapes[0]], &known.placed_shapes[awake.shapes[1]]};
    const Pair& pair = known.pairs[awake.pair];
    const bool touches = pair.first_manifold != none;
    // A ball is as soon tested.
    if (std::min(shapes[0]->type, shapes[1]->type) == ShapeType::Sphere ||
        (touches && (can_roll(shapes[0]->type) || can_roll(shapes[1]->type))))
        return false;

    // The smaller shape is seen from the larger.
    const std::array moves{&known.last_moves[shapes[0]->body], &known.last_moves[shapes[1]->body]};
    const std::array radii{bounding_radius(*shapes[0]), bounding_radius(*shapes[1])};
    const int smaller = radii[0] <= radii[1] ? 0 : 1;
    const Way first = way_to(shapes[smaller]->position, *moves[0]);
    const Way second = way_to(shapes[smaller]->position, *moves[1]);
    awake.slack -= distance(first.shift, second.shift) + first.doubt + second.doubt +
                   distance(moves[0]->turn, moves[1]->turn) * radii[smaller];

    const LastMove& frame = *moves[1 - smaller];
    if (touches && awake.slack > 0 && frame.angle > 0)
        turn_manifolds(state, pair, frame.turn, moves[0]->shift - moves[1]->shift);
    return awake.slack > 0;
}

}  // namespace sabot::adapter::simd

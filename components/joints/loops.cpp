#include "articulations/upkeep.h"
#include "joints/joints.h"
#include "joints/records.h"
#include "objects/search.h"
#include "state/upcalls.h"

namespace sabot::detail {
namespace {

[[noreturn]] void reject_loop(const WorldState& state, Index body, Index other) {
    throw InvalidOperationError("A joint between '" + path_of(state, state.bodies[body].object) + "' and '" +
                                path_of(state, state.bodies[other].object) +
                                "' would close a loop in their articulation, which must be a tree.");
}

}  // namespace

void require_no_loop(const WorldState& state, Index body, Index other) {
    if (is_link(state, body) && is_link(state, other) && root_of(state, body) == root_of(state, other))
        reject_loop(state, body, other);
}

void require_no_loop_below(const WorldState& state, Index top, Index above) {
    const Index joined_root = is_link(state, above) ? root_of(state, above) : none;
    const auto is_below = [&](Index body) {
        return body != none && state.hierarchy.contains(top, state.bodies[body].object);
    };
    const auto future_root = [&](Index body) {
        if (!is_below(body)) return root_of(state, body);
        for (; is_below(state.bodies[body].outer); body = state.bodies[body].outer) {
            if (!is_link(state, state.bodies[body].outer)) return body;
        }
        return joined_root;
    };
    for (Index index = 0; index < state.joints.records.end(); ++index) {
        const JointRecord& joint = state.joints.records[index];
        if (is_link(state, joint.body) && is_link(state, joint.connected) &&
            future_root(joint.body) == future_root(joint.connected))
            reject_loop(state, joint.body, joint.connected);
    }
}

}  // namespace sabot::detail

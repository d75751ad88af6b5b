#include "bullet/links/joints_around_links.h"

#include <algorithm>
#include <functional>
#include <iterator>

namespace sabot::adapter::bullet {

void JointsAroundLinks::divide(const Simulation& simulation, std::span<const JointId> joints) {
    constexpr std::size_t most_joints = 32;

    const State& state = simulation.state;
    inner_.clear();
    reached_.clear();
    outer_.assign(joints.begin(), joints.end());
    const auto is_beyond = [&](JointId id) {
        const JointDefinition& joint = state.joints[id].definition;
        // Multibody rows know nothing of mass scales.
        const bool is_plain = joint.mass_scales[0] == 1 && joint.mass_scales[1] == 1;
        return std::ranges::none_of(joint.bodies, [&](BodyId body) {
            return simulation.bodies[body]->is_link() ||
                   (is_plain && std::ranges::binary_search(reached_, body));
        });
    };
    while (!outer_.empty()) {
        const std::size_t taken = inner_.size();
        std::ranges::remove_copy_if(outer_, std::back_inserter(inner_), is_beyond);
        if (taken > 0 && inner_.size() > most_joints) inner_.resize(taken);
        if (inner_.size() == taken) break;
        std::erase_if(outer_, std::not_fn(is_beyond));
        for (const JointId id : std::span(inner_).subspan(taken)) {
            for (const BodyId body : state.joints[id].definition.bodies) {
                if (state.is_dynamic(body)) reached_.push_back(body);
            }
        }
        std::ranges::sort(reached_);
    }
}

}  // namespace sabot::adapter::bullet

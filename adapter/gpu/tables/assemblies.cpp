#include "gpu/tables/assemblies.h"

namespace sabot::adapter::gpu {

Assemblies::Assemblies(const State& state) : members(state.joints.extent()) {
    constexpr std::size_t most_joints = 1024;
    /// How far back in the order a joint's bodies have their first joint, on average.
    constexpr std::size_t widest_band = 8;

    std::vector<std::uint32_t> first_place(state.joints.extent() > 0 ? state.bodies.extent() : 0, none);
    std::vector<bool> is_seen(state.joints.extent());
    std::vector<JointId> order;
    std::vector<JointId> waiting;
    for (JointId seed = 0; seed < state.joints.extent(); ++seed) {
        if (is_seen[seed] || !state.joints[seed].linked) continue;
        order.clear();
        std::size_t band = 0;
        bool has_mass_scales = false;
        is_seen[seed] = true;
        for (waiting.assign(1, seed); !waiting.empty();) {
            const auto place = static_cast<std::uint32_t>(order.size());
            const JointDefinition& joint = state.joints[order.emplace_back(waiting.back())].definition;
            waiting.pop_back();
            has_mass_scales |= joint.mass_scales != std::array{1.F, 1.F};
            for (const BodyId body : joint.bodies) {
                if (!state.is_dynamic(body)) continue;
                if (first_place[body] != none) {
                    band += place - first_place[body];
                    continue;
                }
                first_place[body] = place;
                for_joints_of_body(state, body, [&](JointId next) {
                    if (!is_seen[next]) waiting.push_back(next);
                    is_seen[next] = true;
                });
            }
        }
        if (has_mass_scales || order.size() > most_joints || band > widest_band * order.size()) continue;
        const auto count = static_cast<cl::uint>(order.size());
        all.push_back({static_cast<cl::uint>(members.size()), count, pages});
        pages += count + 1;
        for (const JointId id : order) members[id] = 1;
        members.insert(members.end(), order.begin(), order.end());
    }
}

}  // namespace sabot::adapter::gpu

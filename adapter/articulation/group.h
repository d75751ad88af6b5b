#pragma once

#include <span>
#include <vector>

#include "world/state.h"

namespace sabot::adapter {

/// Articulations, and all that is tied to them by contacts and joints.
struct Group {
    std::vector<ArticulationId> articulations;
    /// The dynamic ones that are not links.
    std::vector<BodyId> bodies;
    std::vector<AwakeContact> contacts;
    std::vector<JointId> joints;
};

/// Islands would not do: they stay merged long after their bodies have parted.
class GroupFinder {
public:
    /// One for each awake articulation, or for several.
    std::span<const Group> find(const State& state);
    /// Of an awake body, after a `find` that found something.
    bool is_in_a_group(const State& state, BodyId body) const {
        return reached_[state.nodes[body].awake_index] != 0;
    }

private:
    void reach(const State& state, BodyId body, Group& group);
    void explore(const State& state, BodyId body, Group& group);

    std::vector<Group> groups_;
    std::vector<BodyId> roots_;
    std::vector<BodyId> frontier_;
    /// By awake index.
    std::vector<std::uint8_t> reached_;
};

}  // namespace sabot::adapter

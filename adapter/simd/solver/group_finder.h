#pragma once

#include <span>

#include "simd/direct/group.h"
#include "threads/thread_pool.h"

namespace sabot::adapter::simd {

/// A body whose group had better be solved again.
struct Failure {
    BodyId body = static_body;
    Effort remedy = Effort::Plain;
    Effort spent = Effort::Plain;
};

/// Finds the groups that need more than the plain effort. Islands would not do: they stay merged long after
/// their bodies have parted.
class GroupFinder {
public:
    /// Those with an awake articulation, and those whose bodies ask for effort.
    std::span<const Group> find(State& state, ThreadPool& threads);
    /// Those that can be given more effort than they had. The greatest remedies must come first.
    std::span<const Group> find_failed(State& state, std::span<const Failure> failures);

private:
    /// A link that is cut out of a crowd is `CutOut`, and the bodies that it touches are its `Fringe`.
    enum class Mark : std::uint8_t { Unseen, Grouped, CutOut, Crowded, Fringe };

    void begin(const State& state);
    Mark& mark_of(const State& state, BodyId body) { return marks_[state.nodes[body].awake_index]; }
    bool is_open(const State& state, BodyId body) {
        return mark_of(state, body) == Mark::Unseen ||
               (takes_fringes_ && mark_of(state, body) == Mark::Fringe);
    }
    void reach(const State& state, BodyId body, Group& group);
    void explore(const State& state, BodyId body, Group& group);
    void leave_in_crowd(State& state, std::span<const BodyId> bodies);
    /// Begins one with the body, which does not count until `group_count_` is raised.
    Group& open_group(const State& state, BodyId seed);
    bool is_in_crowd(const State& state, BodyId seed);
    /// The articulation with only the bodies that it touches, and any others that those do. Null if one of
    /// those bodies has a joint, or is being driven into the crowd.
    Group* cut_out(const State& state, BodyId root);
    void list_fringe_contacts(const State& state, BodyId body, Group& group);
    /// False if some were to be cut out of a crowd, and one cannot be.
    bool find_articulated(State& state, bool may_cut);
    /// Null if the body is in a group already, or if its group is a crowd and `at_any_size` is off.
    Group* flood(State& state, BodyId seed, bool at_any_size);

    std::vector<Group> groups_;
    std::size_t group_count_ = 0;
    std::vector<BodyId> roots_;
    /// Awake indices.
    WorkerLists<std::uint32_t> demanding_;
    std::vector<BodyId> frontier_;
    bool met_crowd_ = false;
    /// While whole crowds are gathered, for more than the plain effort.
    bool takes_fringes_ = false;
    /// By awake index.
    std::vector<Mark> marks_;
};

}  // namespace sabot::adapter::simd

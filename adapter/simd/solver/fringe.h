#pragma once

#include "simd/direct/group.h"

namespace sabot::adapter::simd {

/// The bodies of a crowd that touch an articulation. They are solved twice in a step, which keeps the crowd
/// in the SIMD lanes: first with the crowd, pushed by the links as in the last step, and then exactly with
/// the links, pushed by the crowd as it just has. Each side takes what the other gave, so momentum is kept.
class Fringe {
public:
    /// Before the crowd is solved.
    void begin(const State& state, std::span<const Group> groups, float delta_time,
               float old_impulse_duration);
    /// After that, and before the cut groups are solved.
    void hand_over(State& state, std::span<const Motion> motions);
    /// After that. It leaves no pushes.
    void finish(State& state, std::span<const Motion> motions);

    /// By awake index, or empty: what the other side adds to a body's velocity in this step.
    std::span<const Velocity> pushes() const { return pushes_; }
    /// Whether it is of a link, in a step that has cut any out.
    bool is_link_contact(const State& state, const AwakeContact& contact) const;

private:
    void add_pushes(const State& state, const AwakeContact& contact, std::span<const float> normal_impulses,
                    float normal_factor, float factor);

    float delta_time_ = 0;
    std::vector<const Group*> groups_;
    std::vector<Velocity> pushes_;
    /// By awake index: how the crowd's solve would have moved it.
    std::vector<Velocity> first_motions_;
};

/// Adds what one of its bodies does to a contact's separations by moving at this velocity for a while.
void shift_separations(State& state, const AwakeContact& contact, int side, const Velocity& velocity,
                       float time);

}  // namespace sabot::adapter::simd

#pragma once

#include <vector>

#include "simd/motion/motion.h"

namespace sabot::adapter::simd {

/// Dynamic bodies that are tied together by contacts and joints, with those contacts and joints.
struct Group {
    /// A pile of more bodies is a crowd. Solving a pile directly costs more than in proportion to its size.
    static constexpr std::size_t largest_pile = 128;

    std::vector<ArticulationId> articulations;
    /// Those that are not links, nearest to the first link or body first.
    std::vector<BodyId> bodies;
    std::vector<AwakeContact> contacts;
    std::vector<JointId> joints;
    Effort effort = Effort::Plain;
    /// How many of `bodies` a direct solve takes at once. Only beside an articulation can that be fewer than
    /// all.
    std::size_t core_size = 0;
    /// Whether its bodies are only the fringe of a crowd that its articulations touch. `rim` then has those
    /// of their contacts that are left to the crowd, each with a side that is of this group.
    bool is_cut = false;
    std::vector<std::pair<AwakeContact, int>> rim;

    /// A long rope or a bridge is none.
    bool is_crowd() const { return bodies.size() > largest_pile && contacts.size() > largest_pile; }
};

/// What the groups of a step share. Each writes only its own entries.
struct GroupStep {
    State& state;
    float delta_time;
    /// The time over which the stored impulses acted. They are stored anew for the state's.
    float old_impulse_duration;
    /// By awake index. The places are for a solver's own use.
    std::span<Motion> motions;
    std::span<core::Pose> link_poses;
    std::span<std::uint32_t> places;
    /// Or empty. See `Fringe`.
    std::span<const Velocity> pushes;

    /// Of a rigid body.
    FreeFlight flight_of(BodyId id) const {
        FreeFlight flight = predict_flight(state, id, delta_time);
        if (!pushes.empty()) add_to(flight.end, pushes[state.nodes[id].awake_index]);
        return flight;
    }
};

}  // namespace sabot::adapter::simd

#pragma once

#include "containers/audit.h"
#include "dynamics/audit.h"
#include "simd/state/state.h"

namespace sabot::adapter::simd {

using core::is_sound;
using core::LiveIds;
using core::require;

/// The invariants of State, which every stage of the step takes for granted. Those of each kind of record are
/// beside its header.
class StateAudit {
public:
    explicit StateAudit(State& state) : state_(state) {}

    /// Throws InvalidValueError unless a state that was read from bytes is one that a simulation could be in.
    /// Also works out what is not stored.
    void run();

private:
    void audit_settings() const;
    void audit_sizes() const;
    void audit_bodies();
    void audit_islands() const;
    void audit_shapes();
    void audit_pairs() const;
    void audit_pair_keys();
    void audit_contacts();
    void audit_joints();
    void audit_articulations();
    void audit_wheels();
    void audit_work_lists() const;

    /// False if the colour is of the wrong kind, or would have two threads write to one body.
    bool take_colour(const AwakeContact& contact);
    /// Counts a contact or a joint.
    void bond(std::array<BodyId, 2> bodies, const char* part);

    State& state_;
    const LiveIds bodies_ = live_ids(state_.bodies, "bodies");
    const LiveIds shapes_ = live_ids(state_.shapes, "shapes");
    const LiveIds pairs_ = live_ids(state_.pairs, "pairs");
    const LiveIds joints_ = live_ids(state_.joints, "joints");
    const LiveIds islands_ = live_ids(state_.islands, "islands");
    /// What each BodyNode should have.
    std::vector<std::uint32_t> bonds_ = std::vector<std::uint32_t>(state_.bodies.extent());
    std::vector<std::uint64_t> colours_ = std::vector<std::uint64_t>(state_.bodies.extent());
};

}  // namespace sabot::adapter::simd

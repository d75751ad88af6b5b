#pragma once

#include <map>

#include "gpu/device/edits.h"
#include "gpu/state/state.h"
#include "gpu/tables/geometry_store.h"

namespace sabot::adapter::gpu {

/// Keeps the device's tables in step with the host's records. Whoever edits a record adds its id here.
class Tables {
public:
    Edits traits;
    Edits requests;
    Edits shapes;
    Edits joints;
    bool settings_changed = false;
    bool ignored_changed = false;
    /// Which joints there are, their mass scales, or which of their bodies are dynamic.
    bool assemblies_changed = false;

    /// Counts a joint that keeps its bodies from colliding, or with -1 takes it back.
    void count_jointed(const JointDefinition& joint, int change);
    bool are_jointed(BodyId a, BodyId b) const { return jointed_.contains(pair_key(a, b)); }
    void renew_all(const State& state);
    bool has_edits() const;

    // A command for an exchange, which also fills in the sizes of the tables, and what follows one that went
    // well.

    void send_edits(const State& state, Channel& channel, cl::Step& step);
    void note_sent(const State& state);
    /// How many shapes have gone up since the last call.
    std::uint32_t take_sent_shape_count() { return std::exchange(sent_shapes_, 0); }

private:
    void send_key_pairs(const State& state, Channel& channel) const;
    void send_assemblies(const State& state, Channel& channel);

    GeometryStore geometry_;
    std::map<std::uint64_t, int> jointed_;
    bool jointed_changed_ = false;
    std::uint32_t rows_per_joint_ = 0;
    std::uint32_t assembly_count_ = 0;
    std::uint32_t assembly_pages_ = 0;
    std::uint32_t sent_shapes_ = 0;
    /// The lengths of the tables on the device.
    std::uint32_t body_count_ = 0;
    std::uint32_t shape_count_ = 0;
    std::uint32_t joint_count_ = 0;
};

}  // namespace sabot::adapter::gpu

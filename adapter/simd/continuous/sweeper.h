#pragma once

#include "simd/events/event_recorder.h"
#include "simd/graph/simulation.h"

namespace sabot::adapter::simd {

/// Continuous collision by sweeps. Between solving and moving, it follows each fast body's real shapes along
/// their straight path, resolves the first impact, and follows the rest of the step from there.
///
/// It works in rounds. Workers find each body's next hit; then the hits are resolved in order of time, unless
/// an earlier one has changed a body's course.
class Sweeper {
public:
    /// Corrects the motions, and adds to them if a hit wakes bodies.
    void sweep(Simulation& simulation, float delta_time, std::vector<Motion>& motions);
    std::span<const Impact> impacts() const { return impacts_; }
    /// Whether the body's whole motion in this step is known to keep clear of static shapes.
    bool has_cleared(const State& state, BodyId id) const {
        const std::uint32_t index =
            track_indices_.empty() ? none : track_indices_[state.nodes[id].awake_index];
        return index != none && tracks_[index].is_cleared;
    }

private:
    struct Hit {
        float time = core::infinity;
        /// The first is the swept body's.
        std::array<ShapeId, 2> shapes{none, none};
        Vector3 point{};
        /// From the first toward the second.
        Vector3 normal{};
    };

    /// Where a body is going: from `time` on, it is `offset` from its start and moves at `velocity`.
    struct Track {
        BodyId body = static_body;
        float time = 0;
        Vector3 offset{};
        Vector3 velocity{};
        Hit next_hit{};
        /// The last round in which a hit changed its course.
        int struck_in_round = -1;
        bool is_fast = false;
        /// Whether it turns on what it touches, so that a straight path would lead into that.
        bool pivots = false;
        /// Whether it is swept against static shapes from the start, and has no turn that could matter.
        bool is_cleared = false;

        Vector3 offset_at(float moment) const { return offset + velocity * (moment - time); }
    };

    std::uint32_t add_track(BodyId body);
    /// A body without a track stands still.
    Track track_of(BodyId body) const;
    Bounds swept_bounds(const Track& track, ShapeId shape) const;
    void publish_paths(int round);
    void find_next_hit(Track& track) const;
    bool come_near(const Track& a, ShapeId shape_a, const Track& b, ShapeId shape_b) const;
    void try_pair(Track& track, ShapeId own, ShapeId other) const;
    void resolve_hits(int round);
    void resolve(const Hit& hit, int round);
    PairId pair_of(ShapeId a, ShapeId b) const;

    Simulation* simulation_ = nullptr;
    std::vector<Motion>* motions_ = nullptr;
    float duration_ = 0;
    std::vector<Track> tracks_;
    /// By awake index.
    std::vector<std::uint32_t> track_indices_;
    /// The tracks that are to be swept in this round and the next.
    std::vector<std::uint32_t> active_;
    std::vector<std::uint32_t> next_active_;
    /// The tracks' paths by index, in steps where they can hit each other.
    std::unique_ptr<BroadPhase> paths_ = make_bvh_broad_phase();
    std::uint32_t path_count_ = 0;
    bool tracks_meet_ = false;
    std::vector<Impact> impacts_;
};

}  // namespace sabot::adapter::simd

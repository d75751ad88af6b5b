#pragma once

#include <span>

#include "simd/state/state.h"

// A strand is a run of ball joints or hinges through bodies that have no other joint: a rope, a chain, a
// plank bridge. Solved one at a time, its joints would pass a load on by one link in each pass. But each
// meets only the one before it and the one after, so one sweep out and one back solves all their balls at
// once.

namespace sabot::adapter::simd {

bool is_in_a_strand(const State& state, BodyId body);

class Strands {
public:
    struct Link {
        JointId joint = none;
        /// Whether the strand goes from the joint's second body to its first.
        bool is_reversed = false;
    };

    struct Strand {
        /// Those of one colour share no dynamic body.
        std::uint32_t colour = 0;
        bool has_rows = false;
        std::uint32_t first_link = 0;
        std::uint32_t length = 0;
    };

    /// `joints` must hold all those of their dynamic bodies.
    void find(const State& state, std::span<const JointId> joints);

    /// By colour, then by whether they have rows, then longest first.
    std::span<const Strand> all() const { return strands_; }
    std::span<const Link> links_of(const Strand& strand) const {
        return std::span(links_).subspan(strand.first_link, strand.length);
    }
    bool contain(const Joint& joint) const { return is_taken_[joint.awake_index] != 0; }

private:
    void follow(const State& state, Link first);

    std::vector<Strand> strands_;
    std::vector<Link> links_;
    /// By awake joint.
    std::vector<std::uint8_t> is_taken_;
    /// By awake body: the first colour that no strand which ends at it has.
    std::vector<std::uint32_t> next_colours_;
};

}  // namespace sabot::adapter::simd

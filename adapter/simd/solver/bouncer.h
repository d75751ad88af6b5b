#pragma once

#include <optional>
#include <span>
#include <vector>

#include "simd/motion/impact.h"
#include "threads/thread_pool.h"

// Bounces come before the solver, as a blow that travels in waves: all points that are closing fast rebound
// together, which may set other points closing, and so on. No wave can add energy, and a row of balls passes
// a blow on whole, as in a Newton's cradle.
//
// A wave takes its bodies to be free. Those that joints or dead contacts hold are in truth heavier, so the
// solver is left a speed at which the points of the first wave must part, unless a later wave has overtaken
// them.

namespace sabot::adapter::simd {

class Bouncer {
public:
    /// Before solving: queues the changes of velocity as kicks, and marks the manifolds.
    void bounce(State& state, ThreadPool& threads, std::span<const AwakeContact> contacts, float delta_time);
    /// After solving: has the bodies cross their gaps before they rebound, and clears the marks.
    void finish(State& state, std::span<Motion> motions, float delta_time) const;

private:
    /// A body that a wave has reached.
    struct Struck {
        BodyId id = static_body;
        Striker striker;
        Velocity first_velocity;
        /// Of its last blow, from the start of the step.
        float time = 0;
        /// How much too far its blows would move it, if they all fell at the start.
        Vector3 head_start{};
        int last_wave = 0;
        /// How long before the step the first blow of its chain was due.
        float lateness = 0;
    };
    /// What a wave does at one manifold.
    struct Blow {
        ManifoldId manifold = none;
        std::array<std::uint32_t, 2> bodies{};
        int wave = 0;
        float time = 0;
        /// By point. A closing speed of zero leaves the point out.
        std::array<float, Patch::max_points> closing_speeds{};
        std::array<float, Patch::max_points> impulses{};
    };

    const Struck* struck(BodyId id) const;
    std::uint32_t strike(BodyId id);
    /// If one is due. Its bodies are filled in when it is added.
    std::optional<Blow> blow_at(const AwakeContact& contact, int wave) const;
    void add_blow(const AwakeContact& contact, Blow blow);
    void find_first_wave(ThreadPool& threads, std::span<const AwakeContact> contacts);
    std::array<StruckPoint, 2> points_at(const Blow& blow, Vector3 position);
    bool push(Blow& blow);
    void rub(const Blow& blow);
    void note_timing(const Blow& blow);
    void find_next_wave(std::size_t first_blow, int wave);
    void backdate(const Blow& blow);
    void leave_target(const Blow& blow);

    State* state_ = nullptr;
    float delta_time_ = 0;
    std::vector<Struck> struck_;
    /// By awake index: a place in `struck_`.
    std::vector<std::uint32_t> places_;
    std::vector<Blow> blows_;
    /// Each with the index of its contact.
    WorkerLists<std::pair<std::size_t, Blow>> first_blows_;
    std::vector<std::uint32_t> candidates_;
};

}  // namespace sabot::adapter::simd

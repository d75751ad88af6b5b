// The step and the frame loop.

#include "sabot/update_helper.h"

#include <chrono>

#include "bodies/constant_forces.h"
#include "bodies/interpolation.h"
#include "characters/characters.h"
#include "events/contact_modification.h"
#include "events/event_sender.h"
#include "events/records.h"
#include "joints/joints.h"
#include "reflection/validation.h"
#include "sabot/error.h"
#include "soft/soft_bodies.h"
#include "vehicles/vehicles.h"
#include "world/frame_clock.h"
#include "world/sync.h"

namespace sabot {

using namespace detail;

namespace {

using Clock = std::chrono::steady_clock;

double seconds_between(Clock::time_point start, Clock::time_point end) {
    return std::chrono::duration<double>(end - start).count();
}

/// Such as ConstantForce's, which queues its forces.
void run_step_hooks(WorldState& state) {
    for (const reflection::ComponentClass* type : reflection::component_classes()) {
        if (type->hooks.before_step != nullptr) type->hooks.before_step(state);
    }
}

/// A device may refuse. The step is then not owed, and its forces are not left for the next.
void step_backend(WorldState& state, float length) {
    try {
        state.backend->step(length);
    } catch (const InvalidOperationError&) {
        take_back_constant_forces(state);
        state.clock.unspent_time = 0;
        throw;
    }
}

void take_step(WorldState& state, float length) {
    const auto start = Clock::now();
    send_transform_edits(state);
    send_component_edits(state);
    if (state.clock.step_count == 0) forget_shape_history(state);
    run_step_hooks(state);
    send_wheel_seats(state);
    send_soft_bodies(state);
    send_contact_edits(state, length);
    remember_poses(state);
    const auto sent = Clock::now();
    step_backend(state, length);
    const auto simulated = Clock::now();
    note_broken_joints(state);
    write_back_poses(state);
    note_carried_characters(state);
    // If they waited for a query, that would change the state hash.
    send_edits_for_queries(state);
    const auto end = Clock::now();

    state.clock.time += length;
    ++state.clock.step_count;
    const adapter::StepProfile& inner = state.backend->profile();
    state.loop.last_step = {.sync = seconds_between(start, sent) + inner.wheels_and_soft_bodies,
                            .broad_phase = inner.broad_phase,
                            .narrow_phase = inner.narrow_phase,
                            .islands = inner.islands,
                            .solver = inner.solver,
                            .integration = inner.integration,
                            .write_back = seconds_between(simulated, end),
                            .total = seconds_between(start, end),
                            .awake_bodies = inner.awake_bodies,
                            .pairs = inner.pairs,
                            .contacts = inner.contacts};
    send_events(state);
    send_joint_breaks(state);
    destroy_doomed(state);
}

void call_hooks(WorldState& state, const Hooks& hooks, float length) {
    state.events.listeners.call_each(hooks, [&](const Handler& hook) {
        if (!state.abandoned()) std::get<UpdateHelper::Hook>(hook.function)(length);
    });
}

void run_fixed_update(WorldState& state, bool simulates) {
    const float length = state.settings.fixed_delta_time;
    call_hooks(state, state.events.listeners.before_step, length);
    if (simulates) take_step(state, length);
    call_hooks(state, state.events.listeners.after_step, length);
    if (simulates) call_hooks(state, state.events.listeners.stepped, length);
}

void run_free_step(WorldState& state, float length) {
    take_step(state, length);
    call_hooks(state, state.events.listeners.stepped, length);
}

int run_frame(WorldState& state, double seconds) {
    FrameClock frame(state, seconds);
    int steps = 0;
    for (; !state.abandoned() && frame.spend_step(); ++steps)
        run_fixed_update(state, frame.simulates_fixed_steps());
    if (const std::optional<float> length = frame.end()) run_free_step(state, *length);
    return steps;
}

/// Runs `work`, which calls handlers, and then throws the first thing that one of them threw.
template <class Work>
void run_stepping(WorldState& state, const char* call, Work work) {
    if (state.loop.stepping) {
        throw InvalidOperationError(std::string(call) +
                                    " cannot be called from a handler or a hook of the same World.");
    }
    struct Scope {
        /// Keeps the state if a handler destroys its World.
        std::shared_ptr<WorldState> state;
        ~Scope() { state->loop.stepping = false; }
    } const scope{state.shared_from_this()};
    state.loop.stepping = true;

    hide_interpolated_poses(state);
    work();
    if (const std::exception_ptr failure = state.events.listeners.take_failure())
        std::rethrow_exception(failure);
}

WorldState& state_of(const std::shared_ptr<WorldLink>& link) {
    if (!link) throw DeadHandleError("This UpdateHelper handle is empty.");
    if (link->state == nullptr) throw DeadHandleError("The World of this UpdateHelper has been destroyed.");
    return *link->state;
}

}  // namespace

void World::step(int count) {
    WorldState& world = state();
    checked({"World", "step: count", at_least(0)}, count);
    run_stepping(world, "World.step", [&] {
        for (int i = 0; i < count && !world.events.listeners.has_failed() && !world.abandoned(); ++i)
            run_fixed_update(world, true);
    });
}

void World::simulate(float seconds) {
    WorldState& world = state();
    checked({"World", "simulate: seconds", Rules<World>::fixed_delta_time.range}, seconds);
    run_stepping(world, "World.simulate", [&] { run_free_step(world, seconds); });
}

int World::advance(double seconds) { return update_helper().advance(seconds); }

UpdateHelper World::update_helper() {
    UpdateHelper helper;
    helper.link_ = state().link;
    return helper;
}

int UpdateHelper::advance(double seconds) const {
    WorldState& world = state_of(link_);
    check_frame_length(seconds);
    int steps = 0;
    run_stepping(world, "World.advance", [&] { steps = run_frame(world, seconds); });
    return steps;
}

int UpdateHelper::update() const {
    const Clock::time_point now = Clock::now();
    return advance(seconds_between(std::exchange(state_of(link_).loop.last_update, now).value_or(now), now));
}

Listener UpdateHelper::on_before_step(Hook hook) const {
    WorldState& world = state_of(link_);
    return Listeners::add(world.events.listeners.before_step, {.function = std::move(hook), .state = &world});
}

Listener UpdateHelper::on_after_step(Hook hook) const {
    WorldState& world = state_of(link_);
    return Listeners::add(world.events.listeners.after_step, {.function = std::move(hook), .state = &world});
}

double UpdateHelper::delta_time() const { return state_of(link_).clock.frame_length; }
float UpdateHelper::step_fraction() const { return state_of(link_).step_fraction(); }

}  // namespace sabot

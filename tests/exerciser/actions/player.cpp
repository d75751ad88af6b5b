#include "actions/player.h"

#include <algorithm>

namespace sabot::exerciser {

Player::Player(const std::string& backend, bool with_text)
    : world({.threads = 1, .backend = backend}), with_text_(with_text) {
    add_hooks();
}

Notes Player::play(const Action& action) {
    notes_ = Notes(with_text_);
    try {
        if (action.moment == Moment::AtOnce) {
            perform(action);
        } else {
            waiting.push_back(action);
        }
    } catch (const Mishap&) {
        notes_ << "\n  # caught " << true;
    }
    notes_ << "\n  # state_hash " << world.state_hash();
    return notes_;
}

void Player::adopt(World other) {
    world = std::move(other);
    add_hooks();
    for (const GameObject& object : world.objects(true)) add_handlers(object);
}

void Player::perform(const Action& action) {
    if (left_out.contains(action.number)) return;
    Turn turn{world, {world, action.seed}, notes_, action.number, action.aim};
    const core::Hash before = notes_.hash;
    try {
        action.verb(turn);
    } catch (const Error& error) {
        notes_ << "  # refused: " << error.what();
        notes_.hash = before;
        refused.insert(action.number);
    }
    for (const GameObject& object : turn.spawned) add_handlers(object);
}

void Player::call_back(Moment moment) {
    constexpr const char* names[] = {"", "a hook before the step", "that handler", "a hook after the step"};
    if (during_step) during_step();
    const auto due = std::ranges::find(waiting, moment, &Action::moment);
    if (due == waiting.end()) return;
    const Action action = *due;
    waiting.erase(due);
    notes_ << "\n{ in " << names[static_cast<int>(moment)];
    perform(action);
    notes_ << "\n}";
}

void Player::add_hooks() {
    world.update_helper().on_before_step([this](float) { call_back(Moment::BeforeStep); });
    world.update_helper().on_after_step([this](float) { call_back(Moment::AfterStep); });
}

void Player::add_handlers(const GameObject& object) {
    const auto handle = [this, object](const char* event, const auto&... details) {
        (notes_ << "\n  # " << object << "." << event).tuple(details...);
        call_back(Moment::InHandler);
    };
    const auto collision = [=](const char* event) {
        return [=](const Collision& met) { handle(event, met.collider, met.impulse, met.relative_velocity); };
    };
    const auto trigger = [=](const char* event) {
        return [=](const Collider& other) { handle(event, other); };
    };

    const std::string name = object.name();
    Random random(core::hash_of(std::as_bytes(std::span(name))));
    if (random.chance(0.6)) object.on_collision_enter(collision("on_collision_enter"));
    if (random.chance(0.2)) object.on_collision_stay(collision("on_collision_stay"));
    if (random.chance(0.6)) object.on_collision_exit(collision("on_collision_exit"));
    if (random.chance(0.6)) object.on_trigger_enter(trigger("on_trigger_enter"));
    if (random.chance(0.2)) object.on_trigger_stay(trigger("on_trigger_stay"));
    if (random.chance(0.6)) object.on_trigger_exit(trigger("on_trigger_exit"));
    object.on_joint_break([=](float force) { handle("on_joint_break", force); });
    object.on_controller_collider_hit([=](const ControllerColliderHit& hit) {
        handle("on_controller_collider_hit", hit.collider, hit.point);
    });
}

}  // namespace sabot::exerciser

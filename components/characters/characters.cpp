#include "characters/characters.h"

#include <algorithm>
#include <numbers>

#include "bodies/interpolation.h"
#include "colliders/collider_edits.h"
#include "colliders/shapes.h"
#include "core/portable_math.h"
#include "events/records.h"
#include "objects/search.h"
#include "queries/requests.h"
#include "reflection/property_table.h"

namespace sabot {

namespace detail {

SABOT_SHAPE_RULES(CharacterController, SABOT_CHARACTER_CONTROLLER_STORED);

namespace {

CharacterShape& character_of(const Resolved& self) { return std::get<CharacterShape>(self.collider().shape); }

auto place_of_character(WorldState& state, Index collider) {
    return std::ranges::lower_bound(state.characters.records, collider, {}, &CharacterRecord::collider);
}

adapter::BodyId carrier_of(const WorldState& state, const ColliderRecord& collider) {
    return state.backend->shape(collider.simulated).body;
}

float length_of_move(const WorldState& state, const Rule& rule, std::optional<float> given) {
    if (given) return checked(rule, *given);
    const bool in_frame =
        !state.loop.stepping && (state.clock.frame_length > 0 || state.settings.time_scale == 0);
    return in_frame ? static_cast<float>(state.clock.frame_length) : state.settings.fixed_delta_time;
}

float cosine_of_slope(CharacterScratch& scratch, float degrees) {
    if (std::exchange(scratch.slope_limit, degrees) != degrees)
        scratch.slope_cosine = portable::sin_cos(degrees * (std::numbers::pi / 180)).cos;
    return scratch.slope_cosine;
}

adapter::Character describe_character(const Resolved& self, const Frame& frame) {
    const WorldState& state = self.state;
    const ColliderRecord& collider = self.collider();
    const CharacterShape& settings = character_of(self);
    const adapter::ShapeDefinition& shape = state.backend->shape(collider.simulated);
    return {.center = state.backend->pose(shape.body).position,
            .radius = shape.geometry.radius,
            .half_segment = shape.geometry.extents.y,
            .skin = settings.skin_width,
            .step_offset = settings.step_offset * std::abs(frame.lossy_scale().y),
            .slope_cosine = cosine_of_slope(self.state.characters.scratch, settings.slope_limit),
            .min_distance = settings.min_move_distance,
            .recovers = settings.enable_overlap_recovery,
            .identity = identity_of(state, self.index)};
}

/// Moves the Transform so that the capsule is at `center`, and the shape with it.
void place_character(const Resolved& self, const Frame& frame, Vector3 center) {
    WorldState& state = self.state;
    const Index index = self.collider().object;
    ObjectRecord& object = state.hierarchy[index];
    const Vector3 offset = frame.pose.rotation * frame.stretched(character_of(self).center);
    const Vector3 position =
        core::clamped(center - offset, core::splat(-max_position), core::splat(max_position));
    object.local.position =
        object.parent == none ? position : state.hierarchy.frame(object.parent).to_local(position);
    state.hierarchy.invalidate(index);

    const bool is_alone = object.children.empty() && !object.has_body &&
                          object.colliders.first() == self.index && self.collider().on_object.next == none;
    if (!is_alone) note_transform_edit(state, index, PositionEdit);
    state.backend->teleport(carrier_of(state, self.collider()),
                            {state.hierarchy.frame(index).to_world(character_of(self).center), {}});
    state.colliders.have_history = true;
}

/// A handler may do anything, to the point of destroying the world, so nothing is trusted across a call.
void send_character_hits(const CharacterController& handle, const Resolved& self) {
    // Stops a handler that moves its controller, and so hits again, from recursing without end.
    constexpr int max_nesting = 4;

    WorldState& state = self.state;
    const Index object = self.collider().object;
    if (!state.events.listeners.has<ControllerHitHandler>(object) ||
        state.characters.scratch.handlers_running >= max_nesting)
        return;

    std::vector<ControllerColliderHit> hits;
    for (const adapter::CharacterHit& hit : state.characters.scratch.hits) {
        const Collider other = Access::collider(state, collider_index(hit.owner));
        hits.push_back({handle, other, other.attached_rigidbody(), other.game_object(), hit.point, hit.normal,
                        hit.direction, hit.distance});
    }
    struct Scope {
        std::shared_ptr<WorldState> state;
        ~Scope() { --state->characters.scratch.handlers_running; }
    } const scope{state.shared_from_this()};
    ++state.characters.scratch.handlers_running;

    const Handlers handlers = state.events.listeners.of_object(object);
    for (const ControllerColliderHit& hit : hits) {
        for (const std::shared_ptr<Handler>& handler : handlers) {
            const auto* function = std::get_if<ControllerHitHandler>(&handler->function);
            if (function && handler->state && hit.controller.alive() && hit.collider.alive())
                (*function)(hit);
        }
    }
}

/// Returns what it has stored in the record, which the hits' handlers may then destroy.
LastMove move_character(const CharacterController& handle, Vector3 motion, float seconds, float fall_speed) {
    const Resolved self = Access::resolve(handle);
    WorldState& state = self.state;
    const Index object = self.collider().object;
    if (!takes_part(state, self.collider())) {
        throw InvalidOperationError("The CharacterController on '" + path_of(state, object) +
                                    "' cannot move while it is disabled or inactive.");
    }
    hide_interpolated_poses_above(state, object);
    ready_for_queries(state);

    const Frame frame = state.hierarchy.frame(object);
    const adapter::Character character = describe_character(self, frame);
    const auto is_own = [&](adapter::Owner other) {
        return state.hierarchy.contains(object, state.colliders[collider_index(other)].object);
    };
    const Vector3 end =
        adapter::walk(*state.backend, character, motion, is_own, state.characters.scratch.hits);
    if (end != character.center || state.hierarchy[object].edits != 0) place_character(self, frame, end);

    LastMove last;
    for (const adapter::CharacterHit& hit : state.characters.scratch.hits)
        last.flags |= static_cast<CollisionFlags>(hit.side);
    if (seconds > 0) last.velocity = (end - character.center) / core::greater(seconds, 1e-9F);
    if (!has_flag(last.flags, fall_speed > 0 ? CollisionFlags::Below : CollisionFlags::Above))
        last.fall_speed = fall_speed;
    last_move_of(self) = last;
    if (!state.characters.scratch.hits.empty()) send_character_hits(handle, self);
    return last;
}

}  // namespace

LastMove& last_move_of(const Resolved& character) {
    return place_of_character(character.state, character.index)->last_move;
}

adapter::ShapeDefinition mount_character(WorldState& state, Index index) {
    const ColliderRecord& collider = state.colliders[index];
    adapter::ShapeDefinition shape = define_shape(state, index);
    const core::Pose pose = std::exchange(shape.pose, {});
    if (collider.simulated == none) {
        shape.body = state.backend->create_body(pose, {.kinematic = true}, adapter::character_carrier);
    } else {
        shape.body = carrier_of(state, collider);
        state.backend->teleport(shape.body, pose);
    }
    shape.trigger = false;
    // Queries look at no overrides, so they still find it.
    if (!std::get<CharacterShape>(collider.shape).detect_collisions)
        shape.overrides = {.exclude = ~0U, .priority = std::numeric_limits<int>::max()};
    return shape;
}

void note_carried_characters(WorldState& state) {
    for (const CharacterRecord& character : state.characters.records) {
        if (state.hierarchy[state.colliders[character.collider].object].body != none)
            note_collider_edit(state, character.collider);
    }
}

}  // namespace detail

namespace reflection {

SABOT_COMPONENT(CharacterController, SABOT_CHARACTER_CONTROLLER_STORED, SABOT_COLLIDER_PROPERTIES,
                {.release =
                     [](WorldState& state, Index collider) {
                         state.characters.records.erase(place_of_character(state, collider));
                     },
                 .saving = &character_saving});

}  // namespace reflection

using namespace detail;

CharacterController CharacterController::add_to(const GameObject& object, const Properties& given) {
    using Checks = Rules<CharacterController>;
    CharacterShape stored;
    SABOT_CHARACTER_CONTROLLER_STORED(SABOT_STORE_FIELD)
    if (object.get_component<CharacterController>())
        throw InvalidOperationError("'" + object.path() + "' already has a CharacterController.");

    const auto added = add_shape<CharacterController>(Access::resolve(object), stored, given);
    const auto [state, index] = Access::resolve(added);
    state.characters.records.insert(place_of_character(state, index), {index});
    return added;
}

#define SABOT_CHARACTER_ACCESSORS(Type, name, ...) \
    SABOT_SHAPE_ACCESSORS(CharacterController, CharacterShape, Type, name)
SABOT_CHARACTER_CONTROLLER_STORED(SABOT_CHARACTER_ACCESSORS)

CollisionFlags CharacterController::move(Vector3 motion, std::optional<float> delta_time) const {
    const float seconds =
        length_of_move(Access::resolve(*this).state,
                       {"CharacterController", "move: delta_time", between(0, 100)}, delta_time);
    checked({"CharacterController", "move: motion", within(max_length)}, motion);
    return move_character(*this, motion, seconds, 0).flags;
}

bool CharacterController::simple_move(Vector3 speed, std::optional<float> delta_time) const {
    const Resolved self = Access::resolve(*this);
    const float seconds = length_of_move(
        self.state, {"CharacterController", "simple_move: delta_time", between(0, 100)}, delta_time);
    checked({"CharacterController", "simple_move: speed", within(max_length)}, speed);

    const CharacterShape& settings = character_of(self);
    const float fall_speed = core::clamped(
        last_move_of(self).fall_speed - self.state.settings.gravity.y * seconds, -max_speed, max_speed);
    float drop = fall_speed * seconds;
    // In a short frame gravity alone would be too little to find the ground again.
    if (fall_speed > 0 && is_grounded()) drop = core::greater(drop, 2 * settings.min_move_distance);
    const LastMove last =
        move_character(*this, {speed.x * seconds, -drop, speed.z * seconds}, seconds, fall_speed);
    return has_flag(last.flags, CollisionFlags::Below);
}

CollisionFlags CharacterController::collision_flags() const {
    return last_move_of(Access::resolve(*this)).flags;
}
bool CharacterController::is_grounded() const { return has_flag(collision_flags(), CollisionFlags::Below); }
Vector3 CharacterController::velocity() const { return last_move_of(Access::resolve(*this)).velocity; }

Listener GameObject::on_controller_collider_hit(ControllerHitHandler handler) const {
    const auto [state, object] = Access::resolve(*this);
    return Listeners::add(state.events.listeners.of_object(object),
                          {.function = std::move(handler), .object = object, .state = &state});
}

}  // namespace sabot

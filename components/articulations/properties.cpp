// Adding an ArticulationBody, and its properties.

#include "adapter/device.h"
#include "articulations/records.h"
#include "articulations/upkeep.h"
#include "objects/attachments.h"
#include "objects/search.h"
#include "state/upcalls.h"

namespace sabot {

namespace reflection {
namespace {

/// A link hears of its object through its body.
void ignore_refresh(WorldState&, Index) {}

}  // namespace

SABOT_COMPONENT(ArticulationBody, SABOT_ARTICULATION_BODY_PROPERTIES, SABOT_NO_ROWS,
                {.refresh = ignore_refresh, .release = release_link, .saving = &link_saving});

}  // namespace reflection

using namespace detail;

namespace {

using Checks = Rules<ArticulationBody>;

void check_limits(const LinkSettings& settings) {
    constexpr std::array names{"x_drive.lower_limit", "y_drive.lower_limit", "z_drive.lower_limit"};
    for (int axis = 0; axis < 3; ++axis) {
        const ArticulationDrive& drive = settings.*drive_members[axis];
        if (drive.lower_limit <= drive.upper_limit) continue;
        reject({Checks::owner, names[axis]}, "at most upper_limit, which is " + text_of(drive.upper_limit),
               text_of(drive.lower_limit));
    }
}

/// A sweep would move a link without its joint.
CollisionDetectionMode detection_for_link(CollisionDetectionMode mode) {
    return mode == CollisionDetectionMode::Discrete ? mode : CollisionDetectionMode::ContinuousSpeculative;
}

template <class Type>
void set_link_setting(const ArticulationBody& handle, Type LinkSettings::* field, const Type& value) {
    const OpenLink link = open_link(handle);
    if (link.record.settings.*field == value) return;
    LinkSettings settings = link.record.settings;
    settings.*field = value;
    check_limits(settings);
    if constexpr (std::is_same_v<Type, CollisionDetectionMode>)
        body_of(handle).set_collision_detection_mode(detection_for_link(value));
    change_link_settings(link, settings);
}

void set_joint_motion(const ArticulationBody& handle, Vector3 adapter::JointState::* field, Vector3 value) {
    const OpenLink link = open_settled_link(handle);
    const Vector3 given = by_axis(link.record.settings, value);
    if (link.is_active() && !link.is_root()) {
        move_articulation(link, [&](adapter::Articulation& edited) {
            edited.links[link.record.place].state.*field = given;
        });
    } else if (std::exchange(link.record.joint_state.*field, given) != given) {
        show_joint_position(link);
    }
}

void set_root_velocity(const ArticulationBody& handle, const adapter::Velocity& velocity) {
    const OpenLink link = open_settled_link(handle);
    if (!link.is_root() || link.record.settings.immovable) return;
    if (!link.is_active()) {
        link.body().starting_velocity = velocity;
        return;
    }
    move_articulation(link, [&](adapter::Articulation& edited) { edited.root_velocity = velocity; });
}

adapter::JointLoad reaction_of(const OpenLink& link) {
    return link.is_root() ? adapter::JointLoad{} : joint_state_of(link).reaction;
}

template <class Edit>
void edit_drive(const ArticulationBody& handle, ArticulationDriveAxis axis, Edit edit) {
    const int index = static_cast<int>(checked({Checks::owner, "set_drive: axis"}, axis));
    ArticulationDrive drive = open_link(handle).record.settings.*drive_members[index];
    edit(drive);
    set_link_setting(handle, drive_members[index],
                     checked(std::array{Checks::x_drive, Checks::y_drive, Checks::z_drive}[index], drive));
}

LinkRecord make_link_record(const ArticulationBodyProperties& given) {
    SABOT_ARTICULATION_BODY_DYNAMICS(SABOT_CHECK_FIELD)
    SABOT_ARTICULATION_BODY_STATE(SABOT_CHECK_FIELD)
    LinkRecord record;
    LinkSettings& stored = record.settings;
    SABOT_ARTICULATION_BODY_STORED(SABOT_STORE_FIELD)
    check_limits(stored);
    store(record.parent_anchor.position, given.parent_anchor_position);
    store(record.parent_anchor.rotation,
          checked(Checks::parent_anchor_rotation, given.parent_anchor_rotation));
    record.match_anchors =
        given.match_anchors.value_or(!given.parent_anchor_position && !given.parent_anchor_rotation);
    record.joint_state.velocity = by_axis(stored, given.joint_velocity);
    record.joint_state.force = by_axis(stored, given.joint_force);
    return record;
}

Rigidbody::Properties body_properties(const ArticulationBodyProperties& given) {
    Rigidbody::Properties properties;
#define SABOT_PASS_ON(Type, name, ...) properties.name = given.name;
    SABOT_ARTICULATION_BODY_DYNAMICS(SABOT_PASS_ON)
    properties.collision_detection_mode = detection_for_link(given.collision_detection_mode);
    properties.linear_velocity = given.linear_velocity;
    properties.angular_velocity = given.angular_velocity;
    properties.solver_iterations = given.solver_iterations;
    return properties;
}

}  // namespace

ArticulationBody ArticulationBody::add_to(const GameObject& object, const Properties& given) {
    const auto [state, index] = Access::resolve(object);
    LinkRecord record = make_link_record(given);
    require_room_for_body(state, index, false);
    if (const adapter::DeviceAccess* device = state.backend->device()) device->require_articulations();
    send_transform_edits(state);
    record.body = Access::resolve(object.add_component<Rigidbody>(body_properties(given))).index;
    record.first_step = state.clock.step_count;

    const Index added = state.bodies[record.body].link = state.links.records.add(record);
    const Component handle = attach(state, index, ComponentType::ArticulationBody, added);
    const OpenLink link{state, state.links.records[added]};
    link.record.id = handle.id();

    // With a parent anchor beside it, a joint position is part of a saved pose, which the Transform shows
    // already. Otherwise the Transform is where the joint's position is zero.
    const Vector3 position = by_axis(link.record.settings, given.joint_position);
    if (given.parent_anchor_position || given.parent_anchor_rotation) {
        link.record.joint_state.position = position;
        place_anchors(link);
    } else {
        place_first_anchors(link);
    }
    if (std::exchange(link.record.joint_state.position, position) != position) show_joint_position(link);
    return *handle.as<ArticulationBody>();
}

#define SABOT_LINK_BODY_ACCESSORS(Type, name, ...)                        \
    Type ArticulationBody::name() const { return body_of(*this).name(); } \
    void ArticulationBody::set_##name(const Type& value) const {          \
        checked(Checks::name, value);                                     \
        body_of(*this).set_##name(value);                                 \
    }
SABOT_ARTICULATION_BODY_DYNAMICS(SABOT_LINK_BODY_ACCESSORS)
SABOT_LINK_BODY_ACCESSORS(int, solver_iterations, automatic)

#define SABOT_LINK_ACCESSORS(Type, name, ...)                                             \
    Type ArticulationBody::name() const { return open_link(*this).record.settings.name; } \
    void ArticulationBody::set_##name(const Type& value) const {                          \
        set_link_setting<Type>(*this, &LinkSettings::name, checked(Checks::name, value)); \
    }
SABOT_ARTICULATION_BODY_STORED(SABOT_LINK_ACCESSORS)

Vector3 ArticulationBody::parent_anchor_position() const {
    return open_link(*this).record.parent_anchor.position;
}

void ArticulationBody::set_parent_anchor_position(const Vector3& value) const {
    const OpenLink link = open_link(*this);
    link.record.parent_anchor.position = checked(Checks::parent_anchor_position, value);
    link.record.match_anchors = false;
    place_anchors(link);
}

Quaternion ArticulationBody::parent_anchor_rotation() const {
    return open_link(*this).record.parent_anchor.rotation;
}

void ArticulationBody::set_parent_anchor_rotation(const Quaternion& value) const {
    const OpenLink link = open_link(*this);
    link.record.parent_anchor.rotation = checked(Checks::parent_anchor_rotation, value);
    link.record.match_anchors = false;
    place_anchors(link);
}

bool ArticulationBody::match_anchors() const { return open_link(*this).record.match_anchors; }

void ArticulationBody::set_match_anchors(const bool& value) const {
    const OpenLink link = open_link(*this);
    if (std::exchange(link.record.match_anchors, value) != value) place_anchors(link);
}

#define SABOT_JOINT_READING(name, field)                                     \
    Vector3 ArticulationBody::name() const {                                 \
        const OpenLink link = open_link(*this);                              \
        return by_freedom(link.record.settings, joint_state_of(link).field); \
    }
SABOT_JOINT_READING(joint_position, position)
SABOT_JOINT_READING(joint_velocity, velocity)
SABOT_JOINT_READING(joint_force, force)
SABOT_JOINT_READING(joint_acceleration, acceleration)
SABOT_JOINT_READING(drive_force, drive_force)

Vector3 ArticulationBody::joint_reaction_force() const { return reaction_of(open_link(*this)).force; }
Vector3 ArticulationBody::joint_reaction_torque() const { return reaction_of(open_link(*this)).torque; }

void ArticulationBody::set_joint_position(const Vector3& value) const {
    set_joint_motion(*this, &adapter::JointState::position, checked(Checks::joint_position, value));
}

void ArticulationBody::set_joint_velocity(const Vector3& value) const {
    set_joint_motion(*this, &adapter::JointState::velocity, checked(Checks::joint_velocity, value));
}

void ArticulationBody::set_joint_force(const Vector3& value) const {
    const auto [state, record] = open_link(*this);
    record.joint_state.force = by_axis(record.settings, checked(Checks::joint_force, value));
    if (record.articulation != none && record.place > 0)
        state.backend->set_link_force(record.articulation, record.place, record.joint_state.force);
}

Vector3 ArticulationBody::linear_velocity() const { return body_of(*this).linear_velocity(); }

void ArticulationBody::set_linear_velocity(const Vector3& value) const {
    set_root_velocity(*this, {checked(Checks::linear_velocity, value), angular_velocity()});
}

Vector3 ArticulationBody::angular_velocity() const { return body_of(*this).angular_velocity(); }

void ArticulationBody::set_angular_velocity(const Vector3& value) const {
    set_root_velocity(*this, {linear_velocity(), checked(Checks::angular_velocity, value)});
}

#define SABOT_DRIVE_SETTER(field)                                                             \
    void ArticulationBody::set_drive_##field(ArticulationDriveAxis axis, float value) const { \
        edit_drive(*this, axis, [&](ArticulationDrive& drive) { drive.field = value; });      \
    }
SABOT_DRIVE_SETTER(target)
SABOT_DRIVE_SETTER(target_velocity)
SABOT_DRIVE_SETTER(stiffness)
SABOT_DRIVE_SETTER(damping)
SABOT_DRIVE_SETTER(force_limit)

void ArticulationBody::set_drive_limits(ArticulationDriveAxis axis, float lower, float upper) const {
    edit_drive(*this, axis, [&](ArticulationDrive& drive) {
        drive.lower_limit = lower;
        drive.upper_limit = upper;
    });
}

}  // namespace sabot

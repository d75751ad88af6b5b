// Adding joints, and their properties.

#include "articulations/articulations.h"
#include "joints/joints.h"
#include "joints/rules.h"
#include "joints/upkeep.h"
#include "objects/attachments.h"
#include "objects/search.h"

namespace sabot {

namespace detail {
namespace {

/// The index of the body that a joint on `object` is to be connected to.
Index body_to_connect(const WorldState& state, Index object, const Rule& rule,
                      const std::optional<Rigidbody>& body) {
    if (!checked(rule, body)) return none;
    const Resolved other = Access::resolve(*body);
    if (&other.state != &state) reject(rule, "a Rigidbody of the joint's own World", "one of another");
    if (other.body().object == object)
        reject(rule, "another object's Rigidbody",
               "that of the joint's own object, '" + path_of(state, object) + "'");
    return other.index;
}

Index link_to_connect(const WorldState& state, Index object, const Rule& rule,
                      const std::optional<ArticulationBody>& link) {
    return checked(rule, link) ? body_to_connect(state, object, rule, body_of(*link)) : none;
}

/// Each of the two properties clears only a body of its own class.
void reconnect(const Joint& handle, Index body, bool as_link) {
    const auto [state, index, record] = open_joint(handle);
    if (body == record.connected || (body == none && is_link(state, record.connected) != as_link)) return;
    connect_joint(state, index, body);
    take_rest_pose(state, index);
}

/// Gives the object the Rigidbody that a joint needs. Nothing after that can fail.
Component add_joint(const GameObject& handle, ComponentType type, JointRecord record, Index connected) {
    const auto [state, object] = Access::resolve(handle);
    check_joint(record.own.unpacked(), record.axis);
    if (!state.hierarchy[object].has_body) handle.add_component<Rigidbody>();
    record.body = state.hierarchy[object].body;
    record.active = state.hierarchy[object].active_in_hierarchy;

    const Index index = state.joints.records.add(record);
    const Component joint = attach(state, object, type, index);
    state.joints.records[index].id = joint.id();
    connect_joint(state, index, connected);
    take_rest_pose(state, index);
    return joint;
}

template <class Class>
Class add_joint(const GameObject& object, ComponentType type, const typename Class::Properties& given) {
    const auto [state, index] = Access::resolve(object);
    using Checks = Rules<Class>;
    SABOT_JOINT_PLACEMENT(SABOT_CHECK_FIELD)
    JointRecord record;
    SharedJointSettings& stored = record.shared;
    SABOT_JOINT_STORED(SABOT_STORE_FIELD)
    record.own = OwnJointSettings(own_settings(given));
    record.anchor = given.anchor;
    record.axis = given.axis;
    record.connected_anchor = given.connected_anchor.value_or(Vector3());
    const bool wants_automatic = given.auto_configure_connected_anchor.value_or(!given.connected_anchor);
    // With a rest rotation beside it, a connected anchor is part of a saved rest pose, automatic or not.
    record.automatic_anchor = wants_automatic && !(given.connected_anchor && given.rest_rotation);

    if (given.connected_body && given.connected_articulation_body)
        reject(Checks::connected_articulation_body, "left out beside a connected_body", "both");
    const Index connected = given.connected_body
                                ? body_to_connect(state, index, Checks::connected_body, given.connected_body)
                                : link_to_connect(state, index, Checks::connected_articulation_body,
                                                  given.connected_articulation_body);
    const Class joint = *add_joint(object, type, record, connected).template as<Class>();
    open_joint(joint).record.automatic_anchor = wants_automatic;
    if (given.rest_rotation) joint.set_rest_rotation(*given.rest_rotation);
    if constexpr (std::is_same_v<Class, ConfigurableJoint>) {
        if (given.rest_world_rotation) joint.set_rest_world_rotation(*given.rest_world_rotation);
    }
    return joint;
}

template <class Class, class Type>
void set_own(const Class& handle, Type SettingsOf<Class>::* field, const Type& value) {
    const auto [state, index, record] = open_joint(handle);
    SettingsOf<Class> own = *record.own.template of<Class>();
    own.*field = value;
    check_joint(own, record.axis);
    record.own = OwnJointSettings(own);
    note_joint_edit(state, index);
}

/// Names the handle's own class.
Rule rule_for(const Joint& handle, const Rule& shared) {
    return {reflection::type_name(handle.type()), shared.name, shared.range};
}

}  // namespace
}  // namespace detail

using namespace detail;

std::optional<Rigidbody> Joint::connected_body() const {
    const auto [state, index, record] = open_joint(*this);
    if (record.connected == none || is_link(state, record.connected)) return std::nullopt;
    return Access::rigidbody(state, record.connected);
}

void Joint::set_connected_body(const std::optional<Rigidbody>& value) const {
    const auto [state, index, record] = open_joint(*this);
    const Index body = body_to_connect(state, state.bodies[record.body].object,
                                       rule_for(*this, Rules<Joint>::connected_body), value);
    reconnect(*this, body, false);
}

std::optional<ArticulationBody> Joint::connected_articulation_body() const {
    const auto [state, index, record] = open_joint(*this);
    return link_handle(state, record.connected);
}

void Joint::set_connected_articulation_body(const std::optional<ArticulationBody>& value) const {
    const auto [state, index, record] = open_joint(*this);
    const Rule rule = rule_for(*this, Rules<Joint>::connected_articulation_body);
    reconnect(*this, link_to_connect(state, state.bodies[record.body].object, rule, value), true);
}

Vector3 Joint::anchor() const { return open_joint(*this).record.anchor; }

void Joint::set_anchor(const Vector3& value) const {
    const auto [state, index, record] = open_joint(*this);
    if (checked(rule_for(*this, Rules<Joint>::anchor), value) == record.anchor) return;
    record.anchor = value;
    place_connected_anchor(state, index);
}

Vector3 Joint::axis() const { return open_joint(*this).record.axis; }

void Joint::set_axis(const Vector3& value) const {
    const auto [state, index, record] = open_joint(*this);
    check_joint(record.own.unpacked(), checked(rule_for(*this, Rules<Joint>::axis), value));
    record.axis = value;
    note_joint_edit(state, index);
}

Vector3 Joint::connected_anchor() const { return open_joint(*this).record.connected_anchor; }

void Joint::set_connected_anchor(const Vector3& value) const {
    const auto [state, index, record] = open_joint(*this);
    record.connected_anchor = checked(rule_for(*this, Rules<Joint>::connected_anchor), value);
    record.automatic_anchor = false;
    scale_anchors(state, index);
}

bool Joint::auto_configure_connected_anchor() const { return open_joint(*this).record.automatic_anchor; }

void Joint::set_auto_configure_connected_anchor(const bool& value) const {
    const auto [state, index, record] = open_joint(*this);
    if (!std::exchange(record.automatic_anchor, value) && value) place_connected_anchor(state, index);
}

Quaternion Joint::rest_rotation() const { return open_joint(*this).record.rest_rotation; }

void Joint::set_rest_rotation(const Quaternion& value) const {
    const auto [state, index, record] = open_joint(*this);
    record.rest_rotation = checked(rule_for(*this, Rules<Joint>::rest_rotation), value);
    note_joint_edit(state, index);
}

#define SABOT_SHARED_ACCESSORS(Type, name, ...)                                   \
    Type Joint::name() const { return open_joint(*this).record.shared.name; }     \
    void Joint::set_##name(const Type& value) const {                             \
        const auto [state, index, record] = open_joint(*this);                    \
        record.shared.name = checked(rule_for(*this, Rules<Joint>::name), value); \
        note_joint_edit(state, index);                                            \
    }
SABOT_JOINT_STORED(SABOT_SHARED_ACCESSORS)

#define SABOT_ADD_JOINT(Name, STORED)                                      \
    Name Name::add_to(const GameObject& object, const Properties& given) { \
        return add_joint<Name>(object, ComponentType::Name, given);        \
    }
SABOT_JOINT_CLASSES(SABOT_ADD_JOINT)

#define SABOT_OWN_ACCESSORS(Class, Type, name)                                          \
    Type Class::name() const { return open_joint(*this).record.own.of<Class>()->name; } \
    void Class::set_##name(const Type& value) const {                                   \
        set_own(*this, &SettingsOf<Class>::name, checked(Rules<Class>::name, value));   \
    }
#define SABOT_HINGE_ACCESSORS(Type, name, ...) SABOT_OWN_ACCESSORS(HingeJoint, Type, name)
#define SABOT_SPRING_ACCESSORS(Type, name, ...) SABOT_OWN_ACCESSORS(SpringJoint, Type, name)
#define SABOT_CHARACTER_ACCESSORS(Type, name, ...) SABOT_OWN_ACCESSORS(CharacterJoint, Type, name)
#define SABOT_CONFIGURABLE_ACCESSORS(Type, name, ...) SABOT_OWN_ACCESSORS(ConfigurableJoint, Type, name)
#define SABOT_SLIDER_ACCESSORS(Type, name, ...) SABOT_OWN_ACCESSORS(SliderJoint, Type, name)
SABOT_HINGE_JOINT_STORED(SABOT_HINGE_ACCESSORS)
SABOT_SPRING_JOINT_STORED(SABOT_SPRING_ACCESSORS)
SABOT_CHARACTER_JOINT_STORED(SABOT_CHARACTER_ACCESSORS)
SABOT_CONFIGURABLE_JOINT_STORED(SABOT_CONFIGURABLE_ACCESSORS)
SABOT_SLIDER_JOINT_STORED(SABOT_SLIDER_ACCESSORS)

}  // namespace sabot

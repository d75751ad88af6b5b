#include "sabot/rigidbody.h"

#include "bodies/interpolation.h"
#include "bodies/mass.h"
#include "bodies/upkeep.h"
#include "reflection/validation.h"
#include "sabot/error.h"
#include "state/upcalls.h"

namespace sabot {

using namespace detail;

namespace {

bool is_active(const Resolved& self) { return self.body().simulated != none; }

void change_settings(const Resolved& self, const BodySettings& settings) {
    BodyRecord& body = self.body();
    if (body.link != none && settings.is_kinematic)
        throw InvalidOperationError("This body is now a link of an articulation, which cannot be kinematic.");
    if (body.settings.is_kinematic && !settings.is_kinematic) require_convex_below(self.state, body.object);
    if (settings.mass != body.settings.mass) note_mass_edit(self.state, self.index);
    if (settings.is_kinematic) body.starting_velocity = {};
    if (settings.include_layers != body.settings.include_layers ||
        settings.exclude_layers != body.settings.exclude_layers ||
        settings.collision_group != body.settings.collision_group) {
        note_colliders_of_body(self.state, self.index);
    }
    body.settings = settings;
    if (!is_active(self)) return;
    self.state.backend->set_parameters(body.simulated, parameters_of(body));
    set_interpolation(self.state, self.index, settings.interpolation);
}

const adapter::MassProperties& mass_of(const Rigidbody& handle) {
    const auto [state, index] = Access::resolve(handle);
    return mass_properties(state, index);
}

/// Opens the record with its automatic values up to date, so that those which stop being automatic stay.
BodyRecord& edit_mass(const Rigidbody& handle) {
    const auto [state, index] = Access::resolve(handle);
    mass_properties(state, index);
    note_mass_edit(state, index);
    return state.bodies[index];
}

core::Pose pose_of(const Rigidbody& handle) {
    const Resolved self = Access::resolve(handle);
    if (is_active(self)) return self.state.backend->pose(self.body().simulated);
    return self.state.hierarchy.frame(self.body().object).pose;
}

enum class Travel : std::uint8_t { Teleport, ByTargetIfKinematic };

void reposition(const Rigidbody& handle, const PoseChange& change, Travel travel) {
    const Resolved self = Access::resolve(handle);
    const BodyRecord& body = self.body();
    if (!is_active(self)) {
        self.state.hierarchy.set_world_pose(body.object, change.applied_to(pose_of(handle)));
        return;
    }

    // Otherwise an earlier Transform edit would arrive later, and win.
    send_transform_edits(self.state);
    adapter::Backend& backend = *self.state.backend;
    if (travel == Travel::ByTargetIfKinematic && body.settings.is_kinematic) {
        backend.set_target(body.simulated, change.applied_to(backend.target(body.simulated)));
    } else {
        teleport(self.state, body, change);
    }
    note_repositioned(self.state, self.index);
}

adapter::Velocity velocity_of(const Rigidbody& handle) {
    const Resolved self = Access::resolve(handle);
    return is_active(self) ? self.state.backend->velocity(self.body().simulated)
                           : self.body().starting_velocity;
}

void change_velocity(const Rigidbody& handle, const adapter::Velocity& velocity) {
    const Resolved self = Access::resolve(handle);
    if (self.body().settings.is_kinematic) return;
    if (is_active(self)) {
        self.state.backend->set_velocity(self.body().simulated, velocity);
    } else {
        self.body().starting_velocity = velocity;
    }
}

template <class T>
void set_if_given(const Rigidbody& body, void (Rigidbody::*set)(const T&) const,
                  const std::optional<T>& value) {
    if (value) (body.*set)(*value);
}

}  // namespace

Rigidbody Rigidbody::add_to(const GameObject& object, const Properties& given) {
    const auto [state, index] = Access::resolve(object);
    using Checks = Rules<Rigidbody>;
    SABOT_RIGIDBODY_STATE(SABOT_CHECK_FIELD)

    BodySettings stored{.max_angular_velocity = state.settings.default_max_angular_speed,
                        .max_depenetration_velocity = state.settings.default_max_depenetration_velocity,
                        .sleep_threshold = state.settings.sleep_threshold};
    SABOT_RIGIDBODY_STORED(SABOT_STORE_FIELD)

    Rigidbody body = Access::rigidbody(state, add_body(state, index, stored));
#define SABOT_SET_IF_GIVEN(Type, name, ...) set_if_given<Type>(body, &Rigidbody::set_##name, given.name);
    SABOT_RIGIDBODY_STATE(SABOT_SET_IF_GIVEN)
    return body;
}

#define SABOT_RIGIDBODY_ACCESSORS(Type, name, ...)                                       \
    Type Rigidbody::name() const { return Access::resolve(*this).body().settings.name; } \
    void Rigidbody::set_##name(const Type& value) const {                                \
        const Resolved self = Access::resolve(*this);                                    \
        BodySettings settings = self.body().settings;                                    \
        settings.name = checked(Rules<Rigidbody>::name, value);                          \
        if (settings.name != self.body().settings.name) change_settings(self, settings); \
    }
SABOT_RIGIDBODY_STORED(SABOT_RIGIDBODY_ACCESSORS)

Vector3 Rigidbody::center_of_mass() const { return mass_of(*this).center; }

void Rigidbody::set_center_of_mass(const Vector3& value) const {
    const Vector3 center = checked(Rules<Rigidbody>::center_of_mass, value);
    BodyRecord& body = edit_mass(*this);
    body.mass.center = center;
    body.automatic_center = false;
}

Vector3 Rigidbody::inertia_tensor() const { return mass_of(*this).inertia; }

void Rigidbody::set_inertia_tensor(const Vector3& value) const {
    const Vector3 inertia = checked(Rules<Rigidbody>::inertia_tensor, value);
    BodyRecord& body = edit_mass(*this);
    body.mass.inertia = inertia;
    body.automatic_inertia = false;
}

Quaternion Rigidbody::inertia_tensor_rotation() const { return mass_of(*this).inertia_rotation; }

void Rigidbody::set_inertia_tensor_rotation(const Quaternion& value) const {
    const Quaternion axes = checked(Rules<Rigidbody>::inertia_tensor_rotation, value);
    BodyRecord& body = edit_mass(*this);
    body.mass.inertia_rotation = axes;
    body.automatic_inertia = false;
}

bool Rigidbody::automatic_center_of_mass() const { return Access::resolve(*this).body().automatic_center; }
void Rigidbody::set_automatic_center_of_mass(const bool& value) const {
    edit_mass(*this).automatic_center = value;
}
bool Rigidbody::automatic_inertia_tensor() const { return Access::resolve(*this).body().automatic_inertia; }
void Rigidbody::set_automatic_inertia_tensor(const bool& value) const {
    edit_mass(*this).automatic_inertia = value;
}
void Rigidbody::reset_center_of_mass() const { set_automatic_center_of_mass(true); }
void Rigidbody::reset_inertia_tensor() const { set_automatic_inertia_tensor(true); }
Vector3 Rigidbody::world_center_of_mass() const { return pose_of(*this) * center_of_mass(); }

bool Rigidbody::freeze_rotation() const {
    return has_flag(constraints(), RigidbodyConstraints::FreezeRotation);
}

void Rigidbody::set_freeze_rotation(const bool& value) const {
    constexpr RigidbodyConstraints flags = RigidbodyConstraints::FreezeRotation;
    set_constraints(value ? constraints() | flags : constraints() & ~flags);
}

Vector3 Rigidbody::position() const { return pose_of(*this).position; }

void Rigidbody::set_position(const Vector3& value) const {
    reposition(*this, {.position = checked(Rules<Rigidbody>::position, value)}, Travel::Teleport);
}

Quaternion Rigidbody::rotation() const { return pose_of(*this).rotation; }

void Rigidbody::set_rotation(const Quaternion& value) const {
    reposition(*this, {.rotation = checked(Rules<Rigidbody>::rotation, value)}, Travel::Teleport);
}

void Rigidbody::move_position(Vector3 position) const {
    reposition(*this, {.position = checked(Rules<Rigidbody>::position, position)},
               Travel::ByTargetIfKinematic);
}

void Rigidbody::move_rotation(Quaternion rotation) const {
    reposition(*this, {.rotation = checked(Rules<Rigidbody>::rotation, rotation)},
               Travel::ByTargetIfKinematic);
}

void Rigidbody::move(Vector3 position, Quaternion rotation) const {
    reposition(*this,
               {checked(Rules<Rigidbody>::position, position), checked(Rules<Rigidbody>::rotation, rotation)},
               Travel::ByTargetIfKinematic);
}

Vector3 Rigidbody::linear_velocity() const { return velocity_of(*this).linear; }

void Rigidbody::set_linear_velocity(const Vector3& value) const {
    change_velocity(*this, {checked(Rules<Rigidbody>::linear_velocity, value), angular_velocity()});
}

Vector3 Rigidbody::angular_velocity() const { return velocity_of(*this).angular; }

void Rigidbody::set_angular_velocity(const Vector3& value) const {
    change_velocity(*this, {linear_velocity(), checked(Rules<Rigidbody>::angular_velocity, value)});
}

int Rigidbody::solver_iterations() const {
    const Resolved self = Access::resolve(*this);
    const int own = self.body().solver_iterations;
    return own != 0 ? own : self.state.settings.default_solver_iterations;
}

void Rigidbody::set_solver_iterations(const int& value) const {
    const Resolved self = Access::resolve(*this);
    BodyRecord& body = self.body();
    body.solver_iterations = static_cast<std::uint8_t>(checked(Rules<Rigidbody>::solver_iterations, value));
    if (is_active(self)) self.state.backend->set_parameters(body.simulated, parameters_of(body));
}

Vector3 Rigidbody::get_point_velocity(Vector3 point) const {
    checked({"Rigidbody", "get_point_velocity: point", within(max_position)}, point);
    return linear_velocity() + cross(angular_velocity(), point - world_center_of_mass());
}

Vector3 Rigidbody::get_relative_point_velocity(Vector3 point) const {
    checked({"Rigidbody", "get_relative_point_velocity: point", within(max_position)}, point);
    const Resolved self = Access::resolve(*this);
    const Vector3 arm = self.state.hierarchy.frame(self.body().object).stretched(point) - center_of_mass();
    return linear_velocity() + cross(angular_velocity(), rotation() * arm);
}

bool Rigidbody::is_sleeping() const {
    const Resolved self = Access::resolve(*this);
    return !is_active(self) || self.state.backend->is_sleeping(self.body().simulated);
}

void Rigidbody::sleep() const {
    const Resolved self = Access::resolve(*this);
    self.body().starting_velocity = {};
    if (!is_active(self)) return;
    // Edits still on their way would wake the body again.
    send_transform_edits(self.state);
    send_component_edits(self.state);
    self.state.backend->sleep(self.body().simulated);
}

void Rigidbody::wake_up() const {
    const Resolved self = Access::resolve(*this);
    if (is_active(self)) self.state.backend->wake_up(self.body().simulated);
}

}  // namespace sabot

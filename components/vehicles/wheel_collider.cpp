#include "sabot/wheel_collider.h"

#include <numbers>

#include "colliders/collider_edits.h"
#include "vehicles/friction_curve_table.h"
#include "vehicles/vehicles.h"

namespace sabot {

namespace detail {

SABOT_SHAPE_RULES(WheelCollider, SABOT_WHEEL_COLLIDER_PROPERTIES);

namespace {

constexpr float wheel_degrees = 180 / std::numbers::pi_v<float>;

WheelRecord& record_of(const WheelCollider& handle) {
    const auto [state, collider] = Access::resolve(handle);
    return *wheel_of(state, collider);
}

const adapter::WheelState& motion_of(const WheelCollider& handle) {
    return Access::resolve(handle).state.backend->wheel_state(record_of(handle).simulated);
}

/// Scripts set the same torques in every frame, which must not keep a parked vehicle awake.
template <class T>
void change_wheel(const WheelCollider& handle, T& field, const T& value) {
    if (std::exchange(field, value) == value) return;
    const Resolved self = Access::resolve(handle);
    send_wheel(self.state, record_of(handle));
    wake_vehicle(self.state, self.collider().body);
}

}  // namespace
}  // namespace detail

namespace reflection {

SABOT_COMPONENT(WheelCollider, SABOT_WHEEL_COLLIDER_PROPERTIES, SABOT_COLLIDER_PROPERTIES,
                {.refresh = [](WorldState& state, Index) { state.vehicles.stale = true; },
                 .release = release_wheel,
                 .saving = &wheel_saving});

}  // namespace reflection

using namespace detail;

WheelCollider WheelCollider::add_to(const GameObject& object, const Properties& given) {
    using Checks = Rules<WheelCollider>;
    SABOT_WHEEL_COLLIDER_PROPERTIES(SABOT_CHECK_FIELD)
    // Before anything is added, in case the back end has no wheels.
    adapter::Backend& backend = *Access::resolve(object).state.backend;
    backend.destroy_wheel(backend.create_wheel({}));
    const auto added =
        add_shape<WheelCollider>(Access::resolve(object), WheelShape{given.center, given.radius}, given);

    const Resolved self = Access::resolve(added);
    WheelRecord stored;
    SABOT_WHEEL_COLLIDER_STORED(SABOT_STORE_FIELD)
    stored.collider = self.index;
    stored.simulated = self.state.backend->create_wheel({});
    adapter::WheelState motion;
    motion.spin = given.rotation_speed / wheel_degrees;
    self.state.backend->set_wheel_state(stored.simulated, motion);
    stored.sprung_mass = given.sprung_mass;
    std::get<WheelShape>(self.collider().shape).record = self.state.vehicles.wheels.add(stored);
    if (given.automatic_sprung_mass) added.set_automatic_sprung_mass(*given.automatic_sprung_mass);
    return added;
}

#define SABOT_WHEEL_SHAPE_ACCESSORS(Type, name, ...) \
    SABOT_SHAPE_ACCESSORS(WheelCollider, WheelShape, Type, name)
SABOT_WHEEL_COLLIDER_SHAPE(SABOT_WHEEL_SHAPE_ACCESSORS)

#define SABOT_WHEEL_ACCESSORS(Type, name, ...)                                                  \
    Type WheelCollider::name() const { return record_of(*this).name; }                          \
    void WheelCollider::set_##name(const Type& value) const {                                   \
        change_wheel(*this, record_of(*this).name, checked(Rules<WheelCollider>::name, value)); \
    }
SABOT_WHEEL_COLLIDER_STORED(SABOT_WHEEL_ACCESSORS)

float WheelCollider::rotation_speed() const { return motion_of(*this).spin * wheel_degrees; }
float WheelCollider::rpm() const { return rotation_speed() / 6; }

void WheelCollider::set_rotation_speed(const float& value) const {
    adapter::WheelState motion = motion_of(*this);
    const float spin = checked(Rules<WheelCollider>::rotation_speed, value) / wheel_degrees;
    if (std::exchange(motion.spin, spin) == spin) return;
    const Resolved self = Access::resolve(*this);
    self.state.backend->set_wheel_state(record_of(*this).simulated, motion);
    wake_vehicle(self.state, self.collider().body);
}

float WheelCollider::sprung_mass() const {
    if (const std::optional<float> given = record_of(*this).sprung_mass) return *given;
    const Resolved self = Access::resolve(*this);
    return automatic_sprung_mass_of(self.state, self.index);
}

void WheelCollider::set_sprung_mass(const float& value) const {
    change_wheel(*this, record_of(*this).sprung_mass, {checked(Rules<WheelCollider>::sprung_mass, value)});
}

bool WheelCollider::automatic_sprung_mass() const { return !record_of(*this).sprung_mass; }

void WheelCollider::set_automatic_sprung_mass(const bool& value) const {
    change_wheel(*this, record_of(*this).sprung_mass, value ? std::nullopt : std::optional(sprung_mass()));
}

void WheelCollider::reset_sprung_masses() const {
    set_automatic_sprung_mass(true);
    const auto [state, index] = Access::resolve(*this);
    if (state.colliders[index].body == none) return;
    const auto& colliders = state.bodies[state.colliders[index].body].colliders;
    for (Index at = colliders.first(); at != none; at = state.colliders[at].on_body.next) {
        if (const auto wheel = Access::collider(state, at).as<WheelCollider>())
            wheel->set_automatic_sprung_mass(true);
    }
}

bool WheelCollider::is_grounded() const { return get_ground_hit().has_value(); }

std::optional<WheelHit> WheelCollider::get_ground_hit() const {
    const WorldState& state = Access::resolve(*this).state;
    const adapter::WheelState& motion = motion_of(*this);
    if (!motion.contact || !state.colliders.holds(motion.contact->owner)) return std::nullopt;
    const adapter::WheelContact& contact = *motion.contact;
    return WheelHit{Access::collider(state, collider_index(contact.owner)),
                    contact.point,
                    contact.normal,
                    contact.forward,
                    contact.sideways,
                    motion.load,
                    contact.forward_slip,
                    contact.sideways_slip};
}

WheelPose WheelCollider::get_world_pose() const {
    const auto [state, index] = Access::resolve(*this);
    const ColliderRecord& collider = state.colliders[index];
    const WheelRecord& wheel = record_of(*this);
    const WheelSeat seat = seat_of(state, index);
    const core::Pose chassis =
        state.hierarchy.frame(collider.body == none ? none : state.bodies[collider.body].object).pose;
    const float extension = motion_of(*this).extension.value_or(rest_extension(wheel, seat));
    return {
        chassis * (seat.mount - Vector3{0, extension, 0}),
        chassis.rotation * Quaternion::euler({motion_of(*this).angle * wheel_degrees, wheel.steer_angle, 0})};
}

void WheelCollider::configure_vehicle_substeps(float speed_threshold, int steps_below_threshold,
                                               int steps_above_threshold) const {
    Access::resolve(*this);
    checked({"WheelCollider", "configure_vehicle_substeps: speed_threshold", at_least(0)}, speed_threshold);
    for (const int steps : {steps_below_threshold, steps_above_threshold})
        checked({"WheelCollider", "configure_vehicle_substeps: steps", at_least(1)}, steps);
}

}  // namespace sabot

#include "bodies/saving.h"

#include "vehicles/vehicles.h"

namespace sabot::detail {
namespace {

constexpr std::array<std::string_view, 1> spin_property{"rotation_speed"};

bool is_derived_for_wheel(const Component& component, std::string_view name) {
    return name == "automatic_sprung_mass" ||
           (name == "sprung_mass" && component.as<WheelCollider>()->automatic_sprung_mass());
}

void save_wheel(const Component& component, core::Table& table) {
    const auto [state, index] = Access::resolve(component);
    const WheelRecord& wheel = *wheel_of(state, index);
    const adapter::WheelState& motion = state.backend->wheel_state(wheel.simulated);
    table.put("spin", motion.spin);
    table.put("angle", motion.angle);
    table.put("extension", motion.extension);
    table.put("extension_speed", motion.extension_speed);
    table.put("load", motion.load);
    if (wheel.seat.body != none && wheel.seat.body == state.colliders[index].body) {
        table.put("last_mount", wheel.seat.mount);
        table.put("last_radius", wheel.seat.radius);
        table.put("last_travel", wheel.seat.travel);
    }
    if (!motion.contact) return;
    table.put("ground", motion.contact->owner);
    table.put("point", motion.contact->point);
    table.put("normal", motion.contact->normal);
    table.put("forward_dir", motion.contact->forward);
    table.put("sideways_dir", motion.contact->sideways);
    table.put("forward_slip", motion.contact->forward_slip);
    table.put("sideways_slip", motion.contact->sideways_slip);
}

adapter::WheelContact contact_in(const core::Row& row) {
    adapter::WheelContact contact;
    contact.owner = row.get<Id>("ground");
    row.read_measured("point", contact.point);
    row.read_measured("normal", contact.normal);
    row.read_measured("forward_dir", contact.forward);
    row.read_measured("sideways_dir", contact.sideways);
    row.read_measured("forward_slip", contact.forward_slip);
    row.read_measured("sideways_slip", contact.sideways_slip);
    return contact;
}

/// What only a wheel in its seat has.
void read_suspension(WorldState& state, Index chassis, const core::Row& row, adapter::WheelState& motion) {
    if (row.find<float>("extension")) row.read_measured("extension", motion.extension.emplace());
    row.read_measured("extension_speed", motion.extension_speed);
    row.read_measured("load", motion.load);
    if (!row.find<Id>("ground")) return;

    adapter::WheelContact contact = contact_in(row);
    contact.shape = state.colliders.holds(contact.owner)
                        ? state.colliders[collider_index(contact.owner)].simulated
                        : none;
    if (contact.shape == none) return rouse(state, chassis);
    motion.contact = contact;
}

void resume_wheel(const Component& component, const core::Row& row, adapter::Handover& /*handover*/) {
    const auto [state, index] = Access::resolve(component);
    const Index chassis = state.colliders[index].body;
    WheelRecord& wheel = *wheel_of(state, index);
    adapter::WheelState motion;
    row.read_measured("spin", motion.spin);
    row.read_measured("angle", motion.angle);
    if (Vector3 mount;
        chassis != none && state.bodies[chassis].simulated != none && row.read("last_mount", mount)) {
        wheel.seat = {chassis, mount, row.get<float>("last_radius"), row.get<float>("last_travel")};
        state.backend->update_wheel(wheel.simulated, define_wheel(state, wheel));
        read_suspension(state, chassis, row, motion);
    }
    state.backend->set_wheel_state(wheel.simulated, motion);
}

}  // namespace

constexpr Saving wheel_saving{.is_derived = is_derived_for_wheel,
                              .own_properties = spin_property,
                              .save = save_wheel,
                              .resume = resume_wheel};

}  // namespace sabot::detail

// A link's place in its articulation, and what it does as a body.

#include <algorithm>

#include "articulations/records.h"
#include "articulations/upkeep.h"
#include "bodies/forces.h"
#include "objects/search.h"

namespace sabot {

using namespace detail;

std::optional<ArticulationBody> Collider::attached_articulation_body() const {
    const Resolved self = Access::resolve(*this);
    return link_handle(self.state, self.collider().body);
}

bool ArticulationBody::is_root() const { return open_link(*this).is_root(); }

std::optional<ArticulationBody> ArticulationBody::parent() const {
    const OpenLink link = open_link(*this);
    return link_handle(link.state, link.body().outer);
}

std::vector<ArticulationBody> ArticulationBody::links() const {
    const auto [state, record] = open_link(*this);
    std::vector<ArticulationBody> handles;
    for (const Index index : links_with(state, record.body)) {
        if (auto handle = link_handle(state, state.links.records[index].body))
            handles.push_back(*std::move(handle));
    }
    return handles;
}

int ArticulationBody::index() const {
    const OpenLink link = open_link(*this);
    const std::vector<Index> all = links_with(link.state, link.record.body);
    return static_cast<int>(std::ranges::find(all, link.body().link) - all.begin());
}

int ArticulationBody::dof_count() const {
    const OpenLink link = open_link(*this);
    return link.is_root() ? 0 : define_link_joint(link.record.settings).freedom_count();
}

void ArticulationBody::teleport_root(Vector3 position, Quaternion rotation) const {
    const core::Pose pose{
        checked({"ArticulationBody", "teleport_root: position", within(max_position)}, position),
        checked({"ArticulationBody", "teleport_root: rotation"}, rotation)};
    if (const OpenLink link = open_link(*this); !link.is_root()) {
        throw InvalidOperationError("'" + path_of(link.state, link.body().object) +
                                    "' is not the root of its articulation. Set its joint_position instead.");
    }
    const OpenLink link = open_settled_link(*this);
    if (!link.is_active()) return link.state.hierarchy.set_world_pose(link.body().object, pose);
    move_articulation(link, [&](adapter::Articulation& edited) { edited.root_pose = pose; });
}

void ArticulationBody::add_force(Vector3 force, ForceMode mode) const {
    body_of(*this).add_force(force, mode);
}
void ArticulationBody::add_torque(Vector3 torque, ForceMode mode) const {
    body_of(*this).add_torque(torque, mode);
}
void ArticulationBody::add_relative_force(Vector3 force, ForceMode mode) const {
    body_of(*this).add_relative_force(force, mode);
}
void ArticulationBody::add_relative_torque(Vector3 torque, ForceMode mode) const {
    body_of(*this).add_relative_torque(torque, mode);
}
void ArticulationBody::add_force_at_position(Vector3 force, Vector3 position, ForceMode mode) const {
    body_of(*this).add_force_at_position(force, position, mode);
}
Vector3 ArticulationBody::get_accumulated_force() const { return body_of(*this).get_accumulated_force(); }
Vector3 ArticulationBody::get_accumulated_torque() const { return body_of(*this).get_accumulated_torque(); }
Vector3 ArticulationBody::world_center_of_mass() const { return body_of(*this).world_center_of_mass(); }
void ArticulationBody::reset_center_of_mass() const { body_of(*this).reset_center_of_mass(); }
void ArticulationBody::reset_inertia_tensor() const { body_of(*this).reset_inertia_tensor(); }
Vector3 ArticulationBody::get_point_velocity(Vector3 point) const {
    return body_of(*this).get_point_velocity(point);
}
Vector3 ArticulationBody::get_relative_point_velocity(Vector3 point) const {
    return body_of(*this).get_relative_point_velocity(point);
}

Vector3 ArticulationBody::get_closest_point(Vector3 point) const {
    checked({"ArticulationBody", "get_closest_point: point", within(max_position)}, point);
    const OpenLink link = open_settled_link(*this);
    return closest_point_of_body(link.state, link.record.body, point).value_or(transform().position());
}

bool ArticulationBody::is_sleeping() const {
    const OpenLink link = open_link(*this);
    if (link.record.articulation == none) return body_of(*this).is_sleeping();
    // Waking one link cancels a `sleep` of the others, but the simulation sees that only in its next step.
    return std::ranges::all_of(link.state.links.members[link.record.articulation], [&](Index member) {
        return link.state.backend->is_sleeping(
            simulated_id(link.state, link.state.links.records[member].body));
    });
}

void ArticulationBody::sleep() const {
    const OpenLink link = open_settled_link(*this);
    if (!link.is_active()) return;
    move_articulation(link, [](adapter::Articulation& edited) {
        for (std::size_t i = 0; i < edited.links.size(); ++i) stop_link(edited, i);
    });
    for (const ArticulationBody& each : links()) body_of(each).sleep();
}

void ArticulationBody::wake_up() const {
    for (const ArticulationBody& each : links()) body_of(each).wake_up();
}

}  // namespace sabot

// The lists that cover a whole articulation.

#include "articulations/records.h"
#include "articulations/upkeep.h"
#include "core/rotation_vector.h"
#include "objects/search.h"
#include "state/upcalls.h"

namespace sabot {

using namespace detail;
using adapter::Articulation;
using adapter::JointState;

namespace {

/// A range of radians that keeps to `limit` in degrees.
constexpr Range in_degrees_too(float limit) { return within(limit / 100); }

OpenLink open_active_link(const ArticulationBody& handle) {
    const OpenLink link = open_link(handle);
    if (link.is_active()) return link;
    throw InvalidOperationError("'" + path_of(link.state, link.body().object) +
                                "' is inactive, so it is not part of an articulation.");
}

std::size_t freedom_count(const Articulation& articulation) {
    std::size_t count = articulation.immovable ? 0 : 6;
    for (const adapter::Link& link : articulation.links) count += link.joint.freedom_count();
    return count;
}

/// That of the link's whole articulation, which may have yet to be assembled.
std::size_t freedom_count(const OpenLink& link) {
    const LinkRecords& links = link.state.links;
    if (links.queued.empty())
        return freedom_count(link.state.backend->articulation(link.record.articulation));
    const std::vector<Index> members = links_with(link.state, link.record.body);
    std::size_t count = links.records[members[0]].settings.immovable ? 0 : 6;
    for (const Index member : std::span(members).subspan(1))
        count += define_link_joint(links.records[member].settings).freedom_count();
    return count;
}

/// An assembled articulation, seen as lists by freedom.
class JointSpace {
public:
    explicit JointSpace(const ArticulationBody& handle) : link_(open_active_link(handle)) { send_edits(); }

    /// For a setter, whose values are checked before any edits are sent.
    JointSpace(const ArticulationBody& handle, const char* name, Range range, std::span<const float> values)
        : link_(open_active_link(handle)) {
        const Rule rule{"ArticulationBody", name, range};
        if (const std::size_t count = freedom_count(link_); values.size() != count) {
            reject(rule, std::to_string(count) + " numbers, one for each freedom",
                   std::to_string(values.size()));
        }
        for (const float value : values) checked(rule, value);
        send_edits();
    }

    const OpenLink& link() const { return link_; }
    adapter::ArticulationId id() const { return link_.record.articulation; }
    adapter::Backend& backend() const { return *link_.state.backend; }
    const Articulation& articulation() const { return backend().articulation(id()); }
    OpenLink member(std::size_t place) const {
        return {link_.state, link_.state.links.records[link_.state.links.members[id()][place]]};
    }

    /// Where each link's freedoms begin, and then where the last one's end.
    std::vector<int> starts() const {
        std::vector<int> starts{0, articulation().immovable ? 0 : 6};
        for (const adapter::Link& link : std::span(articulation().links).subspan(1))
            starts.push_back(starts.back() + link.joint.freedom_count());
        return starts;
    }

    /// Visits a link's place, one of its joint's axes, and where that is in a list.
    template <class Visit>
    void for_freedoms(Visit visit) const {
        const Articulation& whole = articulation();
        std::size_t next = whole.immovable ? 0 : 6;
        for (std::size_t place = 1; place < whole.links.size(); ++place) {
            for (int axis = 0; axis < 3; ++axis) {
                if (whole.links[place].joint.axes[axis].moves()) visit(place, axis, next++);
            }
        }
    }

    template <class Read>
    std::vector<float> list(Read read, const adapter::Velocity& root = {}) const {
        const auto [linear, angular] = root;
        const Articulation& whole = articulation();
        std::vector<float> values(freedom_count(whole));
        if (!whole.immovable)
            std::ranges::copy(std::array{linear.x, linear.y, linear.z, angular.x, angular.y, angular.z},
                              values.begin());
        for_freedoms([&](std::size_t place, int axis, std::size_t at) {
            values[at] = read(whole.links[place], axis);
        });
        return values;
    }

    std::vector<float> states(Vector3 JointState::* field, const adapter::Velocity& root = {}) const {
        return list([&](const adapter::Link& link, int axis) { return (link.state.*field)[axis]; }, root);
    }

    adapter::Velocity root_part(std::span<const float> values) const {
        if (articulation().immovable) return {};
        return {{values[0], values[1], values[2]}, {values[3], values[4], values[5]}};
    }

    void write(Articulation& edited, Vector3 JointState::* field, std::span<const float> values) const {
        for_freedoms([&](std::size_t place, int axis, std::size_t at) {
            (edited.links[place].state.*field)[axis] = values[at];
        });
    }

    void set_drives(float ArticulationDrive::* field, std::span<const float> values) const {
        for_freedoms([&](std::size_t place, int axis, std::size_t at) {
            LinkSettings settings = member(place).record.settings;
            settings.*drive_members[axis].*field = values[at] / drive_unit(settings);
            change_link_settings(member(place), settings);
        });
    }

    std::vector<float> forces_against(const adapter::InverseDynamicsTerms& terms) const {
        return backend().inverse_dynamics(id(), terms);
    }

private:
    void send_edits() const {
        send_transform_edits(link_.state);
        send_component_edits(link_.state);
    }

    OpenLink link_;
};

}  // namespace

std::vector<int> ArticulationBody::get_dof_start_indices() const {
    std::vector<int> starts = JointSpace(*this).starts();
    starts.pop_back();
    return starts;
}

std::vector<float> ArticulationBody::get_joint_positions() const {
    const JointSpace space(*this);
    const core::Pose& root = space.articulation().root_pose;
    return space.states(&JointState::position, {root.position, core::rotation_vector(root.rotation)});
}

void ArticulationBody::set_joint_positions(std::span<const float> positions) const {
    const JointSpace space(*this, "set_joint_positions: positions", within(max_length), positions);
    const adapter::Velocity root = space.root_part(positions);
    move_articulation(space.link(), [&](Articulation& edited) {
        space.write(edited, &JointState::position, positions);
        if (edited.immovable) return;
        edited.root_pose.position = root.linear;
        if (root.angular != core::rotation_vector(edited.root_pose.rotation))
            edited.root_pose.rotation = normalized(core::rotation_by(root.angular));
    });
}

std::vector<float> ArticulationBody::get_joint_velocities() const {
    const JointSpace space(*this);
    return space.states(&JointState::velocity, space.articulation().root_velocity);
}

void ArticulationBody::set_joint_velocities(std::span<const float> velocities) const {
    const JointSpace space(*this, "set_joint_velocities: velocities",
                           Rules<ArticulationBody>::joint_velocity.range, velocities);
    const adapter::Velocity root = space.root_part(velocities);
    move_articulation(space.link(), [&](Articulation& edited) {
        space.write(edited, &JointState::velocity, velocities);
        edited.root_velocity = root;
    });
}

std::vector<float> ArticulationBody::get_joint_accelerations() const {
    const JointSpace space(*this);
    return space.states(&JointState::acceleration, space.articulation().root_acceleration);
}

std::vector<float> ArticulationBody::get_joint_forces() const {
    return JointSpace(*this).states(&JointState::force);
}

void ArticulationBody::set_joint_forces(std::span<const float> forces) const {
    const JointSpace space(*this, "set_joint_forces: forces", Rules<ArticulationBody>::joint_force.range,
                           forces);
    space.for_freedoms([&](std::size_t place, int axis, std::size_t at) {
        Vector3 force = space.articulation().links[place].state.force;
        force[axis] = forces[at];
        space.backend().set_link_force(space.id(), static_cast<std::uint32_t>(place), force);
    });
}

std::vector<float> ArticulationBody::get_drive_targets() const {
    return JointSpace(*this).list(
        [](const adapter::Link& link, int axis) { return link.joint.axes[axis].target; });
}

void ArticulationBody::set_drive_targets(std::span<const float> targets) const {
    JointSpace(*this, "set_drive_targets: targets", in_degrees_too(max_length), targets)
        .set_drives(&ArticulationDrive::target, targets);
}

std::vector<float> ArticulationBody::get_drive_target_velocities() const {
    return JointSpace(*this).list(
        [](const adapter::Link& link, int axis) { return link.joint.axes[axis].target_velocity; });
}

void ArticulationBody::set_drive_target_velocities(std::span<const float> velocities) const {
    JointSpace(*this, "set_drive_target_velocities: velocities", in_degrees_too(max_speed), velocities)
        .set_drives(&ArticulationDrive::target_velocity, velocities);
}

std::vector<float> ArticulationBody::get_drive_forces() const {
    return JointSpace(*this).states(&JointState::drive_force);
}

std::vector<float> ArticulationBody::get_joint_gravity_forces() const {
    return JointSpace(*this).forces_against({.gravity = true});
}

std::vector<float> ArticulationBody::get_joint_coriolis_centrifugal_forces() const {
    return JointSpace(*this).forces_against({.velocities = true});
}

std::vector<float> ArticulationBody::get_joint_external_forces() const {
    return JointSpace(*this).forces_against({.queued_motion = true});
}

Vector3 ArticulationBody::get_joint_forces_for_acceleration(Vector3 acceleration) const {
    checked({"ArticulationBody", "get_joint_forces_for_acceleration: acceleration", within(max_speed)},
            acceleration);
    const JointSpace space(*this);
    const LinkRecord& record = space.link().record;
    std::vector<Vector3> accelerations(space.articulation().links.size());
    accelerations[record.place] = by_axis(record.settings, acceleration);
    const std::vector<float> forces = space.forces_against({.joint_accelerations = accelerations});
    Vector3 own;
    for (int i = 0; i < dof_count(); ++i) own[i] = forces[space.starts()[record.place] + i];
    return own;
}

ArticulationJacobian ArticulationBody::get_dense_jacobian() const {
    const JointSpace space(*this);
    return {6 * static_cast<int>(space.articulation().links.size()), space.starts().back(),
            space.backend().jacobian(space.id())};
}

}  // namespace sabot

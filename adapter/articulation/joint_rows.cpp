#include "articulation/joint_rows.h"

#include <algorithm>

#include "articulation/coordinates.h"

namespace sabot::adapter {
namespace {

/// The softness of a row that is as good as rigid, relative to its inverse mass. It must have some, for its
/// impulse to be read from its speed.
constexpr double least_softness = 1e-7;
/// The part of a limit's violation that one substep undoes.
constexpr float limit_correction = 0.2F;

/// Springs are integrated implicitly, which keeps them stable at any stiffness.
JointRow law_of_drive(const LinkAxis& axis, float position, float max_speed, float substep) {
    const float limit = axis.max_force * substep;
    JointRow law{.kind = RowKind::Spring, .min_impulse = -limit, .max_impulse = limit};
    double speed = axis.mode == DriveMode::Target ? (axis.target - position) / substep : axis.target_velocity;
    if (axis.mode < DriveMode::Target) {
        const double resistance = std::max(axis.damping + double{substep} * axis.stiffness, 1e-12);
        speed = (double{axis.stiffness} * (axis.target - position) + axis.damping * speed) / resistance;
        law.softness = static_cast<float>(1 / (substep * resistance));
        law.per_mass = axis.mode == DriveMode::Acceleration;
    } else {
        speed = std::clamp<double>(speed, -max_speed, max_speed);
    }
    law.target_speed = static_cast<float>(speed);
    return law;
}

}  // namespace

JointSpaceRows::Entry& JointSpaceRows::add(std::uint32_t link, int axis, Vector3 JointState::* force,
                                           const JointRow& law, float sign) {
    const float last = force == nullptr ? 0 : (articulation_->links[link].state.*force)[axis];
    const float impulse = core::clamped(last * sign * system_->substep, law.min_impulse, law.max_impulse);
    return entries_.emplace_back(Entry{{.law = law, .impulse = impulse}, link, axis, force, sign});
}

void JointSpaceRows::add_drive(std::uint32_t link, int axis) {
    const LinkJoint& joint = articulation_->links[link].joint;
    const JointState& state = articulation_->links[link].state;
    const JointRow law =
        law_of_drive(joint.axes[axis], state.position[axis], joint.max_speed, system_->substep);
    add(link, axis, &JointState::drive_force, law).folded =
        std::abs(state.drive_force[axis]) < 0.999F * joint.axes[axis].max_force;
}

void JointSpaceRows::add_limits(std::uint32_t link, int axis) {
    const LinkAxis& range = articulation_->links[link].joint.axes[axis];
    const float position = articulation_->links[link].state.position[axis];
    for (const float sign : {1.F, -1.F}) {
        const float room = sign > 0 ? position - range.low : range.high - position;
        const JointRow law{.kind = RowKind::Stop, .error = room, .min_impulse = 0};
        add(link, axis, &JointState::limit_force, law, sign).row.push_rate =
            limit_correction / system_->substep;
    }
}

void JointSpaceRows::list(Articulation& articulation, RowSystem& system) {
    articulation_ = &articulation;
    system_ = &system;
    entries_.clear();
    for (std::uint32_t link = 1; link < articulation.links.size(); ++link) {
        const LinkJoint& joint = articulation.links[link].joint;
        const float grip = joint.friction * articulation.links[link].state.carried_force * system.substep;
        for (int axis = 0; axis < 3; ++axis) {
            if (!joint.axes[axis].moves()) {
                if (joint.is_ball()) add(link, axis, nullptr, {}).folded = true;
                continue;
            }
            if (joint.axes[axis].is_driven()) add_drive(link, axis);
            if (grip > 0)
                add(link, axis, &JointState::friction_force, {.min_impulse = -grip, .max_impulse = grip});
            // Limits come last, so that they hold against the drive.
            if (joint.axes[axis].freedom == Freedom::Limited) add_limits(link, axis);
        }
    }
}

void JointSpaceRows::fold(Row& row, InverseMass& inverse_mass) {
    const Row::Part& part = row.parts[0];
    const std::span<double> response = system_->response(part);
    std::ranges::fill(response, 0);
    inverse_mass.multiply(system_->gradient(part), response);
    const double resistance = dot_product(system_->gradient(part), response) + row.law.softness;
    if (!(resistance > 0)) return;
    add_scaled(std::span(system_->speeds).subspan(part.first_speed, part.size), response,
               (row.law.target_speed - system_->speed(row)) / resistance);
    inverse_mass.fold(response, resistance);
}

void JointSpaceRows::start(const Kinematics& kinematics, InverseMass& inverse_mass, std::size_t first_speed) {
    inverse_mass.unfold();
    for (Entry& entry : entries_) {
        const Link& link = articulation_->links[entry.link];
        const Row::Part& part = entry.row.parts[0] = system_->add_part(first_speed, kinematics.speed_count());
        const Vector3 gradient = transposed(rates_per_speed(link.joint, link.state.position))[entry.axis];
        kinematics.write(entry.link, gradient * entry.sign, system_->gradient(part));

        JointRow& law = entry.row.law;
        if (!entry.folded && !law.per_mass) continue;
        // Softness is measured against the mass that the joint has with no drive acting.
        inverse_mass.multiply(system_->gradient(part), system_->response(part));
        const double own = dot_product(system_->gradient(part), system_->response(part));
        const double softness = law.softness * (std::exchange(law.per_mass, false) ? own : 1);
        law.softness = static_cast<float>(std::max(softness, least_softness * std::abs(own)));
    }
    for (Entry& entry : entries_) {
        if (entry.folded) fold(entry.row, inverse_mass);
    }
    for (Entry& entry : entries_) {
        if (entry.folded) continue;
        const Row::Part& part = entry.row.parts[0];
        std::ranges::fill(system_->response(part), 0);
        inverse_mass.multiply(system_->gradient(part), system_->response(part));
        system_->start(entry.row);
    }
}

void JointSpaceRows::solve(Effort effort) {
    for (Entry& entry : entries_) {
        if (!entry.folded) system_->solve(entry.row, effort);
    }
}

double JointSpaceRows::folded_impulse(const Row& row) const {
    return (row.law.target_speed - system_->speed(row)) / row.law.softness;
}

bool JointSpaceRows::unfold_overloaded_drives() {
    bool found = false;
    for (Entry& entry : entries_) {
        if (!entry.folded || !(std::abs(folded_impulse(entry.row)) > entry.row.law.max_impulse)) continue;
        entry.row.impulse = std::copysign(entry.row.law.max_impulse, folded_impulse(entry.row));
        entry.folded = false;
        found = true;
    }
    return found;
}

void JointSpaceRows::follow_motion() {
    for (Entry& entry : entries_) {
        if (entry.row.law.kind == RowKind::Stop)
            entry.row.law.error += static_cast<float>(system_->speed(entry.row)) * system_->substep;
    }
}

void JointSpaceRows::store_forces() {
    for (Link& link : articulation_->links)
        link.state.drive_force = link.state.limit_force = link.state.friction_force = {};
    for (const Entry& entry : entries_) {
        if (entry.force == nullptr) continue;
        const JointRow& law = entry.row.law;
        const auto impulse = static_cast<float>(entry.folded ? folded_impulse(entry.row) : entry.row.impulse);
        (articulation_->links[entry.link].state.*entry.force)[entry.axis] +=
            core::clamped(impulse, law.min_impulse, law.max_impulse) * entry.sign / system_->substep;
    }
}

}  // namespace sabot::adapter

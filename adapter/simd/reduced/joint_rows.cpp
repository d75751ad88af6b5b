#include "simd/reduced/joint_rows.h"

#include "links/rules.h"

namespace sabot::adapter::simd {
namespace {

const LinkAxis& settings_of(const Model::Axis& axis) { return axis.link->joint.axes[axis.index]; }

}  // namespace

void ReducedJoints::list(Model& model, State& state, std::span<const ArticulationId> articulations) {
    model_ = &model;
    slops_ = {model.bulk.slop(false), model.bulk.slop(true)};
    entries_.clear();
    for (const Model::Axis& axis : model.axes) {
        const JointState& joint = axis.link->state;
        entries_.push_back({.drive_force = joint.drive_force[axis.index],
                            .friction_force = joint.friction_force[axis.index],
                            .limit_force = joint.limit_force[axis.index]});
    }
    gears_.clear();
    for (const ArticulationId id : articulations) {
        Articulation& articulation = state.articulations[id];
        const auto axis_of = [&](std::uint32_t link) {
            const std::uint32_t part = model.part_of(articulation.links[link].body);
            return &*std::ranges::lower_bound(model.axes, part, {}, &Model::Axis::part);
        };
        for (Coupling& coupling : articulation.couplings)
            gears_.push_back({&coupling, {axis_of(coupling.follower), axis_of(coupling.leader)}});
    }
}

bool ReducedJoints::are_out_of_place() const {
    const auto is_past_limit = [&](const Model::Axis& axis) {
        const LinkAxis& range = settings_of(axis);
        return range.freedom == Freedom::Limited &&
               core::greater(range.low - axis.position, axis.position - range.high) > slop_of(axis);
    };
    const auto is_out_of_step = [&](const Gear& gear) {
        return std::abs(gear.error()) > slop_of(*gear.axes[0]);
    };
    return std::ranges::any_of(model_->axes, is_past_limit) || std::ranges::any_of(gears_, is_out_of_step);
}

FreedomRow& ReducedJoints::add_row(const Model::Axis& axis, double rank, std::uint32_t& index) {
    std::vector<FreedomRow>& rows = model_->system.freedom_rows;
    index = static_cast<std::uint32_t>(rows.size());
    FreedomRow& row = rows.emplace_back();
    row.freedom = axis.freedom;
    row.stiffness = rank * model_->bulk.against(!axis.link->joint.slides);
    return row;
}

void ReducedJoints::add_drive(const Model::Axis& axis, Entry& entry, Stage stage, const Pace& pace) {
    const LinkAxis& drive = settings_of(axis);
    const JointRow law =
        as_drive({.error = axis.position}, drive, axis.link->joint.max_speed, pace.substep, pace.time_left);
    FreedomRow& row = add_row(axis, rank::drive * pace.lead, entry.drive);
    entry.rate = law.rate;
    entry.firmness = law.softness > 0 ? pace.lead / double{law.softness} : row.stiffness;
    if (!law.per_mass) row.stiffness = std::min(row.stiffness, entry.firmness);
    row.most = double{law.max_impulse} * pace.lead;
    row.least = -row.most;
    // In a recovery it holds still: a stiff spring that was simply displaced would launch its link.
    if (stage == Stage::Recover) return;
    row.target = law.target_speed - double{law.rate} * law.error;
    if (std::abs(entry.drive_force) >= 0.999F * drive.max_force)
        row.hold = entry.drive_force > 0 ? Hold::AtMost : Hold::AtLeast;
}

void ReducedJoints::add_friction(const Model::Axis& axis, Entry& entry, Stage stage, const Pace& pace) {
    const LinkJoint& joint = axis.link->joint;
    const float grip = joint.dry_friction + joint.friction * model_->parts[axis.part].carried_force;
    if (!(grip > 0)) return;
    FreedomRow& row = add_row(axis, rank::friction, entry.friction);
    row.most = double{grip} * pace.substep * pace.lead;
    row.least = -row.most;
    if (const double speed = model_->system.speeds[axis.freedom];
        stage == Stage::Move && std::abs(speed) > 1e-4)
        row.hold = speed < 0 ? Hold::AtMost : Hold::AtLeast;
}

/// Each end of a range also stands for the speed limit toward it.
void ReducedJoints::aim_ends(const Model::Axis& axis, const Entry& entry, Stage stage, double position,
                             float substep) {
    const LinkAxis& range = settings_of(axis);
    const auto least_speed_for = [&](double room) {
        const double cap = -axis.link->joint.max_speed;
        if (range.freedom != Freedom::Limited) return stage == Stage::Recover ? -1e9 : cap;
        return stage == Stage::Recover ? -room / substep
                                       : std::max(least_speed(stage, room, slop_of(axis), substep), cap);
    };
    FreedomRow* const ends = &model_->system.freedom_rows[entry.low_end];
    ends[0].target = least_speed_for(position - range.low);
    ends[1].target = -least_speed_for(range.high - position);
}

void ReducedJoints::add_rows(Stage stage, const Pace& pace) {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Model::Axis& axis = model_->axes[i];
        Entry& entry = entries_[i];
        entry.drive = entry.friction = none;
        if (settings_of(axis).is_driven()) add_drive(axis, entry, stage, pace);
        add_friction(axis, entry, stage, pace);

        FreedomRow& low = add_row(axis, rank::link, entry.low_end);
        low.least = 0;
        low.hold = stage == Stage::Move && entry.limit_force > 0 ? Hold::Holding : Hold::AtLeast;
        std::uint32_t high_end = 0;
        FreedomRow& high = add_row(axis, rank::link, high_end);
        high.most = 0;
        high.hold = stage == Stage::Move && entry.limit_force < 0 ? Hold::Holding : Hold::AtMost;
        aim_ends(axis, entry, stage, axis.position, pace.substep);
    }
    for (Gear& gear : gears_) {
        gear.row = static_cast<std::uint32_t>(model_->system.wide_rows.size());
        WideRow& row = model_->system.wide_rows.emplace_back();
        row.freedoms = {gear.axes[0]->freedom, gear.axes[1]->freedom};
        row.weights = {1, -gear.coupling->multiplier};
        row.stiffness = rank::link * model_->bulk.against(!gear.axes[0]->link->joint.slides);
        row.target = stage == Stage::Recover ? -gear.error() / pace.substep : 0;
    }
}

void ReducedJoints::weigh_springs() {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (entries_[i].drive == none || settings_of(model_->axes[i]).mode != DriveMode::Acceleration)
            continue;
        FreedomRow& row = model_->system.freedom_rows[entries_[i].drive];
        row.stiffness = std::min(row.stiffness, entries_[i].firmness / model_->system.free_response_of(row));
    }
}

// A spring's law looks one substep ahead, which damps it. A soft one makes up for most of that in this second
// pass, by looking from before the start. A stiff one looks from the end, or it would be left at the speed
// that took it to its target.
void ReducedJoints::aim_for_settling(const Pace& pace) {
    ReducedSystem& system = model_->system;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Model::Axis& axis = model_->axes[i];
        const Entry& entry = entries_[i];
        const double travel = system.speeds[axis.freedom] * pace.substep;
        aim_ends(axis, entry, Stage::Settle, axis.position + travel, pace.substep);
        if (entry.drive == none || entry.rate == 0) continue;
        FreedomRow& row = system.freedom_rows[entry.drive];
        const double softness = std::max(1 - row.stiffness * system.tree.yield(axis.freedom), 0.);
        row.target -= entry.rate * travel * (1 - 1.5 * softness);
    }
}

void ReducedJoints::end_substep(float substep) {
    const ReducedSystem& system = model_->system;
    const auto force_of = [&](std::uint32_t row) {
        return row == none ? 0 : static_cast<float>(system.freedom_rows[row].total / substep);
    };
    for (Entry& entry : entries_) {
        entry.drive_force = force_of(entry.drive);
        entry.friction_force = force_of(entry.friction);
        entry.limit_force = force_of(entry.low_end) + force_of(entry.low_end + 1);
    }
    for (Gear& gear : gears_) gear.force = static_cast<float>(system.wide_rows[gear.row].total / substep);
}

void ReducedJoints::store() const {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Model::Axis& axis = model_->axes[i];
        JointState& joint = axis.link->state;
        joint.drive_force[axis.index] = entries_[i].drive_force;
        joint.friction_force[axis.index] = entries_[i].friction_force;
        joint.limit_force[axis.index] = entries_[i].limit_force;
    }
    for (const Gear& gear : gears_) gear.coupling->force = gear.force;
}

}  // namespace sabot::adapter::simd

#include "simd/direct/joint_bonds.h"

#include <utility>

#include "links/coordinates.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

bool is_hard_stop(const JointRow& law) { return law.kind == RowKind::Stop || law.kind == RowKind::Bounce; }
bool is_spring(const JointRow& law) { return law.kind == RowKind::Spring || law.kind == RowKind::SoftStop; }

bool has_speed_limit(const LinkRow& row) { return row.role >= LinkRowRole::LowEnd; }

double inner(const Row& a, const Row& b) {
    return dot(a.gradients[0], b.gradients[0]) + dot(a.gradients[1], b.gradients[1]);
}

}  // namespace

void JointBonds::begin(Workspace& work) {
    work_ = &work;
    ties_.clear();
    entries_.clear();
    meshes_.clear();
}

JointEnds JointBonds::ends_of(const Tie& tie, Placement Mover::* when) const {
    JointEnds ends;
    Precise gap;
    for (int side = 0; side < 2; ++side) {
        const Mover& mover = work_->movers[tie.movers[side]];
        const Placement& at = mover.*when;
        ends.anchors.arms[side] = mover.arm_to(tie.frames[side].position, at);
        ends.rotations[side] = at.rotation * tie.frames[side].rotation;
        gap = at.center + widened(ends.anchors.arms[side]) - gap;
        ends.velocities[side] = mover.velocity_for(work_->system.speeds[mover.index], at);
    }
    ends.anchors.gap = rounded(gap);
    return ends;
}

/// Calls `take` with each of the tie's rows, and notes its anchors and its next position.
template <class Take>
void JointBonds::build(Tie& tie, Placement Mover::* when, const Take& take) {
    const JointEnds ends = ends_of(tie, when);
    tie.anchors = ends.anchors;
    if (tie.link != nullptr) {
        tie.next_position = joint_position_of(tie.link->joint, ends, tie.position);
        LinkRows rows;
        build_link_rows(*tie.link, ends, {tie.next_position, tie.rates, tie.is_coupled}, work_->substep,
                        work_->time_left, rows);
        for (const LinkRow& row : rows) take(row);
        return;
    }
    for (int axis = 0; axis < 3 && tie.joint->has_ball; ++axis) take(LinkRow{ends.anchors.ball_row(axis)});
    if (tie.joint->row_count == 0) return;
    tie.next_position = tie.position;
    JointRows rows;
    build_rows(tie.joint->definition, ends, work_->substep, work_->substep, tie.next_position.x, rows);
    for (const JointRow& row : rows) take(LinkRow{row});
}

void JointBonds::add(Tie tie) {
    RowSystem& system = work_->system;
    tie.bond = static_cast<std::uint32_t>(system.bonds.size());
    Bond& bond = work_->add_bond(tie.movers);
    build(tie, &Mover::now, [&](const LinkRow& row) {
        const int own =
            static_cast<int>(bond.row_count++) - (tie.joint != nullptr && tie.joint->has_ball ? 3 : 0);
        const double impulse =
            tie.link != nullptr
                ? stored_force(tie.link->state, row.role, row.axis) * work_->substep
                : work_->loaded(own < 0 ? tie.joint->ball_impulse[own + 3] : tie.joint->row_impulses[own]);
        entries_.emplace_back().now = row;
        system.rows.push_back({.impulse = impulse, .turns = row.law.turns()});
    });
    bond.end_row = bond.first_row + bond.row_count;
    for (const std::uint32_t mover : tie.movers) work_->movers[mover].is_tied = true;
    tie.first_position = tie.next_position;
    if (tie.joint != nullptr) tie.pull = magnitude(impulse_of(bond).force) / work_->substep;
    ties_.push_back(tie);
}

void JointBonds::add(Joint& joint) {
    const JointDefinition& definition = joint.definition;
    add({.joint = &joint,
         .movers = {work_->mover_of(definition.bodies[0]), work_->mover_of(definition.bodies[1])},
         .frames = definition.frames,
         .has_rail = !joint.has_ball && std::ranges::count(definition.linear, Freedom::Locked) > 0,
         .position = {joint.twist, 0, 0},
         .next_position = {joint.twist, 0, 0}});
}

void JointBonds::add(Articulation& articulation) {
    const std::size_t first_tie = ties_.size();
    std::vector<Link>& links = articulation.links;
    for (std::size_t i = 1; i < links.size(); ++i) {
        Link& link = links[i];
        add({.link = &link,
             .movers = {work_->mover_of(links[link.parent].body), work_->mover_of(link.body)},
             .frames = link.anchors,
             .has_rail = link.joint.slides,
             .position = link.state.position,
             .rates = link.state.velocity,
             .is_coupled = is_coupled(articulation, i),
             .pull = link.state.carried_force});
    }
    for (Coupling& coupling : articulation.couplings) add(coupling, first_tie);
}

void JointBonds::find_looped_hinges() {
    // A joint must beat a drive.
    if (std::ranges::any_of(entries_, [](const Entry& entry) { return is_spring(entry.now.law); })) return;
    const RowSystem& system = work_->system;
    knots_.assign(system.speeds.size(), {});
    for (std::uint32_t i = 0; i < ties_.size(); ++i) {
        const Joint* joint = ties_[i].joint;
        ties_[i].is_looped_hinge = joint != nullptr && joint->has_ball &&
                                   std::ranges::count(joint->definition.angular, Freedom::Locked) == 2;
        for (const std::uint32_t body : system.bonds[ties_[i].bond].bodies) {
            ++knots_[body].tie_count;
            knots_[body].ties ^= i;
        }
    }
    // Loops are what is left when loose ends have been cut off. All that is fixed counts as one body.
    for (std::uint32_t start = 0; start < knots_.size(); ++start) {
        for (std::uint32_t end = start; knots_[end].tie_count == 1;) {
            const std::uint32_t last = std::exchange(knots_[end], {}).ties;
            ties_[last].is_looped_hinge = false;
            const auto [a, b] = system.bonds[ties_[last].bond].bodies;
            end = a == end ? b : a;
            --knots_[end].tie_count;
            knots_[end].ties ^= last;
        }
    }
}

bool JointBonds::have_springs() const {
    return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.now.law.rate > 0; });
}

float JointBonds::longest_arm() const {
    float longest = 0;
    for (const Tie& tie : ties_) {
        for (int side = 0; side < 2; ++side) {
            if (work_->movers[tie.movers[side]].index == work_->fixed_index) continue;
            longest = greater(longest, magnitude(tie.anchors.arms[side]));
        }
    }
    return longest;
}

/// The torque is that of the rows which only turn.
JointLoad JointBonds::impulse_of(const Bond& bond) const {
    Precise force;
    Precise torque;
    for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i) {
        const JointRow& law = entries_[i].now.law;
        (law.turns() ? torque : force) +=
            widened(law.turns() ? law.angular[1] : law.linear) * work_->system.rows[i].impulse;
    }
    return {rounded(force), rounded(torque)};
}

void JointBonds::aim(const Tie& tie, const JointRow& law, Placement Mover::* when, Row& row) const {
    for (int side = 0; side < 2; ++side) {
        const Mover& mover = work_->movers[tie.movers[side]];
        mover.aim(law, side, mover.*when, row);
    }
}

void JointBonds::set_stiffness(const Tie& tie, const Entry& entry, Row& row) const {
    const JointRow& law = entry.now.law;
    const double rigid_rank = tie.link != nullptr                  ? rank::link
                              : is_hard_stop(law)                  ? rank::obstacle
                              : tie.is_looped_hinge && law.turns() ? rank::looped_hinge
                                                                   : rank::joint;
    const double spring_rank =
        entry.now.role == LinkRowRole::Friction || entry.now.role == LinkRowRole::Damping ? rank::friction
                                                                                          : rank::drive;
    row.stiffness = work_->stiffness_of(row, is_spring(law) ? spring_rank : rigid_rank);
    const double softness = law.softness * entry.response;
    if (softness * row.stiffness > 1) row.stiffness = 1 / softness;
    if (entry.now.role == LinkRowRole::Armature) row.stiffness = tie.link->joint.armature;
    if (entry.now.role == LinkRowRole::Coupled) row.stiffness = 0;
    row.min_impulse = law.min_impulse;
    row.max_impulse = law.max_impulse;
    row.drives = is_spring(law);
    row.may_give_way = row.given_speed != 0 && !row.drives;
}

void JointBonds::begin_substep() {
    for (Tie& tie : ties_) {
        std::uint32_t i = work_->system.bonds[tie.bond].first_row;
        build(tie, &Mover::now, [&](const LinkRow& built) {
            Row& row = work_->system.rows[i];
            Entry& entry = entries_[i++];
            entry.now = built;
            aim(tie, built.law, &Mover::now, row);
            set_stiffness(tie, entry, row);
            entry.first = row;
        });
        tie.position = tie.next_position;
    }
}

/// With only the joint's own locks holding, as the substep solver has it.
double JointBonds::response_within_joint(const Bond& bond, const Row& row) const {
    SmallList<Row, 6> locks;
    const auto without_locks = [&](Row rest) {
        for (const Row& lock : locks) {
            const double share = inner(rest, lock) / inner(lock, lock);
            for (int side = 0; side < 2; ++side)
                add_scaled(rest.gradients[side], lock.gradients[side], -share);
        }
        return rest;
    };
    for (std::uint32_t i = bond.first_row; i < bond.end_row && entries_[i].now.law.kind == RowKind::Lock;
         ++i) {
        const Row lock = without_locks(entries_[i].first);
        if (lock.free_response() > 1e-12 * entries_[i].first.free_response()) locks.add(lock);
    }
    return without_locks(row).free_response();
}

void JointBonds::weigh_springs() {
    if (std::ranges::none_of(entries_, [](const Entry& entry) { return entry.now.law.per_mass; })) return;
    // A link's drive is measured against all that it moves while no drive acts.
    RowSystem& system = work_->system;
    for (Row& row : system.rows) row.stiffness = 0;
    for (const Tie& tie : ties_) {
        const Bond& bond = system.bonds[tie.bond];
        for (std::uint32_t i = bond.first_row; i < bond.end_row && tie.link != nullptr; ++i) {
            if (entries_[i].now.law.kind == RowKind::Lock || entries_[i].now.role == LinkRowRole::Armature)
                system.rows[i].stiffness = entries_[i].first.stiffness;
        }
    }
    work_->solver.core().factor_as_unbounded();
    for (const Tie& tie : ties_) {
        const Bond& bond = system.bonds[tie.bond];
        for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i) {
            Entry& entry = entries_[i];
            if (entry.now.law.per_mass) {
                entry.response = tie.link != nullptr ? work_->solver.core().response_of(bond, entry.first)
                                                     : response_within_joint(bond, entry.first);
            }
            set_stiffness(tie, entry, system.rows[i]);
        }
    }
}

bool JointBonds::are_open() const {
    return are_out_of_step() || std::ranges::any_of(entries_, [&](const Entry& entry) {
               const JointRow& law = entry.now.law;
               const float error = law.kind == RowKind::Lock ? std::abs(law.error)
                                   : is_hard_stop(law)       ? -law.error
                                                             : 0;
               return error > slop_of(law);
           });
}

bool JointBonds::are_bent_too_far() const {
    /// In radians.
    constexpr float unseen_angle = 5e-3F;

    return std::ranges::any_of(entries_, [](const Entry& entry) {
        return is_hard_stop(entry.now.law) && entry.now.law.turns() && entry.now.law.error < -unseen_angle;
    });
}

void JointBonds::aim_for_recovery() {
    RowSystem& system = work_->system;
    aim_gears(Stage::Recover);
    const bool meets_obstacles = system.bonds.size() > ties_.size();
    for (const Tie& tie : ties_) {
        const Bond& bond = system.bonds[tie.bond];
        const bool is_anchor = tie.joint != nullptr && std::ranges::max(bond.bodies) == work_->fixed_index;
        for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i)
            system.rows[i].may_give_way = is_anchor && meets_obstacles;
    }
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const JointRow& law = entries_[i].now.law;
        Row& row = system.rows[i];
        row.impulse = 0;
        row.target = row.given_speed - law.error / work_->substep;
        if (is_hard_stop(law)) row.target = std::max(row.target, -1e9);
        if (!is_spring(law)) continue;
        // A stiff spring that was simply displaced would launch its body.
        row.target = row.given_speed;
        row.max_impulse = std::max(std::min(law.max_impulse, -law.min_impulse), 0.F);
        row.min_impulse = -row.max_impulse;
    }
}

double JointBonds::moving_target(const Entry& entry, double bend) const {
    const JointRow& law = entry.now.law;
    const double slop = slop_of(law);
    const double error = law.error + bend;
    if (law.kind == RowKind::SoftStop && law.error > 0) return -error / work_->substep;
    if (is_spring(law)) return law.target_speed - law.rate * error;
    // Errors are left for recovery, which launches nothing.
    const double target = -(law.kind == RowKind::Lock || law.error < slop ? bend : error) / work_->substep;
    return has_speed_limit(entry.now) ? std::max<double>(target, law.target_speed) : target;
}

/// What the row's error gains over the substep beyond what its speed accounts for.
double JointBonds::bend_of(const Entry& entry, double speed) const {
    const JointRow& law = entry.now.law;
    const double bend = double{entry.next.error} - law.error - speed * work_->substep;
    // Rows that say the same, as in a flat loop of hinges, would fight over mere rounding. And a leap is no
    // bend: the short way to a spring's target has changed sides.
    return std::abs(bend) > rounding_of(law) && !(law.turns() && std::abs(bend) > 1) ? bend : 0;
}

void JointBonds::aim_at_mean(const Tie& tie, Entry& entry, Row& row, Miss& miss) {
    const Bond& bond = work_->system.bonds[tie.bond];
    const JointRow& law = entry.now.law;
    const double old_shortfall = row.target - work_->system.speed_of(bond, row);
    aim(tie, entry.next, &Mover::next, entry.last);
    for (int side = 0; side < 2; ++side) {
        for (int k = 0; k < 6; ++k)
            row.gradients[side][k] = (entry.first.gradients[side][k] + entry.last.gradients[side][k]) / 2;
    }
    row.given_speed = (entry.first.given_speed + entry.last.given_speed) / 2;
    const double speed = work_->system.speed_of(bond, row);
    const double bend = bend_of(entry, speed);
    row.target = moving_target(entry, bend);
    // The mean speed has only the lead's share of the change that the armature resists.
    if (entry.now.role == LinkRowRole::Armature) row.stiffness = tie.link->joint.armature / work_->lead;

    const double surprise = row.target - speed - old_shortfall;
    if (law.kind != RowKind::Spring || law.rate > 0)
        miss.gained_energy -= row.impulse * bend / work_->substep;
    if (!(std::abs(surprise) * work_->substep > 2 * rounding_of(law))) return;
    miss.unforeseen_work += row.impulse * surprise * std::min(row.stiffness * row.free_response(), 1.);
    const bool binds =
        law.kind == RowKind::Lock || (is_hard_stop(law) && (row.impulse > 0 || speed < row.target));
    miss.opens |= binds && std::abs(surprise) * work_->substep > slop_of(law);
}

JointBonds::Miss JointBonds::aim_for_moving() {
    RowSystem& system = work_->system;
    system.reluctances.assign(system.speeds.size(), {});
    aim_gears(Stage::Move);
    Miss miss;
    for (Tie& tie : ties_) {
        const Bond& bond = system.bonds[tie.bond];
        std::uint32_t i = bond.first_row;
        build(tie, &Mover::next, [&](const LinkRow& built) {
            entries_[i].next = built.law;
            aim_at_mean(tie, entries_[i], system.rows[i], miss);
            ++i;
        });
    }
    // Without this, a light body between heavy ones would overshoot further with each aim.
    for (const Tie& tie : ties_) add_reluctance(tie, tie.pull * work_->substep, 0.5);
    return miss;
}

void JointBonds::add_reluctance(const Tie& tie, float least_impulse, double share) const {
    RowSystem& system = work_->system;
    const double impulse = greater(magnitude(impulse_of(system.bonds[tie.bond]).force), least_impulse);
    for (int side = 0; side < 2; ++side) {
        const Mover& mover = work_->movers[tie.movers[side]];
        const Vector3 arm =
            tie.anchors.arms[side] + (side == 0 && tie.has_rail ? tie.anchors.gap : Vector3{});
        mover.add_reluctance(arm, impulse * work_->substep * share, system.reluctances[mover.index]);
    }
}

void JointBonds::discourage_turning() const {
    work_->system.reluctances.resize(work_->system.speeds.size());
    for (const Tie& tie : ties_) add_reluctance(tie, 0, 2);
}

/// A spring's law looks one substep ahead from the start, which would leave a stiff one at the speed that
/// took it to its target. The stiffer it is, the more it looks from the end.
double JointBonds::settling_target(const Entry& entry, const Row& row, double mean_speed) const {
    const JointRow& law = entry.now.law;
    const double firmness = row.stiffness * row.free_response() * law.rate * work_->substep;
    const double travel = mean_speed * work_->substep;
    const double error = law.error + bend_of(entry, mean_speed) + travel * firmness / (1 + firmness);
    return law.target_speed - law.rate * error;
}

void JointBonds::aim_for_settling() {
    RowSystem& system = work_->system;
    system.reluctances.clear();
    for (const Tie& tie : ties_) {
        const Bond& bond = system.bonds[tie.bond];
        for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i) {
            Row& row = system.rows[i];
            const Entry& entry = entries_[i];
            const JointRow& law = entry.now.law;
            const double mean_speed = system.speed_of(bond, row);
            row.gradients = entry.last.gradients;
            row.given_speed = entry.last.given_speed;
            apply(system.free_speeds, bond, row, -row.impulse);
            if (law.kind == RowKind::Lock) row.target = 0;
            if (entry.now.role == LinkRowRole::Armature) row.stiffness = tie.link->joint.armature;
            if (law.rate > 0 && (law.kind == RowKind::Spring || law.error < 0))
                row.target = settling_target(entry, row, mean_speed);
            if (!is_hard_stop(law)) continue;
            row.target = least_speed(Stage::Settle, entry.next.error, slop_of(law), work_->substep);
            if (has_speed_limit(entry.now)) row.target = std::max<double>(row.target, law.target_speed);
        }
    }
}

bool JointBonds::aim_for_bouncing() {
    bool bounces = false;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Entry& entry = entries_[i];
        if (entry.now.law.kind != RowKind::Bounce || !(entry.next.error < slop_of(entry.next))) continue;
        work_->system.rows[i].target = entry.now.law.target_speed;
        bounces = true;
    }
    return bounces;
}

void JointBonds::add_impulses(std::span<Vector6> speeds) const {
    for (const Tie& tie : ties_) {
        const Bond& bond = work_->system.bonds[tie.bond];
        for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i)
            apply(speeds, bond, work_->system.rows[i], work_->system.rows[i].impulse);
    }
}

void JointBonds::end_substep() {
    for (Tie& tie : ties_) {
        const Bond& bond = work_->system.bonds[tie.bond];
        // A drive and the limit that it presses on can cancel to many digits.
        Precise pull;
        Precise torque;
        Precise carried;
        for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i) {
            const JointRow& law = entries_[i].next;
            const double impulse = work_->system.rows[i].impulse;
            if (entries_[i].now.role == LinkRowRole::Armature)
                tie.rates[entries_[i].now.axis] =
                    static_cast<float>(work_->system.speed_of(bond, work_->system.rows[i]));
            pull += widened(law.linear) * impulse;
            if (law.kind == RowKind::Lock) carried += widened(law.linear) * impulse;
            torque += widened(law.angular[1] - cross(tie.anchors.arms[1], law.linear)) * impulse;
        }
        const Vector3 force = rounded(pull);
        tie.load = {tie.load.force + force, tie.load.torque + rounded(torque)};
        tie.pull = magnitude(force) / work_->substep;
        tie.position = tie.next_position;
        if (tie.link == nullptr) continue;
        const auto carried_force = static_cast<float>(magnitude(carried) / work_->substep);
        if (std::isfinite(carried_force)) tie.link->state.carried_force = carried_force;
        if (tie.link->joint.is_ball()) tie.position = advanced(tie.link->joint, tie.position, {}, 0);
    }
}

void JointBonds::store(const Tie& tie, Joint& joint) const {
    const Row* row = &work_->system.rows[work_->system.bonds[tie.bond].first_row];
    for (int axis = 0; axis < 3 && joint.has_ball; ++axis)
        joint.ball_impulse[axis] = work_->stored(row++->impulse);
    for (int i = 0; i < joint.row_count; ++i) joint.row_impulses[i] = work_->stored(row++->impulse);
    joint.gap = joint.has_ball ? magnitude(tie.anchors.gap) : 0;
    joint.load = {tie.load.force / work_->delta_time, tie.load.torque / work_->delta_time};
    if (std::isfinite(tie.position.x)) joint.twist = tie.position.x;
}

void JointBonds::store(const Tie& tie, Link& link) const {
    const LinkJoint& joint = link.joint;
    JointState& state = link.state;
    const Vector3 first_speeds = speeds_per_rate(joint, state.position) * state.velocity;
    const Vector3 speeds = joint_speeds_of(joint, ends_of(tie, &Mover::now));
    // By differences, a joint at rest does not pick up the rounding of its poses.
    const Vector3 position =
        joint.is_ball() ? tie.position : state.position + (tie.position - tie.first_position);
    state.position = advanced(joint, position, {}, 0);
    state.velocity = rates_per_speed(joint, state.position) * speeds;
    state.acceleration = (speeds - first_speeds) / work_->delta_time;
    state.reaction = {tie.load.force / work_->delta_time, tie.load.torque / work_->delta_time};
    state.drive_force = state.limit_force = state.friction_force = {};

    const Bond& bond = work_->system.bonds[tie.bond];
    for (std::uint32_t i = bond.first_row; i < bond.end_row; ++i) {
        const Row& row = work_->system.rows[i];
        const double impulse = row.within_bounds(row.impulse);
        store_force(state, entries_[i].now.role, entries_[i].now.axis,
                    static_cast<float>(impulse / work_->substep));
    }
}

void JointBonds::store() const {
    for (const Tie& tie : ties_) tie.link != nullptr ? store(tie, *tie.link) : store(tie, *tie.joint);
    store_couplings();
}

}  // namespace sabot::adapter::simd

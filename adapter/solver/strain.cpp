#include "solver/strain.h"

#include <numeric>

#include "core/rotation_vector.h"
#include "direct/group.h"
#include "joints/rows.h"
#include "solver/blocks.h"
#include "solver/solver.h"

namespace sabot::adapter {
namespace {

using namespace core;

/// In seconds. A body at rest keeps its effort for longer than it takes to fall asleep, since a change of
/// solver would stir it. One that moves, where that does not show, keeps it only briefly.
constexpr float demand_time = 1.25F * time_to_sleep;
constexpr float haste_when_moving = 8;

/// `excess` is how many times too far something gives with the plain effort.
Effort effort_for_excess(float excess) {
    if (excess <= 1) return Effort::Plain;
    if (excess <= 4) return Effort::TwiceTheSubsteps;
    return excess <= 16 ? Effort::FourTimesTheSubsteps : Effort::Direct;
}

/// Without any, loads are measured against a weak one.
float gravity_of(const State& state) { return greater(magnitude(state.settings.gravity), 1); }

float plain_substep(const State& state, float delta_time) {
    return delta_time / static_cast<float>(plain_substeps(state.settings));
}

/// In metres and radians.
struct Opening {
    float gap = 0;
    float angle = 0;
    /// Whether a motor with strength to spare is off its speed, as the brake of a light wheel under a heavy
    /// car can be.
    bool motor_slips = false;
};

bool slips(const JointRow& row, float impulse, const std::array<Velocity, 2>& velocities) {
    /// In m/s or rad/s, and as a share of the target.
    constexpr float unseen_speed = 0.02F;
    constexpr float unseen_share = 0.05F;
    constexpr float full_strength = 0.95F;

    if (row.kind != RowKind::Spring || row.softness != 0 || row.rate != 0) return false;
    return std::abs(impulse) < full_strength * row.max_impulse &&
           std::abs(row.speed_for(velocities) - row.target_speed) >
               unseen_speed + unseen_share * std::abs(row.target_speed);
}

/// How far the locks and the hard limits are from holding once the bodies have moved.
Opening opening_after(const State& state, const Joint& joint, std::span<const Motion> motions,
                      float delta_time) {
    /// In radians. Within this, the gap that the substeps have tracked is the true one.
    constexpr float tracked_turn = 0.3F;

    const auto motion_of = [&](int side) -> const Motion& {
        return motions[state.nodes[joint.definition.bodies[side]].awake_index];
    };
    const std::array velocities{motion_of(0).mean_velocity, motion_of(1).mean_velocity};
    const float squared_spin =
        greater(sqr_magnitude(velocities[0].angular), sqr_magnitude(velocities[1].angular));
    if (joint.row_count == 0 && squared_spin * square(delta_time) < square(tracked_turn))
        return {.gap = joint.gap};
    const JointAnchors anchors = anchors_after(state, joint.definition, velocities, delta_time);
    if (joint.row_count == 0) return {.gap = joint.has_ball ? magnitude(anchors.gap) : 0};
    const JointEnds ends{anchors, rotations_after(state, joint.definition, velocities, delta_time), {}};
    JointRows rows;
    float twist = joint.twist;
    build_rows(joint.definition, ends, delta_time, state.impulse_duration, twist, rows);
    Vector3 gap = joint.has_ball ? ends.anchors.gap : Vector3{};
    Vector3 turn;
    const std::array last_velocities{motion_of(0).velocity, motion_of(1).velocity};
    bool motor_slips = false;
    const float* impulse = joint.row_impulses.data();
    for (const JointRow& row : rows) {
        motor_slips |= slips(row, *impulse++, last_velocities);
        if (row.kind != RowKind::Lock && (row.kind != RowKind::Stop || row.error > 0)) continue;
        row.turns() ? turn += row.angular[0]* row.error : gap += row.linear * row.error;
    }
    // Seen from the other end of a rail, a twisted joint is off to the side.
    return {magnitude(gap) + magnitude(cross(turn, anchors.gap)), magnitude(turn), motor_slips};
}

/// Only a ball's arms turn with the bodies within a step.
bool outruns_its_rows(const State& state, const Joint& joint, std::span<const Motion> motions,
                      float delta_time) {
    /// In radians.
    constexpr float widest_turn = 0.5F;

    if (joint.has_ball || joint.row_count == 0) return false;
    return std::ranges::any_of(joint.definition.bodies, [&](BodyId id) {
        return magnitude(motions[state.nodes[id].awake_index].velocity.angular) * delta_time > widest_turn;
    });
}

/// Substeps would hold the rebound's speed for the whole step, whatever that takes.
bool meets_bouncy_limit(const State& state, const Joint& joint, float delta_time) {
    const JointDefinition& definition = joint.definition;
    const auto is_bouncy = [](const Limit& limit) { return limit.bounciness > 0; };
    if (joint.row_count == 0 ||
        !(is_bouncy(definition.linear_limit) || std::ranges::any_of(definition.angular_limits, is_bouncy)))
        return false;
    JointRows rows;
    float twist = joint.twist;
    build_rows(definition, ends_of(state, definition), delta_time, delta_time, twist, rows);
    return std::ranges::count(rows, RowKind::Bounce, &JointRow::kind) > 0;
}

/// How far the plain effort would let the joint give under its load.
Opening opening_under_load(const State& state, const Joint& joint, float delta_time) {
    const float compliance = square(plain_substep(state, delta_time)) / joint_spring.stiffness();
    Opening opening;
    for (const BodyId id : joint.definition.bodies) {
        if (!state.is_dynamic(id)) continue;
        const Body& body = state.bodies[id];
        const Vector3 torque = inverse(inertia_axes(body)) * joint.load.torque;
        // A pull at one end turns a body too.
        opening.gap += 4 * magnitude(joint.load.force) * body.inverse_mass * compliance;
        opening.angle +=
            magnitude(scale(torque, scale(body.root_inverse_inertia, body.root_inverse_inertia))) *
            compliance;
    }
    return opening;
}

/// Contacts and rows keep their directions through all substeps, and that lag can keep a wobble alive. A lone
/// ball has no such trouble, and may well roll on for a long time.
bool cannot_rest(const State& state, BodyId id) {
    const Body& body = state.bodies[id];
    if (!state.nodes[id].is_lingering()) return false;
    const std::uint32_t size = state.islands[state.nodes[id].island].body_count;
    const bool is_ball = state.nodes[id].first_joint == none && body.first_shape != none &&
                         state.mounts[body.first_shape].lever == 0;
    return size <= Group::largest_pile && !(size == 1 && is_ball);
}

bool is_supported(const State& state, BodyId id, std::span<const Motion> motions, float delta_time) {
    const Vector3 gain =
        motions[state.nodes[id].awake_index].velocity.linear - state.bodies[id].velocity.linear;
    return magnitude(gain) < 0.7F * gravity_of(state) * delta_time;
}

/// Substeps undo creep with a lag, which sets a stack of riders swaying.
bool has_crept_far(const State& state, const AwakeContact& contact, std::span<const Motion> motions,
                   float delta_time) {
    /// In metres, and as a share of the thinner shape.
    constexpr float unseen_creep = 3e-4F;
    constexpr float unseen_share = 0.004F;

    const Manifold& manifold = state.manifolds[contact.manifold];
    return magnitude(manifold.creep) > lesser(unseen_creep, unseen_share * manifold.thickness) &&
           is_supported(state, contact.bodies[0], motions, delta_time);
}

/// A kinematic body changes its speed by one leap in each step, and friction in substeps cannot follow a
/// large one.
bool jolts_its_rider(const State& state, const AwakeContact& contact, std::span<const Motion> motions,
                     float delta_time) {
    /// As a share of what friction could give in a whole step.
    constexpr float gentle_leap = 0.15F;

    const Body& carrier = state.bodies[contact.bodies[1]];
    const Velocity& velocity = motions[state.nodes[contact.bodies[1]].awake_index].velocity;
    const Vector3 arm = state.bodies[contact.bodies[0]].center - carrier.center;
    const Vector3 leap = velocity.linear - carrier.velocity.linear +
                         cross(velocity.angular - carrier.velocity.angular, arm) +
                         cross(velocity.angular, cross(velocity.angular, arm)) * delta_time;
    const float grip =
        clamped(state.manifolds[contact.manifold].static_friction, 0.2F, 1) * gravity_of(state) * delta_time;
    return sqr_magnitude(leap) > square(gentle_leap * grip) && (contact.creeps || is_calm(state, contact));
}

}  // namespace

bool is_calm(const State& state, const AwakeContact& contact) {
    /// In m/s.
    constexpr float calm_speed = 0.1F;

    const Body& a = state.bodies[contact.bodies[0]];
    const Body& b = state.bodies[contact.bodies[1]];
    const Manifold& manifold = state.manifolds[contact.manifold];
    const Vector3 arm = manifold.points[0].position;
    const Vector3 carried = b.velocity.linear + cross(b.velocity.angular, a.center - b.center);
    return sqr_magnitude(a.velocity.linear - carried) +
               sqr_magnitude(a.velocity.angular - b.velocity.angular) * sqr_magnitude(arm) <
           square(calm_speed);
}

Strain strain_of(const State& state, const AwakeContact& contact, Effort spent,
                 std::span<const Motion> motions, float delta_time) {
    /// As shares of the thinner shape.
    constexpr float unseen_sag = 0.01F;
    constexpr float passing_sag = 0.03F;
    constexpr float crushing_sag = 0.08F;
    /// A column buckles when its height in bodies, squared, times its lowest contact's sag is about 2.5.
    constexpr float safe_slenderness = 0.4F;
    /// Substeps take about as long as the ratio of the masses to pass a blow on through a lighter body.
    constexpr float easy_mass_ratio = 2;
    constexpr float crushing_mass_ratio = 30;

    const bool has_crept = contact.creeps && has_crept_far(state, contact, motions, delta_time);
    if (!state.is_dynamic(contact.bodies[1]))
        return {.remedy = has_crept || jolts_its_rider(state, contact, motions, delta_time) ? Effort::Direct
                                                                                            : Effort::Plain};
    const Manifold& manifold = state.manifolds[contact.manifold];
    const float depth = -std::ranges::min(manifold.points, {}, &ContactPoint::separation).separation;
    // Only a tall column is in trouble before it shows, and that can wait a little.
    const bool looks_well = spent == Effort::Plain && depth < unseen_sag / 4 * manifold.thickness &&
                            manifold.bouncing_points == 0;
    if (looks_well && !has_crept && (manifold.point_count == 1 || state.step_count % 4 != 0)) return {};
    const auto sum = [](const auto& impulses) {
        return std::accumulate(impulses.begin(), impulses.end(), 0.F);
    };
    const auto [light, heavy] = std::minmax(contact.bodies[0], contact.bodies[1], [&](BodyId a, BodyId b) {
        return state.bodies[a].inverse_mass > state.bodies[b].inverse_mass;
    });
    const float inverse_mass = state.bodies[light].inverse_mass;
    const float gravity = gravity_of(state);
    const float load = sum(manifold.impulses) * inverse_mass / state.impulse_duration;
    const float sag = 2 * load * square(plain_substep(state, delta_time)) /
                      (contact_spring.stiffness() * manifold.thickness);
    const float mass_ratio = state.bodies[heavy].mass.mass * inverse_mass;
    const float push = sum(manifold.step_impulses) * inverse_mass;
    const bool squeezed =
        mass_ratio > easy_mass_ratio && state.nodes[light].bond_count > 1 && push > 2 * gravity * delta_time;

    // Somewhere in a deep pile there is always a great load. A crowd needs more only if a modest one harms
    // it.
    const float modest_load = 10 * gravity;
    const bool crushes = sag * modest_load > crushing_sag * greater(load, modest_load) ||
                         (squeezed && mass_ratio > crushing_mass_ratio && load > modest_load);
    const Effort least = crushes ? Effort::FourTimesTheSubsteps : Effort::Plain;
    if (state.nodes[light].crowded > 0) return {least, least};

    const float slenderness = manifold.point_count > 1 ? square(load / gravity) * sag : 0;
    float excess = greater(sag / unseen_sag, slenderness / safe_slenderness);
    // The loads of a tumbling pile are over before they can buckle anything.
    if (excess > 1 && !(is_supported(state, light, motions, delta_time) && is_calm(state, contact)))
        excess = sag / passing_sag;
    if (squeezed) excess = greater(excess, square(mass_ratio / easy_mass_ratio));
    Effort effort = std::max(effort_for_excess(excess), least);
    // At rest, a direct solve costs little more, and springs this stiff would launch what it has left to
    // lift.
    if (effort == Effort::FourTimesTheSubsteps && is_calm(state, contact)) effort = Effort::Direct;

    const bool driven_in = depth > 2 * unseen_sag * manifold.thickness && is_calm(state, contact);
    // Substeps would overdo the part of a rebound that other contacts have left to them.
    const bool bounces_off_more =
        manifold.bouncing_points != 0 && push > greater(manifold.rebound / 8, gravity * delta_time);
    return {effort, least,
            effort > spent || has_crept || driven_in || bounces_off_more ? Effort::Direct : Effort::Plain};
}

Strain strain_of(const State& state, const Joint& joint, Effort spent, std::span<const Motion> motions,
                 float delta_time) {
    /// The most that a step may leave, as a share of the shorter body's length, of which only so many metres
    /// count; and in radians.
    constexpr float widest_gap = 0.018F;
    constexpr float longest_length = 2;
    constexpr float widest_angle = 0.012F;
    /// In m/s or rad/s.
    constexpr float still_speed = 0.2F;
    constexpr float short_chain = 12;
    constexpr float greatest_strictness = 6;
    /// The share of the widest opening at which more effort is asked for.
    constexpr float warning = 0.92F;

    const float length = spent == Effort::Direct ? shorter_length_of(state, joint) : joint.length;
    // Gaps add up along a chain, and are plain to see in one that hangs still.
    const BodyId body = joint.definition.bodies[state.is_dynamic(joint.definition.bodies[0]) ? 0 : 1];
    const BodyNode& node = state.nodes[body];
    const Velocity& velocity = motions[node.awake_index].velocity;
    const bool is_still =
        sqr_magnitude(velocity.linear) + sqr_magnitude(velocity.angular) < square(still_speed);
    const bool is_limb = joint.row_count > 0 && joint.definition.angular[1] == Freedom::Limited;
    const float chain_length = is_limb ? 0 : static_cast<float>(state.islands[node.island].body_count);
    const float strictness = greater(chain_length / short_chain, 1) * (is_still ? 3.F : 1.F);
    const float per_metre =
        lesser(strictness, greatest_strictness) / (widest_gap * lesser(length, longest_length));
    const auto share_of = [&](const Opening& given) {
        return greater(given.gap * per_metre, given.angle * (1 / widest_angle));
    };
    const Opening opening = opening_after(state, joint, motions, delta_time);
    const float share = share_of(opening);
    // One that the direct solver has left open is jammed.
    if (spent == Effort::Direct)
        return {share > 1
                    ? spent
                    : effort_for_excess(share_of(opening_under_load(state, joint, delta_time)) / warning)};
    if (share < warning && spent == Effort::Plain && joint.row_count == 0) return {};
    const auto gain = static_cast<float>(1 << 2 * static_cast<int>(spent));
    const Effort effort = effort_for_excess(share * gain / warning);
    if (opening.motor_slips) return {.effort = Effort::Direct, .remedy = Effort::Direct};
    if (meets_bouncy_limit(state, joint, delta_time) || outruns_its_rows(state, joint, motions, delta_time))
        return {.effort = effort, .remedy = Effort::Direct};
    return {.effort = effort, .remedy = share <= 1 ? Effort::Plain : effort};
}

Demand demand_of(const State& state, BodyId id) {
    if (state.nodes[id].bond_count == 0 || !state.is_dynamic(id)) return {};
    Demand demand = state.nodes[id].demand;
    if (cannot_rest(state, id)) demand.effort = Effort::Direct;
    const int iterations = state.nodes[id].solver_iterations;
    if (iterations <= state.settings.solver_iterations) return demand;
    const Effort asked = effort_for_excess(
        square(static_cast<float>(iterations) / static_cast<float>(state.settings.solver_iterations)));
    return {std::max(demand.effort, asked), std::max(demand.least_effort, asked)};
}

void raise_demand(Demand& demand, const Strain& strain) {
    if (strain.effort >= demand.effort && strain.least_effort >= demand.least_effort)
        demand.time_left = demand_time;
    demand.effort = std::max(demand.effort, strain.effort);
    demand.least_effort = std::max(demand.least_effort, strain.least_effort);
}

void let_demand_lapse(Demand& demand, const Velocity& velocity, float delta_time) {
    /// In m/s or rad/s.
    constexpr float moving_speed = 0.5F;

    const bool moves =
        sqr_magnitude(velocity.linear) + sqr_magnitude(velocity.angular) > square(moving_speed);
    demand.time_left -= delta_time * (moves ? haste_when_moving : 1);
    if (demand.time_left > 0) return;
    const auto lowered = [](Effort effort) {
        return static_cast<Effort>(std::max(static_cast<int>(effort) - 1, 0));
    };
    demand = {lowered(demand.effort), lowered(demand.least_effort), demand_time};
}

}  // namespace sabot::adapter

#include "simd/solver/strain.h"

#include <numeric>

#include "simd/contacts/contact_rules.h"
#include "simd/direct/group.h"
#include "simd/solver/blocks.h"
#include "simd/solver/solver.h"
#include "simd/solver/strands.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// In seconds. A body at rest keeps its effort for longer than it takes to fall asleep, since a change of
/// solver would stir it. One that moves, where that does not show, keeps it only briefly.
constexpr float demand_time = 1.25F * time_to_sleep;
constexpr float haste_when_moving = 8;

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

/// In a pile that tumbles, one body carries another only for a moment.
bool is_on_a_platform(const State& state, const AwakeContact& contact) {
    constexpr std::uint32_t tallest_stack = 6;

    const auto [a, b] = contact.bodies;
    if (!state.is_dynamic(b)) return true;
    // A plank of a bridge only sways.
    if ((state.nodes[a].first_joint == none) != (state.nodes[b].first_joint == none))
        return !is_in_a_strand(state, a) && !is_in_a_strand(state, b);
    const IslandId island = state.nodes[a].island;
    if (state.islands[island].body_count > tallest_stack) return false;
    bool touches_kinematic = false;
    for_bodies_of_island(state, island, [&](BodyId body) {
        for_pairs_of_body(state, body, [&](PairId pair) {
            const ManifoldId first = state.pairs[pair].first_manifold;
            if (first == none || state.manifolds[first].awake_index == none) return;
            const BodyId under = state.awake_contacts[state.manifolds[first].awake_index].bodies[1];
            touches_kinematic |= under != static_body && !state.is_dynamic(under);
        });
    });
    return touches_kinematic;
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
    /// As a share of what friction could give in a whole step. A stack has to pass the leap on.
    constexpr float gentle_leap = 0.15F;
    constexpr float gentle_leap_alone = 0.35F;

    const Body& carrier = state.bodies[contact.bodies[1]];
    const Velocity& velocity = motions[state.nodes[contact.bodies[1]].awake_index].velocity;
    const Vector3 arm = state.bodies[contact.bodies[0]].center - carrier.center;
    const Vector3 leap = velocity.linear - carrier.velocity.linear +
                         cross(velocity.angular - carrier.velocity.angular, arm) +
                         cross(velocity.angular, cross(velocity.angular, arm)) * delta_time;
    const float grip =
        clamped(state.manifolds[contact.manifold].static_friction, 0.2F, 1) * gravity_of(state) * delta_time;
    const bool is_alone = state.islands[state.nodes[contact.bodies[0]].island].body_count == 1;
    return sqr_magnitude(leap) > square((is_alone ? gentle_leap_alone : gentle_leap) * grip) &&
           (contact.creeps || is_calm(state, contact));
}

}  // namespace

Effort effort_for_excess(float excess) {
    if (excess <= 1) return Effort::Plain;
    if (excess <= 4) return Effort::TwiceTheSubsteps;
    return excess <= 16 ? Effort::FourTimesTheSubsteps : Effort::Direct;
}

float plain_substep(const State& state, float delta_time) {
    return delta_time / static_cast<float>(plain_substeps(state.settings));
}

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
    constexpr float easy_ratio_on_a_strand = 6;
    constexpr float crushing_mass_ratio = 30;

    if (contact.creeps && has_crept_far(state, contact, motions, delta_time) &&
        is_on_a_platform(state, contact))
        return {.effort = Effort::Direct, .remedy = Effort::Direct};
    if (!state.is_dynamic(contact.bodies[1]))
        return {.remedy =
                    jolts_its_rider(state, contact, motions, delta_time) ? Effort::Direct : Effort::Plain};
    const Manifold& manifold = state.manifolds[contact.manifold];
    const float depth = -std::ranges::min(manifold.points, {}, &ContactPoint::separation).separation;
    // Only a tall column is in trouble before it shows, and that can wait a little.
    const bool looks_well = spent == Effort::Plain && depth < unseen_sag / 4 * manifold.thickness &&
                            manifold.bouncing_points == 0;
    if (looks_well && (manifold.point_count == 1 || state.step_count % 4 != 0)) return {};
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
    // A strand gives way to a blow, and passes a load on at once.
    if ((effort != least || driven_in) && !bounces_off_more && mass_ratio <= easy_ratio_on_a_strand &&
        sag < passing_sag &&
        (is_in_a_strand(state, contact.bodies[0]) || is_in_a_strand(state, contact.bodies[1])))
        return {least, least};
    return {effort, least, effort > spent || driven_in || bounces_off_more ? Effort::Direct : Effort::Plain};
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

}  // namespace sabot::adapter::simd

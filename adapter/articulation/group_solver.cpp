#include "articulation/group_solver.h"

#include <algorithm>
#include <numbers>

namespace sabot::adapter {
namespace {

using namespace core;

constexpr int push_iterations = 4;
constexpr int relax_iterations = 2;
/// Contacts and joints are critically damped springs that turn through this angle in a substep.
constexpr float spring_angle = std::numbers::pi_v<float>;
/// Drives can make a link seem as heavy as they like. So the spring of a row that holds a link is not scaled
/// to the row's own mass, but to this many times that of the articulation.
constexpr float stiffness_in_masses = 10;
/// In m/s. A patch that slips faster gets dynamic friction.
constexpr float slip_speed = 0.02F;

Velocity velocity_in(std::span<const double> speeds) {
    const auto at = [&](int i) { return static_cast<float>(speeds[i]); };
    return {{at(0), at(1), at(2)}, {at(3), at(4), at(5)}};
}

void add_vectors(std::span<double> speeds, Vector3 linear, Vector3 angular) {
    for (int axis = 0; axis < 3; ++axis) {
        speeds[axis] += linear[axis];
        speeds[3 + axis] += angular[axis];
    }
}

/// What a unit of the row's impulse does to one of its bodies.
Load load_on(const JointRow& law, int side) {
    return side == 0 ? Load{-law.linear, -law.angular[0]} : Load{law.linear, law.angular[1]};
}

float power(const Load& load, const Velocity& velocity) {
    return dot(load.force, velocity.linear) + dot(load.torque, velocity.angular);
}

Velocity response_of(const Body& body, const Load& load) {
    const Quaternion axes = inertia_axes(body);
    const Vector3 inverse_inertia = scale(body.root_inverse_inertia, body.root_inverse_inertia);
    return {without_axes(load.force * body.inverse_mass, body.parameters.frozen_position),
            axes * scale(inverse_inertia, inverse(axes) * load.torque)};
}

JointRow row_along(Vector3 direction, std::array<Vector3, 2> arms) {
    return {.linear = direction, .angular = {cross(arms[0], direction), cross(arms[1], direction)}};
}

JointRow row_about(Vector3 axis) { return {.angular = {axis, axis}}; }

}  // namespace

Mechanism* GroupSolver::mechanism_of(BodyId body) const {
    const ArticulationId id = step_->state.link_place(body).articulation;
    return id == none ? nullptr : &step_->mechanisms[id];
}

std::span<double> GroupSolver::speeds_of(BodyId body) {
    return std::span(system_.speeds).subspan(step_->first_speeds[step_->state.nodes[body].awake_index], 6);
}

void GroupSolver::add_body(BodyId id) {
    const auto [start, end] = predict_flight(step_->state, id, step_->delta_time);
    const float share = 1 / static_cast<float>(substeps_);
    bodies_.push_back({{(end.linear - start.linear) * share, (end.angular - start.angular) * share}, {}});
    step_->first_speeds[step_->state.nodes[id].awake_index] = system_.speeds.size();
    system_.speeds.resize(system_.speeds.size() + 6);
    add_vectors(speeds_of(id), start.linear, start.angular);
}

GroupSolver::BodyRow& GroupSolver::add_row(std::array<BodyId, 2> bodies, const JointRow& law,
                                           float last_impulse) {
    const State& state = step_->state;
    BodyRow& row = rows_.emplace_back();
    row.law = law;
    row.bodies = bodies;
    if (step_->old_impulse_duration > 0) {
        row.impulse = clamped(last_impulse * system_.substep / step_->old_impulse_duration, law.min_impulse,
                              law.max_impulse);
    }
    row.push_rate = spring_angle / (2 + spring_angle) / system_.substep;

    double inverse_mass = 0;
    float heaviest = 0;
    for (int side = 0; side < 2; ++side) {
        const Body& body = state.bodies[bodies[side]];
        const Load load = load_on(law, side);
        if (!state.is_dynamic(bodies[side])) {
            row.given_speed += power(load, step_->motions[state.nodes[bodies[side]].awake_index].velocity);
            continue;
        }
        row.first_speed += power(load, body.velocity);
        inverse_mass += power(load, response_of(body, load));
        if (const Mechanism* mechanism = mechanism_of(bodies[side]))
            heaviest = greater(heaviest, mechanism->mass());
    }
    row.first_speed += static_cast<float>(row.given_speed);
    if (heaviest > 0) inverse_mass = 1 / (stiffness_in_masses * heaviest);
    row.push_softness = inverse_mass / (spring_angle * (2 + spring_angle));
    row.least_inverse_mass = row.push_softness;
    return row;
}

void GroupSolver::add_contact(const AwakeContact& given) {
    State& state = step_->state;
    Manifold& manifold = state.manifolds[given.manifold];
    Contact& contact = contacts_.emplace_back(Contact{&manifold, rows_.size()});
    const Vector3 offset = state.bodies[given.bodies[0]].center - state.bodies[given.bodies[1]].center;

    Vector3 middle;
    for (int i = 0; i < manifold.point_count; ++i) {
        const ContactPoint& point = manifold.points[i];
        middle += point.position / static_cast<float>(manifold.point_count);
        JointRow law = row_along(manifold.normal, {point.position, point.position + offset});
        law.kind = RowKind::Stop;
        law.error = point.separation;
        law.min_impulse = 0;
        add_row(given.bodies, law, manifold.impulses[i]).max_push_speed = manifold.max_push_speed;
    }
    for (int i = 0; i < manifold.point_count; ++i)
        contact.radii[i] = distance(manifold.points[i].position, middle);

    const Vector3 tangent = perpendicular(manifold.normal);
    const std::array tangents{tangent, cross(manifold.normal, tangent)};
    float squared_slip = 0;
    for (const Vector3 along : tangents) {
        const JointRow law = row_along(along, {middle, middle + offset});
        squared_slip += square(add_row(given.bodies, law, dot(manifold.friction_impulse, along)).first_speed);
    }
    contact.friction =
        squared_slip > square(slip_speed) ? manifold.dynamic_friction : manifold.static_friction;
    if (manifold.point_count > 1 && !state.settings.improved_patch_friction) contact.friction *= 2;

    add_row(given.bodies, row_about(manifold.normal), manifold.twist_impulse);
    if (manifold.rolling_friction == 0) return;
    for (const Vector3 axis : tangents)
        add_row(given.bodies, row_about(axis), dot(manifold.rolling_impulse, axis));
}

void GroupSolver::add_joint(Joint& joint) {
    const JointAnchors anchors = anchors_of(step_->state, joint.definition);
    for (int axis = 0; axis < 3 && joint.has_ball; ++axis) {
        JointRow law = row_along(unit_axis(axis), anchors.arms);
        law.error = anchors.gap[axis];
        add_row(joint.definition.bodies, law, joint.ball_impulse[axis]);
    }
    JointRows laws;
    build_rows(step_->state, joint, anchors, step_->delta_time, system_.substep, laws);
    for (int i = 0; i < laws.size(); ++i) add_row(joint.definition.bodies, laws[i], joint.row_impulses[i]);
}

void GroupSolver::add_parts(BodyRow& row) {
    const State& state = step_->state;
    const std::array mechanisms{mechanism_of(row.bodies[0]), mechanism_of(row.bodies[1])};
    row.parts = {};
    for (int side = 0; side < 2; ++side) {
        const BodyId body = row.bodies[side];
        const Load load = load_on(row.law, side);
        // Two links of one articulation share a part.
        Row::Part& part = row.parts[mechanisms[side] != nullptr && mechanisms[0] == mechanisms[1] ? 0 : side];
        if (mechanisms[side] != nullptr) {
            if (part.size == 0) part = mechanisms[side]->add_part();
            mechanisms[side]->add_load(part, state.link_place(body).link, load);
        } else if (state.is_dynamic(body)) {
            part = system_.add_part(step_->first_speeds[state.nodes[body].awake_index], 6);
            const Velocity response = response_of(state.bodies[body], load);
            add_vectors(system_.gradient(part), load.force, load.torque);
            add_vectors(system_.response(part), response.linear, response.angular);
        }
    }
    for (int side = 0; side < 2; ++side) {
        if (mechanisms[side] != nullptr) mechanisms[side]->respond(row.parts[side]);
    }
}

void GroupSolver::start_rows() {
    system_.speeds = free_speeds_;
    system_.forget_parts();
    for (const ArticulationId id : group_->articulations) step_->mechanisms[id].start_joint_rows();
    for (BodyRow& row : rows_) {
        add_parts(row);
        system_.start(row);
    }
}

void GroupSolver::solve_contact(const Contact& contact, Effort effort) {
    const Manifold& manifold = *contact.manifold;
    BodyRow* row = &rows_[contact.first_row];
    double load = 0;
    double leverage = 0;
    for (int i = 0; i < manifold.point_count; ++i, ++row) {
        system_.solve(*row, effort);
        load += row->impulse;
        leverage += row->impulse * contact.radii[i];
    }
    system_.solve_friction(row[0], row[1], contact.friction * load);
    const double twist = std::abs(contact.friction * leverage);
    system_.set_impulse(row[2], std::min(std::max(system_.wanted_impulse(row[2]), -twist), twist));
    if (manifold.rolling_friction != 0)
        system_.solve_friction(row[3], row[4], manifold.rolling_friction * load);
}

void GroupSolver::solve_rows(Effort effort) {
    for (int i = 0; i < (effort == Effort::Push ? push_iterations : relax_iterations); ++i) {
        for (BodyRow& row : std::span(rows_).first(joint_row_count_)) system_.solve(row, effort);
        for (const Contact& contact : contacts_) solve_contact(contact, effort);
        for (const ArticulationId id : group_->articulations)
            step_->mechanisms[id].joint_rows().solve(effort);
    }
}

void GroupSolver::move() {
    for (BodyRow& row : rows_) {
        row.next_error = row.law.error + static_cast<float>(system_.speed(row)) * system_.substep;
        // A spring's law allows for the substep's motion already.
        if (row.law.kind == RowKind::Stop) row.law.error = row.next_error;
    }
    for (const ArticulationId id : group_->articulations) {
        step_->mechanisms[id].take_moving_speeds();
        step_->mechanisms[id].joint_rows().follow_motion();
    }
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const Velocity velocity = velocity_in(speeds_of(group_->bodies[i]));
        bodies_[i].travel.linear += velocity.linear;
        bodies_[i].travel.angular += velocity.angular;
    }
}

void GroupSolver::bounce(const Contact& contact) {
    const Manifold& manifold = *contact.manifold;
    for (BodyRow& row : std::span(rows_).subspan(contact.first_row, manifold.point_count)) {
        if (row.total_impulse + row.impulse == 0 ||
            -row.first_speed <= step_->state.settings.bounce_threshold)
            continue;
        system_.set_impulse(
            row, std::max(system_.wanted_impulse(row, -row.first_speed * manifold.bounciness), 0.0));
    }
}

void GroupSolver::take_substep(bool is_last) {
    for (const ArticulationId id : group_->articulations) step_->mechanisms[id].begin_substep();
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const Velocity& gain = bodies_[i].gain_per_substep;
        add_vectors(speeds_of(group_->bodies[i]), gain.linear, gain.angular);
    }
    free_speeds_ = system_.speeds;

    for (bool overloaded = true; overloaded;) {
        start_rows();
        solve_rows(Effort::Push);
        overloaded = false;
        for (const ArticulationId id : group_->articulations)
            overloaded |= step_->mechanisms[id].joint_rows().unfold_overloaded_drives();
    }
    move();
    solve_rows(Effort::Relax);
    for (int i = 0; is_last && i < push_iterations; ++i) {
        for (const Contact& contact : contacts_) {
            if (contact.manifold->bounciness > 0) bounce(contact);
        }
    }

    for (BodyRow& row : rows_) {
        row.total_impulse += row.impulse;
        row.law.error = row.next_error;
        for (int side = 0; side < 2; ++side) {
            if (Mechanism* mechanism = mechanism_of(row.bodies[side])) {
                mechanism->note_impulse(step_->state.link_place(row.bodies[side]).link,
                                        load_on(row.law, side).force * static_cast<float>(row.impulse));
            }
        }
    }
    for (const ArticulationId id : group_->articulations) step_->mechanisms[id].end_substep();
}

/// Impulses that overflowed would poison the next step too.
float GroupSolver::stored(const Row& row) const {
    const auto impulse = static_cast<float>(row.impulse * step_->state.impulse_duration / system_.substep);
    return std::isfinite(impulse) ? impulse : 0;
}

void GroupSolver::store_contact(const Contact& contact) {
    Manifold& manifold = *contact.manifold;
    const BodyRow* row = &rows_[contact.first_row];
    for (int i = 0; i < manifold.point_count; ++i, ++row) {
        manifold.impulses[i] = stored(*row);
        if (!std::isfinite(row->law.error)) continue;
        manifold.step_impulses[i] = static_cast<float>(row->total_impulse);
        manifold.points[i].separation = row->law.error;
    }
    manifold.friction_impulse = row[0].law.linear * stored(row[0]) + row[1].law.linear * stored(row[1]);
    manifold.twist_impulse = stored(row[2]);
    if (manifold.rolling_friction != 0)
        manifold.rolling_impulse =
            row[3].law.angular[1] * stored(row[3]) + row[4].law.angular[1] * stored(row[4]);
}

void GroupSolver::store_joint(Joint& joint, std::span<const BodyRow> rows) const {
    const Vector3 arm = anchors_of(step_->state, joint.definition).arms[1];
    const std::size_t ball_rows = rows.size() - joint.row_count;
    joint.load = {};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const JointRow& law = rows[i].law;
        const auto strength = static_cast<float>(rows[i].total_impulse / step_->delta_time);
        joint.load.force += law.linear * strength;
        joint.load.torque += (law.angular[1] - cross(arm, law.linear)) * strength;
        (i < ball_rows ? joint.ball_impulse[static_cast<int>(i)] : joint.row_impulses[i - ball_rows]) =
            stored(rows[i]);
    }
}

void GroupSolver::solve(const Step& step, const Group& group) {
    State& state = step.state;
    step_ = &step;
    group_ = &group;
    substeps_ = std::max(4, (2 * state.settings.solver_iterations + 1) / 3);
    system_.substep = step.delta_time / static_cast<float>(substeps_);
    system_.speeds.clear();
    bodies_.clear();
    rows_.clear();
    contacts_.clear();

    for (const ArticulationId id : group.articulations)
        step.mechanisms[id].begin_step(state, state.articulations[id], system_);
    for (const BodyId id : group.bodies) add_body(id);
    for (const JointId id : group.joints) add_joint(state.joints[id]);
    joint_row_count_ = rows_.size();
    for (const AwakeContact& contact : group.contacts) add_contact(contact);

    for (int substep = 1; substep <= substeps_; ++substep) take_substep(substep == substeps_);

    for (const ArticulationId id : group.articulations)
        step.mechanisms[id].end_step(step.delta_time, step.motions);
    const float share = 1 / static_cast<float>(substeps_);
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const Velocity& travel = bodies_[i].travel;
        step.motions[state.nodes[group.bodies[i]].awake_index] = {
            velocity_in(speeds_of(group.bodies[i])), {travel.linear * share, travel.angular * share}};
    }
    std::span<const BodyRow> rest = rows_;
    for (const JointId id : group.joints) {
        const std::size_t count = (state.joints[id].has_ball ? 3 : 0) + state.joints[id].row_count;
        store_joint(state.joints[id], rest.first(count));
        rest = rest.subspan(count);
    }
    for (const Contact& contact : contacts_) store_contact(contact);
}

}  // namespace sabot::adapter

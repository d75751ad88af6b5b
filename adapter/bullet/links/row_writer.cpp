#include "bullet/links/row_writer.h"

#include "bullet/state/point_drive.h"
#include "core/rotation_vector.h"

namespace sabot::adapter::bullet {
namespace {

/// The part of a joint's error that one substep's push undoes.
constexpr float closed_share = 0.8F;

/// One end of one of Bullet's rows.
struct RowSide {
    btMultiBody*& multibody;
    int& link;
    int& solver_body;
    int& jacobian;
    int& first_change;
    btVector3& linear;
    btVector3& angular;
    btVector3& turn;
};

RowSide side_of(btMultiBodySolverConstraint& row, int side) {
    if (side == 0) {
        return {
            row.m_multiBodyA,     row.m_linkA,          row.m_solverBodyIdA,      row.m_jacAindex,
            row.m_deltaVelAindex, row.m_contactNormal1, row.m_relpos1CrossNormal, row.m_angularComponentA};
    }
    return {row.m_multiBodyB,     row.m_linkB,          row.m_solverBodyIdB,      row.m_jacBindex,
            row.m_deltaVelBindex, row.m_contactNormal2, row.m_relpos2CrossNormal, row.m_angularComponentB};
}

FreeFlight flight_of(const Simulation& simulation, BodyId id) {
    return simulation.state.bodies[id].awake ? simulation.bodies[id]->flight : FreeFlight{};
}

/// How fast an anchor leaves its straight course, on its arc. A wild spin would feed on this, and gets less.
Vector3 swerve(Vector3 spin, Vector3 arm, float delta_time) {
    const Vector3 turn = spin * delta_time;
    return cross(turn, cross(spin, arm)) / (2 + 6 * sqr_magnitude(turn));
}

/// Of the points that had one in the last substep.
float mean_load(const btPersistentManifold& manifold) {
    float sum = 0;
    float count = 0;
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
        sum += manifold.getContactPoint(i).m_appliedImpulse;
        count += manifold.getContactPoint(i).m_appliedImpulse > 0 ? 1 : 0;
    }
    return count > 0 ? sum / count : 0;
}

/// An exact solver would put a face's whole load on whichever edge the rounding favours, where friction
/// cannot stop a turn. A trace of softness about the even load spreads it.
RowLaw evened(RowLaw law, float yield, float even_load) {
    /// In m/s: far above what rounding leaves in a gap, and far below what shows.
    constexpr float most_creep = 1e-4F;

    if (!(even_load > 0)) return law;
    law.softness = core::lesser(most_creep / even_load, 1e-4F * yield);
    law.target += law.softness * even_load;
    return law;
}

/// Hinges that are parallel but for rounding would lock a flat loop, or wrench it about to close a gap of
/// microns across its plane. A row that is this soft lets that be, and holds any true load.
float softness_in_loop(const MultiBody& multibody, const JointRow& row) {
    constexpr float firmness = 3e4F;
    const float bulk = row.turns() ? multibody.carried_moment(0) : multibody.total_mass();
    return bulk > 0 ? 1 / (firmness * bulk) : 0;
}

}  // namespace

void RowWriter::begin(float delta_time) {
    delta_time_ = delta_time;
    joints_.clear();
}

float RowWriter::attach(btMultiBodySolverConstraint& row, std::array<BodyId, 2> bodies, const JointRow& axis,
                        float& target) {
    btMultiBodyJacobianData& data = rows_.data;
    std::array<int, 2> sizes{};
    for (const int side : {0, 1}) {
        const float sign = side == 0 ? -1.F : 1.F;
        const Load load{axis.linear * sign, axis.angular[side] * sign};
        const BodyObject& body = *simulation_.bodies[bodies[side]];
        const RowSide end = side_of(row, side);
        end.linear = to_bullet(load.force);
        end.angular = to_bullet(load.torque);
        if (!simulation_.state.is_dynamic(bodies[side])) {
            const Velocity velocity = flight_of(simulation_, bodies[side]).end;
            target -= dot(load.force, velocity.linear) + dot(load.torque, velocity.angular);
        } else if (body.is_link()) {
            MultiBody& multibody = multibody_of(simulation_, body.place.articulation);
            end.multibody = &multibody;
            end.link = static_cast<int>(body.place.link) - 1;
            end.first_change = multibody.getCompanionId();
            end.jacobian = add_jacobian(data, sizes[side] = multibody.speed_count());
            multibody.fill_jacobian(body.place.link, load, &data.m_jacobians[end.jacobian]);
        } else {
            end.solver_body = body.rigid.getCompanionId();
            end.turn = body.rigid.getInvInertiaTensorWorld() * end.angular;
            end.jacobian = add_jacobian(data, sizes[side] = 6);
            const btVector3 shift = end.linear * body.rigid.getLinearFactor() * body.rigid.getInvMass();
            for (int i = 0; i < 6; ++i) {
                data.m_jacobians[end.jacobian + i] = (i < 3 ? end.angular : end.linear)[i % 3];
                data.m_deltaVelocitiesUnitImpulse[end.jacobian + i] = (i < 3 ? end.turn : shift)[i % 3];
            }
        }
    }
    // Within one articulation, the first end stands for both.
    const bool is_inner = row.m_multiBodyA != nullptr && row.m_multiBodyA == row.m_multiBodyB;
    for (int i = 0; is_inner && i < sizes[0]; ++i) {
        const float second = std::exchange(data.m_jacobians[row.m_jacBindex + i], 0);
        float& first = data.m_jacobians[row.m_jacAindex + i];
        first = i < 6 ? 0 : first + second;
    }
    float yield = 0;
    for (int side = 0; side < (is_inner ? 1 : 2); ++side) {
        const RowSide end = side_of(row, side);
        if (end.multibody != nullptr) {
            static_cast<MultiBody*>(end.multibody)
                ->respond(&data.m_jacobians[end.jacobian], &data.m_deltaVelocitiesUnitImpulse[end.jacobian]);
        }
        yield += yield_at(data, end.jacobian, sizes[side]);
    }
    return yield;
}

void RowWriter::add_contacts(PairId id) {
    const State& state = simulation_.state;
    const Pair& pair = state.pairs[id];
    // Bullet's impulses act on the first body.
    const auto [second, first] = state.bodies_of(pair);
    const Vector3 origin = simulation_.shapes[pair.shapes[0]].placed.position;
    for (std::size_t index = 0; index < pair.contacts.size(); ++index) {
        btPersistentManifold& manifold = *simulation_.pairs[id].manifolds[index];
        const float even_load = mean_load(manifold);
        for (int i = 0; i < pair.contacts[index].count; ++i) {
            const Vector3 position = pair.contacts[index].points[i].position;
            add_point({first, second}, manifold.getContactPoint(i),
                      {origin - state.bodies[first].center + position,
                       origin - state.bodies[second].center + position},
                      even_load);
        }
    }
}

void RowWriter::add_point(std::array<BodyId, 2> bodies, btManifoldPoint& point, std::array<Vector3, 2> arms,
                          float even_load) {
    const JointRow normal = row_along(from_bullet(point.m_normalWorldOnB), arms);
    const float free_speed =
        normal.speed_for({flight_of(simulation_, bodies[0]).end, flight_of(simulation_, bodies[1]).end});
    const float closing_speed = point.getDistance() / delta_time_;
    RowLaw law{.target = -point.m_combinedRestitution * free_speed - core::greater(closing_speed, 0),
               .push = core::greater(-closing_speed, 0),
               .low = 0};
    if (const std::optional drive = PointDrive::of(point)) {
        law.target += drive->parting_speed;
        law.high = drive->max_impulse;
    }
    btMultiBodySolverConstraint& contact = rows_.contacts.expand(blank_row());
    const float yield = attach(contact, bodies, normal, law.target);
    write_law(contact, evened(law, yield, even_load));
    contact.m_originalContactPoint = &point;
    contact.m_appliedImpulse = point.m_appliedImpulse;
    contact.m_frictionIndex = rows_.frictions.size();

    const auto add_friction = [&](const JointRow& axis, float friction, float target, float impulse) {
        const float grip = friction * point.m_appliedImpulse;
        RowLaw sticking{.target = target, .low = -grip, .high = grip};
        btMultiBodySolverConstraint& row = rows_.frictions.expand(blank_row());
        attach(row, bodies, axis, sticking.target);
        write_law(row, sticking);
        row.m_appliedImpulse = impulse;
        row.m_friction = friction;
        row.m_frictionIndex = rows_.contacts.size() - 1;
    };
    const std::array tangents{from_bullet(point.m_lateralFrictionDir1),
                              from_bullet(point.m_lateralFrictionDir2)};
    add_friction(row_along(tangents[0], arms), point.m_combinedFriction, point.m_contactMotion1,
                 point.m_appliedImpulseLateral1);
    add_friction(row_along(tangents[1], arms), point.m_combinedFriction, point.m_contactMotion2,
                 point.m_appliedImpulseLateral2);
    for (const Vector3 tangent : tangents) {
        if (point.m_combinedRollingFriction > 0)
            add_friction(row_about(tangent), point.m_combinedRollingFriction, 0, 0);
    }
}

void RowWriter::add_joint(JointId id) {
    Joint& joint = simulation_.state.joints[id];
    const JointDefinition& definition = joint.definition;
    const Body& a = simulation_.state.bodies[definition.bodies[0]];
    const Body& b = simulation_.state.bodies[definition.bodies[1]];
    const JointEnds ends{
        anchors_between(a, b, definition),
        rotations_between(a, b, definition),
        {flight_of(simulation_, definition.bodies[0]).end, flight_of(simulation_, definition.bodies[1]).end}};
    JointRows rows;
    build_rows(definition, ends, delta_time_, delta_time_, joint.twist, rows);
    const int ball_rows = definition.linear == std::array<Freedom, 3>{} ? 3 : 0;
    joints_.push_back({id, rows_.joints.size(), ball_rows, ball_rows + rows.size(), ends.anchors.arms});

    const Vector3 parting = swerve(ends.velocities[1].angular, ends.anchors.arms[1], delta_time_) -
                            swerve(ends.velocities[0].angular, ends.anchors.arms[0], delta_time_);
    for (int axis = 0; axis < ball_rows; ++axis) {
        JointRow row = ends.anchors.ball_row(axis);
        row.target_speed = -parting[axis];
        add_joint_row(definition, row, joint.lock_load.force[axis]);
    }
    for (int i = 0; i < rows.size(); ++i) add_joint_row(definition, rows[i], joint.row_forces[i]);
}

void RowWriter::add_joint_row(const JointDefinition& joint, const JointRow& row, float last_force) {
    RowLaw law{.target = row.target_speed - row.rate * row.error,
               .low = row.min_impulse,
               .high = row.kind == RowKind::SoftStop && row.error > 0 ? 0 : row.max_impulse};
    if (row.kind == RowKind::Stop && row.error > 0) {
        law.target = -row.error / delta_time_;
    } else if (row.kind <= RowKind::Stop) {
        law.push = -closed_share * row.error / delta_time_;
    }
    btMultiBodySolverConstraint& written = rows_.joints.expand(blank_row());
    const float yield = attach(written, joint.bodies, row, law.target);
    if (row.kind == RowKind::Spring || row.kind == RowKind::SoftStop) {
        law.softness = row.softness * (row.per_mass ? yield : 1);
        law = beatable(law, yield);
    }
    if (row.kind == RowKind::Lock && written.m_multiBodyA != nullptr &&
        written.m_multiBodyA == written.m_multiBodyB)
        law.softness = softness_in_loop(*static_cast<MultiBody*>(written.m_multiBodyA), row);
    write_law(written, law);
    written.m_appliedImpulse = last_force * delta_time_;
}

void RowWriter::push_along_arcs(const btAlignedObjectArray<btSolverBody>& bodies) {
    for (const WrittenJoint& written : joints_) {
        if (written.ball_rows == 0) continue;
        Vector3 parting;
        for (const int side : {0, 1}) {
            const int index = side_of(rows_.joints[written.first_row], side).solver_body;
            if (index < 0) continue;
            const Vector3 arm = written.arms[side];
            const Vector3 free_spin = from_bullet(bodies[index].m_angularVelocity);
            const Vector3 turn =
                (free_spin + from_bullet(bodies[index].getDeltaAngularVelocity())) * delta_time_;
            const Vector3 unforeseen =
                (core::rotation_by(turn) * arm - arm - cross(turn, arm)) / delta_time_ -
                swerve(free_spin, arm, delta_time_);
            parting += side == 0 ? -unforeseen : unforeseen;
        }
        for (int axis = 0; axis < written.ball_rows; ++axis)
            rows_.joints[written.first_row + axis].m_rhsPenetration -= closed_share * parting[axis];
    }
}

void RowWriter::record_joints() {
    for (const WrittenJoint& written : joints_) {
        Joint& joint = simulation_.state.joints[written.id];
        JointLoad load;
        joint.forget_forces();
        for (int i = 0; i < written.row_count; ++i) {
            const btMultiBodySolverConstraint& row = rows_.joints[written.first_row + i];
            const float force = row.m_appliedImpulse / delta_time_;
            load.force += from_bullet(row.m_contactNormal2) * force;
            load.torque += from_bullet(row.m_relpos2CrossNormal) * force;
            (i < written.ball_rows ? joint.lock_load.force[i] : joint.row_forces[i - written.ball_rows]) =
                force;
        }
        joint.load = {load.force, load.torque - cross(written.arms[1], load.force)};
        // Impulses that overflowed would poison the next step too.
        if (!std::isfinite(sqr_magnitude(joint.load.force) + sqr_magnitude(joint.load.torque))) {
            joint.forget_forces();
            joint.load = {};
        }
    }
}

}  // namespace sabot::adapter::bullet

// Bullet's own solver, fed with Bullet bodies and manifolds that mirror ours for the length of a step.

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "simd/sequential_impulse/sequential_impulse_solver.h"

#include "convert/bullet.h"
#include "simd/contacts/contact_rules.h"
#include "simd/sequential_impulse/bullet_joint.h"

namespace sabot::adapter::simd {
namespace {

using namespace core;

/// Gives access to the joints' rows, and to the velocities with which Bullet pushes overlapping bodies apart.
class BulletSolver final : public btSequentialImpulseConstraintSolver {
public:
    std::span<Motion> motions;
    std::vector<BulletJoint> joints;

private:
    template <class Visit>
    void for_joints(const Visit& visit) {
        int first_row = 0;
        for (const BulletJoint& joint : joints) {
            if (joint.row_count() > 0) visit(joint, &m_tmpSolverNonContactConstraintPool[first_row]);
            first_row += joint.row_count();
        }
    }

    void convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& info) override {
        btSequentialImpulseConstraintSolver::convertJoints(constraints, count, info);
        for_joints([](const BulletJoint& joint, btSolverConstraint* rows) { joint.soften(rows); });
    }

    btScalar solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                           const btContactSolverInfo& info) override {
        for_joints([](const BulletJoint& joint, const btSolverConstraint* rows) { joint.read_load(rows); });
        for (int i = 0; i < m_tmpSolverBodyPool.size(); ++i) {
            const btSolverBody& body = m_tmpSolverBodyPool[i];
            if (body.m_originalBody == nullptr) continue;
            motions[body.m_originalBody->getUserIndex()].mean_velocity = {
                from_bullet(body.m_pushVelocity),
                from_bullet(body.m_turnVelocity * info.m_splitImpulseTurnErp)};
        }
        return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyFinish(bodies, count, info);
    }
};

class SequentialImpulseSolver final : public Solver {
public:
    bool takes_substeps() const override { return false; }

    void solve(Simulation& simulation, const Batch& batch, float delta_time,
               std::span<Motion> motions) override {
        State& state = simulation.state;
        const float warm_start_scale =
            batch.old_impulse_duration > 0 ? delta_time / batch.old_impulse_duration : 1;
        make_room(motions.size(), batch.contacts.size());
        for (std::size_t i = 1; i < motions.size(); ++i) {
            const BodyId id = state.awake_bodies[i];
            motions[i] = {predict_flight(state, id, delta_time).end, {}};
            mirror_body(state.bodies[id], motions[i].velocity, bodies_[i]);
        }
        for (std::size_t i = 0; i < batch.contacts.size(); ++i) {
            mirror_contact(state, batch.contacts[i], warm_start_scale, manifolds_[i]);
        }

        mirror_joints(state, batch.joints, delta_time);
        solver_.motions = motions;
        solver_.solveGroup(body_pointers_.data(), static_cast<int>(motions.size()), manifold_pointers_.data(),
                           static_cast<int>(batch.contacts.size()), joint_pointers_.data(),
                           static_cast<int>(joint_pointers_.size()), settings(state, delta_time), nullptr,
                           nullptr);

        for (std::size_t i = 1; i < motions.size(); ++i) {
            const Velocity velocity{from_bullet(bodies_[i].getLinearVelocity()),
                                    from_bullet(bodies_[i].getAngularVelocity())};
            const Velocity push = motions[i].mean_velocity;
            motions[i] = {velocity, {velocity.linear + push.linear, velocity.angular + push.angular}};
        }
        for (std::size_t i = 0; i < batch.contacts.size(); ++i) {
            read_impulses(manifolds_[i], state.manifolds[batch.contacts[i].manifold]);
        }
    }

private:
    /// Bullet solves all islands as one, so all get the most that any body asks for.
    static int iteration_count(const State& state) {
        int most = 1;
        for (const BodyId id : state.awake_bodies) {
            if (!state.is_dynamic(id)) continue;
            const int own = state.bodies[id].parameters.solver_iterations;
            most = std::max(most, own != 0 ? own : state.settings.solver_iterations);
        }
        return most;
    }

    static btContactSolverInfo settings(const State& state, float delta_time) {
        btContactSolverInfo info;
        info.m_timeStep = delta_time;
        info.m_numIterations = iteration_count(state);
        info.m_restitutionVelocityThreshold = state.settings.bounce_threshold;
        info.m_solverMode = SOLVER_USE_WARMSTARTING | SOLVER_USE_2_FRICTION_DIRECTIONS |
                            SOLVER_ENABLE_FRICTION_DIRECTION_CACHING;
        return info;
    }

    void make_room(std::size_t body_count, std::size_t manifold_count) {
        while (bodies_.size() < body_count) {
            // Bullet numbers its bodies from one unguarded counter, and other worlds may be stepping.
            static std::mutex counter_mutex;
            const std::scoped_lock lock(counter_mutex);
            btRigidBody& body = bodies_.emplace_back(0, nullptr, nullptr);
            body.setUserIndex(static_cast<int>(body_pointers_.size()));
            // Bullet keeps a table of kinematic bodies by this index.
            body.setWorldArrayIndex(body.getUserIndex());
            body.setFlags(0);
            body_pointers_.push_back(&body);
        }
        while (manifolds_.size() < manifold_count) manifold_pointers_.push_back(&manifolds_.emplace_back());
    }

    static void mirror_body(const Body& body, const Velocity& velocity, btRigidBody& mirror) {
        const bool kinematic = body.parameters.kinematic;
        mirror.setMassProps(kinematic ? 0 : body.mass.mass, {0, 0, 0});
        mirror.setCollisionFlags(kinematic ? btCollisionObject::CF_KINEMATIC_OBJECT : 0);
        mirror.setInvInertiaDiagLocal(
            to_bullet(kinematic ? Vector3{} : scale(body.root_inverse_inertia, body.root_inverse_inertia)));
        mirror.setLinearFactor(to_bullet(without_axes(splat(1), body.parameters.frozen_position)));
        mirror.setCenterOfMassTransform(btTransform(to_bullet(inertia_axes(body)), to_bullet(body.center)));
        mirror.setLinearVelocity(to_bullet(velocity.linear));
        mirror.setAngularVelocity(to_bullet(velocity.angular));
    }

    void mirror_joints(State& state, std::span<const JointId> joints, float delta_time) {
        solver_.joints.clear();
        solver_.joints.reserve(joints.size());
        joint_pointers_.clear();
        for (const JointId id : joints) {
            Joint& joint = state.joints[id];
            const auto mirror = [&](int side) -> btRigidBody& {
                return bodies_[state.nodes[joint.definition.bodies[side]].awake_index];
            };
            joint_pointers_.push_back(
                &solver_.joints.emplace_back(state, joint, mirror(0), mirror(1), delta_time));
        }
    }

    /// Bullet's normals and impulses act on the first body, ours on the second.
    void mirror_contact(const State& state, const AwakeContact& contact, float warm_start_scale,
                        btPersistentManifold& mirror) {
        const Manifold& manifold = state.manifolds[contact.manifold];
        const btRigidBody& a = bodies_[state.nodes[contact.bodies[0]].awake_index];
        const btRigidBody& b = bodies_[state.nodes[contact.bodies[1]].awake_index];
        mirror.setBodies(&a, &b);
        mirror.setContactProcessingThreshold(BT_LARGE_FLOAT);
        mirror.setNumContacts(manifold.point_count);

        const float grip = friction_scale(state.settings, manifold.point_count);
        const Vector3 friction =
            manifold.friction_impulse * (-warm_start_scale / static_cast<float>(manifold.point_count));
        for (int i = 0; i < manifold.point_count; ++i) {
            const btVector3 position = a.getCenterOfMassPosition() + to_bullet(manifold.points[i].position);
            const Vector3 velocity =
                from_bullet(a.getVelocityInLocalPoint(position - a.getCenterOfMassPosition()) -
                            b.getVelocityInLocalPoint(position - b.getCenterOfMassPosition()));
            // Bullet limits its two tangents separately. One along the slip makes that the same in all
            // headings.
            const Vector3 slip = velocity - manifold.normal * dot(velocity, manifold.normal);
            const bool slipping = sqr_magnitude(slip) > 1e-4F;
            const Vector3 tangent = slipping ? normalized(slip) : perpendicular(manifold.normal);
            const Vector3 bitangent = cross(manifold.normal, tangent);

            btManifoldPoint& point = mirror.getContactPoint(i) = btManifoldPoint(
                {0, 0, 0}, {0, 0, 0}, to_bullet(-manifold.normal), manifold.points[i].separation);
            point.m_positionWorldOnA = position;
            point.m_positionWorldOnB = position;
            point.m_combinedFriction =
                grip * (slipping ? manifold.dynamic_friction : manifold.static_friction);
            point.m_combinedRollingFriction = manifold.rolling_friction;
            point.m_combinedRestitution = manifold.bounciness;
            point.m_contactPointFlags = BT_CONTACT_FLAG_LATERAL_FRICTION_INITIALIZED;
            point.m_lateralFrictionDir1 = to_bullet(tangent);
            point.m_lateralFrictionDir2 = to_bullet(bitangent);
            point.m_appliedImpulse = manifold.impulses[i] * warm_start_scale;
            point.m_appliedImpulseLateral1 = dot(friction, tangent);
            point.m_appliedImpulseLateral2 = dot(friction, bitangent);
        }
    }

    static void read_impulses(const btPersistentManifold& mirror, Manifold& manifold) {
        manifold.friction_impulse = {};
        manifold.twist_impulse = 0;
        for (int i = 0; i < manifold.point_count; ++i) {
            const btManifoldPoint& point = mirror.getContactPoint(i);
            manifold.impulses[i] = point.m_appliedImpulse;
            manifold.friction_impulse -=
                from_bullet(point.m_lateralFrictionDir1 * point.m_appliedImpulseLateral1 +
                            point.m_lateralFrictionDir2 * point.m_appliedImpulseLateral2);
        }
        manifold.step_impulses = manifold.impulses;
    }

    BulletSolver solver_;
    /// By awake index.
    std::deque<btRigidBody> bodies_;
    std::deque<btPersistentManifold> manifolds_;
    std::vector<btCollisionObject*> body_pointers_;
    std::vector<btPersistentManifold*> manifold_pointers_;
    std::vector<btTypedConstraint*> joint_pointers_;
};

}  // namespace

std::unique_ptr<Solver> make_sequential_impulse_solver() {
    return std::make_unique<SequentialImpulseSolver>();
}

}  // namespace sabot::adapter::simd

// Stock Bullet: btDiscreteDynamicsWorld with its default parts and settings.

#include <btBulletDynamicsCommon.h>

#include <cmath>

#include "drivers/bullet_math.h"
#include "drivers/driver.h"
#include "suite/clocks.h"

namespace sabot::bench {
namespace {

btVector3 to_bullet(Vector3 v) { return {v.x, v.y, v.z}; }
btQuaternion to_bullet(Quaternion q) { return {q.x, q.y, q.z, q.w}; }
Vector3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
Quaternion from_bullet(const btQuaternion& q) { return {q.x(), q.y(), q.z(), q.w()}; }

struct TimedSolver : btSequentialImpulseConstraintSolver {
    btScalar solveGroup(btCollisionObject** bodies, int body_count, btPersistentManifold** manifolds,
                        int manifold_count, btTypedConstraint** joints, int joint_count,
                        const btContactSolverInfo& info, btIDebugDraw* drawer,
                        btDispatcher* dispatcher) override {
        const ScopeTimer timer(seconds);
        return btSequentialImpulseConstraintSolver::solveGroup(bodies, body_count, manifolds, manifold_count,
                                                               joints, joint_count, info, drawer, dispatcher);
    }

    double seconds = 0;
};

/// Does nothing but time the stages, which it divides as Sabot divides its own.
class TimedWorld : public btDiscreteDynamicsWorld {
    using Base = btDiscreteDynamicsWorld;

public:
    TimedWorld(btDispatcher& dispatcher, btBroadphaseInterface& broad_phase, TimedSolver& solver,
               btCollisionConfiguration& configuration)
        : Base(&dispatcher, &broad_phase, &solver, &configuration), solver_(solver) {}

    StageTimes timed_step() {
        times_ = {};
        solver_.seconds = 0;
        stepSimulation(time_step, 0);
        times_.solver = solver_.seconds;
        // Collision detection calls the broad phase, and the walk over the islands calls the solver.
        times_.narrow_phase -= times_.broad_phase;
        times_.islands -= times_.solver;
        return times_;
    }

private:
    // The tree looks for most of its pairs while it is being given the new bounds.
    void updateAabbs() override {
        const ScopeTimer timer(times_.broad_phase);
        Base::updateAabbs();
    }
    void computeOverlappingPairs() override {
        const ScopeTimer timer(times_.broad_phase);
        Base::computeOverlappingPairs();
    }
    void performDiscreteCollisionDetection() override {
        const ScopeTimer timer(times_.narrow_phase);
        Base::performDiscreteCollisionDetection();
    }
    void calculateSimulationIslands() override {
        const ScopeTimer timer(times_.islands);
        Base::calculateSimulationIslands();
    }
    void solveConstraints(btContactSolverInfo& info) override {
        const ScopeTimer timer(times_.islands);
        Base::solveConstraints(info);
    }
    void updateActivationState(btScalar seconds) override {
        const ScopeTimer timer(times_.islands);
        Base::updateActivationState(seconds);
    }
    void predictUnconstraintMotion(btScalar seconds) override {
        const ScopeTimer timer(times_.integration);
        Base::predictUnconstraintMotion(seconds);
    }
    void integrateTransforms(btScalar seconds) override {
        const ScopeTimer timer(times_.integration);
        Base::integrateTransforms(seconds);
    }

    TimedSolver& solver_;
    StageTimes times_;
};

std::unique_ptr<btCollisionShape> create_shape(const Shape& shape) {
    switch (shape.kind) {
        case Shape::Kind::Sphere:
            return std::make_unique<btSphereShape>(shape.radius);
        case Shape::Kind::Box:
            return std::make_unique<btBoxShape>(to_bullet(shape.size / 2));
        case Shape::Kind::Capsule:
            return std::make_unique<btCapsuleShape>(shape.radius, shape.height - 2 * shape.radius);
        case Shape::Kind::Hull:
            return std::make_unique<btConvexHullShape>(&shape.points.front().x,
                                                       static_cast<int>(shape.points.size()),
                                                       static_cast<int>(sizeof(Vector3)));
    }
    return nullptr;
}

class BulletDriver final : public Driver {
public:
    explicit BulletDriver(const Scene& scene) {
        world_.setGravity(to_bullet(gravity));
        for (const Shape& shape : scene.shapes) shapes_.push_back(create_shape(shape));
        for (const Bounds& wall : scene.walls) {
            shapes_.push_back(std::make_unique<btBoxShape>(to_bullet(wall.size() / 2)));
            add_body(*shapes_.back(), 0, wall.center(), {});
        }
        if (!scene.terrain.indices.empty()) add_terrain(scene.terrain);
        first_dynamic_ = bodies_.size();
        for (const Body& body : scene.bodies) {
            btRigidBody& added = add_body(*shapes_[body.shape], body_mass, body.position, body.rotation);
            if (!scene.allow_sleep) added.setActivationState(DISABLE_DEACTIVATION);
        }
        for (const Pin& joint : scene.joints) add_joint(joint);
    }

    // Bullet searches every pair for each body that leaves, which would take longer than the benchmark.
    ~BulletDriver() override {
        btOverlappingPairCache& pairs = *broad_phase_.getOverlappingPairCache();
        while (const int count = pairs.getNumOverlappingPairs()) {
            const btBroadphasePair& last = pairs.getOverlappingPairArray()[count - 1];
            pairs.removeOverlappingPair(last.m_pProxy0, last.m_pProxy1, &dispatcher_);
        }
        for (const auto& joint : joints_) world_.removeConstraint(joint.get());
    }

    void step() override { times_ = world_.timed_step(); }

    void add_impulse(int body, Vector3 impulse) override {
        dynamic(body).activate();
        dynamic(body).applyCentralImpulse(to_bullet(impulse));
    }

    BodyState state(int index) const override {
        const btRigidBody& body = dynamic(index);
        return {from_bullet(body.getCenterOfMassPosition()), from_bullet(body.getOrientation()),
                from_bullet(body.getLinearVelocity()), body.isActive()};
    }

    std::optional<float> cast(const Ray& ray) const override {
        const btVector3 from = to_bullet(ray.origin);
        const btVector3 to = to_bullet(ray.origin + ray.direction * ray_length);
        btCollisionWorld::ClosestRayResultCallback hit(from, to);
        world_.rayTest(from, to, hit);
        return hit.hasHit() ? std::optional(hit.m_closestHitFraction * ray_length) : std::nullopt;
    }

    std::optional<StageTimes> stage_times() const override { return times_; }

private:
    btRigidBody& dynamic(int body) const { return *bodies_[first_dynamic_ + body]; }

    btRigidBody& add_body(btCollisionShape& shape, float mass, Vector3 position, Quaternion rotation) {
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape);
        if (mass > 0) shape.calculateLocalInertia(mass, info.m_localInertia);
        info.m_startWorldTransform = btTransform(to_bullet(rotation), to_bullet(position));
        // Bullet multiplies the frictions of a pair.
        info.m_friction = std::sqrt(friction);
        info.m_angularDamping = angular_damping;
        bodies_.push_back(std::make_unique<btRigidBody>(info));
        world_.addRigidBody(bodies_.back().get());
        return *bodies_.back();
    }

    void add_terrain(const Terrain& terrain) {
        btIndexedMesh part;
        part.m_numVertices = static_cast<int>(terrain.vertices.size());
        part.m_vertexBase = reinterpret_cast<const unsigned char*>(terrain.vertices.data());
        part.m_vertexStride = sizeof(Vector3);
        part.m_numTriangles = static_cast<int>(terrain.indices.size() / 3);
        part.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(terrain.indices.data());
        part.m_triangleIndexStride = 3 * sizeof(std::uint32_t);
        triangles_.addIndexedMesh(part);
        // The quantised tree has 21 bits for a triangle's index.
        const bool quantised = part.m_numTriangles < 1 << 21;
        shapes_.push_back(std::make_unique<btBvhTriangleMeshShape>(&triangles_, quantised));
        add_body(*shapes_.back(), 0, {}, {});
    }

    void add_joint(const Pin& joint) {
        btRigidBody& other = joint.other ? dynamic(*joint.other) : btTypedConstraint::getFixedBody();
        joints_.push_back(std::make_unique<btPoint2PointConstraint>(
            dynamic(joint.body), other, to_bullet(joint.anchor), to_bullet(joint.other_anchor)));
        world_.addConstraint(joints_.back().get(), /*disableCollisionsBetweenLinkedBodies=*/true);
    }

    NativeBulletMath native_math_;
    btTriangleIndexVertexArray triangles_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    std::vector<std::unique_ptr<btTypedConstraint>> joints_;
    std::size_t first_dynamic_ = 0;

    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broad_phase_;
    TimedSolver solver_;
    TimedWorld world_{dispatcher_, broad_phase_, solver_, configuration_};
    StageTimes times_;
};

}  // namespace

std::unique_ptr<Driver> create_bullet_driver(const Scene& scene, const DriverSettings& /*settings*/) {
    return std::make_unique<BulletDriver>(scene);
}

}  // namespace sabot::bench

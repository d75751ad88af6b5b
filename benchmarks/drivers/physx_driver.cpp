// The bare PhysX 4.1 SDK at the settings of a new Unity project. It is spared what Unity adds on top: shapes
// are shared between bodies, nothing is filtered, only triggers report, and no poses are copied out.

#include <PxPhysicsAPI.h>

#include <numbers>

#include "drivers/driver.h"

namespace sabot::bench {
namespace {

using namespace physx;

constexpr PxU32 position_iterations = 6;
constexpr PxU32 velocity_iterations = 1;
constexpr float contact_offset = 0.01F;
constexpr float bounce_threshold = 2;
constexpr float sleep_threshold = 0.005F;
constexpr float max_depenetration_velocity = 10;
constexpr float max_angular_velocity = 50;

PxVec3 to_physx(Vector3 v) { return {v.x, v.y, v.z}; }
PxQuat to_physx(Quaternion q) { return {q.x, q.y, q.z, q.w}; }
Vector3 from_physx(const PxVec3& v) { return {v.x, v.y, v.z}; }
Quaternion from_physx(const PxQuat& q) { return {q.x, q.y, q.z, q.w}; }

struct Release {
    void operator()(auto* object) const { object->release(); }
};
template <class T>
using Owned = std::unique_ptr<T, Release>;

template <class T>
T* checked(T* created) {
    if (!created) throw std::runtime_error("PhysX could not build the scene");
    return created;
}

template <bool Continuous>
PxFilterFlags collide_everything(PxFilterObjectAttributes a, PxFilterData, PxFilterObjectAttributes b,
                                 PxFilterData, PxPairFlags& pair, const void*, PxU32) {
    pair = PxFilterObjectIsTrigger(a) || PxFilterObjectIsTrigger(b) ? PxPairFlag::eTRIGGER_DEFAULT
                                                                    : PxPairFlag::eCONTACT_DEFAULT;
    if (Continuous) pair |= PxPairFlag::eDETECT_CCD_CONTACT;
    return {};
}

class TriggerCounter final : public PxSimulationEventCallback {
public:
    long count = 0;

private:
    void onTrigger(PxTriggerPair*, PxU32 pairs) override { count += pairs; }
    void onConstraintBreak(PxConstraintInfo*, PxU32) override {}
    void onWake(PxActor**, PxU32) override {}
    void onSleep(PxActor**, PxU32) override {}
    void onContact(const PxContactPairHeader&, const PxContactPair*, PxU32) override {}
    void onAdvance(const PxRigidBody* const*, const PxTransform*, PxU32) override {}
};

PxBroadPhaseType::Enum broad_phase_type(const std::string& name) {
    if (name == "sap") return PxBroadPhaseType::eSAP;
    if (name == "abp") return PxBroadPhaseType::eABP;
    throw std::invalid_argument("PhysX's broad phase is sap or abp, not '" + name + "'");
}

class PhysXDriver final : public Driver {
public:
    PhysXDriver(const Scene& scene, const DriverSettings& settings) : source_(scene) {
        PxRegisterHeightFields(*physics_);
        create_scene(settings);
        for (const Bounds& wall : scene.walls) {
            add_static(PxBoxGeometry(to_physx(wall.size() / 2)), wall.center());
        }
        if (!scene.terrain.indices.empty()) add_static(PxTriangleMeshGeometry(cook(scene.terrain)), {});
        for (const Bounds& trigger : scene.triggers)
            add_static(PxBoxGeometry(to_physx(trigger.size() / 2)), trigger.center(), true);
        for (const Shape& shape : scene.shapes) shapes_.push_back(create_shape(shape));
        for (const PxShape* shape : shapes_)
            probes_.push_back({shape->getGeometry(), shape->getLocalPose().q});
        for (const Part& part : scene.parts) {
            PxShape* shape = parts_.emplace_back(create_shape(scene.shapes[part.shape]));
            shape->setLocalPose({to_physx(part.center), shape->getLocalPose().q});
        }
        if (scene.field.side > 0) add_field(scene.field);
        for (const Body& prop : scene.props) {
            PxRigidStatic* actor =
                checked(physics_->createRigidStatic({to_physx(prop.position), to_physx(prop.rotation)}));
            actor->attachShape(*shapes_[prop.shape]);
            scene_->addActor(*actor);
        }
        for (const Walker& walker : scene.walkers) add_walker(walker);
        for (const Body& body : scene.bodies) bodies_.push_back(create_body(body));
        for (const Pin& joint : scene.joints) add_joint(joint);
    }

    void respawn(int body) override {
        bodies_[body]->release();
        bodies_[body] = create_body(source_.bodies[body]);
    }
    long trigger_events() const override { return triggers_.count; }

    void step() override {
        scene_->simulate(time_step);
        scene_->fetchResults(/*block=*/true);
    }

    void add_impulse(int body, Vector3 impulse) override {
        bodies_[body]->addForce(to_physx(impulse), PxForceMode::eIMPULSE);
    }

    BodyState state(int index) const override {
        const PxRigidDynamic& body = *bodies_[index];
        const PxTransform pose = body.getGlobalPose();
        return {from_physx(pose.p), from_physx(pose.q), from_physx(body.getLinearVelocity()),
                !body.isSleeping()};
    }

    std::optional<float> cast(const Ray& ray) const override {
        PxRaycastBuffer hit;
        scene_->raycast(to_physx(ray.origin), to_physx(ray.direction), ray_length, hit);
        return hit.hasBlock ? std::optional(hit.block.distance) : std::nullopt;
    }

    std::optional<float> cast_shape(const ShapeQuery& query) const override {
        PxSweepBuffer hit;
        scene_->sweep(probes_[query.shape].geometry.any(), pose_of(query), to_physx(query.direction),
                      ray_length, hit);
        return hit.hasBlock ? std::optional(hit.block.distance) : std::nullopt;
    }

    int overlap(const ShapeQuery& query) const override {
        thread_local PxOverlapHit found[max_overlaps];
        PxOverlapBuffer hits(found, max_overlaps);
        scene_->overlap(probes_[query.shape].geometry.any(), pose_of(query), hits);
        return static_cast<int>(hits.getNbAnyHits());
    }

    void move_kinematic(int body, Vector3 position, Quaternion rotation) override {
        bodies_[body]->setKinematicTarget({to_physx(position), to_physx(rotation)});
    }
    void walk(int walker, Vector3 motion) override {
        constexpr float min_move_distance = 0.001F;
        walkers_[walker]->move(to_physx(motion), min_move_distance, time_step, {});
    }
    Vector3 walker_position(int walker) const override {
        return from_physx(toVec3(walkers_[walker]->getPosition()));
    }

private:
    /// A shape as queries take it.
    struct Probe {
        PxGeometryHolder geometry;
        PxQuat rotation;
    };

    PxTransform pose_of(const ShapeQuery& query) const {
        return {to_physx(query.position), to_physx(query.rotation) * probes_[query.shape].rotation};
    }

    void create_scene(const DriverSettings& settings) {
        // The caller sleeps while workers run, and does their work itself when there are none.
        dispatcher_.reset(checked(PxDefaultCpuDispatcherCreate(settings.threads > 1 ? settings.threads : 0)));
        PxSceneDesc description(physics_->getTolerancesScale());
        description.cpuDispatcher = dispatcher_.get();
        description.filterShader = source_.continuous ? collide_everything<true> : collide_everything<false>;
        description.simulationEventCallback = &triggers_;
        if (source_.continuous) description.flags |= PxSceneFlag::eENABLE_CCD;
        description.gravity = to_physx(source_.gravity);
        description.broadPhaseType = broad_phase_type(settings.broad_phase);
        description.solverType = PxSolverType::ePGS;
        description.frictionType = PxFrictionType::ePATCH;
        description.flags |= PxSceneFlag::eENABLE_PCM;
        description.bounceThresholdVelocity = bounce_threshold;
        scene_.reset(checked(physics_->createScene(description)));
    }

    PxTriangleMesh* cook(const Terrain& terrain) {
        // The faster of its two mesh trees, and Unity's default.
        PxCookingParams parameters = cooking_->getParams();
        parameters.midphaseDesc = PxMeshMidPhase::eBVH34;
        cooking_->setParams(parameters);

        PxTriangleMeshDesc mesh;
        mesh.points.count = static_cast<PxU32>(terrain.vertices.size());
        mesh.points.stride = sizeof(Vector3);
        mesh.points.data = terrain.vertices.data();
        mesh.triangles.count = static_cast<PxU32>(terrain.indices.size() / 3);
        mesh.triangles.stride = 3 * sizeof(std::uint32_t);
        mesh.triangles.data = terrain.indices.data();
        return checked(cooking_->createTriangleMesh(mesh, physics_->getPhysicsInsertionCallback()));
    }

    PxConvexMesh* cook(const std::vector<Vector3>& points) {
        PxConvexMeshDesc hull;
        hull.points.count = static_cast<PxU32>(points.size());
        hull.points.stride = sizeof(Vector3);
        hull.points.data = points.data();
        hull.flags = PxConvexFlag::eCOMPUTE_CONVEX;
        return checked(cooking_->createConvexMesh(hull, physics_->getPhysicsInsertionCallback()));
    }

    PxShape* create_shape(const PxGeometry& geometry, const PxQuat& rotation = PxQuat(PxIdentity)) {
        PxShape* shape = checked(physics_->createShape(geometry, *material_));
        shape->setLocalPose(PxTransform(rotation));
        shape->setContactOffset(contact_offset);
        return shape;
    }

    PxShape* create_shape(const Shape& shape) {
        switch (shape.kind) {
            case Shape::Kind::Sphere:
                return create_shape(PxSphereGeometry(shape.radius));
            case Shape::Kind::Box:
                return create_shape(PxBoxGeometry(to_physx(shape.size / 2)));
            case Shape::Kind::Capsule:
                // Its capsules lie along X.
                return create_shape(PxCapsuleGeometry(shape.radius, shape.height / 2 - shape.radius),
                                    PxQuat(std::numbers::pi_v<float> / 2, {0, 0, 1}));
            case Shape::Kind::Hull:
                return create_shape(PxConvexMeshGeometry(cook(shape.points)));
        }
        return nullptr;
    }

    void add_static(const PxGeometry& geometry, Vector3 position, bool trigger = false) {
        PxRigidStatic* actor = checked(physics_->createRigidStatic(PxTransform(to_physx(position))));
        PxShape* shape = create_shape(geometry);
        if (trigger) shape->setFlags(PxShapeFlag::eTRIGGER_SHAPE | PxShapeFlag::eSCENE_QUERY_SHAPE);
        actor->attachShape(*shape);
        scene_->addActor(*actor);
    }

    void add_field(const HeightGrid& field) {
        // Its rows follow each other along X.
        std::vector<PxHeightFieldSample> samples(field.heights.size());
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const float height = field.heights[i % field.side * field.side + i / field.side];
            samples[i].height = static_cast<PxI16>(height / HeightGrid::quantum);
            samples[i].setTessFlag();
        }
        PxHeightFieldDesc description;
        description.nbRows = description.nbColumns = field.side;
        description.samples.data = samples.data();
        description.samples.stride = sizeof(PxHeightFieldSample);
        PxHeightField* cooked =
            checked(cooking_->createHeightField(description, physics_->getPhysicsInsertionCallback()));
        add_static(PxHeightFieldGeometry(cooked, {}, HeightGrid::quantum, field.cell, field.cell),
                   field.corner());
    }

    void add_walker(const Walker& walker) {
        if (!controllers_) controllers_.reset(checked(PxCreateControllerManager(*scene_)));
        PxCapsuleControllerDesc description;
        description.position = {walker.position.x, walker.position.y, walker.position.z};
        description.radius = Walker::radius;
        description.height = Walker::height - 2 * Walker::radius;
        description.contactOffset = Walker::skin_width;
        description.stepOffset = Walker::step_offset;
        description.material = material_;
        walkers_.push_back(checked(controllers_->createController(description)));
    }

    void add_hinge(const Pin& joint, PxRigidActor* other) {
        PxRevoluteJoint* hinge =
            checked(PxRevoluteJointCreate(*physics_, other, PxTransform(to_physx(joint.other_anchor)),
                                          bodies_[joint.body], PxTransform(to_physx(joint.anchor))));
        hinge->setRevoluteJointFlag(PxRevoluteJointFlag::eDRIVE_ENABLED, joint.motor_speed != 0);
        hinge->setConstraintFlag(PxConstraintFlag::eDRIVE_LIMITS_ARE_FORCES, true);
        hinge->setDriveVelocity(joint.motor_speed);
        hinge->setDriveForceLimit(motor_torque);
    }

    void add_joint(const Pin& joint) {
        constexpr float degree = std::numbers::pi_v<float> / 180;
        // Its joints twist about X.
        const PxQuat axes(90 * degree, {0, 0, 1});
        PxRigidActor* other = joint.other ? bodies_[*joint.other] : nullptr;
        if (joint.hinged) {
            add_hinge(joint, other);
            return;
        }
        const PxTransform frames[]{{to_physx(joint.other_anchor), axes}, {to_physx(joint.anchor), axes}};
        if (!joint.limited) {
            checked(PxSphericalJointCreate(*physics_, other, frames[0], bodies_[joint.body], frames[1]));
            return;
        }
        PxD6Joint* limited =
            checked(PxD6JointCreate(*physics_, other, frames[0], bodies_[joint.body], frames[1]));
        for (const auto axis : {PxD6Axis::eTWIST, PxD6Axis::eSWING1, PxD6Axis::eSWING2})
            limited->setMotion(axis, PxD6Motion::eLIMITED);
        limited->setTwistLimit({-twist_limit * degree, twist_limit * degree});
        limited->setSwingLimit({swing_limit * degree, swing_limit * degree});
    }

    PxRigidDynamic* create_body(const Body& body) {
        const PxTransform pose(to_physx(body.position), to_physx(body.rotation));
        PxRigidDynamic* actor = checked(physics_->createRigidDynamic(pose));
        actor->attachShape(*shapes_[body.shape]);
        for (PxShape* part : parts_) actor->attachShape(*part);
        actor->setLinearVelocity(to_physx(body.velocity));
        actor->setRigidBodyFlag(PxRigidBodyFlag::eENABLE_CCD, source_.continuous);
        PxRigidBodyExt::setMassAndUpdateInertia(*actor, body.mass);
        actor->setRigidBodyFlag(PxRigidBodyFlag::eKINEMATIC, body.kinematic);
        actor->setAngularDamping(angular_damping);
        actor->setSolverIterationCounts(position_iterations, velocity_iterations);
        actor->setSleepThreshold(source_.allow_sleep ? sleep_threshold : 0);
        actor->setMaxDepenetrationVelocity(max_depenetration_velocity);
        actor->setMaxAngularVelocity(max_angular_velocity);
        scene_->addActor(*actor);
        return actor;
    }

    const Scene& source_;
    TriggerCounter triggers_;
    PxDefaultAllocator allocator_;
    PxDefaultErrorCallback errors_;
    Owned<PxFoundation> foundation_{checked(PxCreateFoundation(PX_PHYSICS_VERSION, allocator_, errors_))};
    /// Owns every actor, shape, mesh and material.
    Owned<PxPhysics> physics_{checked(PxCreateBasePhysics(PX_PHYSICS_VERSION, *foundation_, {}))};
    Owned<PxCooking> cooking_{
        checked(PxCreateCooking(PX_PHYSICS_VERSION, *foundation_, PxCookingParams(PxTolerancesScale())))};
    Owned<PxDefaultCpuDispatcher> dispatcher_;
    Owned<PxScene> scene_;
    Owned<PxControllerManager> controllers_;
    PxMaterial* material_ =
        checked(physics_->createMaterial(source_.friction, source_.friction, source_.bounciness));
    std::vector<PxShape*> shapes_;
    std::vector<Probe> probes_;
    std::vector<PxShape*> parts_;
    std::vector<PxController*> walkers_;
    std::vector<PxRigidDynamic*> bodies_;
};

}  // namespace

std::unique_ptr<Driver> create_physx_driver(const Scene& scene, const DriverSettings& settings) {
    return std::make_unique<PhysXDriver>(scene, settings);
}

}  // namespace sabot::bench

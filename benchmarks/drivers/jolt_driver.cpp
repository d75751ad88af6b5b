// Jolt at its default solver settings.

// Jolt's other headers need this one first.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/GroupFilter.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <algorithm>

#include "drivers/driver.h"

namespace sabot::bench {
namespace {

JPH::Vec3 to_jolt(Vector3 v) { return {v.x, v.y, v.z}; }
JPH::Quat to_jolt(Quaternion q) { return {q.x, q.y, q.z, q.w}; }
Vector3 from_jolt(JPH::Vec3 v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
Quaternion from_jolt(JPH::Quat q) { return {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}; }

constexpr JPH::ObjectLayer static_layer = 0;
constexpr JPH::ObjectLayer moving_layer = 1;

/// A tree for what moves and one for what does not. Jolt only asks about bodies that move, and those meet
/// both.
struct TwoTrees final : JPH::BroadPhaseLayerInterface {
    JPH::uint GetNumBroadPhaseLayers() const override { return 2; }
    JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return JPH::BroadPhaseLayer(static_cast<JPH::BroadPhaseLayer::Type>(layer));
    }
#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
    const char* GetBroadPhaseLayerName(JPH::BroadPhaseLayer /*layer*/) const override { return "layer"; }
#endif
};

/// A jointed body's group is its own index, and its subgroup that of the body it hangs from.
struct JointedBodiesPass final : JPH::GroupFilter {
    bool CanCollide(const JPH::CollisionGroup& a, const JPH::CollisionGroup& b) const override {
        return a.GetSubGroupID() != b.GetGroupID() && b.GetSubGroupID() != a.GetGroupID();
    }
};

/// Leaves each body at its first hit.
struct BodyCounter final : JPH::CollideShapeCollector {
    int count = 0;

    void AddHit(const JPH::CollideShapeResult& /*hit*/) override {
        ++count;
        ForceEarlyOut();
    }
    void OnBodyEnd() override { ResetEarlyOutFraction(); }
};

struct Library {
    Library() {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    ~Library() {
        JPH::UnregisterTypes();
        delete JPH::Factory::sInstance;
        JPH::Factory::sInstance = nullptr;
    }
};

JPH::ShapeRefC checked(const JPH::ShapeSettings& settings) {
    const JPH::ShapeSettings::ShapeResult result = settings.Create();
    if (result.HasError()) throw std::runtime_error(result.GetError().c_str());
    return result.Get();
}

JPH::ShapeRefC create_shape(const Shape& shape) {
    switch (shape.kind) {
        case Shape::Kind::Sphere:
            return new JPH::SphereShape(shape.radius);
        case Shape::Kind::Box:
            return new JPH::BoxShape(to_jolt(shape.size / 2), std::min(JPH::cDefaultConvexRadius,
                                                                       to_jolt(shape.size / 2).ReduceMin()));
        case Shape::Kind::Capsule:
            return new JPH::CapsuleShape(shape.height / 2 - shape.radius, shape.radius);
        case Shape::Kind::Hull: {
            JPH::Array<JPH::Vec3> points;
            for (const Vector3 point : shape.points) points.push_back(to_jolt(point));
            return checked(JPH::ConvexHullShapeSettings(points));
        }
    }
    return nullptr;
}

JPH::ShapeRefC create_shape(const Terrain& terrain) {
    JPH::VertexList vertices;
    for (const Vector3 v : terrain.vertices) vertices.emplace_back(v.x, v.y, v.z);
    JPH::IndexedTriangleList triangles;
    for (std::size_t i = 0; i < terrain.indices.size(); i += 3) {
        triangles.emplace_back(terrain.indices[i], terrain.indices[i + 1], terrain.indices[i + 2], 0);
    }
    return checked(JPH::MeshShapeSettings(std::move(vertices), std::move(triangles)));
}

JPH::ShapeRefC create_shape(const HeightGrid& field) {
    return checked(JPH::HeightFieldShapeSettings(field.heights.data(), to_jolt(field.corner()),
                                                 {field.cell, 1, field.cell}, field.side));
}

class JoltDriver final : public Driver {
public:
    // The caller works too while it waits.
    JoltDriver(const Scene& scene, const DriverSettings& settings)
        : jobs_(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, settings.threads - 1) {
        const auto bodies =
            static_cast<JPH::uint>(scene.bodies.size() + scene.walls.size() + scene.props.size() + 2);
        const JPH::uint pairs = 16 * static_cast<JPH::uint>(scene.bodies.size()) + 8192;
        system_.Init(bodies, 0, pairs, pairs / 2, trees_, any_tree_, any_layer_);
        system_.SetGravity(to_jolt(scene.gravity));

        for (const Bounds& wall : scene.walls) {
            add_static(new JPH::BoxShape(to_jolt(wall.size() / 2)), wall.center());
        }
        if (!scene.terrain.indices.empty()) add_static(create_shape(scene.terrain), {});
        if (scene.field.side > 0) add_static(create_shape(scene.field), {});
        for (const Shape& shape : scene.shapes) shapes_.push_back(create_shape(shape));
        for (const Body& prop : scene.props) add_static(shapes_[prop.shape], prop.position, prop.rotation);
        for (const Walker& walker : scene.walkers) add_walker(walker);
        add_bodies(scene);
        const JPH::Ref<JPH::GroupFilter> filter = new JointedBodiesPass;
        for (const Pin& joint : scene.joints) add_joint(joint, filter);
        system_.OptimizeBroadPhase();
    }

    void step() override {
        if (system_.Update(time_step, 1, &scratch_, &jobs_) != JPH::EPhysicsUpdateError::None) {
            throw std::runtime_error("Jolt ran out of room for pairs or contacts");
        }
    }

    void add_impulse(int body, Vector3 impulse) override {
        system_.GetBodyInterfaceNoLock().AddImpulse(bodies_[body]->GetID(), to_jolt(impulse));
    }

    BodyState state(int index) const override {
        const JPH::Body& body = *bodies_[index];
        return {from_jolt(JPH::Vec3(body.GetPosition())), from_jolt(body.GetRotation()),
                from_jolt(body.GetLinearVelocity()), body.IsActive()};
    }

    std::optional<float> cast(const Ray& ray) const override {
        const JPH::RRayCast segment(JPH::RVec3(to_jolt(ray.origin)), to_jolt(ray.direction * ray_length));
        JPH::RayCastResult hit;
        if (!system_.GetNarrowPhaseQueryNoLock().CastRay(segment, hit)) return std::nullopt;
        return hit.mFraction * ray_length;
    }

    std::optional<float> cast_shape(const ShapeQuery& query) const override {
        const JPH::RShapeCast cast(shapes_[query.shape], JPH::Vec3::sOne(), pose_of(query),
                                   to_jolt(query.direction * ray_length));
        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> first;
        system_.GetNarrowPhaseQueryNoLock().CastShape(cast, {}, JPH::RVec3::sZero(), first);
        return first.HadHit() ? std::optional(first.mHit.mFraction * ray_length) : std::nullopt;
    }

    int overlap(const ShapeQuery& query) const override {
        JPH::CollideShapeSettings settings;
        settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
        BodyCounter bodies;
        system_.GetNarrowPhaseQueryNoLock().CollideShape(
            shapes_[query.shape], JPH::Vec3::sOne(), pose_of(query), settings, JPH::RVec3::sZero(), bodies);
        return std::min(bodies.count, max_overlaps);
    }

    void move_kinematic(int body, Vector3 position, Quaternion rotation) override {
        bodies_[body]->MoveKinematic(JPH::RVec3(to_jolt(position)), to_jolt(rotation), time_step);
    }
    void walk(int walker, Vector3 motion) override {
        JPH::CharacterVirtual::ExtendedUpdateSettings settings;
        settings.mStickToFloorStepDown = JPH::Vec3::sZero();
        settings.mWalkStairsStepUp = {0, Walker::step_offset, 0};
        walkers_[walker]->SetLinearVelocity(to_jolt(motion / time_step));
        walkers_[walker]->ExtendedUpdate(time_step, JPH::Vec3::sZero(), settings, {}, {}, {}, {}, scratch_);
    }
    Vector3 walker_position(int walker) const override {
        return from_jolt(JPH::Vec3(walkers_[walker]->GetPosition()));
    }

private:
    static JPH::RMat44 pose_of(const ShapeQuery& query) {
        return JPH::RMat44::sRotationTranslation(to_jolt(query.rotation),
                                                 JPH::RVec3(to_jolt(query.position)));
    }

    void add_walker(const Walker& walker) {
        JPH::CharacterVirtualSettings settings;
        settings.mShape = new JPH::CapsuleShape(Walker::height / 2 - Walker::radius, Walker::radius);
        walkers_.emplace_back(new JPH::CharacterVirtual(&settings, JPH::RVec3(to_jolt(walker.position)),
                                                        JPH::Quat::sIdentity(), &system_));
    }

    void add_static(const JPH::ShapeRefC& shape, Vector3 position, Quaternion rotation = {}) {
        JPH::BodyCreationSettings settings(shape, JPH::RVec3(to_jolt(position)), to_jolt(rotation),
                                           JPH::EMotionType::Static, static_layer);
        settings.mFriction = friction;
        system_.GetBodyInterfaceNoLock().CreateAndAddBody(settings, JPH::EActivation::DontActivate);
    }

    void add_bodies(const Scene& scene) {
        JPH::BodyInterface& interface = system_.GetBodyInterfaceNoLock();
        std::vector<JPH::BodyID> ids;
        for (const Body& body : scene.bodies) {
            JPH::BodyCreationSettings settings(
                shapes_[body.shape], JPH::RVec3(to_jolt(body.position)), to_jolt(body.rotation),
                body.kinematic ? JPH::EMotionType::Kinematic : JPH::EMotionType::Dynamic, moving_layer);
            settings.mFriction = friction;
            settings.mLinearDamping = 0;
            settings.mAngularDamping = angular_damping;
            settings.mAllowSleeping = scene.allow_sleep;
            settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
            settings.mMassPropertiesOverride.mMass = body.mass;
            settings.mLinearVelocity = to_jolt(body.velocity);
            bodies_.push_back(interface.CreateBody(settings));
            ids.push_back(bodies_.back()->GetID());
        }
        const int count = static_cast<int>(ids.size());
        interface.AddBodiesFinalize(ids.data(), count, interface.AddBodiesPrepare(ids.data(), count),
                                    JPH::EActivation::Activate);
    }

    void add_joint(const Pin& joint, const JPH::GroupFilter* filter) {
        JPH::Body& body = *bodies_[joint.body];
        JPH::Body& other = joint.other ? *bodies_[*joint.other] : JPH::Body::sFixedToWorld;
        const JPH::RVec3 anchor = body.GetWorldTransform() * to_jolt(joint.anchor);
        if (joint.hinged) {
            JPH::HingeConstraintSettings settings;
            settings.mPoint1 = settings.mPoint2 = anchor;
            settings.mHingeAxis1 = settings.mHingeAxis2 = body.GetRotation().RotateAxisX();
            settings.mNormalAxis1 = settings.mNormalAxis2 = body.GetRotation().RotateAxisY();
            settings.mMotorSettings.SetTorqueLimit(motor_torque);
            auto* hinge = new JPH::HingeConstraint(other, body, settings);
            if (joint.motor_speed != 0) hinge->SetMotorState(JPH::EMotorState::Velocity);
            hinge->SetTargetAngularVelocity(joint.motor_speed);
            system_.AddConstraint(hinge);
        } else {
            JPH::PointConstraintSettings settings;
            settings.mPoint1 = settings.mPoint2 = anchor;
            system_.AddConstraint(settings.Create(other, body));
        }
        body.SetCollisionGroup(JPH::CollisionGroup(filter, joint.body, joint.other.value_or(joint.body)));
    }

    Library library_;
    /// Only the pages that Jolt touches count towards its memory.
    JPH::TempAllocatorImplWithMallocFallback scratch_{256 << 20};
    JPH::JobSystemThreadPool jobs_;
    TwoTrees trees_;
    JPH::ObjectVsBroadPhaseLayerFilter any_tree_;
    JPH::ObjectLayerPairFilter any_layer_;
    JPH::PhysicsSystem system_;
    std::vector<JPH::ShapeRefC> shapes_;
    std::vector<JPH::Body*> bodies_;
    std::vector<JPH::Ref<JPH::CharacterVirtual>> walkers_;
};

}  // namespace

std::unique_ptr<Driver> create_jolt_driver(const Scene& scene, const DriverSettings& settings) {
    return std::make_unique<JoltDriver>(scene, settings);
}

}  // namespace sabot::bench

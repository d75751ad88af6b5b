// Sabot through its public API, so a step includes everything that a user's step does.

#include <numbers>

#include "drivers/driver.h"
#include "sabot/sabot.h"

namespace sabot::bench {
namespace {

WorldOptions world_options(const Scene& scene, const DriverSettings& settings) {
    WorldOptions options;
    options.gravity = scene.gravity;
    options.fixed_delta_time = time_step;
    if (!scene.allow_sleep) options.sleep_threshold = 0;
    options.default_material = PhysicsMaterial({.dynamic_friction = scene.friction,
                                                .static_friction = scene.friction,
                                                .bounciness = scene.bounciness});
    options.threads = settings.threads;
    options.broadphase = settings.broad_phase;
    options.backend = settings.backend;
    options.solver = settings.solver;
    options.simd_target = settings.simd_target;
    return options;
}

Mesh to_mesh(const Terrain& terrain) {
    std::vector<Triangle> triangles;
    for (std::size_t i = 0; i < terrain.indices.size(); i += 3) {
        triangles.push_back({terrain.indices[i], terrain.indices[i + 1], terrain.indices[i + 2]});
    }
    return {terrain.vertices, std::move(triangles)};
}

void add_collider(const GameObject& object, const Shape& shape, const Mesh& hull, Vector3 center) {
    switch (shape.kind) {
        case Shape::Kind::Sphere:
            object.add_component<SphereCollider>({.center = center, .radius = shape.radius});
            break;
        case Shape::Kind::Box:
            object.add_component<BoxCollider>({.center = center, .size = shape.size});
            break;
        case Shape::Kind::Capsule:
            object.add_component<CapsuleCollider>(
                {.center = center, .radius = shape.radius, .height = shape.height});
            break;
        case Shape::Kind::Hull:
            object.add_component<MeshCollider>({.mesh = hull, .convex = true});
            break;
    }
}

std::optional<float> distance_of(const std::optional<RaycastHit>& hit) {
    return hit ? std::optional(hit->distance) : std::nullopt;
}

class SabotDriver final : public Driver {
public:
    SabotDriver(const Scene& scene, const DriverSettings& settings)
        : scene_(scene), world_(world_options(scene, settings)) {
        for (const Bounds& wall : scene.walls) {
            world_.create_object("Wall", {.position = wall.center()})
                .add_component<BoxCollider>({.size = wall.size()});
        }
        if (!scene.terrain.indices.empty()) {
            world_.create_object("Terrain").add_component<MeshCollider>({.mesh = to_mesh(scene.terrain)});
        }
        for (const Bounds& trigger : scene.triggers) {
            const GameObject object = world_.create_object("Trigger", {.position = trigger.center()});
            object.add_component<BoxCollider>({.size = trigger.size(), .is_trigger = true});
            object.on_trigger_enter([this](const Collider&) { ++trigger_events_; });
            object.on_trigger_exit([this](const Collider&) { ++trigger_events_; });
        }
        for (const Shape& shape : scene.shapes) hulls_.push_back(Mesh(shape.points, {}));
        if (const HeightGrid& field = scene.field; field.side > 0) {
            world_.create_object("Field", {.position = field.corner()})
                .add_component<TerrainCollider>(
                    {.height_field = HeightField(field.side, field.side, field.heights),
                     .heightmap_scale = Vector3{field.cell, 1, field.cell}});
        }
        for (const Body& prop : scene.props) {
            add_collider(world_.create_object("Prop", {.position = prop.position, .rotation = prop.rotation}),
                         scene.shapes[prop.shape], hulls_[prop.shape], {});
        }
        for (const Walker& walker : scene.walkers) {
            walkers_.push_back(world_.create_object("Walker", {.position = walker.position})
                                   .add_component<CharacterController>());
        }
        for (const Body& body : scene.bodies) bodies_.push_back(create_body(body));
        for (const Pin& joint : scene.joints) add_joint(joint);
        // Or the first step would be charged for building the scene.
        world_.sync_transforms();
    }

    void respawn(int body) override {
        bodies_[body].game_object().destroy();
        bodies_[body] = create_body(scene_.bodies[body]);
    }
    long trigger_events() const override { return trigger_events_; }

    void step() override { world_.step(); }
    void add_impulse(int body, Vector3 impulse) override {
        bodies_[body].add_force(impulse, ForceMode::Impulse);
    }

    BodyState state(int index) const override {
        const Rigidbody& body = bodies_[index];
        return {body.position(), body.rotation(), body.linear_velocity(), !body.is_sleeping()};
    }

    void move_kinematic(int body, Vector3 position, Quaternion rotation) override {
        bodies_[body].move(position, rotation);
    }
    void walk(int walker, Vector3 motion) override { walkers_[walker].move(motion); }
    Vector3 walker_position(int walker) const override { return walkers_[walker].transform().position(); }

    std::optional<float> cast(const Ray& ray) const override {
        return distance_of(world_.raycast(ray.origin, ray.direction, ray_length));
    }

    std::optional<float> cast_shape(const ShapeQuery& query) const override {
        const auto& [index, position, rotation, direction] = query;
        const Shape& shape = scene_.shapes[index];
        if (shape.kind == Shape::Kind::Sphere)
            return distance_of(world_.sphere_cast(position, shape.radius, direction, ray_length));
        if (shape.kind == Shape::Kind::Box)
            return distance_of(world_.box_cast(position, shape.size / 2, direction, rotation, ray_length));
        const Vector3 tip = rotation * Vector3{0, shape.height / 2 - shape.radius, 0};
        return distance_of(
            world_.capsule_cast(position - tip, position + tip, shape.radius, direction, ray_length));
    }

    int overlap(const ShapeQuery& query) const override {
        thread_local std::array<Collider, max_overlaps> found;
        const Shape& shape = scene_.shapes[query.shape];
        if (shape.kind == Shape::Kind::Sphere)
            return world_.overlap_non_alloc(OverlapSphereCommand{query.position, shape.radius}, found);
        return world_.overlap_non_alloc(OverlapBoxCommand{query.position, shape.size / 2, query.rotation},
                                        found);
    }

    std::optional<StageTimes> stage_times() const override {
        const StepProfile step = world_.last_step();
        return StageTimes{step.broad_phase, step.narrow_phase, step.islands, step.solver, step.integration};
    }

    std::optional<std::uint64_t> state_hash() const override { return world_.state_hash(); }

private:
    Rigidbody create_body(const Body& body) {
        const GameObject object =
            world_.create_object("Body", {.position = body.position, .rotation = body.rotation});
        const Rigidbody created = object.add_component<Rigidbody>(
            {.mass = body.mass, .angular_damping = angular_damping, .linear_velocity = body.velocity});
        if (body.kinematic) created.set_is_kinematic(true);
        if (scene_.continuous)
            created.set_collision_detection_mode(CollisionDetectionMode::ContinuousDynamic);
        add_collider(object, scene_.shapes[body.shape], hulls_[body.shape], {});
        for (const Part& part : scene_.parts)
            add_collider(object, scene_.shapes[part.shape], hulls_[part.shape], part.center);
        return created;
    }

    void add_joint(const Pin& joint) {
        const GameObject object = bodies_[joint.body].game_object();
        if (joint.hinged) {
            const auto hinge = object.add_component<HingeJoint>({.anchor = joint.anchor});
            if (joint.other) hinge.set_connected_body(bodies_[*joint.other]);
            hinge.set_use_motor(joint.motor_speed != 0);
            hinge.set_motor({.target_velocity = joint.motor_speed * 180 / std::numbers::pi_v<float>,
                             .force = motor_torque});
            return;
        }
        if (!joint.limited) {
            BallJoint::Properties ball{.anchor = joint.anchor, .connected_anchor = joint.other_anchor};
            if (joint.other) ball.connected_body = bodies_[*joint.other];
            object.add_component<BallJoint>(ball);
            return;
        }
        const auto limited = object.add_component<CharacterJoint>(
            {.connected_body = bodies_[joint.other.value()], .anchor = joint.anchor});
        limited.set_swing_axis({0, 0, 1});
        limited.set_axis({0, 1, 0});
        limited.set_low_twist_limit({-twist_limit});
        limited.set_high_twist_limit({twist_limit});
        limited.set_swing1_limit({swing_limit});
        limited.set_swing2_limit({swing_limit});
    }

    const Scene& scene_;
    std::vector<Mesh> hulls_;
    long trigger_events_ = 0;
    World world_;
    std::vector<Rigidbody> bodies_;
    std::vector<CharacterController> walkers_;
};

}  // namespace

std::unique_ptr<Driver> create_sabot_driver(const Scene& scene, const DriverSettings& settings) {
    return std::make_unique<SabotDriver>(scene, settings);
}

}  // namespace sabot::bench

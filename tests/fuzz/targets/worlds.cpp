#include "components/reflection.h"
#include "components/snapshots/snapshot_bytes.h"
#include "core/geometry.h"
#include "support.h"

namespace sabot::fuzz {
namespace {

/// For a call that a valid world may refuse.
template <class Action>
void attempt(const Action& action) {
    try {
        action();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    }
}

void read_everything(const World& world) {
    for (const Component& component : world.find_components<Component>(true)) {
        for (const auto& property : reflection::component_properties(component.type()))
            property.get(component);
    }
    for (const GameObject& object : world.objects(true)) {
        for (const auto& property : reflection::game_object_properties()) property.get(object);
    }
}

void add_sample(const GameObject& object, ComponentType type) {
    std::vector<reflection::NamedValue> values;
    for (const auto& property : reflection::component_properties(type)) {
        using enum reflection::ValueType;
        if (property.type == Mesh) values.push_back({property.name, meshgen::pyramid({})});
        if (property.type == HeightField)
            values.push_back({property.name, sabot::HeightField(3, 2, {0, 1, 0, 1, 0, 0}, {0, 1})});
        if (std::string_view(property.name).starts_with("use_")) values.push_back({property.name, true});
        if (std::string_view(property.name) == "connected_body") {
            values.push_back({property.name, reflection::ComponentReference(
                                                 object.world().find_components<Rigidbody>().at(0))});
        }
    }
    reflection::add_component(object, type, values);
}

void add_limbs(GameObject parent) {
    using enum ArticulationJointType;
    for (const ArticulationJointType kind : {RevoluteJoint, SphericalJoint, PrismaticJoint}) {
        parent =
            parent.world().create_object("Limb", {.position = {0.6F, 0, 0}, .parent = parent.transform()});
        parent.add_component<SphereCollider>();
        parent.add_component<ArticulationBody>(
            {.joint_type = kind,
             .twist_lock = ArticulationDofLock::LimitedMotion,
             .x_drive = {.upper_limit = 20, .stiffness = 10, .target = 1}});
    }
}

World sample_world(ComponentType type) {
    World world({.send_exit_on_destroy = true, .threads = 1, .reported_events = EventFlags::All});
    if (static_cast<int>(type) % 4 == 0) world.set_solver("sequential_impulse");
    const GameObject floor = world.create_object("Floor", {.position = {0, -0.5F, 0}});
    floor.add_component<BoxCollider>({.size = {9, 1, 9}});
    const GameObject other = world.create_object("Other", {.position = {0.5F, 0.4F, 0.5F}});
    other.add_component<MeshCollider>(
        {.mesh = meshgen::pyramid({}), .convex = true, .material = PhysicsMaterial({.bounciness = 0.5F})});
    other.add_component<Rigidbody>(
        {.collision_detection_mode = static_cast<CollisionDetectionMode>(static_cast<int>(type) % 4),
         .interpolation = RigidbodyInterpolation::Interpolate});
    const GameObject subject = world.create_object("Subject", {.position = {0, 0.5F, 0}});
    world.create_object("Child", {.position = {0, 0.2F, 0}, .parent = subject.transform()})
        .add_component<SphereCollider>({.is_trigger = static_cast<int>(type) % 2 == 0});
    // Some types need a body, and others cannot be on one.
    const Rigidbody body = subject.add_component<Rigidbody>();
    try {
        add_sample(subject, type);
    } catch (const InvalidOperationError&) {
        body.destroy();
        add_sample(subject, type);
    }
    if (type == ComponentType::ArticulationBody) add_limbs(subject);
    if (const std::optional<SoftBody> soft = subject.get_component<SoftBody>()) {
        soft->set_pressure(1);
        soft->pin(std::array{0});
        soft->attach(std::array{1}, *other.get_component<Rigidbody>());
    }
    return world;
}

}  // namespace

void expect(bool holds, const std::string& otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

void exercise(World& world) {
    world.set_threads(1);
    world.step(2);
    read_everything(world);
    world.raycast_all({0.3F, 20, 0.2F}, {0, -1, 0});
    world.sphere_cast({-20, 0.5F, 0}, 0.5F, {1, 0, 0});
    world.overlap_box({}, {2, 2, 2});
    for (const CharacterController& character : world.find_components<CharacterController>())
        attempt([&] { character.move({0.1F, -0.1F, 0}); });
    for (const Rigidbody& body : world.find_components<Rigidbody>()) body.wake_up();
    for (const ArticulationBody& link : world.find_components<ArticulationBody>()) {
        link.get_dense_jacobian();
        attempt([&] { link.set_joint_velocities(link.get_drive_targets()); });
    }
    world.step();

    const std::vector<GameObject> objects = world.objects(true);
    for (std::size_t i = 1; i < objects.size(); i += 2) {
        if (objects[i].alive()) objects[i].destroy();
    }
    world.create_object("Late", {.position = {0, 1, 0}})
        .add_component<Rigidbody>()
        .game_object()
        .add_component<BoxCollider>();
    world.step();
}

void expect_healthy(World& world) {
    for (const Rigidbody& body : world.find_components<Rigidbody>()) {
        expect(core::is_finite(body.position()) && core::is_finite(body.rotation()) &&
                   core::is_finite(body.linear_velocity()) && core::is_finite(body.angular_velocity()),
               "a body is not finite");
    }
    try {
        const core::Bytes bytes = world.snapshot().to_bytes();
        Snapshot::from_bytes(bytes);
        Snapshot::from_bytes(without_warm_part(bytes));
    } catch (const Error& error) {
        expect(false, std::string("a true snapshot was refused: ") + error.what());
    }
}

std::vector<World> sample_worlds() {
    std::vector<World> worlds;
    for (int type = 1; type < reflection::component_type_count(); ++type)
        worlds.push_back(sample_world(static_cast<ComponentType>(type)));
    return worlds;
}

}  // namespace sabot::fuzz

#include <algorithm>
#include <random>

#include "components/reflection.h"
#include "scenes/json_fixture.h"

namespace sabot::test {
namespace {

using reflection::Value;
using reflection::ValueType;

const Mesh wedge({{0, 0, 0}, {0.7F, 0, 0}, {0, 0.6F, 0}, {0, 0, 1.F / 3}},
                 {{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}});

/// A valid value that the property does not have now, with as many digits as its type holds.
Value other_than(const Value& now, const reflection::PropertyInfo& property) {
    const float number = std::min(property.range.max, 7.F) / 2.7F;
    if (const reflection::EnumInfo* info = property.enumeration) {
        const int last = info->enumerators.back().value;
        if (info->flags)
            return info->enumerators[1].value | info->enumerators[info->enumerators.size() / 2].value;
        return std::get<int>(now) == last ? info->enumerators.front().value : last;
    }
    switch (property.type) {
        case ValueType::Bool:
            return !std::get<bool>(now);
        case ValueType::Int:
            return std::get<int>(now) + 1;
        case ValueType::Float:
            return number;
        case ValueType::Vector3:
            return Vector3{number, number / 3, number / 7};
        case ValueType::OptionalVector3:
            return std::optional(Vector3{number, -0.F, number / 7});
        case ValueType::Quaternion:
            return Quaternion::angle_axis(37, {1, 2, 3});
        case ValueType::String:
            if (property.name == std::string("solver")) return World::solver_names().back();
            if (property.name == std::string("broadphase")) return World::broadphase_names().back();
            return std::string("a \"door\" \\ \n\t\0 \xC3\xBC", 17);
        case ValueType::Mesh:
            return wedge;
        case ValueType::Material:
            return std::optional(PhysicsMaterial({.bounciness = 0.3F}));
        case ValueType::LayerMask:
            return LayerMask::of({0, 4, 31});
        case ValueType::HeightField:
            return HeightField(3, 4, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, number}, {0, 0, 1, 0, 0, 1});
        case ValueType::Struct: {
            auto value = std::get<reflection::StructValue>(now);
            for (std::size_t i = 0; i < value.type->fields.size(); ++i) {
                const reflection::PropertyInfo& field = value.type->fields[i];
                const bool is_low = std::string_view(property.name).starts_with("low_");
                set_field(value, i,
                          is_low && i == 0 ? Value(-number) : other_than(get_field(value, i), field));
            }
            return value;
        }
        case ValueType::Reference:
            break;
    }
    return now;
}

template <class Owner>
void expect_same(std::span<const reflection::Property<Owner>> properties, const Owner& a, const Owner& b);

/// Assets are compared by their content.
bool same_value(const Value& a, const Value& b) {
    using std::ranges::equal;
    if (const auto* mesh = std::get_if<Mesh>(&a)) {
        const auto& other = std::get<Mesh>(b);
        return equal(mesh->vertices(), other.vertices()) && equal(mesh->triangles(), other.triangles());
    }
    if (const auto* field = std::get_if<HeightField>(&a)) {
        const auto& other = std::get<HeightField>(b);
        return field->columns() == other.columns() && equal(field->heights(), other.heights()) &&
               equal(field->holes(), other.holes());
    }
    if (const auto* material = std::get_if<std::optional<PhysicsMaterial>>(&a)) {
        const auto& other = std::get<std::optional<PhysicsMaterial>>(b);
        if (*material && other) expect_same(reflection::material_properties(), **material, *other);
        return material->has_value() == other.has_value();
    }
    if (const auto* target = std::get_if<reflection::ComponentReference>(&a)) {
        const auto& other = std::get<reflection::ComponentReference>(b);
        return *target && other ? (*target)->game_object().path() == other->game_object().path()
                                : !*target && !other;
    }
    return a == b;
}

template <class Owner>
void expect_same(std::span<const reflection::Property<Owner>> properties, const Owner& a, const Owner& b) {
    for (const auto& property : properties) {
        EXPECT_TRUE(same_value(property.get(a), property.get(b))) << property.name << " differs";
    }
}

template <class Owner>
void vary(const reflection::Property<Owner>& property, Owner& owner) {
    const Value before = property.get(owner);
    property.set(owner, other_than(before, property));
    EXPECT_FALSE(property.get(owner) == before) << property.name << " did not change";
}

void expect_same(const World& a, const World& b) {
    expect_same(reflection::world_properties(), a, b);
    const std::vector<Component> ours = a.find_components<Component>(true);
    const std::vector<Component> theirs = b.find_components<Component>(true);
    ASSERT_EQ(ours.size(), theirs.size());
    for (std::size_t i = 0; i < ours.size(); ++i) {
        SCOPED_TRACE(ours[i].game_object().path());
        ASSERT_EQ(ours[i].type(), theirs[i].type());
        EXPECT_EQ(ours[i].game_object().path(), theirs[i].game_object().path());
        expect_same(reflection::game_object_properties(), ours[i].game_object(), theirs[i].game_object());
        expect_same(reflection::component_properties(ours[i].type()), ours[i], theirs[i]);
    }
}

std::vector<ComponentType> component_types() {
    std::vector<ComponentType> types;
    for (int i = 0; i < reflection::component_type_count(); ++i)
        types.push_back(static_cast<ComponentType>(i));
    return types;
}

TEST_F(SceneFile, KeepsEveryPropertyOfEveryType) {
    for (const ComponentType type : component_types()) {
        for (const auto& property : reflection::component_properties(type)) {
            const GameObject object =
                world_.create_object(reflection::type_name(type) + std::string(".") + property.name);
            if (type == ComponentType::Rigidbody) object.add_component<BoxCollider>({.center = {1, 2, 3}});
            Component component = object.transform();
            if (type != ComponentType::Transform) component = reflection::add_component(object, type);
            if (const auto spring = component.as<SpringJoint>()) spring->set_max_distance(5);
            if (const auto link = component.as<ArticulationBody>())
                link->set_joint_type(ArticulationJointType::SphericalJoint);
            if (property.target != nullptr) {
                property.set(component, reflection::ComponentReference(reflection::add_component(
                                            world_.create_object("Target"),
                                            *reflection::find_component_type(property.target->name))));
            } else {
                vary(property, component);
            }
        }
    }
    for (const auto& property : reflection::game_object_properties()) {
        GameObject object = world_.create_object();
        vary(property, object);
    }
    for (const auto& property : reflection::material_properties()) {
        PhysicsMaterial material;
        vary(property, material);
        world_.create_object().add_component<BoxCollider>({.material = material});
    }
    // Last, so that the components no longer have the world's defaults.
    for (const auto& property : reflection::world_properties()) {
        // The back end has tests of its own, since not every one has all the components.
        const std::string_view name = property.name;
        if (name != "threads" && name != "simd_target" && name != "backend") vary(property, world_);
    }

    const std::string text = saved(world_);
    World copy = reloaded(world_);
    expect_same(world_, copy);
    EXPECT_EQ(saved(copy), text);
}

TEST_F(SceneFile, IsShortAndReadable) {
    const PhysicsMaterial rubber({.name = "Rubber", .bounce_combine = PhysicsMaterialCombine::Maximum});
    const GameObject cart = world_.create_object(
        "Cart", {.position = {0.1F, -0.F, 1e-7F}, .rotation = Quaternion::euler({0, -22.5F, 0})});
    cart.add_component<Rigidbody>(
        {.constraints = RigidbodyConstraints::FreezePositionY | RigidbodyConstraints::FreezeRotation});
    for (const char* name : {"Left", "Right"}) {
        world_.create_object(name, {.parent = cart.transform(), .layer = 4})
            .add_component<SphereCollider>({.material = rubber});
    }
    EXPECT_EQ(saved(world_), R"({
  "format": "sabot-scene",
  "version": 1,
  "objects": [
    {
      "name": "Cart",
      "position": [0.1, -0.0, 1e-07],
      "euler_angles": [0, -22.5, 0],
      "components": [{"type": "Rigidbody", "constraints": ["FreezePositionY", "FreezeRotation"]}],
      "children": [
        {"name": "Left", "layer": "Water", "components": [{"type": "SphereCollider", "material": "Rubber"}]},
        {
          "name": "Right",
          "layer": "Water",
          "components": [{"type": "SphereCollider", "material": "Rubber"}]
        }
      ]
    }
  ],
  "materials": {"Rubber": {"bounce_combine": "Maximum"}}
}
)");
}

TEST_F(SceneFile, SharedAssetsStaySharedAndNamesakesStayApart) {
    const PhysicsMaterial steel({.name = "Steel"});
    for (const PhysicsMaterial& material :
         {steel, steel.clone(), steel, PhysicsMaterial({.name = "Steel 2"})}) {
        world_.create_object().add_component<MeshCollider>({.mesh = wedge, .material = material});
    }
    const World copy = reloaded(world_);
    expect_same(world_, copy);
    const std::vector<MeshCollider> colliders = copy.find_components<MeshCollider>();
    EXPECT_EQ(colliders[0].material(), colliders[2].material());
    EXPECT_NE(colliders[0].material(), colliders[1].material());
    EXPECT_EQ(colliders[0].mesh(), colliders[3].mesh());
}

TEST_F(SceneFile, KeepsLayersEvenIfTheirNamesRepeat) {
    world_.set_layer_name(4, "");
    world_.set_layer_name(8, "Twin");
    world_.set_layer_name(9, "Twin");
    world_.ignore_layer_collision(9, 31);
    const LayerMask mask = ~LayerMask::of({4, 9});
    world_.create_object("Box", {.layer = 9}).add_component<BoxCollider>({.exclude_layers = mask});
    const World copy = reloaded(world_);
    expect_same(world_, copy);
    for (int layer = 0; layer < World::layer_count; ++layer) {
        EXPECT_EQ(copy.layer_name(layer), world_.layer_name(layer));
        EXPECT_EQ(copy.get_ignore_layer_collision(31, layer), layer == 9);
    }
}

TEST_F(SceneFile, KeepsIgnoredPairsOfCollidersThatShareANameOrAnObject) {
    std::vector<Collider> ours;
    for (int i = 0; i < 3; ++i) {
        const GameObject object = world_.create_object("Twin", {.active = i != 1});
        for (int j = 0; j < 2; ++j) ours.push_back(object.add_component<BoxCollider>());
    }
    for (const auto& [a, b] : {std::pair{5, 0}, {1, 2}, {5, 3}, {4, 0}})
        world_.ignore_collision(ours[a], ours[b]);
    ours[4].destroy();
    ours.erase(ours.begin() + 4);

    const World copy = reloaded(world_);
    const std::vector<Collider> theirs = copy.find_components<Collider>(true);
    for (std::size_t a = 0; a < ours.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            EXPECT_EQ(copy.get_ignore_collision(theirs[a], theirs[b]),
                      world_.get_ignore_collision(ours[a], ours[b]));
        }
    }
}

TEST_F(SceneFile, HoldsAHierarchyOfAnyDepth) {
    std::optional<Transform> parent;
    for (int depth = 0; depth < 150; ++depth) {
        const GameObject link = world_.create_object("Link", {.position = {0, 1, 0}, .parent = parent});
        world_.create_object("Leaf", {.parent = parent});
        parent = link.transform();
    }
    expect_same(world_, reloaded(world_));
}

/// Builds a heap of compound bodies in no particular order, with second thoughts along the way.
void build_untidily(World& world, unsigned seed) {
    std::mt19937 random(seed);
    const auto any = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
    const auto any_vector = [&] { return Vector3{any(), any(), any()}; };
    const auto any_rotation = [&] { return Quaternion{any(), any(), any(), 0.5F}; };

    const Transform group =
        world.create_object("Group", {.position = any_vector(), .rotation = any_rotation()}).transform();
    std::vector<GameObject> objects;
    for (int i = 0; i < 24; ++i) {
        const GameObject object =
            world.create_object("Body", {any_vector() * 2 + Vector3{0, 3, 0}, any_rotation()});
        if (random() % 3 == 0) object.transform().set_parent(group);
        objects.push_back(object);
        objects.push_back(
            world.create_object("Part", {.position = any_vector() / 2, .parent = object.transform()}));
    }
    for (int edit = 0; edit < 260; ++edit) {
        const GameObject& object = objects[random() % objects.size()];
        if (!object.alive()) continue;
        const std::optional<Rigidbody> body = object.get_component<Rigidbody>();
        const unsigned choice = random() % 24;
        if (choice < 3) object.add_component<BoxCollider>({.center = any_vector() / 4, .size = any_vector()});
        if (choice == 3) object.add_component<SphereCollider>({.center = any_vector() / 4, .radius = 0.3F});
        if (choice == 4) object.add_component<MeshCollider>({.mesh = wedge, .convex = true});
        if (choice == 5) object.add_component<ConstantForce>({.force = any_vector()});
        if (choice == 6) object.set_active(!object.active());
        if (choice == 7) object.transform().set_position(object.transform().position() + any_vector() / 50);
        if (choice == 8) world.sync_transforms();
        if (choice == 9 && random() % 4 == 0) object.destroy();
        if (choice < 10) continue;
        if (!body && object.name() == "Body") object.add_component<Rigidbody>({.is_kinematic = choice == 10});
        if (!body) continue;
        if (choice == 11) body->add_force_at_position(any_vector(), any_vector(), ForceMode::Impulse);
        if (choice == 12) body->add_torque(any_vector());
        if (choice == 13) body->move(body->position() + any_vector() / 9, any_rotation());
        if (choice == 14) body->set_linear_velocity(any_vector());
        if (choice == 15) body->sleep();
        if (choice == 16) body->destroy();
    }
    world.create_object("Floor").add_component<BoxCollider>({.size = {30, 1, 30}});
}

TEST_F(SceneFile, SavedBeforeTheFirstStepGivesTheSameSimulationToTheBit) {
    // Each of the last seeds once showed a trace of the history that a file does not keep.
    for (const unsigned seed : {0, 1, 2, 4, 5, 6, 7, 8, 9, 11, 12, 13, 3, 10, 18, 21, 125, 283, 666}) {
        World world({.threads = 1, .solver = World::solver_names()[seed == 5 || seed == 6]});
        build_untidily(world, seed);
        World copy = reloaded(world);
        world.step(60);
        copy.step(60);
        EXPECT_GT(world.last_step().contacts, 0);
        EXPECT_EQ(copy.state_hash(), world.state_hash()) << "seed " << seed;
    }
}

TEST_F(SceneFile, SavedMidRunKeepsEachBodysStateButNotTheClock) {
    build_untidily(world_, 1);
    for (const Rigidbody& body : world_.find_components<Rigidbody>()) {
        body.set_interpolation(RigidbodyInterpolation::Interpolate);
    }
    world_.step(120);
    world_.advance(0.03);
    const World copy = reloaded(world_);
    expect_same(world_, copy);
    EXPECT_EQ(copy.state_hash(), world_.state_hash());
    EXPECT_EQ(copy.step_count(), 0);
}

TEST_F(SceneFile, SavingDoesNotDisturbARun) {
    World unsaved({.threads = 1});
    for (World* world : {&world_, &unsaved}) build_untidily(*world, 2);
    for (int i = 0; i < 4; ++i) {
        world_.save(file_);
        for (World* world : {&world_, &unsaved}) world->step(20);
    }
    EXPECT_EQ(world_.state_hash(), unsaved.state_hash());
}

TEST_F(SceneFile, AStackSavedAsleepStaysAsleep) {
    world_.create_object("Floor", {.position = {0, -0.5F, 0}})
        .add_component<BoxCollider>({.size = {9, 1, 9}});
    for (const float height : {0.5F, 1.5F, 2.5F}) {
        const GameObject box = world_.create_object("Box", {.position = {0, height, 0}});
        box.add_component<BoxCollider>();
        box.add_component<Rigidbody>();
    }
    world_.step(100);
    World copy = reloaded(world_);
    copy.step(3);
    for (const Rigidbody& body : copy.find_components<Rigidbody>()) EXPECT_TRUE(body.is_sleeping());
    EXPECT_EQ(copy.state_hash(), world_.state_hash());
}

TEST_F(SceneFile, SolverIterationsAreSavedOnlyWhereTheyWereSet) {
    world_.create_object().add_component<Rigidbody>();
    world_.create_object().add_component<ArticulationBody>();
    EXPECT_EQ(saved(world_).find("solver_iterations"), std::string::npos);

    // These equal the world's, but no longer follow it.
    world_.create_object().add_component<Rigidbody>({.solver_iterations = 6});
    world_.create_object().add_component<ArticulationBody>({.solver_iterations = 6});
    World copy = reloaded(world_);
    copy.set_default_solver_iterations(20);
    EXPECT_EQ(copy.find_components<Rigidbody>().at(0).solver_iterations(), 20);
    EXPECT_EQ(copy.find_components<Rigidbody>().at(1).solver_iterations(), 6);
    EXPECT_EQ(copy.find_components<ArticulationBody>().at(0).solver_iterations(), 20);
    EXPECT_EQ(copy.find_components<ArticulationBody>().at(1).solver_iterations(), 6);
}

TEST_F(SceneFile, ARefusedSaveLeavesTheOldFile) {
    const std::filesystem::path unity_scene = write_bytes("Level.unity", "old");
    EXPECT_THROW(world_.save(unity_scene), FileError);
    EXPECT_EQ(text_of(unity_scene), "old");

    const std::string before = saved(world_);
    world_.create_object("T\xFCr");
    EXPECT_THROW(world_.save(file_), InvalidValueError);
    EXPECT_EQ(text_of(file_), before);
}

}  // namespace
}  // namespace sabot::test

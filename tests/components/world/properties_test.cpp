#include "components/fixtures.h"
#include "components/reflection.h"

namespace sabot {
namespace {

using reflection::NamedValue;
using reflection::Property;
using reflection::PropertyInfo;
using reflection::Value;
using reflection::ValueType;

std::vector<Value> bad_values(const PropertyInfo& property) {
    const float above = std::nextafter(property.range.max, infinite);
    const float below = std::nextafter(property.range.min, -infinite);
    switch (property.type) {
        case ValueType::Float:
            if (property.range.max == infinite) return {not_a_number, below, std::string("text")};
            return {not_a_number, infinite, above, below, std::string("text")};
        case ValueType::Vector3:
        case ValueType::OptionalVector3:
            return {Vector3{not_a_number, 0, 0}, Vector3{0, above, 0}, Vector3{0, 0, below}, 1.F};
        case ValueType::Quaternion:
            return {Quaternion{0, 0, not_a_number, 1}, Quaternion{0, 0, 0, infinite}, Quaternion{0, 0, 0, 0}};
        case ValueType::Int:
            return {INT32_MIN, INT32_MAX, 1.5F};
        case ValueType::Mesh:
            return {Mesh({{0, above, 0}}, {})};
        case ValueType::HeightField:
            return {HeightField(2, 2, {0, 0, above, 0}), Mesh()};
        case ValueType::Struct:
            return {reflection::StructValue{property.structure, {not_a_number}}, reflection::StructValue{},
                    1.F};
        default:
            return {Vector3{}};
    }
}

template <class Owner>
void expect_bad_values_refused(std::span<const Property<Owner>> properties, Owner& owner) {
    for (const Property<Owner>& property : properties) {
        const Value before = property.get(owner);
        for (const Value& value : bad_values(property)) {
            EXPECT_TRUE(throws_naming<InvalidValueError>(property.name, [&] { property.set(owner, value); }))
                << property.name;
            EXPECT_THROW(property.validate(value), InvalidValueError) << property.name;
        }
        EXPECT_TRUE(property.get(owner) == before) << property.name;
    }
}

std::vector<Component> one_of_each_component(World& world) {
    const GameObject object = world.create_object();
    std::vector<Component> components{object.transform()};
    for (int type = 1; type < reflection::component_type_count(); ++type) {
        // An object has room for one body.
        const bool is_link = ArticulationBody::includes(static_cast<ComponentType>(type));
        components.push_back(reflection::add_component(is_link ? world.create_object() : object,
                                                       static_cast<ComponentType>(type)));
    }
    return components;
}

TEST(BadInput, EveryPropertyRefusesItByNameAndKeepsItsValue) {
    World world;
    std::vector<Component> components = one_of_each_component(world);
    GameObject object = components[0].game_object();
    PhysicsMaterial material;
    const std::uint64_t hash = world.state_hash();

    for (Component& component : components)
        expect_bad_values_refused(reflection::component_properties(component.type()), component);
    expect_bad_values_refused(reflection::world_properties(), world);
    expect_bad_values_refused(reflection::game_object_properties(), object);
    expect_bad_values_refused(reflection::material_properties(), material);
    EXPECT_EQ(world.state_hash(), hash);
}

TEST(BadInput, TypedCallsRefuseItByName) {
    World world;
    const Rigidbody body = add_body<SphereCollider>(world);
    const Vector3 bad{0, not_a_number, 0};
    const auto refused = [](const char* text, auto action) {
        return throws_naming<InvalidValueError>(text, action);
    };
    EXPECT_TRUE(
        refused("Rigidbody.mass must be between 1e-07 and 1e+09, but got 0", [&] { body.set_mass(0); }));
    EXPECT_TRUE(refused("linear_velocity", [&] { body.set_linear_velocity(bad); }));
    EXPECT_TRUE(refused("add_torque", [&] { body.add_torque(bad); }));
    EXPECT_TRUE(refused("position", [&] { body.add_force_at_position({1, 0, 0}, bad); }));
    EXPECT_TRUE(refused("position", [&] { body.move_position(bad); }));
    EXPECT_TRUE(refused("ForceMode", [&] { body.add_force({}, static_cast<ForceMode>(3)); }));
    EXPECT_TRUE(refused("constraints", [&] { body.set_constraints(static_cast<RigidbodyConstraints>(1)); }));
    EXPECT_TRUE(refused("radius", [&] { collider_of<SphereCollider>(body).set_radius(-1); }));
    EXPECT_TRUE(refused("local_scale", [&] { body.transform().set_local_scale(bad); }));
    EXPECT_TRUE(refused("bounciness", [] { PhysicsMaterial({.bounciness = 2}); }));
    EXPECT_TRUE(refused("fixed_delta_time", [] { World({.fixed_delta_time = 0}); }));
    EXPECT_TRUE(refused("count", [&] { world.step(-1); }));
    EXPECT_TRUE(refused("seconds", [&] { world.advance(not_a_number); }));
    EXPECT_TRUE(refused(World::broadphase_names()[0].c_str(), [&] { world.set_broadphase("octopus"); }));
}

TEST(BadInput, CreatesNothing) {
    World world;
    const GameObject object = world.create_object();
    EXPECT_THROW(world.create_object("Bad", {.position = {infinite, 0, 0}}), InvalidValueError);
    EXPECT_THROW(object.add_component<Rigidbody>({.angular_velocity = {not_a_number, 0, 0}}),
                 InvalidValueError);
    EXPECT_THROW(object.add_component<BoxCollider>({.contact_offset = -1}), InvalidValueError);
    const std::vector<NamedValue> misspelt{{"mass", 2.F}, {"drag", 1.F}};
    EXPECT_TRUE(throws_naming<InvalidValueError>(
        "'drag'", [&] { reflection::add_component(object, ComponentType::Rigidbody, misspelt); }));
    EXPECT_EQ(world.counts().objects, 1);
    EXPECT_EQ(object.get_components<Component>().size(), 1U);
}

TEST(BadInput, AForceThatWouldOverflowIsRefusedAndTheQueueKept) {
    World world = weightless_world();
    const Rigidbody body = world.create_object().add_component<Rigidbody>({.mass = 1e-7F});
    body.add_force({1, 0, 0}, ForceMode::VelocityChange);
    EXPECT_THROW(body.add_force({1e20F, 0, 0}, ForceMode::Impulse), InvalidValueError);
    world.step();
    EXPECT_EQ(body.linear_velocity(), (Vector3{1, 0, 0}));
}

TEST(Limits, ExtremeAcceptedValuesStayFinite) {
    for (const float step : {1e-5F, 10.F}) {
        World world({.gravity = {1e6F, -1e6F, 0}, .fixed_delta_time = step});
        add_floor(world, with_friction(1e6F));
        for (const float size : {0.F, 1.F, 1e6F}) {
            for (const float mass : {1e-7F, 1e9F}) {
                const ObjectOptions place{.rotation = Quaternion::euler({10, 20, 30}),
                                          .scale = {size, 1, size}};
                for (const Rigidbody& body :
                     {add_body<BoxCollider>(world, place, {.size = {size, size, size}}),
                      add_body<CapsuleCollider>(world, place, {.radius = size, .height = 3}),
                      add_body<MeshCollider>(world, place, {.mesh = tetrahedron_mesh(), .convex = true})}) {
                    body.set_mass(mass);
                    body.set_max_angular_velocity(3e38F);
                    body.set_angular_velocity({1e9F, 0, -1e9F});
                    body.add_force({size * 1e6F, 0, 0}, ForceMode::VelocityChange);
                }
            }
        }
        world.step(10);
        for (const Rigidbody& body : world.find_components<Rigidbody>()) {
            const Vector3 sum =
                body.position() + body.transform().up() + body.linear_velocity() + body.angular_velocity();
            EXPECT_TRUE(std::isfinite(sum.x + sum.y + sum.z)) << "step " << step << ", mass " << body.mass();
        }
    }
}

TEST(Limits, AFullBroadPhaseRefusesTheNextColliderAndKeepsWorking) {
    int limited = 0;
    for (const std::string& name : World::broadphase_names()) {
        World world({.broadphase = name});
        const GameObject object = world.create_object("Pool", {.active = false});
        try {
            while (world.counts().colliders < 70'000) object.add_component<SphereCollider>();
        } catch (const InvalidOperationError& error) {
            ++limited;
            EXPECT_NE(std::string(error.what()).find(name), std::string::npos);
            world.set_broadphase("");
            object.add_component<SphereCollider>();
            EXPECT_THROW(world.set_broadphase(name), InvalidOperationError);
            EXPECT_EQ(world.broadphase(), World().broadphase());
        }
    }
    EXPECT_GT(limited, 0);
}

TEST(Reflection, NewComponentsHaveTheirDeclaredDefaults) {
    World world;
    for (const Component& component : one_of_each_component(world)) {
        for (const Property<Component>& property : reflection::component_properties(component.type())) {
            const std::optional<Value> declared = property.default_value();
            EXPECT_TRUE(!declared || property.get(component) == *declared) << property.name;
        }
    }
}

TEST(Reflection, ReadsAndWritesWhatTheTypedAccessorsDo) {
    World world;
    const std::vector<NamedValue> values{{"constraints", 2 + 16}, {"mass", 3}};
    Component body = reflection::add_component(world.create_object(), ComponentType::Rigidbody, values);
    const auto properties = reflection::component_properties(ComponentType::Rigidbody);
    reflection::find_property(properties, "linear_damping")->set(body, 0.25F);
    EXPECT_EQ(body.as<Rigidbody>()->linear_damping(), 0.25F);
    EXPECT_EQ(body.as<Rigidbody>()->constraints(),
              RigidbodyConstraints::FreezePositionX | RigidbodyConstraints::FreezeRotationX);
    EXPECT_TRUE(reflection::find_property(properties, "mass")->get(body) == Value(3.F));
    EXPECT_EQ(reflection::find_property(properties, "radius"), nullptr);
    EXPECT_THROW(properties[0].get(body.transform()), InvalidOperationError);
}

TEST(Reflection, TheAutomaticFlagWinsOverASavedCenterInAnyOrder) {
    World world;
    const std::vector<NamedValue> values{{"automatic_center_of_mass", true},
                                         {"center_of_mass", Vector3{1, 2, 3}}};
    const Component body = reflection::add_component(world.create_object(), ComponentType::Rigidbody, values);
    EXPECT_EQ(body.as<Rigidbody>()->center_of_mass(), Vector3{});
}

}  // namespace
}  // namespace sabot

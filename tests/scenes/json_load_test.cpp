#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <regex>

#include "components/reflection.h"
#include "json/document.h"
#include "json/layout.h"
#include "scenes/json_fixture.h"

namespace sabot::test {
namespace {

TEST_F(SceneFile, OpensVersionOne) {
    LoadedScene scene = load(fixture("version_1.json"));
    World& world = scene.world;
    EXPECT_TRUE(scene.warnings.empty());
    EXPECT_EQ(scene.summary.components.at("MeshCollider"), 2);
    EXPECT_EQ(world.default_material()->name(), "Granite");
    EXPECT_TRUE(world.get_ignore_layer_collision(9, 8));
    EXPECT_EQ(children_of(find(scene, "Level")), (Names{"Floor", "Roof", "Crate"}));
    EXPECT_EQ(find(scene, "Level").tag(), "Static");
    EXPECT_FALSE(find(scene, "Roof").active());
    EXPECT_TRUE(near(find(scene, "Roof").transform().up(), {0, -1, 0}));
    EXPECT_EQ(get<MeshCollider>(scene, "Roof").mesh(), get<MeshCollider>(scene, "Floor").mesh());
    EXPECT_TRUE(near(get<MeshCollider>(scene, "Floor").bounds().size(), {20, 0, 20}, 1e-3F));

    const HeightField hills = get<TerrainCollider>(scene, "Hills").height_field();
    EXPECT_EQ(hills.columns(), 3);
    EXPECT_EQ(hills.heights()[3], 3);
    EXPECT_EQ(std::vector(hills.holes().begin(), hills.holes().end()), (std::vector<std::uint8_t>{0, 1}));

    const auto crate = get<Rigidbody>(scene, "Crate");
    EXPECT_TRUE(near(crate.world_center_of_mass(), {13, 0.25F, 0}));
    EXPECT_TRUE(crate.is_sleeping());
    EXPECT_EQ(crate.sleep_threshold(), 0.01F);
    EXPECT_EQ(get<BoxCollider>(scene, "Crate").material()->dynamic_friction(), 0.1F);

    const auto ball = get<Rigidbody>(scene, "Ball");
    const auto sphere = get<SphereCollider>(scene, "Ball");
    EXPECT_EQ(ball.game_object().layer(), 9);
    EXPECT_EQ(static_cast<int>(ball.constraints()), 8 + 112);
    EXPECT_EQ(ball.exclude_layers(), ~LayerMask::of({0}));
    EXPECT_EQ(sphere.include_layers(), LayerMask::of({4, 31}));
    EXPECT_EQ(sphere.material(), get<MeshCollider>(scene, "Roof").material());
    EXPECT_EQ(sphere.material()->bounce_combine(), PhysicsMaterialCombine::Maximum);
    EXPECT_TRUE(world.get_ignore_collision(sphere, get<BoxCollider>(scene, "Crate")));
    world.step(10);
    EXPECT_TRUE(near(ball.linear_velocity(), {1, (-10 + 4.F / 2) * 0.2F, 0}));
}

TEST_F(SceneFile, TheDefaultsOfVersionOneStillHold) {
    World world = load(fixture("version_1_defaults.json")).world;
    std::string text = saved(world);
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n' || letter == '"'; });
    // A joint works these out when it is added, so they have no default and are always saved.
    const std::regex automatic(
        R"(,(connected_anchor|rest_\w+):\[.*?\]|,auto_configure_connected_anchor:true)");
    EXPECT_EQ(std::regex_replace(text, automatic, ""),
              "{format:sabot-scene,version:1,objects:[{components:[{type:Rigidbody},"
              "{type:BoxCollider,material:Material},{type:SphereCollider},{type:CapsuleCollider},"
              "{type:MeshCollider},{type:CylinderCollider},{type:ConeCollider},{type:TerrainCollider},"
              "{type:ConstantForce}]},"
              "{components:[{type:CharacterController}]},{components:[{type:WheelCollider}]},"
              "{components:[{type:Rigidbody},{type:FixedJoint},{type:HingeJoint},{type:SpringJoint},"
              "{type:CharacterJoint},{type:ConfigurableJoint},{type:BallJoint},{type:SliderJoint}]},"
              "{components:[{type:MeshFilter}]},{components:[{type:SoftBody}]},"
              "{components:[{type:ArticulationBody},{type:JointCoupling}]}],materials:{Material:{}}}");
}

TEST_F(SceneFile, TheSampleOfDefaultsNamesEveryComponentAndProperty) {
    const std::string text = text_of(fixture("version_1_defaults.json"));
    const auto names = [&](const char* name) { return text.find(json::string_text(name)) != text.npos; };
    // The first is the Transform, which a file folds into its object.
    for (int number = 1; number < reflection::component_type_count(); ++number) {
        const auto type = static_cast<ComponentType>(number);
        EXPECT_PRED1(names, reflection::type_name(type));
        for (const auto& property : reflection::component_properties(type)) {
            if (property.default_value()) {
                EXPECT_PRED1(names, property.name);
            }
        }
    }
}

TEST_F(SceneFile, TheCallersChoicesWinOverTheFiles) {
    world_.set_solver("sequential_impulse");
    world_.set_gravity({0, -1, 0});
    world_.save(file_);
    EXPECT_EQ(load(file_).world.solver(), "sequential_impulse");
    const World world = load(file_, {.solver = "substep"}).world;
    EXPECT_EQ(world.solver(), "substep");
    EXPECT_EQ(world.gravity().y, -1);
}

TEST_F(SceneFile, AMistakeIsNamedWithItsLine) {
    struct Mistake {
        const char* right;
        const char* wrong;
        const char* message;
    };
    const Mistake mistakes[] = {
        {R"("mass")", R"("mas")", R"(Rigidbody has no key "mas"; did you mean "mass"?)"},
        {R"("mass")", R"("drag")", R"(did you mean "linear_damping"?)"},
        {R"("mass")", R"("useGravity")", R"(did you mean "use_gravity"?)"},
        {R"("radius")", R"("zzz")", R"(the choices are "type", )"},
        {R"("children")", R"("chidlren")", R"(an object has no key "chidlren"; did you mean "children"?)"},
        {R"("settings")", R"("setings")", R"(did you mean "settings"?)"},
        {R"("velocity_change")", R"("velocity")", R"(did you mean "velocity_change"?)"},
        {R"("SphereCollider")", R"("SphereColider")", R"(did you mean "SphereCollider"?)"},
        {R"("SphereCollider")", R"("Transform")", "a Transform is not listed"},
        {R"("type": "SphereCollider",)", "", R"("type" is missing)"},
        {R"("Maximum")", R"("MAXIMUM")", R"(did you mean "Maximum"?)"},
        {R"("Maximum")", "3", R"(must be a name such as "Average", not 3)"},
        {R"("mesh": "Square")", R"("mesh": "Sqare")", R"(there is no mesh "Sqare"; did you mean "Square"?)"},
        {R"("layer": "Player")", R"("layer": "player")", R"(did you mean "Player"?)"},
        {R"("parent": "level")", R"("parent": "Level")", R"(no earlier id "Level"; did you mean "level"?)"},
        {R"("crate"]])", R"("level"]])", "must lead to a collider, but that object has none"},
        {R"("name": "Hills")", R"("id": "level")", "is used twice"},
        {R"("name": "Roof")", R"("parent": "level")", "has a parent already"},
        {R"("mass": 2)", R"("mass": 2, "mass": 3)", R"("mass" was already given on line 37)"},
        {R"("mass": 2)", R"("mass": -2)", "Rigidbody.mass must be between"},
        {R"("mass": 2)", R"("mass": NaN)", "but got nan"},
        {R"("mass": 2)", R"("mass": "Infinity")", "but got inf"},
        {R"("mass": 2)", R"("mass": 1e39)", "fits a 32-bit float"},
        {R"("mass": 2)", R"("mass": "2")", R"("mass" must be a number, not the string "2")"},
        {R"("mass": 2)", R"("mass": 2 2)", "not valid JSON"},
        {R"("order": 1)", R"("order": 1e10)", "fits 32 bits"},
        {R"("active": false)", R"("active": 0)", "must be true or false, not 0"},
        {"[10, 5, 0]", "[10, 5]", R"("position" must be [x, y, z], not an array of 2)"},
        {"[10, 5, 0]", "[10, null, 0]", R"(an item of "position" must be a number, not null)"},
        {"[0, 0, 1, 0]", "[0, 0, 0, 0]", "other than zero"},
        {"[0, 0, 1, 0]", R"([0, 0, 1, 0], "euler_angles": [0, 0, 0])", "not both"},
        {"[0, 2, 3]", "[0, 2, 4]", "at least 0 and under 4, not 4"},
        {"[3, 4, 5]", "[3, 4]", "an array of 3, like the first"},
        {"[[0, 1]]", "[[1, 0]]", "at least 0 and under 1, not 1"},
        {R"("8": "Debris")", R"("32": "Debris")", R"(from "0" to "31")"},
        {R"("sleep_threshold": 0.01)", R"("threads": 2)", "depends on the computer"},
        {R"("sleep_threshold": 0.01)", R"("solver": "magic")", "must be one of"},
        {R"({"type": "ConstantForce", "force": [0, 4, 0]})", R"({"type": "Rigidbody"})",
         "already has a Rigidbody"},
        {R"("version": 1)", R"("version": 2, "novelty": 1)",
         "in version 2 of the format, and this Sabot reads up to version 1"},
        {R"("format": "sabot-scene")", R"("format": "glTF")", "not a Sabot scene"},
    };
    const std::string good = text_of(fixture("version_1.json"));
    for (const auto& [right, wrong, message] : mistakes) {
        const std::size_t place = good.find(right);
        ASSERT_NE(place, std::string::npos) << right;
        const auto line = 1 + std::ranges::count(good.substr(0, place), '\n');
        const std::string error =
            error_of(write_bytes("level.json", std::string(good).replace(place, std::strlen(right), wrong)));
        EXPECT_TRUE(contains(error, "level.json:" + std::to_string(line) + ": "));
        EXPECT_TRUE(contains(error, message));
    }
}

TEST_F(SceneFile, EveryTruncationIsAnErrorAndNoDamageCrashes) {
    const std::string good = text_of(fixture("version_1.json"));
    for (std::size_t at = 0; at + 2 < good.size(); at += 13) {
        EXPECT_NE(error_of(write_bytes("level.json", good.substr(0, at))), "loaded");
        std::string damaged = good;
        damaged[at] = "[]{}\"-9\\"[at % 9];
        EXPECT_NO_THROW(error_of(write_bytes("level.json", damaged)));
    }
}

TEST_F(SceneFile, AbsurdNestingIsRefused) {
    const auto nested = [&](const std::string& open, const std::string& close) {
        std::string text = R"({"format": "sabot-scene", "version": 1, "objects": [)";
        for (int i = 0; i < 100000; ++i) text += open;
        for (int i = 0; i < 100000; ++i) text += close;
        return error_of(write_bytes("level.json", text + "]}"));
    };
    EXPECT_TRUE(contains(nested(R"({"children": [)", "]}"), "nest more than 64 deep"));
    EXPECT_TRUE(contains(nested("[", "]"), "must be an object, not an array"));
}

TEST(JsonNumbers, ComeBackToTheBit) {
    using Limits = std::numeric_limits<float>;
    const auto read = [](const std::string& text) { return json::Document("", text).root().number(); };
    // The last would land on its neighbour if it were rounded to a double first.
    for (const float number : {Limits::infinity(), -Limits::infinity(), Limits::max(), Limits::denorm_min(),
                               -0.F, 0.1F, 7.038531e-26F}) {
        EXPECT_EQ(std::bit_cast<std::uint32_t>(read(json::number_text(number))),
                  std::bit_cast<std::uint32_t>(number));
    }
    EXPECT_EQ(json::number_text(Limits::infinity()), R"("Infinity")");
    EXPECT_EQ(read("1e-60"), 0);
}

}  // namespace
}  // namespace sabot::test

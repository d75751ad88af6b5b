#include "sabot/sabot.h"
#include "scenes/test_project.h"

namespace sabot::test {
namespace {

using PhysicsOptions = TestProject;

TEST_F(PhysicsOptions, OfBodiesCollidersAndConstantForcesAreRead) {
    const LoadedScene scene =
        load_scene(object(10, "Thing") +
                   component("ConstantForce", 14, 10, "m_Enabled: 0\nm_RelativeForce: {x: 0, y: 0, z: 7}") +
                   component("Rigidbody", 12, 10,
                             "m_Interpolate: 2\nm_IncludeLayers:\n  m_Bits: 256\nm_CollisionDetection: 3") +
                   component("BoxCollider", 13, 10,
                             "m_ExcludeLayers:\n  m_Bits: 4294967295\nm_LayerOverridePriority: -3"));
    EXPECT_TRUE(scene.warnings.empty());
    const GameObject thing = scene.world.find("Thing").value();
    const Rigidbody body = thing.get_component<Rigidbody>().value();
    EXPECT_EQ(body.interpolation(), RigidbodyInterpolation::Extrapolate);
    EXPECT_EQ(body.collision_detection_mode(), CollisionDetectionMode::ContinuousSpeculative);
    EXPECT_EQ(body.include_layers(), LayerMask::of({8}));
    EXPECT_EQ(thing.get_component<Collider>()->exclude_layers(), LayerMask::all());
    EXPECT_EQ(thing.get_component<Collider>()->layer_override_priority(), -3);
    EXPECT_EQ(thing.get_component<ConstantForce>()->relative_force(), (Vector3{0, 0, 7}));
    EXPECT_FALSE(thing.get_component<ConstantForce>()->enabled());
}

class TerrainImport : public TestProject {
protected:
    LoadedScene load_terrain(const std::string& asset) {
        write_asset("Land.asset", "");
        write_bytes("Assets/Land.asset", asset);
        return load_scene(object(10, "Land") + component("TerrainCollider", 12, 10,
                                                         "m_TerrainData: " + ref(15600000, "Land.asset")));
    }

    static std::string text_asset(const std::string& heightmap) {
        return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!156 &15600000\nTerrainData:\n"
               "  m_DetailDatabase:\n    m_TreeInstances: []\n  m_Heightmap: {m_Scale: {x: 2, y: 600, z: "
               "3}, " +
               heightmap + "}\n";
    }
};

TEST_F(TerrainImport, ReadsTheHeightsHolesAndScaleOfATextAsset) {
    const LoadedScene scene = load_terrain(
        text_asset("m_Resolution: 3, m_Heights: 0000ff3ffe7f000000000000000000000000, m_Holes: ff00ffff"));
    EXPECT_TRUE(scene.warnings.empty());
    const auto terrain = scene.world.find_components<TerrainCollider>().at(0);
    const HeightField field = terrain.height_field();
    EXPECT_TRUE(std::ranges::equal(field.heights().first(4), std::vector{0.F, 0.5F, 1.F, 0.F}));
    EXPECT_TRUE(std::ranges::equal(field.holes(), std::vector{0, 1, 0, 0}));
    EXPECT_EQ(terrain.heightmap_scale(), (Vector3{2, 600, 3}));
}

TEST_F(TerrainImport, WarnsAndLeavesTheColliderEmptyIfTheAssetCannotBeRead) {
    const std::string cases[][2] = {
        {std::string(8, '\0') + "\x16" + std::string(40, '\0'), "Land.asset: the file is binary"},
        {text_asset("m_Heights: 0000000000000000"), "m_Resolution"},
        {text_asset("m_Resolution: 2, m_Heights: 00000000"), "2 heights"},
        {text_asset("m_Resolution: 2, m_Heights: 00000000000000zz"), "hexadecimal"}};
    for (const auto& [asset, reason] : cases) {
        const LoadedScene scene = load_terrain(asset);
        EXPECT_TRUE(warns_once(scene, "Land", reason));
        EXPECT_TRUE(scene.world.find_components<TerrainCollider>().at(0).height_field().empty());
    }
}

}  // namespace
}  // namespace sabot::test

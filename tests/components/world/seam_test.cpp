#include "components/fixtures.h"
#include "sabot/meshgen.h"
#include "sabot/sabot.h"

namespace sabot {
namespace {

enum class Tile { Box, Hull, ClosedMesh, Sheet, Terrain, PartOfAPlatform, PartOfATruck };

/// Tiles of a metre, with their tops at height zero, from x = -1.5 to 12.5.
class Tiled : public testing::TestWithParam<Tile> {
protected:
    Tiled() {
        world.set_default_material(with_friction(0));
        const GameObject floor = world.create_object("Floor");
        if (GetParam() == Tile::PartOfAPlatform) floor.add_component<Rigidbody>({.is_kinematic = true});
        if (GetParam() == Tile::PartOfATruck)
            floor.add_component<Rigidbody>({.mass = 100}).set_constraints(RigidbodyConstraints::FreezeAll);
        for (float x = -1; x <= 12; ++x) {
            for (float z = -1; z <= 1; ++z) add_tile(floor, {x, 0, z});
        }
    }

    void add_tile(const GameObject& floor, Vector3 top) {
        const auto at = [&](Vector3 offset) {
            return world.create_object("Tile", {.position = top + offset, .parent = floor.transform()});
        };
        const Tile tile = GetParam();
        if (tile == Tile::Hull || tile == Tile::ClosedMesh) {
            at({0, -0.5F, 0}).add_component<MeshCollider>({.mesh = cube, .convex = tile == Tile::Hull});
        } else if (tile == Tile::Sheet) {
            at({}).add_component<MeshCollider>({.mesh = meshgen::plane({1, 1, 1, 1})});
        } else if (tile == Tile::Terrain) {
            at({-0.5F, 0, -0.5F})
                .add_component<TerrainCollider>({.height_field = HeightField(2, 2, {0, 0, 0, 0})});
        } else {
            at({0, -0.5F, 0}).add_component<BoxCollider>();
        }
    }

    Rigidbody add_glider(int kind, Vector3 position) {
        if (kind == 0) return add_body<BoxCollider>(world, {.position = position});
        if (kind == 1) return add_body<SphereCollider>(world, {.position = position});
        if (kind == 2) return add_body<CylinderCollider>(world, {.position = position}, {.height = 1});
        if (kind == 3)
            return add_body<CapsuleCollider>(world, {.position = position}, {.height = 1.6F, .direction = 0});
        return add_body<MeshCollider>(world, {.position = position}, {.mesh = cube, .convex = true});
    }

    World world{{.threads = 1}};
    Mesh cube = meshgen::box();
};
INSTANTIATE_TEST_SUITE_P(, Tiled,
                         testing::Values(Tile::Box, Tile::Hull, Tile::ClosedMesh, Tile::Sheet, Tile::Terrain,
                                         Tile::PartOfAPlatform, Tile::PartOfATruck));

TEST_P(Tiled, EveryShapeGlidesOverTheSeams) {
    for (int kind = 0; kind < 5; ++kind) {
        for (const float z : {0.F, 0.2F, 0.5F}) {
            const Rigidbody body = add_glider(kind, {0, 0.5F, z});
            world.step(5);
            body.set_linear_velocity({4.7F, 0, 0});
            for (int i = 0; i < 100; ++i) {
                world.step();
                ASSERT_TRUE(is_near(body.linear_velocity(), {4.7F, 0, 0}, 0.05F))
                    << kind << " at " << z << " in step " << i;
            }
            body.game_object().destroy();
        }
    }
}

TEST_P(Tiled, AKerbOfFiveMillimetresIsNoSeam) {
    world.create_object("Kerb", {.position = {3, -0.495F, 0}}).add_component<BoxCollider>();
    const Rigidbody box = add_glider(0, {0, 0.5F, 0.2F});
    box.set_freeze_rotation(true);
    box.set_linear_velocity({0.8F, 0, 0});
    world.step(150);
    EXPECT_NEAR(box.position().x, 2, 0.005F);
}

TEST_P(Tiled, ABoxThatScrapesAlongATiledWallKeepsItsSpeed) {
    for (float x = -1; x <= 12; ++x)
        world.create_object("Wall", {.position = {x, 0.5F, 1.2F}}).add_component<BoxCollider>();
    world.set_gravity({0, -g, 3});
    const Rigidbody box = add_glider(0, {0, 0.5F, 0.2F});
    box.set_linear_velocity({4.7F, 0, 0});
    world.step(100);
    EXPECT_TRUE(is_near(box.linear_velocity(), {4.7F, 0, 0}, 0.05F));
}

/// A slab slides over x = 0 without friction, and must keep its height and all but a share of its speed.
void expect_glide_over(const std::function<void(World&)>& add_ground, float speed, float tolerance) {
    for (int start = 0; start < 8; ++start) {
        World world({.threads = 1});
        world.set_default_material(with_friction(0));
        add_ground(world);
        const Vector3 from{-1.6F - speed * 0.0025F * static_cast<float>(start), 0.1F, 0.02F};
        const Rigidbody slab = add_body<BoxCollider>(world, {.position = from}, {.size = {2, 0.2F, 2}});
        world.step(3);
        slab.set_linear_velocity({speed, 0, 0});
        for (int i = 0; i < static_cast<int>(150 / speed); ++i) {
            world.step();
            ASSERT_NEAR(slab.linear_velocity().x, speed, tolerance * speed) << start << " in step " << i;
            ASSERT_NEAR(slab.position().y, 0.1F, 2e-3F) << start << " in step " << i;
        }
    }
}

/// Level, but for a groove along x = 0 and a hole at the origin. `half_width` is in cells.
void add_field(World& world, float depth, int half_width, bool has_hole) {
    constexpr std::size_t side = 129;
    std::vector<float> heights(side * side);
    for (std::size_t i = 0; i < heights.size(); ++i)
        heights[i] = -depth * std::max(0.F, 1 - std::abs(static_cast<float>(i % side) - 64) /
                                                    static_cast<float>(half_width));
    std::vector<std::uint8_t> holes((side - 1) * (side - 1));
    holes[64 * side] = has_hole ? 1 : 0;
    world.create_object("Field", {.position = {-4, 0, -4}})
        .add_component<TerrainCollider>({.height_field = HeightField(side, side, heights, holes),
                                         .heightmap_scale = {0.0625F, 1, 0.0625F}});
}

TEST(FlatFaces, CrossAHole) {
    expect_glide_over([](World& world) { add_field(world, 0, 1, true); }, 4, 0.01F);
}

TEST(FlatFaces, CrossAGroove) {
    expect_glide_over([](World& world) { add_field(world, 0.05F, 1, false); }, 10, 0.01F);
}

TEST(FlatFaces, CrossAGapBetweenBoxes) {
    const auto add_boxes = [](World& world) {
        for (const float x : {-4.1F, 4.1F})
            world.create_object("Floor", {.position = {x, -0.5F, 0}})
                .add_component<BoxCollider>({.size = {8, 1, 8}});
    };
    expect_glide_over(add_boxes, 3, 0.01F);
}

TEST(FlatFaces, AreNotDrivenByTheSlopesOfADipThatTheyBridge) {
    expect_glide_over([](World& world) { add_field(world, 0.01F, 8, false); }, 0.6F, 0.1F);
}

TEST(Trestles, OfMeshesCarryAPlankThatOverhangsThem) {
    World world({.threads = 1});
    for (const float x : {-1.F, 1.F})
        world.create_object("Trestle", {.position = {x, -0.5F, 0}})
            .add_component<MeshCollider>({.mesh = meshgen::box()});
    const Rigidbody plank =
        add_body<BoxCollider>(world, {.position = {0.1F, 0.1F, 0}}, {.size = {4, 0.1F, 0.3F}});
    world.step(60);
    EXPECT_TRUE(is_near(plank.position(), {0.1F, 0.05F, 0}, 2e-3F));
}

TEST(ContactPoints, ThatCoincideAreOne) {
    World world({.threads = 1});
    add_floor(world);
    const GameObject step = world.create_object("Step", {.position = {3, 0.1F, 0}});
    step.add_component<BoxCollider>({.size = {4, 0.2F, 3}});
    int contacts = 0;
    step.on_collision_stay([&](const Collision& collision) {
        ++contacts;
        EXPECT_EQ(collision.contacts.size(), 1U);
    });
    world.set_improved_patch_friction(false);
    for (int start = 0; start < 7; ++start) {
        const Rigidbody capsule = add_body<CapsuleCollider>(
            world, {.position = {-0.029F * static_cast<float>(start), 1, 0}}, {.height = 2});
        capsule.set_freeze_rotation(true);
        for (int i = 0; i < 45; ++i) {
            capsule.set_linear_velocity({4, capsule.linear_velocity().y, 0});
            world.step();
        }
        EXPECT_GT(capsule.position().x, 2) << start;
        capsule.game_object().destroy();
    }
    EXPECT_GT(contacts, 7);
}

}  // namespace
}  // namespace sabot

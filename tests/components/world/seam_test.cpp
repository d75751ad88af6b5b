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

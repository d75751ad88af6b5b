// What the host does around the device: late Transforms, rays in batches, and refusals.

#include <random>

#include "adapter/gpu/busy_scene.h"
#include "components/fixtures.h"

namespace sabot {
namespace {

class FallingOnGpu : public testing::Test {
protected:
    FallingOnGpu() {
        ball.game_object().transform().set_parent(group);
        world.step(10);
    }

    World world{{.backend = "gpu"}};
    Transform group = world.create_object("Group", {.position = {3, 0, 0}}).transform();
    Rigidbody ball = add_body<SphereCollider>(world);
    Transform shown = ball.game_object().transform();
    /// By Unity's formula.
    Vector3 fallen{0, -g* dt* dt * 55, 0};
};

TEST_F(FallingOnGpu, ShowsInItsTransformWhenThatIsRead) {
    EXPECT_TRUE(is_near(shown.local_position(), fallen - Vector3{3, 0, 0}));
}

TEST_F(FallingOnGpu, LeavesItsTransformThereWhenTheBodyGoes) {
    ball.destroy();
    world.step();
    EXPECT_TRUE(is_near(shown.position(), fallen));
}

TEST_F(FallingOnGpu, ShowsATeleportOnlyAfterTheNextStep) {
    ball.set_position({9, 9, 9});
    EXPECT_TRUE(is_near(shown.position(), fallen));
    world.step();
    EXPECT_NEAR(shown.position().x, 9, 1e-5F);
}

TEST_F(FallingOnGpu, IsCarriedFromThereByAnEditOfItsParent) {
    group.set_local_scale({1, 2, 1});
    EXPECT_TRUE(is_near(shown.position(), fallen * 2));
}

TEST_F(FallingOnGpu, ShowsInASnapshotAndNotAfterARestore) {
    const Snapshot snapshot = world.snapshot();
    world.step(5);
    world.restore(snapshot);
    EXPECT_TRUE(is_near(shown.position(), fallen));
}

TEST_F(FallingOnGpu, StillShowsAfterItHasFallenAsleepUnseen) {
    world.create_object("Floor", {.position = {0, -3, 0}}).add_component<BoxCollider>();
    world.step(200);
    EXPECT_TRUE(ball.is_sleeping());
    EXPECT_NEAR(shown.position().y, -2, 1e-3F);
}

// Single rays are cast on the host, by other code.
TEST(GpuRays, InABatchHitWhatSingleOnesDo) {
    BusyScene scene;
    scene.step(30);
    scene.world.find("Sheet")->transform().set_local_scale({-1.5F, 1, 0.75F});
    scene.world.sync_transforms();
    const std::vector<Rigidbody> bodies = scene.world.find_components<Rigidbody>();
    std::mt19937 random(5);
    const auto within = [&](float reach) {
        return (static_cast<float>(random() % 20001) / 10000 - 1) * reach;
    };
    std::vector<CastCommand> rays;
    for (int i = 0; i < 6000; ++i) {
        const Vector3 target = bodies[bodies.size() - 1 - random() % 30].position() +
                               Vector3{within(0.7F), within(0.7F), within(0.7F)};
        const Vector3 way =
            i % 9 == 0 ? Vector3{0, i % 2 == 0 ? 3.F : -3.F, 0} : Vector3{within(4), within(4), within(4)};
        RaycastCommand ray{target - way, way, i % 4 == 0 ? 3 : infinite};
        ray.query_parameters.hit_backfaces = i % 3 == 0;
        if (i % 5 == 0) ray.query_parameters.hit_triggers = QueryTriggerInteraction::Ignore;
        rays.emplace_back(ray);
    }
    std::vector<RaycastHit> hits(rays.size());
    scene.world.cast_batch(rays, hits);

    int hit_count = 0;
    int grazing = 0;
    for (std::size_t i = 0; i < rays.size(); ++i) {
        const auto& ray = std::get<RaycastCommand>(rays[i]);
        const RaycastHit expected =
            scene.world.raycast(ray.origin, ray.direction, ray.distance, ray.query_parameters)
                .value_or(RaycastHit{});
        if (hits[i].collider != expected.collider || !is_near(hits[i].normal, expected.normal, 0.01F)) {
            ++grazing;
            continue;
        }
        hit_count += expected.distance > 0 ? 1 : 0;
        EXPECT_TRUE(is_near(hits[i].point, expected.point, 1e-3F)) << i;
        EXPECT_EQ(hits[i].triangle_index, expected.triangle_index) << i;
        EXPECT_TRUE(is_near(hits[i].barycentric_coordinate, expected.barycentric_coordinate, 1e-3F)) << i;
    }
    EXPECT_GT(hit_count, 3000);
    EXPECT_LE(grazing, 3);
}

TEST(GpuLacks, AreRefusedByNameAndLeaveNothingBehind) {
    World world({.backend = "gpu"});
    const GameObject object = world.create_object();
    EXPECT_TRUE(throws_naming<InvalidOperationError>("ArticulationBody",
                                                     [&] { object.add_component<ArticulationBody>(); }));
    EXPECT_TRUE(throws_naming<InvalidOperationError>("WheelCollider",
                                                     [&] { object.add_component<WheelCollider>(); }));
    EXPECT_TRUE(throws_naming<InvalidOperationError>("SoftBody", [&] { object.add_component<SoftBody>(); }));
    EXPECT_FALSE(object.get_component<Collider>() || object.get_component<Rigidbody>() ||
                 object.get_component<SoftBody>());

    World other({.backend = "simd"});
    const auto link = other.create_object().add_component<ArticulationBody>();
    EXPECT_TRUE(throws_naming<InvalidOperationError>("ArticulationBody", [&] { other.set_backend("gpu"); }));
    other.step();
    EXPECT_NEAR(link.linear_velocity().y, -g * dt, 1e-3F);
}

}  // namespace
}  // namespace sabot

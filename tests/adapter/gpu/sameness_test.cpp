#include "adapter/gpu/busy_scene.h"
#include "components/fixtures.h"

namespace sabot {
namespace {

// `.ci/run oclgrind` runs this one on a second device, which also looks for races and for reads out of
// bounds.
TEST(GpuBits, AreTheStoredOnesAfterThreeSteps) {
    BusyScene scene;
    scene.step(3);
    std::vector<RaycastHit> hits(2);
    const std::array<CastCommand, 2> rays{RaycastCommand{{0.2F, 9, 0}, {0, -1, 0}},
                                          RaycastCommand{{7, 9, 27}, {0, -1, 0}}};
    scene.world.cast_batch(rays, hits);
    EXPECT_GT(hits[0].distance, 7);
    EXPECT_GT(hits[1].distance, 8);
    EXPECT_EQ(scene.world.state_hash(), 14183960307726777901U);
}

TEST(GpuBits, AreTheStoredOnesAfterFourSeconds) {
    BusyScene scene;
    scene.step(200);
    EXPECT_EQ(scene.world.state_hash(), 12041164775826602205U);
}

TEST(GpuBits, DoNotDependOnWhatIsReadOrAsked) {
    BusyScene quiet;
    BusyScene watched;
    for (int i = 0; i < 40; ++i) {
        quiet.step(1);
        watched.step(1);
        if (i % 3 == 0) watched.world.find("Thing")->transform().position();
        if (i % 5 == 0) watched.world.snapshot();
        if (i % 7 == 0) watched.world.overlap_sphere({0, 0, 0}, 2);
        std::array<RaycastHit, 1> hit;
        if (i % 2 == 0)
            watched.world.cast_batch(std::array<CastCommand, 1>{RaycastCommand{{0, 9, 0}, {0, -1, 0}}}, hit);
    }
    EXPECT_EQ(quiet.world.snapshot().to_bytes().size(), watched.world.snapshot().to_bytes().size());
    EXPECT_EQ(quiet.world.state_hash(), watched.world.state_hash());
}

// A new world starts with too little room of every kind, so its first step is taken several times.
TEST(GpuSnapshots, ContinueExactlyInTheSameWorldAndFromBytesInANewOne) {
    BusyScene scene;
    for (const int steps : {0, 2, 30}) {
        scene.step(steps);
        const Snapshot snapshot = scene.world.snapshot();
        scene.step(25);
        const std::uint64_t expected = scene.world.state_hash();

        World other;
        other.restore(Snapshot::from_bytes(snapshot.to_bytes()));
        EXPECT_EQ(other.backend(), "gpu");
        BusyScene::step(other, 25);
        EXPECT_EQ(other.state_hash(), expected);
        scene.world.restore(snapshot);
        scene.step(25);
        EXPECT_EQ(scene.world.state_hash(), expected);
    }
}

TEST(GpuSnapshots, MoveToTheCpuAndBackWithEveryPoseVelocityAndTouch) {
    BusyScene scene("simd");
    scene.step(120);
    const Rigidbody crate = add_body<BoxCollider>(scene.world, {.position = {-8, 0.5F, -10}});
    std::array<int, 2> changes{};
    crate.game_object().on_collision_enter([&](const Collision&) { ++changes[0]; });
    crate.game_object().on_collision_exit([&](const Collision&) { ++changes[1]; });
    for (const char* backend : {"gpu", "bullet", "gpu", "simd", "gpu"}) {
        scene.step(12);
        std::vector<std::tuple<Vector3, Vector3, bool>> states[2];
        for (auto& state : states) {
            for (const Rigidbody& body : scene.world.find_components<Rigidbody>())
                state.emplace_back(body.game_object().transform().position(), body.linear_velocity(),
                                   body.is_sleeping());
            scene.world.set_backend(backend);
        }
        EXPECT_EQ(states[0], states[1]) << backend;
    }
    EXPECT_TRUE(crate.is_sleeping());
    EXPECT_EQ(changes, (std::array{1, 0}));
    crate.set_linear_velocity({0, 5, 0});
    scene.step(3);
    EXPECT_EQ(changes, (std::array{1, 1}));
}

}  // namespace
}  // namespace sabot

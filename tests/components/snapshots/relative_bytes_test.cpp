#include "components/fixtures.h"
#include "sabot/snapshot.h"
#include "snapshot_bytes.h"

namespace sabot {
namespace {

World level_with(int statics, float floor_friction = 0.6F) {
    World world;
    add_floor(world, with_friction(floor_friction));
    const Transform scenery = world.create_object("Scenery").transform();
    for (int i = 0; i < statics; ++i) {
        const Vector3 place{static_cast<float>(i % 40) * 2, 1, 10 + static_cast<float>(i) / 20};
        world.create_object("Wall", {.position = place, .parent = scenery}).add_component<BoxCollider>();
        if (i < 5) add_body<BoxCollider>(world, {.position = {0.1F * place.x, 1 + place.x, 0}});
    }
    return world;
}

void play_a_while(World& world) {
    world.step(30);
    world.find("Wall")->destroy();
    add_body<SphereCollider>(world, {.position = {0, 9, 0}});
    world.step(30);
}

TEST(RelativeBytes, APeerThatBuiltTheSameLevelContinuesBitForBit) {
    World server = level_with(50);
    const Snapshot servers_level = server.snapshot();
    play_a_while(server);

    World client = level_with(50);
    client.find("Floor")->on_collision_enter([](const Collision&) {});
    client.set_reported_events(EventFlags::All);
    client.find("Scenery")->transform().set_position({0, 1, 0});
    client.find("Scenery")->transform().set_position({0, 0, 0});
    client.sync_transforms();
    const Snapshot received =
        Snapshot::from_bytes(server.snapshot().to_bytes(servers_level), client.snapshot());
    EXPECT_TRUE(received.is_exact());
    EXPECT_EQ(received.to_bytes(), server.snapshot().to_bytes());
    client.restore(received);
    client.step(50);
    server.step(50);
    EXPECT_EQ(client.state_hash(), server.state_hash());
}

TEST(RelativeBytes, AnyEarlierSnapshotIsABaseAndSoIsItsCopyFromBytes) {
    World world = level_with(50);
    world.step(5);
    const Snapshot base = world.snapshot();
    play_a_while(world);
    const Snapshot now = world.snapshot();
    EXPECT_EQ(Snapshot::from_bytes(now.to_bytes(base), Snapshot::from_bytes(base.to_bytes())).to_bytes(),
              now.to_bytes());
    EXPECT_EQ(Snapshot::from_bytes(now.to_bytes(), base).to_bytes(), now.to_bytes());
    EXPECT_LT(now.to_bytes(now).size(), 400U);
}

TEST(RelativeBytes, DoNotGrowWithTheLevel) {
    const auto size_with = [](int statics) {
        World world = level_with(statics);
        const Snapshot level = world.snapshot();
        play_a_while(world);
        return world.snapshot().to_bytes(level).size();
    };
    EXPECT_LT(size_with(2000), size_with(20) * 5 / 4);
}

TEST(RelativeBytes, AWrongBaseAnotherReleaseAndDamageAreRefusedByName) {
    World world = level_with(20);
    const Snapshot level = world.snapshot();
    play_a_while(world);
    const core::Bytes good = world.snapshot().to_bytes(level);
    const auto refuses = [](const core::Bytes& bytes, const Snapshot& base, std::string_view cause) {
        return throws_naming<InvalidValueError>(cause, [&] { Snapshot::from_bytes(bytes, base); });
    };
    const auto with_flip = [&](std::size_t at) {
        core::Bytes bytes = good;
        bytes[at] ^= std::byte{64};
        return bytes;
    };
    EXPECT_TRUE(throws_naming<InvalidValueError>("base", [&] { Snapshot::from_bytes(good); }));
    EXPECT_TRUE(refuses(good, world.snapshot(), "another base"));
    EXPECT_TRUE(refuses(good, level_with(21).snapshot(), "another base"));
    EXPECT_TRUE(refuses(good, level_with(20, 0.5F).snapshot(), "another base"));
    EXPECT_TRUE(refuses(resealed(with_flip(snapshot_header_size)), level, "another release"));
    EXPECT_TRUE(refuses(with_flip(12), level, "newer Sabot"));
    EXPECT_TRUE(refuses({good.begin(), good.end() - 1}, level, "truncated"));
    for (std::size_t at = 24; at < good.size(); at += 97)
        EXPECT_TRUE(refuses(with_flip(at), level, "corrupted"));
}

TEST(Snapshot, SaysWhenOnlyTheDurablePartWasRead) {
    const Snapshot own = level_with(5).snapshot();
    core::Bytes bytes = own.to_bytes();
    EXPECT_TRUE(own.is_exact());
    EXPECT_TRUE(Snapshot::from_bytes(bytes).is_exact());
    EXPECT_FALSE(Snapshot::from_bytes(without_warm_part(bytes)).is_exact());
    bytes[start_of_warm_part(bytes)] ^= std::byte{1};
    EXPECT_FALSE(Snapshot::from_bytes(resealed(bytes)).is_exact());
}

}  // namespace
}  // namespace sabot

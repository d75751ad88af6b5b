#include <gtest/gtest.h>

#include <fstream>
#include <iterator>
#include <random>
#include <set>
#include <thread>

#include "busy_scene.h"
#include "sabot/mesh_primitives.h"
#include "snapshot_bytes.h"
#include "whole_copy.h"

namespace sabot {
namespace {

World busy_world(const WorldOptions& options = {}) {
    World world(options);
    build_busy_scene(world);
    add_soft_bodies(world);
    const auto solid = world.find("Jelly")->get_component<SoftBody>();
    solid->set_mesh(meshgen::box({.segments = 2}));
    solid->set_youngs_modulus(500);
    // Their substeps would take longer than all the rest.
    for (const SoftBody& body : world.find_components<SoftBody>()) body.set_solver_frequency(100);
    return world;
}

std::uint64_t hash_after(World& world, int steps) {
    for (int i = 0; i < steps; ++i) step_busy_scene(world);
    return world.state_hash();
}

/// One edit, chosen by the number, to the pieces of a busy scene.
void edit(World& world, unsigned number) {
    std::vector<Rigidbody> bodies = world.find_components<Rigidbody>(true);
    std::erase_if(bodies, [](const Rigidbody& body) {
        return body.game_object().name() != "Piece" && body.game_object().name() != "Loose";
    });
    const Rigidbody body = bodies[number / 16 % bodies.size()];
    const GameObject object = body.game_object();
    const Collider collider = *object.get_component<Collider>();
    const Rigidbody other = bodies[number / 1024 % bodies.size()];
    switch (number % 16) {
        case 0:
            return object.name() == "Piece" ? object.destroy() : body.sleep();
        case 1:
            return object.set_active(!object.active());
        case 2:
            return body.add_force({3, 9, 0}, ForceMode::Impulse);
        case 3:
            return object.transform().set_position({1, 4, 2});
        case 4:
            return body.set_is_kinematic(!body.is_kinematic());
        case 5:
            return collider.set_is_trigger(!collider.is_trigger());
        case 6:
            return object.transform().set_local_scale({0.5F, 0.9F, 0.7F});
        case 7:
            return collider.material() ? collider.material()->set_dynamic_friction(0.1F)
                                       : collider.set_material(PhysicsMaterial({.bounciness = 0.5F}));
        case 8:
            return world.find("Ramp")->transform().set_position(body.position() * 0.5F);
        case 9:
            return world.ignore_layer_collision(0, 3, !world.get_ignore_layer_collision(0, 3));
        case 10:
            return object.set_layer(3);
        case 11:
            return world.set_gravity({static_cast<float>(number % 3), -9, 0});
        case 12:
            return world.ignore_collision(collider, *world.find("Paddle")->get_component<Collider>());
        case 13:
            object.add_component<SphereCollider>({.center = {0.5F, 0, 0}});
            return;
        case 14:
            if (body != other) object.add_component<SpringJoint>({.connected_body = other});
            return;
        default:
            return world.sync_transforms();
    }
}

/// Edits and steps by the numbers, and returns what happened: each step's hash, and its events in order.
std::vector<std::string> play(World& world, std::span<const unsigned> numbers) {
    std::vector<std::string> log;
    for (const unsigned number : numbers) {
        if (number % 3 == 0) {
            edit(world, number / 3);
            continue;
        }
        log.push_back(std::to_string(hash_after(world, 1)));
        for (const PairEvent& event : world.events().pairs) {
            log.push_back(std::to_string(static_cast<int>(event.kind)) + " " +
                          std::to_string(event.colliders[0] & 0xFFFF) + " " +
                          std::to_string(event.colliders[1] & 0xFFFF) + " " +
                          std::to_string(event.impulse.y));
        }
    }
    return log;
}

TEST(Snapshot, RandomEditsAndStepsRepeatAfterAnyKindOfRestore) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        std::mt19937 random(seed);
        const auto script = [&] {
            std::vector<unsigned> numbers(5 + random() % 20);
            for (unsigned& number : numbers) number = static_cast<unsigned>(random());
            return numbers;
        };
        World world = busy_world({.solver = World::solver_names()[seed / 3]});
        world.set_reported_events(EventFlags::Collision | EventFlags::Trigger);
        std::vector<Snapshot> past;
        for (unsigned round = 0; round < 12; ++round) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round);
            const Snapshot start = past.emplace_back(world.snapshot());
            World copy = world.clone();
            const std::vector<unsigned> numbers = script();
            const std::vector<std::string> expected = play(world, numbers);

            if (round % 2 == 0) copy.restore(Snapshot::from_bytes(start.to_bytes()));
            ASSERT_EQ(play(copy, numbers), expected);
            ASSERT_FALSE(world.diff(copy));

            world.restore(past[random() % past.size()]);
            play(world, script());
            world.restore(start);
            ASSERT_EQ(play(world, numbers), expected);
        }
    }
}

/// Makes the busy scene the smaller part of a level, so that snapshots share most of their records.
void add_statics_and_sleepers(World& world) {
    for (int i = 0; i < 150; ++i) {
        const Vector3 place{100 + 3 * static_cast<float>(i), 0, 0};
        world.create_object("Shelf", {.position = place}).add_component<BoxCollider>();
        const GameObject crate = world.create_object("Crate", {.position = place + Vector3{0, 1, 0}});
        crate.add_component<BoxCollider>();
        crate.add_component<Rigidbody>();
        if (i % 5 == 0) crate.add_component<HingeJoint>();
        if (i % 25 != 0) continue;
        const GameObject arm = world.create_object("Arm", {.position = place + Vector3{0, 1, 5}});
        arm.add_component<BoxCollider>();
        arm.add_component<ArticulationBody>({.immovable = true});
    }
}

void disturb_a_sleeper(World& world, unsigned number) {
    std::vector<GameObject> objects = world.roots();
    std::erase_if(objects, [](const GameObject& object) { return object.transform().position().x < 90; });
    const GameObject object = objects[number / 4 % objects.size()];
    if (number % 4 == 0) return object.destroy();
    if (number % 4 == 1) return object.set_name("Renamed");
    object.transform().set_position(object.transform().position() + Vector3{0, 0.2F, 0});
}

TEST(Snapshot, CopyingOnlyWhatChangedEqualsCopyingEverything) {
    for (unsigned seed = 0; seed < 2; ++seed) {
        std::mt19937 random(seed);
        std::array<World, 2> worlds{busy_world({.threads = 2}), World({.threads = 1})};
        add_statics_and_sleepers(worlds[0]);
        worlds[0].set_reported_events(EventFlags::Collision | EventFlags::Trigger);
        hash_after(worlds[0], 30);
        std::vector<Snapshot> past{worlds[0].snapshot()};
        worlds[1].restore(past[0]);
        for (int round = 0; round < 30; ++round) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round);
            World& world = worlds[random() % 2];
            std::vector<unsigned> numbers(1 + random() % 4);
            for (unsigned& number : numbers) number = static_cast<unsigned>(random());
            if (random() % 2 == 0) {
                const Snapshot& snapshot = past[random() % past.size()];
                World fresh({.threads = 1});
                fresh.restore(snapshot);
                world.restore(snapshot);
                ASSERT_TRUE(whole_copy_of(world) == whole_copy_of(fresh));
                ASSERT_EQ(play(world, numbers), play(fresh, numbers));
            } else {
                play(world, numbers);
            }
            if (random() % 2 == 0) disturb_a_sleeper(world, random());
            if (random() % 4 == 0) continue;
            ASSERT_TRUE(tracked_copy_of(world) == whole_copy_of(world));
            ASSERT_EQ(past.emplace_back(world.snapshot()).state_hash(), world.state_hash());
        }
    }
}

std::vector<std::uint64_t> ids_in(const World& world) {
    std::vector<std::uint64_t> ids;
    for (const Component& component : world.find_components<Component>(true)) ids.push_back(component.id());
    return ids;
}

/// The pairs that have had an Enter and no Exit, each with whether it is a trigger's.
class EnteredPairs {
public:
    /// Fails for an Enter of a pair that is among them, and for a Stay or an Exit of one that is not.
    void follow(const World& world) {
        using enum EventFlags;
        for (const PairEvent& event : world.events().pairs) {
            const std::pair pair(event.colliders, has_flag(Trigger, event.kind));
            const bool enters = event.kind == CollisionEnter || event.kind == TriggerEnter;
            EXPECT_NE(pairs_.contains(pair), enters) << "at step " << world.step_count();
            if (enters) pairs_.insert(pair);
            if (event.kind == CollisionExit || event.kind == TriggerExit) pairs_.erase(pair);
        }
    }
    std::size_t count() const { return pairs_.size(); }

private:
    std::set<std::pair<std::array<std::uint64_t, 2>, bool>> pairs_;
};

TEST(Snapshot, RandomEditsAndStepsSurviveInTheDurablePartAlone) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        std::mt19937 random(seed);
        World world = busy_world({.send_exit_on_destroy = true,
                                  .solver = World::solver_names()[seed % 2],
                                  .reported_events = EventFlags::All});
        EnteredPairs entered;
        for (int round = 0; round < 25; ++round) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round);
            for (unsigned edits = random() % 4; edits > 0; --edits) edit(world, random());
            World original = world.clone();
            world.restore(Snapshot::from_bytes(without_warm_part(world.snapshot().to_bytes())));
            ASSERT_EQ(world.state_hash(), original.state_hash());
            ASSERT_EQ(ids_in(world), ids_in(original));
            const std::optional<Difference> difference = world.diff(original);
            ASSERT_FALSE(difference) << difference->object << " " << difference->property;

            // Only the solver's memory is missing. One step shows that in few pieces but those that the
            // paddle crushes.
            step_busy_scene(original);
            step_busy_scene(world);
            entered.follow(world);
            const std::vector<Rigidbody> bodies = world.find_components<Rigidbody>();
            const std::vector<Rigidbody> expected = original.find_components<Rigidbody>();
            std::vector<float> gaps;
            for (std::size_t i = 0; i < expected.size(); ++i)
                gaps.push_back(distance(bodies.at(i).position(), expected[i].position()));
            std::ranges::sort(gaps);
            EXPECT_LT(gaps[gaps.size() / 2], 0.002F);
            EXPECT_LT(gaps.back(), 0.3F);
            for (unsigned steps = random() % 10; steps > 0; --steps) {
                step_busy_scene(world);
                entered.follow(world);
            }
        }
        EXPECT_GT(entered.count(), 20);
        for (const GameObject& root : world.roots()) root.destroy();
        world.restore(Snapshot::from_bytes(without_warm_part(world.snapshot().to_bytes())));
        world.step();
        entered.follow(world);
        EXPECT_EQ(entered.count(), 0) << "an Exit was lost";
    }
}

TEST(Determinism, EightWorldsOnEightThreadsGiveTheHashOfOne) {
    World original = busy_world({.threads = 1});
    const Snapshot start = original.snapshot();
    const std::uint64_t expected = hash_after(original, 60);
    std::array<std::uint64_t, 8> hashes{};
    std::vector<std::thread> threads;
    for (std::uint64_t& hash : hashes) {
        threads.emplace_back([&] {
            World world({.threads = 1});
            world.restore(start);
            hash = hash_after(world, 60);
        });
    }
    for (std::thread& thread : threads) thread.join();
    for (const std::uint64_t hash : hashes) EXPECT_EQ(hash, expected);
}

TEST(Determinism, NoBroadPhaseChangesTheBusyScene) {
    World original = busy_world();
    const std::uint64_t expected = hash_after(original, 220);
    for (const char* name : {"brute", "dbvt", "kdtree"}) {
        World world = busy_world({.broadphase = name});
        EXPECT_EQ(hash_after(world, 220), expected) << name;
    }
}

TEST(Snapshot, FormatVersionOneStillOpens) {
    std::ifstream file(SABOT_FIXTURES "/version_1.snapshot", std::ios::binary);
    const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
    const Snapshot stored = Snapshot::from_bytes(std::as_bytes(std::span(bytes)));
    World world;
    world.restore(stored);
    EXPECT_EQ(world.step_count(), 50);
    EXPECT_EQ(world.state_hash(), stored.state_hash());
    EXPECT_EQ(world.find_components<HingeJoint>().at(0).motor().target_velocity, 200);
    EXPECT_EQ(world.find("Car")->get_component<Rigidbody>()->mass(), 800);
    World raised = world.clone();
    raised.set_default_solver_iterations(11);
    EXPECT_EQ(raised.find("Car")->get_component<Rigidbody>()->solver_iterations(), 11);
    hash_after(world, 20);
    for (const Rigidbody& body : world.find_components<Rigidbody>())
        EXPECT_LT(magnitude(body.position()), 15);
}

}  // namespace
}  // namespace sabot

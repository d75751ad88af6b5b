#include <algorithm>

#include "adapter/broadphase/oracle.h"
#include "sabot/broad_phase_algorithm.h"
#include "sabot/rigidbody.h"
#include "sabot/world.h"

namespace sabot::test {
namespace {

/// Keeps its own boxes, reports every pair of them twice, and fails when told to.
class Chatterbox final : public BroadPhaseAlgorithm {
public:
    enum class Fault { None, Throws, InventsABox };
    static inline Fault fault = Fault::None;

    static std::string name() {
        [[maybe_unused]] static const bool registered =
            (register_broad_phase<Chatterbox>("chatterbox"), true);
        return "chatterbox";
    }

    void insert(BoxId id, const Bounds& box) override { EXPECT_TRUE(boxes_.emplace(id, box).second); }
    void remove(BoxId id) override { EXPECT_EQ(boxes_.erase(id), 1U); }
    void move(BoxId id, const Bounds& box) override { boxes_.at(id) = box; }

    void find_pairs(const PairSearch& search) override {
        EXPECT_EQ(search.ids().size(), boxes_.size());
        for (const auto& [id, box] : boxes_) EXPECT_TRUE(box == search.boxes()[id]);
        search.workers().for_ranges(search.ids().size(), 1,
                                    [&](std::size_t begin, std::size_t end, int worker) {
                                        if (fault == Fault::Throws) throw std::logic_error("lost for words");
                                        if (fault == Fault::InventsABox) search.report(0, 1000, worker);
                                        for (const BoxId a : search.ids().subspan(begin, end - begin)) {
                                            for (const BoxId b : search.ids()) search.report(a, b, worker);
                                        }
                                    });
    }

private:
    std::map<BoxId, Bounds> boxes_;
};

/// Drops crates, and removes one now and then. `before_step` is given the step's number.
std::uint64_t hash_of_crates(const std::function<void(World&, int)>& before_step) {
    World world({.threads = 2});
    world.create_object().add_component<BoxCollider>({.size = {30, 1, 30}});
    Dice dice(5);
    std::vector<GameObject> crates;
    for (int step = 0; step < 120; ++step) {
        if (step % 3 == 0) {
            crates.push_back(world.create_object("Crate", {.position = dice.vector(3) + Vector3{0, 2, 0}}));
            crates.back().add_component<BoxCollider>();
            crates.back().add_component<Rigidbody>();
        }
        if (step % 12 == 11) crates[step / 12].destroy();
        before_step(world, step);
        world.step();
    }
    return world.state_hash();
}

TEST(PlugIn, GivesTheSameSimulationAsEveryOtherEvenWhenSwitchedInFlight) {
    const std::string plug_in = Chatterbox::name();
    const std::vector<std::string> names = World::broadphase_names();
    EXPECT_EQ(names.back(), plug_in);
    const std::uint64_t expected = hash_of_crates([](World&, int) {});
    for (const std::string& name : names)
        EXPECT_EQ(hash_of_crates([&](World& world, int) { world.set_broadphase(name); }), expected) << name;
    EXPECT_EQ(
        hash_of_crates([&](World& world, int step) { world.set_broadphase(names[step / 4 % names.size()]); }),
        expected);
}

TEST(WorldView, ListsThePairsThatOverlapAsBodiesFall) {
    hash_of_crates([](World& world, int) {
        // A step searches the boxes as they were before it.
        const BroadPhaseView before = world.inspect_broadphase();
        world.step();
        const BroadPhaseView after = world.inspect_broadphase();
        ASSERT_EQ(after.colliders.size(), static_cast<std::size_t>(world.counts().colliders));
        Pairs lasting = all_pairs(numbered(before.boxes));
        std::erase_if(lasting,
                      [&](BoxPair pair) { return !touch<float>(after.boxes[pair.a], after.boxes[pair.b]); });
        const auto key = [](BoxPair pair) { return std::pair(pair.a, pair.b); };
        EXPECT_TRUE(std::ranges::includes(after.pairs, lasting, {}, key, key));
        EXPECT_TRUE(std::ranges::includes(all_pairs(numbered(after.boxes)), after.pairs, {}, key, key));
    });
}

TEST(PlugIn, ThatFailsLosesNoPair) {
    BroadPhase phase(Chatterbox::name(), 2);
    const Bounds box{{}, {1, 1, 1}};
    const Bounds far{{5, 5, 5}, {6, 6, 6}};
    EXPECT_EQ(phase.find_pairs(std::vector{box, box, far, box}).size(), 3U);
    phase.move(3, far);
    Chatterbox::fault = Chatterbox::Fault::Throws;
    EXPECT_EQ(message_of<std::logic_error>([&] { phase.find_pairs(); }), "lost for words");
    Chatterbox::fault = Chatterbox::Fault::InventsABox;
    EXPECT_THROW(phase.find_pairs(), InvalidOperationError);
    Chatterbox::fault = Chatterbox::Fault::None;
    EXPECT_TRUE(copy_of(phase.find_pairs()) == (Pairs{{0, 1}, {2, 3}}));
}

TEST(PlugIn, ThatFailsInAWorldFailsOnlyThatStep) {
    World world({.broadphase = Chatterbox::name()});
    world.create_object().add_component<BoxCollider>();
    const GameObject ball = world.create_object("Ball", {.position = {0, 1, 0}});
    ball.add_component<SphereCollider>();
    ball.add_component<Rigidbody>();
    Chatterbox::fault = Chatterbox::Fault::Throws;
    EXPECT_THROW(world.step(), std::logic_error);
    Chatterbox::fault = Chatterbox::Fault::None;
    world.step(50);
    EXPECT_NEAR(ball.transform().position().y, 1, 0.01F);
}

TEST(PlugIn, NeedsANewNameAndAFactoryThatWorks) {
    for (const char* name : {"", "bvh", "opencl"})
        EXPECT_THROW(register_broad_phase<Chatterbox>(name), InvalidValueError);
    EXPECT_THROW(register_broad_phase("nothing", nullptr), InvalidValueError);
}

}  // namespace
}  // namespace sabot::test

#include <deque>

#include "components/fixtures.h"
#include "sabot/sabot.h"

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#include <malloc.h>

namespace sabot {
namespace {

/// The heap counts as used the freed blocks that it keeps at hand, a few of each small size. With all those
/// places filled, that is a constant.
std::size_t bytes_in_use() {
    for (std::size_t size = 24; size <= 1032; size += 16)
        const std::vector<std::vector<char>> blocks(16, std::vector<char>(size));
    return mallinfo2().uordblks + mallinfo2().hblkhd;
}

/// Every step creates one object and destroys the oldest. All that an object can own is new each time.
class Churn : public testing::Test {
protected:
    Churn() { add_floor(world_); }

    void create(int number) {
        const auto place = static_cast<float>(number % 7);
        const GameObject object =
            world_.create_object("An object with a long name, number " + std::to_string(number),
                                 {.position = {place * 1.2F, 0.6F, 0}});
        const Rigidbody body =
            object.add_component<Rigidbody>({.interpolation = RigidbodyInterpolation::Interpolate});
        const Collider box = object.add_component<BoxCollider>({.material = with_friction(place / 10)});
        const GameObject child = world_.create_object("Child", {.parent = object.transform()});
        object.on_collision_enter([this](const Collision&) { ++events_; });
        if (const int kind = number % 6; kind == 0) {
            child.add_component<MeshCollider>({.mesh = tetrahedron_mesh(), .convex = true});
        } else if (kind == 1) {
            child.add_component<SphereCollider>({.is_trigger = true});
            object.add_component<ConstantForce>({.force = {1, 0, 0}});
        } else if (kind == 2) {
            child.add_component<WheelCollider>({.suspension_spring = {10, 1, 0.5F}, .mass = 0.1F});
        } else if (kind == 3) {
            object.add_component<SpringJoint>({.connected_body = living_.back().get_component<Rigidbody>()});
            world_.ignore_collision(box, *living_.back().get_component<Collider>());
        } else if (kind == 4) {
            child.add_component<CharacterController>().move({0, 0, 0.1F});
        } else {
            body.set_is_kinematic(true);
            child.add_component<MeshCollider>({.mesh = square_mesh()});
        }
        living_.push_back(object);
    }

    /// The most bytes that the heap had in use after any hundredth step.
    std::size_t run(int steps) {
        std::size_t peak = 0;
        for (int i = 0; i < steps; ++i) {
            create(static_cast<int>(world_.step_count()));
            if (living_.size() > 12) {
                i % 2 == 0 ? living_.front().destroy() : living_.front().destroy_after_step();
                living_.pop_front();
            }
            rollback_.step();
            if (i % 100 == 0) peak = std::max(peak, bytes_in_use());
        }
        return peak;
    }

    /// The allowance is for arrays that find a new peak. The smallest leak in every step would exceed it.
    void expect_flat(int warm_up, int steps) {
        const std::size_t early = run(warm_up);
        const std::size_t late = run(steps);
        RecordProperty("early_bytes", std::to_string(early));
        RecordProperty("late_bytes", std::to_string(late));
        EXPECT_LT(late, early + std::max(steps / 2, 30'000));
        EXPECT_GT(events_, steps / 2);
    }

    World world_{{.send_exit_on_destroy = true, .threads = 1, .reported_events = EventFlags::All}};
    RollbackBuffer rollback_{world_, 3};
    std::deque<GameObject> living_;
    int events_ = 0;
};

TEST_F(Churn, HoldsMemoryFlat) { expect_flat(12'000, 10'000); }
TEST_F(Churn, DISABLED_HoldsMemoryFlatForAMillionSteps) { expect_flat(10'000, 1'000'000); }

}  // namespace
}  // namespace sabot
#endif

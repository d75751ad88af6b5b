#include "components/articulations/fixtures.h"

// Rigidbodies that hang from links, or rest on them.

namespace sabot {
namespace {

/// Ball joints of 1 kg bodies, every half metre along `direction` from `top`, and the load last.
std::vector<BallJoint> hang_chain(const ArticulationBody& top, int count, float load, Vector3 direction) {
    World& world = top.world();
    std::vector<BallJoint> joints;
    BallJoint::Properties joint{.anchor = direction * -0.25F, .connected_articulation_body = top};
    for (int i = 0; i < count; ++i) {
        const Vector3 position =
            top.transform().position() + direction * (0.25F + 0.5F * static_cast<float>(i));
        const Rigidbody body =
            add_body<BoxCollider>(world, {.position = position}, {.size = {0.2F, 0.2F, 0.2F}});
        body.set_mass(i + 1 == count ? load : 1);
        joints.push_back(body.game_object().add_component<BallJoint>(joint));
        joint = {.connected_body = body, .anchor = joint.anchor};
    }
    return joints;
}

float widest_gap(const ArticulationBody& top, const std::vector<BallJoint>& chain) {
    float widest = 0;
    Vector3 above = top.transform().position();
    for (const BallJoint& joint : chain) {
        widest = std::max(widest, magnitude(joint.transform().transform_point(joint.anchor()) - above));
        above = joint.transform().transform_point(-joint.anchor());
    }
    return widest;
}

TEST(ArticulationLoads, ALightChainOnALinkCarriesAHeavyLoad) {
    for (const auto& [count, load] : {std::pair{2, 1000.F}, {6, 300.F}, {40, 5.F}}) {
        World world;
        const ArticulationBody crane = add_base(world);
        const std::vector chain = hang_chain(crane, count, load, {0, -1, 0});
        world.step(150);
        EXPECT_LT(widest_gap(crane, chain), 0.002F) << count;
        const float weight = (load + static_cast<float>(count - 1)) * g;
        EXPECT_NEAR(magnitude(chain[0].current_force()), weight, 0.02F * weight) << count;
    }
}

TEST(ArticulationLoads, AChainHoldsWhereverItsLoadIs) {
    for (const int count : {32, 33, 34}) {
        World world;
        const ArticulationBody crane = add_base(world);
        const std::vector chain = hang_chain(crane, count, 300, {0, -1, 0});
        world.step(150);
        EXPECT_LT(widest_gap(crane, chain), 0.05F) << count;
    }
}

TEST(ArticulationLoads, AChainThatSwingsFromALinkStaysClosed) {
    World world;
    const ArticulationBody crane = add_base(world);
    const std::vector chain = hang_chain(crane, 4, 20, {0.6F, -0.8F, 0});
    for (int step = 0; step < 300; ++step) {
        world.step();
        ASSERT_LT(widest_gap(crane, chain), 0.02F) << step;
        ASSERT_LT(chain.back().transform().position().y, -1.75F * 0.8F + 0.05F) << step;
    }
}

TEST(ArticulationLoads, BodiesThatOverlapDoNotOpenTheJointsOfTheirChain) {
    World world;
    const ArticulationBody crane = add_base(world);
    const std::vector chain = hang_chain(crane, 3, 1, {0, -1, 0});
    // The first and the last are 1 m apart at most, so they can never get clear of each other.
    for (const int end : {0, 2}) chain[end].game_object().add_component<SphereCollider>({.radius = 0.52F});
    world.step(100);
    EXPECT_LT(widest_gap(crane, chain), 0.005F);
}

TEST(ArticulationLoads, ALoadHangsFromALightBarThatRestsOnLinks) {
    World world;
    const ArticulationBody base = add_base(world);
    for (const float x : {-0.3F, 0.3F})
        add_link(base, {x, 0, 0}, {}).game_object().add_component<BoxCollider>({.size = {0.2F, 0.1F, 1}});
    Rigidbody last = add_body<BoxCollider>(world, {.position = {0, 0.1F, 0}}, {.size = {1, 0.1F, 0.3F}});
    for (const float y : {-0.25F, -0.75F, -1.25F}) {
        const Rigidbody next =
            add_body<BoxCollider>(world, {.position = {0, y, 0}}, {.size = {0.1F, 0.4F, 0.1F}});
        next.game_object().add_component<BallJoint>({.connected_body = last, .anchor = {0, 0.25F, 0}});
        last = next;
    }
    last.set_mass(200);
    world.step(200);
    EXPECT_NEAR(last.position().y, -1.25F, 0.01F);
}

TEST(ArticulationLoads, ManyCratesRestOnALightLift) {
    constexpr float stiffness = 1e5F;
    constexpr float mass = 10;
    for (const int side : {6, 10}) {
        World world;
        const ArticulationBody lift = add_link(add_base(world), {},
                                               {.joint_type = PrismaticJoint,
                                                .anchor_rotation = about_y,
                                                .x_drive = {.stiffness = stiffness, .damping = 1e4F}});
        lift.game_object().add_component<BoxCollider>({.size = {7, 0.2F, 7}});
        std::vector<Rigidbody> crates;
        for (int i = 0; i < side * side; ++i) {
            const auto [row, column] = std::div(i, side);
            const Vector3 position{0.6F * static_cast<float>(row) - 3, 0.35F,
                                   0.6F * static_cast<float>(column) - 3};
            crates.push_back(
                add_body<BoxCollider>(world, {.position = position}, {.size = {0.5F, 0.5F, 0.5F}}));
            crates.back().set_mass(mass);
        }
        world.step(60);
        const float sag = (mass * static_cast<float>(crates.size()) + 1) * g / stiffness;
        EXPECT_NEAR(lift.joint_position().x, -sag, 0.03F * sag) << side;
        for (const Rigidbody& crate : crates) {
            ASSERT_LT(magnitude(crate.linear_velocity()), 0.01F) << side;
            ASSERT_NEAR(crate.position().y, 0.35F - sag, 0.005F) << side;
        }
    }
}

}  // namespace
}  // namespace sabot

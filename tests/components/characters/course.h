#pragma once

#include "components/fixtures.h"
#include "sabot/sabot.h"

namespace sabot {

/// The default controller with its skin: its radius, and the height of its centre.
constexpr float reach = 0.58F;
constexpr float standing = 1.08F;

/// A default character on a floor, facing obstacles along +X.
class Course : public testing::Test {
protected:
    BoxCollider add_block(Vector3 min, Vector3 max) {
        return world_.create_object("Block", {.position = (min + max) / 2})
            .add_component<BoxCollider>({.size = max - min});
    }

    /// Rises from the floor at `x`.
    void add_ramp(float x, float degrees) {
        world_.create_object("Ramp", {.position = {x, 0, 0}, .rotation = Quaternion::euler({0, 0, degrees})})
            .add_component<BoxCollider>({.center = {10, -0.5F, 0}, .size = {20, 1, 40}});
    }

    void teleport(Vector3 position) {
        player_.transform().set_position(position);
        world_.sync_transforms();
    }

    /// Pressed down as by gravity.
    CollisionFlags walk(Vector3 stride, int count) {
        CollisionFlags flags{};
        for (int i = 0; i < count; ++i) flags = controller_.move(stride + Vector3{0, -0.05F, 0});
        return flags;
    }

    Vector3 position() const { return player_.transform().position(); }

    World world_;
    BoxCollider floor_ = add_floor(world_);
    GameObject player_ = world_.create_object("Player", {.position = {0, standing, 0}});
    CharacterController controller_ = player_.add_component<CharacterController>();
};

}  // namespace sabot

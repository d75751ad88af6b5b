// The same calls as same_hash.py and SameHash.cs.

#include <cinttypes>
#include <cstdio>

#include "sabot/sabot.h"

using namespace sabot;

int main(int argument_count, char** arguments) {
    if (argument_count != 2) return 2;

    World world;
    world.create_object("Ground", {.position = {0, -0.5F, 0}})
        .add_component<BoxCollider>({.size = {20, 1, 20}});
    Rigidbody last;
    for (int i = 0; i < 30; ++i) {
        const Vector3 position{static_cast<float>(i % 3) * 0.25F, static_cast<float>(1 + 2 * i),
                               static_cast<float>(i % 5) * 0.125F};
        const GameObject thing =
            world.create_primitive(static_cast<PrimitiveType>(i % 4), {.position = position});
        const auto body = thing.add_component<Rigidbody>({.mass = static_cast<float>(1 + i)});
        if (i % 6 == 1) thing.add_component<HingeJoint>({.connected_body = last});
        last = body;
    }
    world.update_helper().on_before_step([&](float) { last.add_torque({1, 2, 3}); });
    for (int frame = 0; frame < 300; ++frame) world.advance(1 / 60.0);
    std::printf("%016" PRIx64 "\n", world.state_hash());

    World level = load(arguments[1]).world;
    level.step(150);
    std::printf("%016" PRIx64 "\n", level.state_hash());
}

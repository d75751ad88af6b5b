"""The same calls as same_hash.cpp and SameHash.cs."""

import sys

import sabot

world = sabot.World()
world.create_object("Ground", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(20, 1, 20))
last = None
for i in range(30):
    thing = world.create_primitive(
        sabot.PrimitiveType(i % 4), position=(i % 3 * 0.25, 1 + 2 * i, i % 5 * 0.125)
    )
    body = thing.add_component(sabot.Rigidbody, mass=1 + i)
    if i % 6 == 1:
        thing.add_component(sabot.HingeJoint, connected_body=last)
    last = body
world.update_helper.on_before_step(lambda: last.add_torque((1, 2, 3)))
for _ in range(300):
    world.advance(1 / 60)
print(f"{world.state_hash():016x}")

level = sabot.load(sys.argv[1])
level.step(150)
print(f"{level.state_hash():016x}")

"""A soft ball bowls a tower over, beside a jelly and a crate in a hammock. Add --view to watch."""

import sys

import numpy as np

import sabot
from sabot import meshgen

world = sabot.World()
world.create_object("Ground", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(100, 1, 100))

ball = world.create_object("Ball", position=(-3, 2, -1)).add_component(
    sabot.SoftBody, mesh=meshgen.icosphere(0.6, 3), mass=4, stretch_stiffness=300, pressure=250
)
ball.add_force((4, 0, 0), sabot.ForceMode.VELOCITY_CHANGE)
tower = world.create_bodies(
    sabot.BoxCollider, [(0.6, 0.2 + 0.4 * level, -1) for level in range(5)], size=(0.4, 0.4, 0.4), mass=0.4
)

jelly = world.create_object("Jelly", position=(-0.6, 1.9, -2.8), rotation=sabot.Quaternion.euler(20, 30, 10))
jelly.add_component(
    sabot.SoftBody,
    mesh=meshgen.box((0.8, 0.8, 0.8), segments=6),
    mass=5,
    stretch_stiffness=40,
    bend_stiffness=20,
    shape_stiffness=800,
    volume_stiffness=20_000,
    internal_damping=6,
)

sheet = meshgen.plane(2, 2, 23, 23)
hammock = world.create_object("Hammock", position=(1, 1, 1.8)).add_component(sabot.SoftBody, mesh=sheet)
hammock.pin(np.abs(sheet.vertices[:, [0, 2]]).min(axis=1) > 0.999)
for pin in hammock.pins:
    post = world.create_object("Post", position=pin.position - (0, 0.52, 0))
    post.add_component(sabot.CapsuleCollider, radius=0.04, height=1)
crate = world.create_object("Crate", position=(1, 2, 1.8), rotation=sabot.Quaternion.euler(0, 25, 0))
crate.add_component(sabot.BoxCollider, size=(0.5, 0.5, 0.5))
crate.add_component(sabot.Rigidbody, mass=8)

if "--view" in sys.argv:
    world.show()
heights = []
for _ in range(150):
    world.step()
    heights.append(ball.bounds.size.y)
print(f"The ball was squashed from {heights[0]:.2f} m to {min(heights):.2f} m.")
print(f"{np.count_nonzero(tower.positions[:, 1] < 0.3)} of the tower's {len(tower)} boxes are on the ground.")
print(f"The crate rests {crate.transform.position.y - 0.25:.2f} m above it.")

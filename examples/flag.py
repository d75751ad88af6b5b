"""A flag in a gusty wind, and a lantern on a rope beside it. Add --view to watch, and drag either."""

import sys

import numpy as np

import sabot
from sabot import meshgen

WIND = (9, 0, 2)

world = sabot.World()
world.create_object("Ground", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(100, 1, 100))
pole = world.create_object("Pole")
pole.add_component(sabot.CapsuleCollider, center=(0, 1.7, 0), radius=0.03, height=3.4)
pole.add_component(sabot.CapsuleCollider, center=(-0.5, 2.2, 0), radius=0.02, height=1, direction=0)

sheet = meshgen.plane(width=1.8, length=1.2, width_segments=30, length_segments=20)
upright = sabot.Quaternion.euler(-90, 0, 0)
flag = world.create_object("Flag", position=(0.95, 2.7, 0), rotation=upright).add_component(
    sabot.SoftBody, mesh=sheet, mass=0.4, bend_stiffness=5, wind=WIND
)
flag.pin(sheet.vertices[:, 0] < -0.899)

lantern = world.create_object("Lantern", position=(-0.9, 1.05, 0))
lantern.add_component(sabot.BoxCollider, size=(0.2, 0.3, 0.2))
line = sabot.Mesh(np.linspace((0, 0, 0), (0, -1, 0), 16))
rope = world.create_object("Rope", position=(-0.9, 2.2, 0)).add_component(
    sabot.SoftBody, mesh=line, mass=0.1, wind=WIND
)
rope.pin(0)
rope.attach(15, lantern.add_component(sabot.Rigidbody, mass=0.5, linear_velocity=(0, 0, 1.5)))

if "--view" in sys.argv:
    world.show()
for _ in range(5):
    world.step(25)
    x, y, z = flag.vertices()[-1, :3]
    print(f"{world.time:.1f} s: the flag's corner is at {x:.2f}, {y:.2f}, {z:z.2f}")

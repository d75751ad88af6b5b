"""A six-joint arm that follows a ball through its drives, and pushes over what is in its way.

Add --view to drag the ball yourself.
"""

import math
import sys

import numpy as np

import sabot
from sabot import Quaternion, meshgen

# A link turns about its anchor's X. These put that along the link, and across it.
ROLL, BEND = Quaternion.euler(0, 0, 90), Quaternion.euler(0, 0, 0)
# Each link's joint, its limits in degrees, and its length and width in metres.
LINKS = [
    (ROLL, 350, 0.25, 0.3),
    (BEND, 100, 0.9, 0.18),
    (BEND, 150, 0.4, 0.15),
    (ROLL, 175, 0.35, 0.12),
    (BEND, 120, 0.12, 0.1),
    (ROLL, 175, 0.1, 0.14),
]
WHITE, ORANGE, STEEL = (0.95, 0.95, 0.96, 1), (0.96, 0.5, 0.16, 1), (0.27, 0.3, 0.36, 1)


def piece(mesh: sabot.Mesh, color: tuple[float, ...], height: float, turn: Quaternion = BEND) -> sabot.Mesh:
    mesh = meshgen.transformed(mesh, (0, height, 0), turn)
    return sabot.Mesh(
        mesh.vertices, mesh.triangles, mesh.normals, colors=np.tile(color, (len(mesh.vertices), 1))
    )


def look_of_link(axis: Quaternion, length: float, width: float) -> sabot.Mesh:
    """A tube, with a collar if it rolls and a hub if it bends."""
    pieces = [piece(meshgen.cylinder(0.45 * width, length, 32), WHITE, length / 2)]
    if axis == ROLL:
        pieces.append(piece(meshgen.cylinder(0.52 * width, 0.04, 32), STEEL, 0.02))
    else:
        pieces.append(piece(meshgen.cylinder(0.7 * width, 1.4 * width, 32), ORANGE, 0, ROLL))
        pieces.append(piece(meshgen.cylinder(0.4 * width, 1.5 * width, 32), STEEL, 0, ROLL))
    return meshgen.combine(pieces)


world = sabot.World()
world.create_object("Floor", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(60, 1, 60))
crates = world.create_bodies(
    sabot.BoxCollider,
    [(0, 0.15 + 0.3 * level, -1.1) for level in range(4)],
    name="Crate",
    size=(0.3, 0.3, 0.3),
)

link, height = world.create_object("Base"), 0.15
link.add_component(sabot.CylinderCollider, center=(0, height / 2, 0), radius=0.3, height=height)
link.add_component(sabot.MeshFilter, mesh=piece(meshgen.cylinder(0.3, height, 48), STEEL, height / 2))
link.add_component(sabot.ArticulationBody, immovable=True)
for number, (axis, limit, length, width) in enumerate(LINKS, 1):
    link = world.create_object(f"Link {number}", position=(0, height, 0), parent=link)
    link.add_component(sabot.BoxCollider, center=(0, length / 2, 0), size=(width, length, width))
    link.add_component(sabot.MeshFilter, mesh=look_of_link(axis, length, width))
    link.add_component(
        sabot.ArticulationBody,
        joint_type=sabot.ArticulationJointType.REVOLUTE_JOINT,
        anchor_rotation=axis,
        twist_lock=sabot.ArticulationDofLock.LIMITED_MOTION,
        x_drive=sabot.ArticulationDrive(lower_limit=-limit, upper_limit=limit, stiffness=2e4, damping=2e3),
    )
    height = length
tip = world.create_object("Tip", position=(0, height + 0.1, 0), parent=link)
arm = sabot.IkChain(tip)

ball = world.create_object("Target", position=(1.1, 0.8, 0))
ball.add_component(sabot.SphereCollider, radius=0.09, exclude_layers=-1)
target = ball.add_component(sabot.Rigidbody, is_kinematic=True)


def follow() -> None:
    arm.solve(target.position, pole=(0, 9, 0), apply=sabot.IkApply.DRIVES)


world.update_helper.on_before_step(follow)
if "--view" in sys.argv:
    world.show()
world.step(50)
for degrees in range(1, 181):
    target.move_position((1.1 * math.cos(math.radians(degrees)), 0.8, -1.1 * math.sin(math.radians(degrees))))
    world.step()
world.step(75)
print(f"The tip is {1000 * (tip.transform.position - target.position).magnitude:.1f} mm from the target.")
print(f"The top crate is at a height of {crates.positions[-1, 1]:.2f} m.")

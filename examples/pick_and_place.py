"""An arm from a URDF file lifts a cube of 1 kg and sets it on a shelf.

Name a .gif or .mp4 file to film it.
"""

import sys
from contextlib import nullcontext
from pathlib import Path

import numpy as np

import sabot
from sabot import Quaternion, Vector3

OPEN, CLOSED = 0.04, 0.0
START, GOAL, ABOVE = Vector3(0.25, 0.025, 0.35), Vector3(-0.3, 0.125, 0.3), Vector3(0, 0.18, 0)
DOWNWARD = Quaternion.euler(180, 0, 0)

world = sabot.World(fixed_delta_time=1 / 240)
world.create_object("Floor", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(20, 1, 20))
shelf = world.create_object("Shelf", position=(GOAL.x, 0.05, GOAL.z))
shelf.add_component(sabot.BoxCollider, size=(0.2, 0.1, 0.2))
cube = world.create_bodies(sabot.BoxCollider, [START], name="Cube", size=(0.05, 0.05, 0.05), mass=1)[0]

root = world.load_urdf(Path(__file__).with_name("robots") / "arm.urdf", immovable=True)
robot = sabot.ArticulationArray(world, [root])
# The second finger has no drive, since it mimics the first.
robot.set_drives(stiffness=[2e4] * 5 + [5e3, 0], damping=[500] * 5 + [200, 0])
[tool], [finger] = robot.links("tool"), robot.links("left_finger")
arm = sabot.IkChain(tool.transform)
arm.solve(START + ABOVE, DOWNWARD, apply=sabot.IkApply.POSE_AND_DRIVES)


def move(goal: Vector3, seconds: float) -> None:
    """In a straight line, starting and ending at rest."""
    start = tool.transform.position
    for phase in np.linspace(0, np.pi, round(seconds / world.fixed_delta_time)):
        arm.solve(start + (goal - start) * float(1 - np.cos(phase)) / 2, DOWNWARD, apply=sabot.IkApply.DRIVES)
        world.step()


def grip(half_width: float) -> None:
    finger.set_drive_target(sabot.ArticulationDriveAxis.X, half_width)
    world.step(90)


camera = sabot.Camera(position=(0.5, 0.75, 1.2), look_at=(0, 0.2, 0.15), field_of_view=40)
with sabot.Video(world, sys.argv[1], camera) if sys.argv[1:] else nullcontext():
    grip(OPEN)
    move(START, 0.8)
    grip(CLOSED)
    move(START + ABOVE, 0.8)
    move(GOAL + ABOVE / 2, 1.5)
    move(GOAL, 0.8)
    grip(OPEN)
    move(GOAL + ABOVE / 2, 0.6)
print(f"The cube is {1000 * (cube.position - GOAL).magnitude:.1f} mm from its goal.")

"""Times a step of 0.02 s for three articulations on each back end, over the first two seconds.

Each time is the best of three runs.
"""

import timeit
from collections.abc import Callable

import sabot
from sabot import ArticulationJointType

STEPS, RUNS = 100, 3


def chain(
    world: sabot.World, count: int, height: float, joint: ArticulationJointType, stiffness: float
) -> None:
    """Links of 0.3 m along Z. With stiffness it is an arm on a fixed base; without, it falls."""
    link = world.create_object(position=(0, height, 0))
    link.add_component(sabot.ArticulationBody, immovable=stiffness > 0, sleep_threshold=0)
    drive = sabot.ArticulationDrive(stiffness=stiffness, damping=stiffness / 2, target=-20)
    for _ in range(count):
        link = world.create_object(parent=link.transform)
        link.transform.local_position = (0, 0, 0.3)
        link.add_component(sabot.BoxCollider, size=(0.1, 0.1, 0.26))
        link.add_component(
            sabot.ArticulationBody, joint_type=joint, anchor_position=(0, 0, -0.15), x_drive=drive
        )


SCENES: dict[str, Callable[[sabot.World], None]] = {
    "an arm of 6 driven hinges": lambda world: chain(world, 6, 1, ArticulationJointType.REVOLUTE_JOINT, 1e4),
    "12 ball joints on the floor": lambda world: chain(
        world, 12, 0.1, ArticulationJointType.SPHERICAL_JOINT, 0
    ),
    "64 ball joints on the floor": lambda world: chain(
        world, 64, 0.1, ArticulationJointType.SPHERICAL_JOINT, 0
    ),
}


def time_a_step(build: Callable[[sabot.World], None], backend: str) -> float:
    world = sabot.World(threads=1, backend=backend)
    world.create_object(position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(60, 1, 60))
    build(world)
    return timeit.timeit(world.step, number=STEPS) / STEPS


if __name__ == "__main__":
    for backend in ("simd", "bullet"):
        for name, scene in SCENES.items():
            best = min(time_a_step(scene, backend) for _ in range(RUNS))
            print(f"{backend}, {name}: {1000 * best:.3f} ms")

"""Times a step of 0.02 s for four soft bodies, over the first two seconds, as the best of three runs.

Then times pinning one vertex, which must not depend on the size of the body.
"""

import time
from collections.abc import Callable

import numpy as np

import sabot
from sabot import meshgen

STEPS, RUNS = 100, 3


def rope(world: sabot.World) -> None:
    line = sabot.Mesh(np.linspace((0, 0, 0), (2, 0, 0), 41))
    world.create_object().add_component(sabot.SoftBody, mesh=line).pin(0)


def cloth(world: sabot.World) -> None:
    world.create_object().add_component(sabot.SphereCollider)
    world.create_object(position=(0, 1, 0)).add_component(sabot.SoftBody, mesh=meshgen.plane(2, 2, 31, 31))


def ball(world: sabot.World) -> None:
    world.create_object(position=(0, -2, 0)).add_component(sabot.BoxCollider, size=(20, 1, 20))
    world.create_object().add_component(sabot.SoftBody, mesh=meshgen.icosphere(subdivisions=2), pressure=100)


def solid(world: sabot.World) -> None:
    world.create_object(position=(0, -2, 0)).add_component(sabot.BoxCollider, size=(20, 1, 20))
    world.create_object().add_component(
        sabot.SoftBody, mesh=meshgen.box(segments=4), mass=100, youngs_modulus=2e4
    )


def seconds_per_pin(segments: int) -> float:
    world = sabot.World(threads=1)
    sheet = world.create_object().add_component(sabot.SoftBody, mesh=meshgen.plane(1, 1, segments, segments))
    start = time.perf_counter()
    for vertex in range(100):
        sheet.pin(vertex)
    return (time.perf_counter() - start) / 100


def seconds_per_step(build: Callable[[sabot.World], None]) -> float:
    world = sabot.World(threads=1)
    build(world)
    start = time.perf_counter()
    world.step(STEPS)
    return (time.perf_counter() - start) / STEPS


if __name__ == "__main__":
    for scene in (rope, cloth, ball, solid):
        print(f"{scene.__name__}: {1000 * min(seconds_per_step(scene) for _ in range(RUNS)):.3f} ms")
    for segments in (9, 299):
        best = min(seconds_per_pin(segments) for _ in range(RUNS))
        print(f"a pin among {(segments + 1) ** 2} vertices: {1e6 * best:.1f} us")

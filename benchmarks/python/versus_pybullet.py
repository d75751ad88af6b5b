"""Times Sabot beside pybullet on 1,000 boxes, and what reading every pose adds to a step of 8,000 spheres.

pip install pybullet && python benchmarks/python/versus_pybullet.py
"""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pybullet

import sabot

STEPS, RAYS, REPEATS, STEP_SECONDS = 100, 10_000, 3, 0.02
# Columns of ten. pybullet's boxes never sleep, so Sabot's are kept awake too.
BOXES = np.indices((10, 10, 10)).reshape(3, -1).T * 1.1 + (0, 0.6, 0)
RAY_STARTS = np.random.default_rng(0).uniform((-1, 20, -1), (11, 20, 11), (RAYS, 3))
RAY = np.array([0.0, -30.0, 0.0])


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def with_sabot() -> list[tuple[float, Any]]:
    world = sabot.World(threads=1, fixed_delta_time=STEP_SECONDS, sleep_threshold=0)

    def build() -> sabot.RigidbodyArray:
        world.create_object(position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(100, 1, 100))
        boxes = world.create_bodies(sabot.BoxCollider, BOXES)
        world.sync_transforms()
        return boxes

    def simulate() -> float:
        for _ in range(STEPS):
            world.step()
            positions, _rotations = boxes.positions, boxes.rotations
        return float(positions[:, 1].mean())

    building, boxes = timed(build)
    return [
        (building, len(boxes)),
        timed(simulate),
        timed(lambda: float(world.raycast_batch(RAY_STARTS, RAY, 30).distance.mean())),
    ]


def with_pybullet() -> list[tuple[float, Any]]:
    pybullet.resetSimulation()
    pybullet.setGravity(0, -9.81, 0)
    # Unity's number of iterations. pybullet's default of 50 is several times slower.
    pybullet.setPhysicsEngineParameter(fixedTimeStep=STEP_SECONDS, numSolverIterations=6)
    places, starts, ends = BOXES.tolist(), RAY_STARTS.tolist(), (RAY_STARTS + RAY).tolist()

    def build() -> Any:
        floor = pybullet.createCollisionShape(pybullet.GEOM_BOX, halfExtents=(50, 0.5, 50))
        pybullet.createMultiBody(0, floor, basePosition=(0, -0.5, 0), useMaximalCoordinates=True)
        cube = pybullet.createCollisionShape(pybullet.GEOM_BOX, halfExtents=(0.5, 0.5, 0.5))
        return pybullet.createMultiBody(1, cube, batchPositions=places, useMaximalCoordinates=True)

    def simulate() -> float:
        for _ in range(STEPS):
            pybullet.stepSimulation()
            poses = [pybullet.getBasePositionAndOrientation(box) for box in boxes]
        return float(np.mean([position[1] for position, _ in poses]))

    building, boxes = timed(build)
    simulating = timed(simulate)
    casting, hits = timed(lambda: pybullet.rayTestBatch(starts, ends, numThreads=1))
    return [(building, len(boxes)), simulating, (casting, 30 * float(np.mean([hit[2] for hit in hits])))]


def share_added_by_python() -> float:
    """Over the time that the library itself reports for the same steps."""
    world = sabot.World(threads=1)
    pit = world.create_object("Pit")
    pit.add_component(sabot.BoxCollider, center=(0, -0.5, 0), size=(26, 1, 26))
    for side in (-12.5, 12.5):
        pit.add_component(sabot.BoxCollider, center=(side, 20, 0), size=(1, 40, 26))
        pit.add_component(sabot.BoxCollider, center=(0, 20, side), size=(26, 40, 1))
    grid = np.indices((20, 20, 20)).reshape(3, -1).T * 1.1 + (-10.45, 1, -10.45)
    jitter = np.random.default_rng(0).uniform(-0.04, 0.04, grid.shape)
    spheres = world.create_bodies(sabot.SphereCollider, grid + jitter, sleep_threshold=0)
    world.sync_transforms()
    native, started = 0.0, time.perf_counter()
    for _ in range(400):
        world.step()
        _poses = spheres.positions, spheres.rotations
        native += world.last_step.total
    return (time.perf_counter() - started) / native - 1


def main() -> None:
    pybullet.connect(pybullet.DIRECT)
    runs = np.array([[with_sabot(), with_pybullet()] for _ in range(REPEATS)]).min(axis=0)
    tasks = ("build (boxes)", f"{STEPS} steps, with poses (mean height)", f"{RAYS:,} rays (mean distance)")
    for task, (ours, our_check), (theirs, their_check) in zip(tasks, *runs, strict=True):
        times = f"Sabot {1000 * ours:.2f} ms, pybullet {1000 * theirs:.2f} ms, ratio {theirs / ours:.1f}"
        print(f"{task}: {times} ({our_check:.4g}, {their_check:.4g})")
    print(f"Python and reading every pose add {share_added_by_python():.1%} to a step of the spheres")


if __name__ == "__main__":
    main()

"""Times a 640 by 480 picture of 30 models on a floor, beside pybullet's software camera. Needs pybullet.

With a folder as its argument, it saves both pictures there, which needs Pillow.
"""

import sys
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pybullet
import pybullet_data

import sabot

DATA = Path(pybullet_data.getDataPath())
WIDTH, HEIGHT, ROUNDS = 640, 480, 9
# The file, its scale and its height.
SCENES = {
    "30 small models": [(f"random_urdfs/{i:03}/{i:03}.urdf", 4, 0.15) for i in range(30)],
    "30 ducks and teddies": [("duck_vhacd.urdf", 3, 0.1), ("teddy_vhacd.urdf", 3, 0.1)] * 15,
    "30 Panda arms": [("franka_panda/panda.urdf", 0.6, 0)] * 30,
}


def seconds(draw: Callable[[], object], clock: Callable[[], float]) -> float:
    start = clock()
    draw()
    return clock() - start


def measure(name: str, models: list[tuple[str, float, float]]) -> None:
    world = sabot.World(threads=1)
    pybullet.resetSimulation()
    world.load_urdf(DATA / "plane.urdf")
    pybullet.loadURDF(str(DATA / "plane.urdf"))
    for index, (file, scale, height) in enumerate(models):
        x, z = 0.45 * (index % 6 - 2.5), 0.45 * (index // 6 - 2)
        world.load_urdf(DATA / file, (x, height, z), scale=scale)
        pybullet.loadURDF(str(DATA / file), (z, -x, height), globalScaling=scale)

    camera = sabot.Camera(position=(0, 1.7, -2.2), look_at=(0, 0, -0.2), width=WIDTH, height=HEIGHT)
    view = pybullet.computeViewMatrix((-2.2, 0, 1.7), (-0.2, 0, 0), (0, 0, 1))
    projection = pybullet.computeProjectionMatrixFOV(camera.field_of_view, WIDTH / HEIGHT, 0.01, 1000)

    def ours() -> np.ndarray:
        return world.render(camera).color

    def theirs() -> object:
        return pybullet.getCameraImage(WIDTH, HEIGHT, view, projection, renderer=pybullet.ER_TINY_RENDERER)[2]

    rounds = [[seconds(draw, time.process_time) for draw in (ours, theirs)] for _ in range(ROUNDS)]
    one_thread, peer = 1000 * np.median(rounds, axis=0)
    world.threads = 0
    all_cores = 1000 * np.median([seconds(ours, time.perf_counter) for _ in range(ROUNDS)])
    print(
        f"\n{name}: Sabot {one_thread:.1f} ms, pybullet {peer:.0f} ms, {peer / one_thread:.0f} times as fast;"
        f" on all cores {all_cores:.1f} ms"
    )
    for folder in sys.argv[1:]:
        from PIL import Image

        other = np.reshape(theirs(), (HEIGHT, WIDTH, 4))[..., :3].astype(np.uint8)
        Image.fromarray(np.hstack([ours(), other])).save(Path(folder, f"{name}.png"))


def main() -> None:
    warnings.simplefilter("ignore", sabot.LoadWarning)
    pybullet.connect(pybullet.DIRECT)
    for name, models in SCENES.items():
        measure(name, models)


if __name__ == "__main__":
    main()

"""Shows a world that spawns and destroys ten bodies in every step, for a simulated hour.

It fails if the viewer or its page needs more memory or time per step in the last third than in the first.
The page runs in the tests' Chromium, as fast as it can. Times are the processor's. Linux only.
"""

import runpy
import shutil
import sys
import tempfile
import time
from collections import deque
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import sabot

SPAWNED, ALIVE, STAGES = 10, 50, 12
MOST_MEMORY_GROWTH, MOST_TIME_GROWTH = 1.1, 1.5
# Without the pixels, which would only measure the software that stands in for a GPU.
PLAY = """(async (until) => {
    const { timeline, scene, player, renderer } = app;
    player.failed = true;
    while (player.waiting) await new Promise(requestAnimationFrame);
    while (timeline.frame.step < until) {
        await timeline.advance({ steps: until - timeline.frame.step });
        scene.update();
        renderer.batches.fill(scene.parts);
        app.showPanels();
    }
})"""


class Cost(NamedTuple):
    server_megabytes: float
    page_megabytes: float
    server_milliseconds: float
    page_milliseconds: float


def churning_world() -> sabot.World:
    world, live = sabot.World(threads=1), deque[sabot.GameObject]()
    world.create_object("Floor", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(99, 1, 99))

    def spawn() -> None:
        for number in range(SPAWNED):
            place = (2 * number, 0.5, 2 * (world.step_count % 10))
            live.append(world.create_object(f"Crate {world.step_count}.{number}", position=place))
            live[-1].add_component(sabot.BoxCollider)
            live[-1].add_component(sabot.Rigidbody)
        while len(live) > ALIVE:
            live.popleft().destroy()

    world.update_helper.on_before_step(spawn)
    return world


def page_seconds(browser: Any) -> float:
    metrics = browser.call("Performance.getMetrics")["metrics"]
    return next(float(metric["value"]) for metric in metrics if metric["name"] == "ThreadTime")


def play(browser: Any, until: int, steps: int) -> Cost:
    server, page = time.process_time(), page_seconds(browser)
    browser.evaluate(f"window.done = false; void {PLAY}({until}).then(() => (window.done = true))")
    while not browser.evaluate("window.done"):
        time.sleep(0.5)
    server, page = time.process_time() - server, page_seconds(browser) - page
    browser.call("HeapProfiler.collectGarbage")
    heap = browser.call("Runtime.getHeapUsage")
    resident = int(Path("/proc/self/statm").read_text().split()[1]) * 4096
    held = heap["usedSize"] + heap["backingStorageSize"]
    return Cost(resident / 1e6, held / 1e6, 1000 * server / steps, 1000 * page / steps)


def main() -> int:
    world, costs = churning_world(), []
    steps = round(3600 / world.fixed_delta_time / STAGES)
    tests = runpy.run_path(str(Path(__file__).parents[2] / "tests/editor-tools/viewer/conftest.py"))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        browser = tests["Browser"](shutil.which("chromium") or "google-chrome", profile)
        try:
            with browser.live(world):
                browser.call("Performance.enable")
                print("minute  server MB  page MB  server ms/step  page ms/step")
                for stage in range(1, STAGES + 1):
                    costs.append(play(browser, stage * steps, steps))
                    print(
                        "{:6.0f} {:10.1f} {:8.1f} {:15.3f} {:13.3f}".format(world.time / 60, *costs[-1]),
                        flush=True,
                    )
        finally:
            browser.process.terminate()
    limits = (MOST_MEMORY_GROWTH, MOST_MEMORY_GROWTH, MOST_TIME_GROWTH, MOST_TIME_GROWTH)
    growth = np.median(costs[-4:], axis=0) / np.median(costs[:4], axis=0)
    return int((growth > limits).any())


if __name__ == "__main__":
    sys.exit(main())

import contextlib
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from pytest import approx

import sabot

FOREVER = 2**31 - 1


def test_free_fall_follows_unitys_integration(world, ball, body):
    world.step(25)
    assert body.linear_velocity == approx((0, -9.81 * 0.5, 0), abs=1e-4)
    assert ball.transform.position.y == approx(5 - 9.81 * 0.02**2 * 25 * 26 / 2, abs=1e-4)
    assert (world.step_count, world.time) == (25, approx(0.5))
    assert world.last_step.awake_bodies == 1


@pytest.mark.parametrize(
    ("mode", "speed"), [("FORCE", 0.03), ("ACCELERATION", 0.06), ("IMPULSE", 1.5), ("VELOCITY_CHANGE", 3)]
)
def test_force_modes(world, body, mode, speed):
    body.add_force((0, 0, 3), mode=sabot.ForceMode[mode])
    world.step()
    assert body.linear_velocity.z == approx(speed)


def test_a_ball_comes_to_rest_unless_its_layer_is_ignored(world, ball, body):
    world.create_object("Ground", position=(0, -0.5, 0), layer=8).add_component(
        sabot.BoxCollider, size=(9, 1, 9)
    )
    world.step(200)
    assert ball.transform.position == approx((0, 0.5, 0), abs=0.01)
    assert body.is_sleeping()
    world.ignore_layer_collision(0, 8)
    body.wake_up()
    world.step(50)
    assert ball.transform.position.y < -3


def test_advance_carries_the_remainder_over(world):
    assert [world.advance(0.015) for _ in range(3)] == [0, 1, 1]


def test_worlds_on_separate_threads_agree(project_root):
    def simulate(threads):
        world = sabot.load(project_root / "examples/unity/Assets/Scenes/Tower.unity", threads=threads)
        world.step(200)
        return world.state_hash()

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(simulate, [1, 2, 5])) == {simulate(1)}


def test_a_long_step_frees_the_gil_guards_its_world_and_yields_to_ctrl_c(world, ball, body):
    uses = [
        lambda: body.mass,
        lambda: setattr(body, "mass", 3),
        world.step,
        world.create_object,
        ball.destroy,
    ]
    seen = []

    def intrude():
        try:
            while repr(world) != "<World (being stepped)>" and not finished.wait(0.001):
                pass
            for use in uses:
                with contextlib.suppress(sabot.InvalidOperationError):
                    use()
                    seen.append(use)
            seen.append(sabot.World().create_object("Other worlds are free").name)
        finally:
            signal.raise_signal(signal.SIGINT)

    finished = threading.Event()
    thread = threading.Thread(target=intrude)
    # A shell starts background jobs with SIGINT ignored.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        thread.start()
        with pytest.raises(KeyboardInterrupt):
            world.step(FOREVER)
    finally:
        finished.set()
        thread.join()
        signal.signal(signal.SIGINT, previous)

    assert seen == ["Other worlds are free"]
    assert 0 < world.step_count < FOREVER
    assert ThreadPoolExecutor(1).submit(lambda: body.mass).result() == 2


def test_python_exits_cleanly_while_a_daemon_thread_steps():
    script = f"""
import threading, time, sabot
class SlowExit:
    def __del__(self, sleep=time.sleep): sleep(0.2)
sabot.slow_exit = SlowExit()
world = sabot.World()
threading.Thread(target=world.step, args=[{FOREVER}], daemon=True).start()
while "being stepped" not in repr(world): time.sleep(0.001)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")

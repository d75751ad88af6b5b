import gc
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from pytest import approx

import sabot


def make_scene():
    """A ball that hits the ground at 5 m/s in the first step."""
    world = sabot.World(gravity=(0, 0, 0), threads=1)
    ground = world.create_object("Ground", position=(0, -0.5, 0))
    ground.add_component(sabot.BoxCollider, size=(9, 1, 9))
    ball = world.create_object("Ball", position=(0, 0.5, 0))
    ball.add_component(sabot.SphereCollider)
    ball.add_component(sabot.Rigidbody, linear_velocity=(0, -5, 0))
    return world, ground, ball


def test_a_collision_can_be_kept_and_describes_the_hit():
    world, ground, ball = make_scene()
    hits = []
    ball.on_collision_enter(hits.append)
    world.step(5)
    (hit,) = hits
    assert (hit.game_object, hit.this_game_object, hit.rigidbody) == (ground, ball, None)
    assert isinstance(hit.collider, sabot.BoxCollider)
    assert hit.relative_velocity == approx((0, 5, 0))
    assert abs(hit.impulse.y) == approx(5, abs=0.01)
    assert hit.contacts == [hit.get_contact(0)]
    assert hit.contacts[0].normal == approx((0, 1, 0))
    assert repr(hit) == "<Collision with 'Ground' contacts=1>"


def test_a_trigger_handler_gets_the_other_collider_or_nothing_until_removed():
    world, ground, ball = make_scene()
    ground.get_component(sabot.Collider).is_trigger = True
    seen = []
    ground.on_trigger_enter(seen.append)
    ground.on_trigger_exit(lambda: seen.append("exit"))
    listener = ground.on_trigger_stay(lambda: (seen.append("stay"), listener.remove()))
    world.step(50)
    assert seen == [ball.get_component(sabot.SphereCollider), "stay", "exit"]
    assert not listener.active


@pytest.mark.parametrize("handler", [3, lambda a, b: None, lambda: (yield)])
def test_a_handler_that_could_never_run_is_refused_at_once(ball, handler):
    with pytest.raises(sabot.InvalidTypeError, match="on_collision_enter: handler"):
        ball.on_collision_enter(handler)


def test_a_handlers_exception_ends_the_call_after_its_step():
    world, ground, ball = make_scene()
    seen = []
    ground.on_collision_enter(lambda: 1 / 0)
    ball.on_collision_enter(seen.append)
    with pytest.raises(ZeroDivisionError):
        world.step(10)
    assert (world.step_count, len(seen)) == (1, 1)


def test_a_handler_can_destroy_its_object_and_step_another_world_but_not_its_own():
    world, _, ball = make_scene()
    other, other_ground, _ = make_scene()
    other_ground.on_collision_enter(ball.destroy)
    ball.on_collision_enter(lambda: (other.step(), world.step()))
    with pytest.raises(sabot.InvalidOperationError, match="from a handler"):
        world.step()
    assert not ball


def test_dropped_worlds_with_hooks_do_not_wait_for_pythons_own_collections():
    def episode():
        world = sabot.World(threads=1)
        world.update_helper.on_before_step(lambda: world.time)
        return weakref.ref(world)

    thresholds = gc.get_threshold()
    gc.set_threshold(0)
    try:
        first = episode()
        assert any(episode() and first() is None for _ in range(200_000))
    finally:
        gc.set_threshold(*thresholds)


def test_a_world_that_only_its_own_handlers_refer_to_is_collected():
    class Script:
        def __init__(self):
            self.world, _, self.ball = make_scene()
            self.helper = self.world.update_helper
            self.body = self.ball.get_component(sabot.Rigidbody)
            self.listener = self.ball.on_collision_enter(self.remember)
            self.helper.on_after_step(self.body.wake_up)

        def remember(self, collision):
            self.last = collision

    script = Script()
    script.world.step()
    ball, alive, world = script.ball, weakref.ref(script), weakref.ref(script.world)
    del script
    gc.collect()
    assert alive().last.this_game_object == ball
    del ball
    gc.collect()
    assert (alive(), world()) == (None, None)
    assert not any(isinstance(item, Script) for item in gc.get_objects())


def test_a_handler_that_is_freed_in_a_step_can_use_the_world():
    world, _, ball = make_scene()

    class Farewell:
        def __call__(self):
            ball.destroy_after_step()

        def __del__(self):
            world.create_object("Debris")

    ball.on_collision_enter(Farewell())
    world.step()
    assert world.find("Debris")


def test_handlers_run_on_the_thread_that_steps():
    def count_steps(_):
        world, lengths = sabot.World(), []
        world.update_helper.on_before_step(lengths.append)
        world.step(200)
        return lengths

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(count_steps, range(3))) == [[0.02] * 200] * 3


def test_python_exits_cleanly_while_a_daemon_thread_is_in_a_hook():
    script = """
import threading, time, sabot
class SlowExit:
    def __del__(self, sleep=time.sleep): sleep(0.1)
sabot.slow_exit = SlowExit()
world, started = sabot.World.current(), threading.Event()
world.update_helper.on_before_step(lambda: (started.set(), time.sleep(0.01)))
threading.Thread(target=world.step, args=[10**9], daemon=True).start()
started.wait()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_events_can_be_read_as_arrays():
    world, ground, ball = make_scene()
    assert len(world.events().pairs) == 0
    world.reported_events = sabot.EventFlags.COLLISION
    world.simulate(0.01)
    (pair,), contacts = world.events().pairs, world.events().contacts
    assert pair["kind"] == sabot.EventFlags.COLLISION_ENTER
    assert list(pair["game_objects"]) == [ground.id, ball.id]
    assert world.find_collider(pair["colliders"][1]) == ball.get_component(sabot.Collider)
    assert pair["relative_velocity"] == approx([0, -5, 0])
    assert contacts[pair["first_contact"]]["normal"] == approx([0, -1, 0])


def test_the_current_world_is_shared_and_a_second_is_refused(world):
    try:
        assert sabot.World.current() is sabot.World.current()
        with pytest.raises(sabot.InvalidOperationError, match="already current"):
            world.make_current()
        sabot.World.clear_current()
        world.make_current()
        assert sabot.World.current() is world
    finally:
        sabot.World.clear_current()


def test_interpolation_and_origin_shift():
    world = sabot.World(gravity=(0, 0, 0))
    runner = world.create_object()
    mode = sabot.RigidbodyInterpolation.INTERPOLATE
    runner.add_component(sabot.Rigidbody, linear_velocity=(50, 0, 0), interpolation=mode)
    assert world.update_helper.advance(0.03) == 1
    world.shift_origin((10, 0, 0))
    assert runner.transform.position.x == approx(-9.5)

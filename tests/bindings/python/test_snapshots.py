import copy
import pickle
import re
import subprocess
import sys

import pytest

import sabot


@pytest.fixture
def heap():
    world = sabot.World()
    world.create_object("Floor", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(50, 1, 50))
    for i in range(20):
        crate = world.create_object(f"Crate {i}", position=(0.1 * i, 1 + 1.2 * i, 0.05 * i))
        crate.add_component(sabot.BoxCollider)
        crate.add_component(sabot.Rigidbody)
    world.step(40)
    return world


def hash_after(world, steps):
    world.step(steps)
    return world.state_hash()


def run_example(project_root, name, *arguments):
    command = [sys.executable, project_root / "examples" / name, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout


def test_every_kind_of_copy_has_the_same_future(heap):
    saved = heap.snapshot()
    copies = [heap.clone(), pickle.loads(pickle.dumps(heap)), copy.deepcopy(heap), sabot.World()]
    copies[-1].restore(sabot.Snapshot.from_bytes(bytearray(saved.to_bytes())))
    expected = hash_after(heap, 60)
    heap.restore(saved)
    assert [hash_after(world, 60) for world in [heap, *copies]] == [expected] * 5


def test_bytes_relative_to_a_base_are_few_and_need_that_base(heap):
    base = heap.snapshot()
    heap.find("Crate 3").name = "Renamed"
    now = heap.snapshot()
    data = now.to_bytes(base=base)
    assert len(data) < len(now.to_bytes()) / 50

    received = sabot.Snapshot.from_bytes(data, base=sabot.Snapshot.from_bytes(base.to_bytes()))
    assert received.is_exact
    assert received.to_bytes() == now.to_bytes()
    with pytest.raises(sabot.InvalidValueError, match="another base"):
        sabot.Snapshot.from_bytes(data, now)
    with pytest.raises(sabot.InvalidValueError, match="differs from a base"):
        sabot.Snapshot.from_bytes(data)
    with pytest.raises(sabot.InvalidTypeError, match="base"):
        now.to_bytes(heap)


def test_a_snapshot_of_an_earlier_release_is_not_exact(project_root):
    stored = project_root / "tests/components/snapshots/fixtures/version_2/substep.snapshot"
    assert not sabot.Snapshot.from_bytes(stored.read_bytes()).is_exact


def test_a_destroyed_object_comes_back_with_its_handlers(heap):
    floor, hits = heap.find("Floor"), []
    heap.find("Crate 19").transform.position = (9, 3, 0)
    floor.on_collision_enter(lambda collision: hits.append(collision.game_object.name))
    saved = heap.snapshot()
    heap.step(100)
    expected = hits.copy()
    floor.destroy()
    later = heap.create_object("Later")
    heap.restore(saved)
    heap.step(100)
    assert expected
    assert hits == expected * 2
    assert floor.name == "Floor"
    with pytest.raises(sabot.DeadHandleError):
        later.destroy()


def test_bad_arguments_are_named(heap):
    with pytest.raises(sabot.InvalidValueError, match="truncated"):
        sabot.Snapshot.from_bytes(heap.snapshot().to_bytes()[:-1])
    with pytest.raises(sabot.InvalidTypeError, match="data"):
        sabot.Snapshot.from_bytes("text")
    with pytest.raises(sabot.InvalidTypeError, match="a Snapshot"):
        heap.restore(b"bytes")
    with pytest.raises(sabot.InvalidValueError, match="capacity"):
        sabot.RollbackBuffer(heap, 0)


def test_a_diff_names_the_object_and_the_property(heap):
    other = heap.clone()
    assert heap.diff(other) is None
    other.find("Crate 3").get_component(sabot.Rigidbody).mass = 2
    assert str(heap.diff(other)) == "Crate 3: Rigidbody.mass is 1 here and 2 there"


def test_variants_run_on_copies_and_come_back_in_order(heap):
    expected = [hash_after(heap.clone(), steps) for steps in (5, 10, 20)]
    assert sabot.run_variants(heap, hash_after, (5, 10, 20)) == expected
    assert heap.step_count == 40


def test_the_rollback_example_catches_up(project_root):
    before, after = run_example(project_root, "rollback.py").splitlines()
    assert "Player" in before
    assert after.endswith("no difference")


@pytest.mark.filterwarnings("ignore")
def test_a_sweep_on_a_dask_cluster_follows_coulombs_law(project_root):
    from distributed import LocalCluster

    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(processes=True, scheduler_port=0, **options) as cluster:
        output = run_example(project_root, "sweep.py", cluster.scheduler_address)
    assert output == run_example(project_root, "sweep.py")
    results = re.findall(r"friction ([\d.]+): slides ([\d.]+)", output)
    assert len(results) == 4
    for friction, distance in results:
        assert float(distance) == pytest.approx(8**2 / (2 * float(friction) * 9.81), rel=0.03)

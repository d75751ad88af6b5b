import os
import re
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import sabot
from sabot import broadphase


@pytest.fixture(params=[*broadphase.names(), "opencl"])
def name(request):
    if request.param == "opencl" and "opencl" not in broadphase.names(look_for_devices=True):
        give_up = pytest.fail if os.environ.get("SABOT_REQUIRE_OPENCL") else pytest.skip
        give_up("there is no OpenCL device (Debian and Ubuntu: ocl-icd-libopencl1 pocl-opencl-icd)")
    return request.param


def all_pairs(boxes):
    low, high = np.split(np.asarray(boxes), 2, axis=1)
    reaches = (low[:, None] <= high[None]).all(axis=2)
    return np.argwhere(np.triu(reaches & reaches.T, 1))


def random_boxes(random, count):
    corners = random.integers(-60, 60, (count, 3)) / 4
    return np.hstack([corners, corners + random.integers(0, 16, (count, 3)) / 4])


def test_pairs_are_those_of_numpy_as_boxes_come_go_and_move(name):
    random = np.random.default_rng(1)
    phase = broadphase.create(name, threads=2)
    boxes = random_boxes(random, 700)
    for count in (0, 1, 2, 3, 512, 513, 700, 700, 700, 90, 400):
        moved = random.random(700) < random.choice([0.02, 1])
        boxes[moved] += np.tile(random.integers(-2, 3, (moved.sum(), 3)) / 4, 2)
        assert_array_equal(phase.find_pairs(boxes[:count]), all_pairs(boxes[:count]))
    for gone in range(0, 400, 3):
        phase.remove(gone)
    phase.move(1, boxes[2])
    boxes[1] = boxes[2]
    pairs = all_pairs(boxes[:400])
    assert_array_equal(phase.find_pairs(), pairs[(pairs % 3 != 0).all(axis=1)])


def test_huge_flat_and_distant_boxes(name):
    random = np.random.default_rng(2)
    places = [-np.inf, -3e38, -1e13, -2e5, -1, 0, 1e-40, 2e-40, 7, 1e9, 3e38, np.inf]
    boxes = random_boxes(random, 300)
    boxes[:60] = np.sort(random.choice(places, (60, 2, 3)), axis=1).reshape(60, 6)
    assert_array_equal(broadphase.create(name).find_pairs(boxes), all_pairs(boxes))


def test_thousands_at_one_point(name):
    # Bullet's take seconds over millions of pairs.
    count = 500 if name in ("dbvt", "axis_sweep", "axis_sweep32", "simple") else 2000
    pairs = broadphase.create(name).find_pairs(np.ones((count, 6)))
    assert np.array_equal(pairs, np.transpose(np.triu_indices(count, 1)))


def test_a_world_can_switch_to_it_while_running_and_the_hash_stays(name, tower):
    steady, switched = sabot.load(tower), sabot.load(tower)
    steady.step(150)
    switched.step(30)
    switched.broadphase = name
    switched.step(120)
    assert (switched.broadphase, switched.state_hash()) == (name, steady.state_hash())


@pytest.mark.skipif(sys.platform != "linux", reason="only there can the drivers be hidden")
def test_without_opencl_only_asking_for_it_is_an_error(tmp_path):
    script = """
import sabot
assert "opencl" not in sabot.broadphase.names(look_for_devices=True)
world = sabot.World()
try:
    world.broadphase = "opencl"
except sabot.InvalidOperationError as error:
    print(world.broadphase, error)
"""
    hidden = {**os.environ, "OCL_ICD_VENDORS": str(tmp_path), "OCL_ICD_FILENAMES": ""}
    result = subprocess.run(
        [sys.executable, "-c", script], env=hidden, capture_output=True, text=True, check=True
    )
    assert re.match(
        r"bvh The broad phase 'opencl' cannot run: OpenCL (has no device|is not installed)", result.stdout
    )


def test_boxes_come_in_any_layout_and_results_are_copies():
    boxes = random_boxes(np.random.default_rng(3), 200)
    phase = broadphase.create()
    first = phase.find_pairs(boxes.tolist())
    for layout in (boxes.reshape(-1, 2, 3), np.asfortranarray(boxes, np.float32), (boxes * 4).astype(">i2")):
        assert_array_equal(phase.find_pairs(layout), first)
    assert phase.find_pairs([]).shape == (0, 2)
    assert_array_equal(first, all_pairs(boxes))


def test_edits_and_queries():
    phase = broadphase.create("kdtree")
    far = phase.insert(((4, 0, 0), (5, 1, 1)))
    near = phase.insert([2, 0, 0, 3, 1, 1])
    assert (phase.algorithm, phase.size) == ("kdtree", 2)
    assert phase.memory_bytes > 48
    assert phase.query((3, 1, 1, 3.5, 2, 2)).tolist() == [near]
    ids, distances = phase.raycast((0, 0.5, 0.5), (2, 0, 0))
    assert (ids.tolist(), distances.tolist()) == ([near, far], [2, 4])
    assert phase.raycast((0, 0.5, 0.5), (2, 0, 0), max_distance=3)[0].tolist() == [near]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("create().find_pairs([[0] * 6, [0, 0, 0, 1, float('nan'), 1]])", "box 1 has a NaN along Y"),
        ("create().find_pairs([[2, 0, 0, 1, 1, 1]])", "box 0 is inverted along X"),
        ("create().find_pairs([[0] * 5])", r"shape \(n, 6\), not \(1, 5\)"),
        ("create().find_pairs([[0] * 6, [0]])", "rows differ"),
        ("create().insert('box')", "numbers"),
        ("create().remove(-1)", "there is no box -1"),
        ("create('octopus')", "'kdtree'.*not 'octopus'"),
        ("RTree(dimensions=4)", "2 or 3"),
        ("RTree(2, integer=True).insert([0, 0, 0.5, 1])", "integers"),
        ("BroadPhaseScenario('picnic', 5)", "'hurricane'"),
    ],
)
def test_bad_input_is_named(code, message):
    with pytest.raises(sabot.SabotError, match=message):
        eval(code, vars(broadphase))


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("origin", [0.0, 2**62])
def test_the_rtree_in_each_form(dimensions, origin):
    corners = np.random.default_rng(4).integers(0, 50, (300, dimensions)) + origin
    boxes = np.hstack([corners, corners + 3])
    tree = broadphase.RTree(dimensions, integer=origin > 0, min_entries=2, max_entries=4)
    tree.build(boxes[:256])
    assert tree.height == 4
    assert [tree.insert(box) for box in boxes[256:]] == list(range(256, 300))
    assert_array_equal(tree.find_pairs(), all_pairs(boxes))
    tree.move(7, boxes[8])
    tree.remove(8)
    assert {7, 8} & set(tree.query(boxes[8])) == {7}


def test_a_world_lists_its_boxes_and_pairs():
    world = sabot.World()
    ground = world.create_object(position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(20, 1, 20))
    balls = [world.create_object(position=(0, height, 0)) for height in (0.5, 9)]
    low, high = (ball.add_component(sabot.SphereCollider) for ball in balls)
    for ball in balls:
        ball.add_component(sabot.Rigidbody)
    world.step()
    colliders, boxes, pairs = world.inspect_broadphase()
    assert set(colliders) == {ground, low, high}
    assert boxes[colliders.index(ground)] == pytest.approx([-10, -1, -10, 10, 0, 10], abs=0.02)
    assert [{colliders[a], colliders[b]} for a, b in pairs] == [{ground, low}]

"""Worlds that come back by way of a durable part, against what the release that stored them reported."""

import gzip
import json
import pickle
import runpy
from pathlib import Path

import pytest

import sabot

sample = runpy.run_path(Path(__file__).with_name("sample_world.py"))
SAMPLES = sorted(
    path.with_name(path.name.removesuffix(".json.gz"))
    for path in Path(__file__).parent.glob("fixtures/*/*.json.gz")
)


def as_from_another_build(data):
    """Changes the fingerprint that a warm part starts with."""
    if data[12] == 1:
        return data
    data = bytearray(data)
    at = 32
    for _ in range(2):
        size = shift = 0
        while True:
            size |= (data[at] & 127) << shift
            at, shift = at + 1, shift + 7
            if data[at - 1] < 128:
                break
        at += size
    data[at] ^= 1
    checksum = 0xCBF29CE484222325
    for word in range(32, len(data), 4):
        checksum = (checksum ^ int.from_bytes(data[word : word + 4], "little")) * 0x100000001B3 % 2**64
        checksum ^= checksum >> 29
    data[24:32] = checksum.to_bytes(8, "little")
    return bytes(data)


def world_of(snapshot):
    world = sabot.World(threads=1)
    world.restore(snapshot)
    return world


def rebuilt(data):
    return world_of(sabot.Snapshot.from_bytes(as_from_another_build(data)))


def opened(path):
    if path.suffix == ".snapshot":
        return rebuilt(path.read_bytes())
    stored = pickle.loads(path.read_bytes())
    assert type(stored).__name__.lower() == path.stem
    return stored if isinstance(stored, sabot.World) else world_of(stored)


def expected_of(path):
    return json.loads(gzip.decompress(path.with_name(f"{path.name}.json.gz").read_bytes()))


def differences(found, expected, tolerance, where=""):
    """Passes over what is found and not expected, such as a property that is newer than the sample."""
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, value in expected.items():
            yield from differences(found.get(key, "missing"), value, tolerance, f"{where}/{key}")
    elif isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        for place, value in enumerate(expected):
            yield from differences(found[place], value, tolerance, f"{where}/{place}")
    elif found != expected and not (
        isinstance(expected, float) and found == pytest.approx(expected, abs=tolerance)
    ):
        yield f"{where}: {found} instead of {expected}"


def assert_same_outcomes(found, expected):
    for key in ("events", "breaks", "sleepers", "new_ids"):
        assert found[key] == expected[key], key
    assert list(differences(found["places"], expected["places"], 0.05)) == []


def name_of(path):
    return f"{path.parent.name}/{path.name}"


def test_every_format_version_has_samples():
    current = sabot.World(threads=1).snapshot().to_bytes()[12]
    assert {path.parent.name for path in SAMPLES} == {f"version_{number + 1}" for number in range(current)}


def test_the_sample_world_has_every_class_of_component():
    classes = {
        kind for kind in vars(sabot).values() if isinstance(kind, type) and issubclass(kind, sabot.Component)
    }
    used = {
        type(component) for component in sample["build"]("substep", 0).find_components(sabot.Component, True)
    }
    assert {kind for kind in classes if not kind.__subclasses__()} == used


@pytest.mark.parametrize("path", SAMPLES, ids=name_of)
def test_a_sample_reports_all_that_it_did_when_it_was_stored(path):
    assert list(differences(sample["report"](opened(path)), expected_of(path)["report"], 1e-5)) == []


@pytest.mark.parametrize("path", SAMPLES, ids=name_of)
def test_a_sample_goes_on_as_it_did_when_it_was_stored(path):
    assert_same_outcomes(sample["outcomes"](opened(path)), expected_of(path)["outcomes"])


@pytest.mark.parametrize("version", ["version_1", "version_2"])
@pytest.mark.parametrize("wait", [0, 5])
@pytest.mark.parametrize(
    ("support", "sleeper", "kind"),
    [
        ("Bottom", "Top", sabot.Rigidbody),
        ("Terrain", "On terrain", sabot.Rigidbody),
        ("Floor", "Parked", sabot.Rigidbody),
        ("Floor", "On ferry", sabot.Rigidbody),
        ("Ferry", "On ferry", sabot.Rigidbody),
        ("Rope", "On rope", sabot.Rigidbody),
        ("Floor", "Resting tail", sabot.ArticulationBody),
        ("Floor", "Cushion", sabot.SoftBody),
    ],
)
def test_a_rebuilt_sleeper_falls_when_its_support_goes(version, wait, support, sleeper, kind):
    world = opened(Path(__file__).with_name("fixtures") / version / "substep.snapshot")
    world.step(wait)
    body = world.find(sleeper).get_component(kind)
    height = body.world_center_of_mass.y
    assert body.is_sleeping()
    world.find(support).destroy()
    world.step(25)
    assert body.world_center_of_mass.y < height - 0.3


@pytest.mark.parametrize("seed", range(10, 18))
def test_a_world_of_every_component_comes_back_from_its_durable_part(seed):
    world = sample["build"](sabot.World.solver_names()[seed % 2], seed)
    sample["play"](world, (seed - 10) * 19)
    if seed % 4 > 1:
        sample["leave_edits"](world)
    # The second time, it is a rebuilt world that is described.
    copy = rebuilt(rebuilt(world.snapshot().to_bytes()).snapshot().to_bytes())
    assert list(differences(sample["report"](copy.clone()), sample["report"](world.clone()), 0)) == []

    # The step in which a body falls asleep depends on what the solver remembers.
    bodies = [
        body
        for kind in (sabot.Rigidbody, sabot.ArticulationBody, sabot.SoftBody)
        for body in world.find_components(kind)
    ]
    awake = {body.game_object.name for body in bodies if not body.is_sleeping()}
    found, expected = sample["outcomes"](copy), sample["outcomes"](world)
    for outcome in (found, expected):
        outcome["sleepers"] = [name for name in outcome["sleepers"] if name not in awake]
    assert_same_outcomes(found, expected)


def stored_as_a_joint_broke():
    world = sabot.World(threads=1)
    ball = world.create_object("b", (0, 5, 0))
    ball.add_component(sabot.SphereCollider)
    body = ball.add_component(sabot.Rigidbody)
    ball.add_component(sabot.FixedJoint, break_force=50)
    world.step(3)
    stored = []
    ball.on_joint_break(lambda force: stored.append(world.snapshot().to_bytes()))
    body.add_force((0, -100, 0))
    world.step()
    return stored[0]


@pytest.mark.parametrize("part", ["warm", "durable", "version 1"])
def test_a_joint_that_was_stored_as_it_broke_stays_broken(part):
    if part == "version 1":
        world = opened(Path(__file__).parent / "fixtures/version_1/in_joint_break.snapshot")
    elif part == "durable":
        world = rebuilt(stored_as_a_joint_broke())
    else:
        world = world_of(sabot.Snapshot.from_bytes(stored_as_a_joint_broke()))
    assert world.find_components(sabot.Joint) == []
    world.step(20)
    assert world.find("b").transform.position.y == pytest.approx(5 - 9.81 * 0.02**2 * 20 * 21 / 2, abs=0.01)

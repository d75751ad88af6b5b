"""A snapshot that went through bytes continues as the one in memory does, whatever is edited afterwards."""

import random

import pytest

import sabot


def meddle(world, crates, steps, seed):
    dice = random.Random(seed)
    for _ in range(steps):
        crate, other = dice.sample(crates, 2)
        match dice.randrange(4):
            case 0:
                crate.active = not crate.active
            case 1:
                held = other.get_component(sabot.Rigidbody)
                crate.add_component(sabot.FixedJoint, connected_body=held, break_force=150)
            case _:
                crate.get_component(sabot.Rigidbody).add_force([dice.uniform(-99, 99) for _ in range(3)])
        world.step()
    return world.state_hash()


@pytest.mark.parametrize("backend", ["simd", "bullet"])
def test_welded_crates_that_come_and_go(backend):
    for seed in range(100):
        world = sabot.World(backend=backend, threads=1)
        world.create_object(position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(99, 1, 99))
        crates = [world.create_object(position=(i % 3 * 0.8, 0.6 + 1.1 * i, i % 2 * 0.3)) for i in range(8)]
        for crate in crates:
            crate.add_component(sabot.BoxCollider)
            crate.add_component(sabot.Rigidbody)
        meddle(world, crates, 40, seed)
        saved = world.snapshot()
        expected = meddle(world, crates, 40, seed + 1)
        world.restore(sabot.Snapshot.from_bytes(saved.to_bytes()))
        assert meddle(world, crates, 40, seed + 1) == expected, seed


@pytest.mark.parametrize("backend", ["simd", "bullet"])
def test_a_sleeper_whose_rotation_has_decayed_to_denormals(backend):
    world = sabot.World(backend=backend)
    box = world.create_object(position=(0.70377356, 2.2717493, -0.17982624))
    box.add_component(sabot.BoxCollider)
    body = box.add_component(sabot.Rigidbody)
    rail = world.create_object(position=(1.1248603, 3.10768, -0.53182864))
    rail.add_component(sabot.Rigidbody, is_kinematic=True)
    rail.add_component(sabot.SliderJoint, connected_body=body)
    world.step(25)
    saved, hashes = world.snapshot(), []
    for _ in range(2):
        rail.transform.position = (0.17195107, 0.04371525, 0.1081874)
        world.step(2)
        hashes.append(world.state_hash())
        world.restore(saved)
    assert hashes[0] == hashes[1]

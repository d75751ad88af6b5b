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


@pytest.mark.parametrize("backend", sabot.World.backend_names())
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

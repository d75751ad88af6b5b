"""Programs that read the recordings of version 1 must be able to read today's."""

import csv
from pathlib import Path

import numpy as np
import pytest

import sabot

FIXTURES = Path(__file__).with_name("fixtures")


def record_a_fall(path):
    world = sabot.World()
    arm = world.create_object("Arm")
    world.create_object("Ball", position=(1, 5, 2), parent=arm).add_component(sabot.Rigidbody)
    with sabot.Recording(world) as recording:
        world.step(2)
    recording.save(path)
    return path


def test_an_npz_has_the_arrays_of_version_1(tmp_path):
    with np.load(FIXTURES / "version_1.npz") as then, np.load(record_a_fall(tmp_path / "now.npz")) as now:
        assert then["positions"][2, 0] == pytest.approx((1, 5 - 3 * 9.81 * 0.02**2, 2))
        for name in then:
            np.testing.assert_array_equal(now[name], then[name], name, strict=True)


def test_a_csv_starts_with_the_columns_of_version_1(tmp_path):
    files = (FIXTURES / "version_1.csv", record_a_fall(tmp_path / "now.csv"))
    then, now = (list(csv.reader(file.read_text(encoding="utf-8").splitlines())) for file in files)
    assert len(then) == 4
    assert [row[: len(then[0])] for row in now] == then

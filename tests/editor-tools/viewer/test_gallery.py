import runpy
import sys

import numpy as np
import pytest
from pytest import approx


@pytest.fixture
def run(project_root, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["example"])
    return lambda name: runpy.run_path(project_root / "examples" / name)


def test_every_domino_falls(run):
    assert (run("dominoes.py")["dominoes"].positions[:, 1] < 0.4).all()


def test_the_cradle_passes_the_swing_to_the_last_ball(run, capsys):
    run("newtons_cradle.py")
    rises = [float(word) for word in capsys.readouterr().out.splitlines()[1].split()[4:9]]
    assert rises == approx([0, 0, 0, 0, 2 * (1 - np.cos(np.radians(40)))], abs=0.04)


def test_only_the_discrete_pinball_tunnels(run):
    assert [body.position.z > 4 for body in run("pinball.py")["balls"]] == [True, False, False, False]


def test_the_dropped_models_come_to_rest_on_the_floor(run):
    copies = run("dropped_model.py")["copies"]
    assert copies.is_sleeping.all()
    assert min(body.bounds.min.y for body in copies) == approx(0, abs=0.3)


def test_the_arm_knocks_the_crates_over_and_follows_the_ball_when_it_is_dragged(run, browser):
    example = run("arm_follows_target.py")
    tip, target = example["tip"].transform, example["target"]
    assert tip.position == approx((-1.1, 0.8, 0), abs=0.01)
    assert example["crates"].positions[-1, 1] < 0.5

    with browser.live(example["world"]) as viewer:
        browser.look_at(-1.15, 0.8, 0)
        browser.mouse("Pressed", 360, 200)
        browser.mouse("Moved", 380, 180)

        def has_followed():
            with viewer.lock:
                return target.position.y > 1.29 and (tip.position - target.position).magnitude < 0.01

        browser.wait_for(has_followed)
        browser.mouse("Released", 380, 180)

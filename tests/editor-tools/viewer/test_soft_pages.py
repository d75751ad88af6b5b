import math
import runpy
import sys

import pytest
from pytest import approx

import sabot
from sabot import meshgen

WIDTH, HEIGHT = 720, 400


def drawn_rows(browser, yaw=0):
    """The top and the bottom of what is colourful, in metres."""
    browser.look_at(0, 0, 0, yaw=yaw)
    rows, _ = browser.colourful()
    return [(HEIGHT / 2 - row) / 40 for row in (rows.min(), rows.max())] if len(rows) else None


@pytest.fixture
def curtain():
    """A level sheet that is pinned along X, and so falls to hang 2 m in the plane z = 0."""
    world = sabot.World()
    sheet = meshgen.transformed(meshgen.plane(2, 2, 4, 4), position=(0, 0, 1))
    cloth = world.create_object("Curtain").add_component(sabot.SoftBody, mesh=sheet, linear_damping=3)
    cloth.pin(sheet.vertices[:, 2] < 0.001)
    return cloth


def test_a_replay_draws_both_sides_of_a_cloth_and_follows_a_new_mesh(browser, curtain, tmp_path):
    world = curtain.world
    with sabot.Recording(world) as recording:
        world.step(200)
        curtain.mesh = sabot.Mesh([(0, 1, 0), (0, 2, 0), (0, 3, 0)])
        curtain.thickness = 0.2
        curtain.pin(2)
        world.step(5)
        curtain.destroy()
        world.step()
    recording.save(tmp_path / "run.glb")
    browser.replay(recording, tmp_path)
    browser.evaluate("app.player.seek(200)")
    assert drawn_rows(browser) == approx([0, -2], abs=0.1)
    assert drawn_rows(browser, yaw=math.pi) == approx([0, -2], abs=0.1)
    browser.evaluate("app.player.seek(205)")
    assert drawn_rows(browser) == approx([3, 1], abs=0.1)
    browser.evaluate("app.player.seek(206)")
    assert drawn_rows(browser) is None


def test_dragging_pins_a_vertex_until_it_is_let_go(browser, curtain):
    curtain.world.step(200)
    with browser.live(curtain.world) as viewer:

        def holds(condition):
            with viewer.lock:
                return condition()

        browser.look_at(0, 0, 0)
        browser.mouse("Pressed", WIDTH / 2, HEIGHT / 2 + 76)
        browser.mouse("Moved", WIDTH / 2, HEIGHT / 2 + 20)
        browser.wait_for(lambda: holds(lambda: any(-1 < pin.position.y < -0.4 for pin in curtain.pins)))
        browser.mouse("Released", WIDTH / 2, HEIGHT / 2 + 20)
        browser.wait_for(lambda: holds(lambda: len(curtain.pins) == 5))
        browser.click("play")
        browser.choose("Curtain")
        assert browser.properties()["SoftBody"]["Linear damping"] == "3"


@pytest.fixture
def example(project_root, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["example"])
    return lambda name: runpy.run_path(project_root / "examples" / name)


def test_the_flag_flies_downwind_and_the_lantern_hangs(example):
    names = example("flag.py")
    assert names["flag"].world_center_of_mass.x > 0.7
    assert names["flag"].bounds.min.y > 1.5
    assert (names["lantern"].transform.position - (-0.9, 2.2, 0)).magnitude == approx(1.16, abs=0.03)


def test_the_soft_ball_squashes_and_fells_the_tower(example):
    names = example("soft_ball.py")
    assert min(names["heights"]) < 1
    assert names["tower"].positions[:, 1].max() < 1
    assert names["crate"].transform.position.y > 0.8

"""Finding objects in the page, and reading their properties."""

import numpy as np
import pytest
from pytest import approx

import sabot

MIDDLE = (360, 200)


@pytest.fixture
def room():
    """Along Z: a trigger, a wall, and a safe with a key inside it."""
    world = sabot.World()
    level = world.create_object("Level")
    world.create_object("Porch", position=(0, 0, -2), parent=level).add_component(
        sabot.BoxCollider, is_trigger=True
    )
    world.create_object("Wall", parent=level).add_component(sabot.BoxCollider, size=(6, 3, 0.2))
    safe = world.create_object("Safe", position=(0, 0, 3), parent=level)
    safe.add_component(sabot.BoxCollider)
    key = world.create_object("Brass key", parent=safe)
    key.add_component(sabot.SphereCollider, radius=0.05)
    key.add_component(sabot.Rigidbody, is_kinematic=True)
    world.create_object("Spawn point", position=(30, 0, 0))
    return world


def row_of(name, part=""):
    return f"[...ui.rows.children].find((row) => row.node.name === '{name}'){part}"


def test_the_hierarchy_finds_frames_hides_and_isolates_what_cannot_be_clicked(browser, room, tmp_path):
    browser.replay(sabot.Recording(room), tmp_path)
    browser.click("list")
    assert browser.text("rows").splitlines() == ["Level", "Porch", "Wall", "Safe", "Brass key", "Spawn point"]
    browser.click(row_of("Level", ".firstChild"))
    assert browser.text("rows").splitlines() == ["Level", "Spawn point"]
    browser.click(row_of("Spawn point"))
    assert browser.evaluate("app.camera.target") == [30, 0, 0]

    for words, found in (("trigger", ["Porch", "Level"]), ("zzz", []), ("KEY sphere", ["Brass key", "Safe"])):
        browser.evaluate("ui.search.value = ''; ui.search.blur()")
        browser.type("/" + words)
        assert browser.text("rows").splitlines() == found
    browser.click(row_of("Brass key"))
    assert (browser.text("path"), browser.text("selection")) == ("Level/Safe", "Brass key")
    assert browser.evaluate("app.camera.target") == approx([0, 0, 3])
    assert browser.evaluate("app.camera.distance") < 3

    def shown():
        return browser.evaluate("app.draw(); app.scene.shownParts.map((part) => part.node.name)")

    browser.click("isolate")
    assert (shown(), browser.text("filter")) == (["Brass key"], "Only Brass key")
    assert len(browser.colourful()[0]) > 1000
    browser.click("all")
    browser.evaluate("ui.search.value = ''; ui.search.oninput()")
    browser.click(row_of("Safe"))
    browser.click(row_of("Safe", ".lastChild"))
    assert (shown(), browser.text("filter")) == (["Porch", "Wall"], "1 hidden")
    browser.type("h")
    assert len(shown()) == 4


def test_a_click_selects_a_trigger_in_front_of_a_wall_and_more_clicks_go_deeper(browser, room, tmp_path):
    browser.replay(sabot.Recording(room), tmp_path)
    browser.look_at(0, 0, 0)
    names = []
    for _ in range(5):
        browser.click_at(*MIDDLE)
        names.append(browser.text("selection"))
    assert names == ["Porch", "Wall", "Safe", "Brass key", "Porch"]
    browser.click("close")
    browser.wait_for("ui.inspector.hidden")


def test_properties_are_readable_for_any_frame_and_for_a_compounds_body(browser, tmp_path):
    world = sabot.World()
    post = world.create_object("Post", position=(9, 0, 0)).add_component(sabot.Rigidbody)
    cart = world.create_object("Cart", rotation=sabot.Quaternion.euler(10, 20, 30))
    body = cart.add_component(
        sabot.Rigidbody, mass=7, constraints=sabot.RigidbodyConstraints.FREEZE_POSITION_X
    )
    cart.add_component(sabot.HingeJoint, connected_body=post, limits=sabot.JointLimits(min=-20))
    ice = sabot.PhysicsMaterial(name="Ice", dynamic_friction=0.1)
    world.create_object("Side", parent=cart).add_component(
        sabot.BoxCollider, material=ice, exclude_layers=0b1010
    )
    with sabot.Recording(world) as recording:
        world.step(5)
        body.mass, ice.dynamic_friction = 8, 0.2
        world.step(5)
    browser.replay(recording, tmp_path)
    browser.choose("Side")
    for frame, mass, friction in ((10, "8", "0.2"), (5, "7", "0.1")):
        browser.evaluate(f"app.player.seek({frame})")
        shown = browser.properties()
        assert list(shown) == ["Object", "BoxCollider", "Rigidbody of Cart", "HingeJoint of Cart"]
        assert shown["Rigidbody of Cart"]["Mass"] == mass
        assert shown["BoxCollider"]["Material: Dynamic friction"] == friction
        velocity = shown["Rigidbody of Cart"]["Linear velocity"].split(", ")
        assert np.float32(velocity) == approx([0, -9.81 * 0.02 * frame, 0], abs=0.01)

    assert shown["Object"]["Rotation"] == "10°, 20°, 30°"
    assert shown["BoxCollider"]["Exclude layers"] == "1, 3"
    assert shown["Rigidbody of Cart"]["Constraints"] == "freeze position x"
    hinge = shown["HingeJoint of Cart"]
    assert [hinge[row] for row in ("Connected body", "Limits: Min", "Break force", "Use motor")] == [
        "Post",
        "-20",
        "∞",
        "no",
    ]
    browser.click("ui.properties.querySelector('.link')")
    assert browser.text("selection") == "Cart"


def test_every_class_of_component_has_plain_rows(browser, tmp_path):
    def leaves(kind):
        return [leaf for child in kind.__subclasses__() for leaf in leaves(child)] or [kind]

    world = sabot.World()
    kinds = [kind for kind in leaves(sabot.Component) if kind is not sabot.Transform]
    for kind in kinds:
        for active in (False, True):
            world.create_object(kind.__name__, active=active).add_component(kind)
    browser.replay(sabot.Recording(world), tmp_path)
    script = """app.scene.order.map(({ key, name }) => {
        app.select(key);
        app.showPanels();
        return [name, ui.properties.innerText];
    })"""
    shown = browser.evaluate(script)
    assert len(shown) == 2 * len(kinds) > 40
    for name, text in shown:
        assert name in text
        assert [
            sign for sign in ("<", "(", "=", "_", "object ", "undefined", "NaN", "e+") if sign in text
        ] == []


def test_a_search_puts_the_best_name_first_and_enter_gives_the_keys_back(browser, room, tmp_path):
    long_name = "Box " * 500
    for name in (long_name, "Box"):
        room.create_object(name)
    browser.replay(sabot.Recording(room), tmp_path)
    browser.type("/box box")
    browser.press("Enter")
    assert browser.evaluate("app.scene.nodes.get(app.selected).name") == long_name
    assert browser.box_of("ui.hide")["bottom"] < browser.box_of("ui.inspector")["bottom"]

    browser.choose("Box")
    listed = browser.evaluate("app.hierarchy.listed.map((node) => node.name)")
    assert listed == ["Box", long_name, "Porch", "Wall", "Safe"]
    browser.type("h")
    assert (browser.text("filter"), browser.evaluate("ui.search.value")) == ("1 hidden", "Box")

"""What the page draws, and its controls."""

import numpy as np
from pytest import approx

import sabot
from sabot import meshgen

WIDTH, HEIGHT = 720, 400
# Looking at (0, 0.5, 0), a metre is 40 pixels.
CRATE = (WIDTH / 2 - 80, HEIGHT / 2)
BALL = (WIDTH / 2 + 74, HEIGHT / 2 - 74)


def recorded(world, steps=0):
    with sabot.Recording(world) as recording:
        world.step(steps)
    return recording


def test_a_replay_draws_the_world_unmirrored_and_its_controls_work(browser, scene, awkward_name, tmp_path):
    scene.find("Crate").add_component(sabot.SpringJoint, spring=0)
    browser.replay(recorded(scene, 50), tmp_path)
    browser.look_at(0, 0.5, 0)
    # Looking along Z in a left-handed world, X runs to the right.
    rows, columns = browser.colourful()
    for side, expected in ((columns < WIDTH / 2, CRATE), (columns > WIDTH / 2, BALL)):
        assert (columns[side].mean(), rows[side].mean()) == approx(expected, abs=4)

    browser.mouse("Moved", *BALL, button="none")
    browser.wait_for("!ui.tooltip.hidden")
    assert browser.text("tooltip") == awkward_name
    browser.click_at(*BALL)
    browser.click("list")
    assert browser.text("selection") == awkward_name
    assert awkward_name in browser.text("rows").splitlines()
    assert browser.properties()["SphereCollider"]["Radius"] == "0.5"
    assert browser.evaluate("[window.ran ?? 0, document.images.length]") == [0, 0]

    browser.click("step")
    assert (browser.text("time"), browser.text("total")[:11]) == ("0.02 s", "Step 1 took")
    browser.click("slider", 0.8)
    assert 30 < browser.evaluate("app.timeline.index") < 50
    browser.press("Escape")
    for overlay in ("bounds", "contacts", "joints", "sleep"):
        before = browser.picture()
        browser.click(overlay)
        assert (browser.picture() != before).any(), overlay
    browser.click("play")
    browser.wait_for("ui.time.value === '1.00 s' && ui.play.textContent === 'Play'")

    for kind, x in (("Pressed", 400), ("Moved", 500), ("Released", 500)):
        browser.mouse(kind, x, 50)
    assert browser.evaluate("app.camera.yaw") > 0.5


def test_ten_thousand_boxes_take_one_draw_call_and_a_screenful_of_rows(browser, tmp_path):
    world = sabot.World()
    sizes = np.random.default_rng(0).uniform(0.5, 0.9, (10_000, 3))
    world.create_bodies(sabot.BoxCollider, np.indices((100, 1, 100)).reshape(3, -1).T, size=sizes)
    browser.replay(recorded(world, 1), tmp_path)
    assert browser.evaluate("app.renderer.batches.list.map((batch) => batch.parts.length)") == [10_000]
    assert len(browser.colourful()[0]) > 0.1 * WIDTH * HEIGHT
    rows = browser.evaluate(
        "app.showObjects(true); app.showPanels(); app.stale = false; ui.rows.children.length"
    )
    assert 0 < rows < 30


def test_a_replay_follows_sizes_names_joints_and_lives_both_ways(browser, scene, awkward_name, tmp_path):
    crate = scene.find("Crate")
    scene.find("Floor").destroy()
    scene.gravity = (0, 0, 0)
    with sabot.Recording(scene) as recording:
        scene.step()
        crate.get_component(sabot.BoxCollider).size = (2, 1, 1)
        crate.transform.local_scale = (1, 3, 1)
        crate.name = "Chest"
        crate.add_component(sabot.HingeJoint)
        scene.roots()[1].destroy()
        scene.create_object("Late").add_component(sabot.CapsuleCollider)
        scene.step()
    browser.replay(recording, tmp_path)
    browser.choose("Crate")
    browser.evaluate("ui.search.value = ''; ui.search.oninput()")

    def shown(frame):
        browser.evaluate(f"app.player.seek({frame})")
        browser.look_at(-2, 0.5, -0.5)
        rows, columns = browser.colourful()
        near = columns < WIDTH / 2 + 60
        size = [round(np.ptp(pixels[near]) / 40) for pixels in (columns, rows)]
        anchors = browser.evaluate("jointsOverlay(app.scene)[1].points")
        return size, browser.text("rows").splitlines(), "HingeJoint" in browser.properties(), anchors

    before = ([1, 1], ["Crate", awkward_name], False, [])
    after = ([2, 3], ["Chest", "Late"], True, [-2, 0.5, 0] * 2)
    assert [shown(frame) for frame in (1, 2, 0, 2)] == [before, after, before, after]


def test_mesh_filters_are_drawn_with_their_colliders_as_outlines(browser, tmp_path):
    world = sabot.World()
    body = world.create_object("Body")
    body.add_component(sabot.BoxCollider, size=(4, 4, 0.01))
    body.add_component(sabot.Rigidbody)
    plate = meshgen.transformed(meshgen.box((1, 1, 0.01)), position=(0.5, 0, 0))
    red = sabot.Mesh(plate.vertices, plate.triangles, colors=np.tile((1, 0, 0, 1), (len(plate.vertices), 1)))
    # Mirrored, so it must be drawn to the left, and still face the camera.
    world.create_object("Look", scale=(-1, 2, 1), parent=body).add_component(sabot.MeshFilter, mesh=red)
    browser.replay(recorded(world), tmp_path)
    browser.look_at(0, 0, 0)

    def extent_of(channel):
        picture = browser.picture()
        rows, columns = np.nonzero(
            picture[..., channel] > np.delete(picture, channel, axis=2).max(axis=2) + 8
        )
        if len(rows) == 0:
            return None
        return approx([columns.min() - 360, columns.max() - 360, np.ptp(rows)], abs=2), len(rows)

    assert extent_of(0)[0] == [-40, 0, 80]
    outline, pixels = extent_of(1)
    assert (outline, pixels < 2000) == ([-80, 80, 160], True)
    browser.click("colliders")
    assert extent_of(1) is None
    browser.click("meshes")
    assert len(browser.colourful()[0]) == approx(160 * 160, rel=0.03)


def test_the_top_of_a_static_box_differs_from_the_floor(browser, tmp_path):
    world = sabot.World()
    world.create_object(position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(100, 1, 100))
    world.create_object(active=False).add_component(sabot.BoxCollider, size=(1e5, 1, 1e5))
    world.create_object(position=(0.5, 0.1, 0.5)).add_component(sabot.BoxCollider, size=(2, 0.2, 2))
    browser.replay(recorded(world), tmp_path)
    browser.look_at(0.5, 0.2, 0.5, pitch=1.55)
    across = browser.picture()[HEIGHT // 2]
    top, floor = across[WIDTH // 2], across[WIDTH // 2 - 80]
    assert np.abs(top - floor).max() > 25
    # On the sunny side no shadow marks its edge, so a line does.
    assert across[WIDTH // 2 - 43 : WIDTH // 2 - 37].sum(axis=1).min() < floor.sum() - 15


def test_framing_leaves_out_what_has_fallen_and_keeps_clear_of_the_panels(browser, scene, tmp_path):
    scene.create_bodies(sabot.BoxCollider, [(60, 0, 0)])
    scene.create_object("Cloud", position=(0, 300, 0)).add_component(sabot.MeshFilter, mesh=meshgen.box())
    scene.step(250)
    recording = recorded(scene)
    for width, height in ((960, 400), (390, 700)):
        browser.resize(width, height)
        browser.replay(recording, tmp_path)
        for selects in (False, True):
            if selects:
                browser.choose("Crate")
                browser.click("isolate")
            rows, columns = browser.colourful()
            assert max(np.ptp(rows), np.ptp(columns)) > 90
            for panel in (
                browser.box_of(each) for each in ("ui.summary", "ui.inspector", "ui.options.parentNode")
            ):
                across = (panel["left"] < columns) & (columns < panel["right"])
                assert not (across & (panel["top"] < rows) & (rows < panel["bottom"])).any()


def test_a_phone_can_reach_every_control_and_pinch(browser, robot, tmp_path):
    browser.resize(390, 700)
    browser.replay(recorded(robot(), 1), tmp_path)
    unreachable = """app.draw();
        [...document.querySelectorAll("main [id]:is(button, input, select)")].filter((each) => {
            const { x, y, width, height, right } = each.getBoundingClientRect();
            const isCovered = document.elementFromPoint(x + width / 2, y + height / 2) !== each;
            return width > 0 && (right > 390 || height < 16 || isCovered);
        }).map((each) => each.id)"""
    browser.click("list")
    assert browser.evaluate(unreachable) == []
    browser.click("ui.rows.lastChild")
    assert (browser.text("selection"), browser.evaluate(unreachable)) == ("Elbow", [])
    assert browser.evaluate("freeRoom().half[1]") > 0.25

    distance = browser.evaluate("app.camera.distance")
    for kind, apart in (("Start", 50), ("Move", 100)):
        fingers = [{"x": 195 + side * apart, "y": 200, "id": 1 + side} for side in (-1, 1)]
        browser.call("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=fingers)
    browser.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    assert browser.evaluate("app.camera.distance") == approx(distance / 2, rel=0.05)


def test_space_plays_and_pauses_whatever_has_the_focus(browser, scene, tmp_path):
    scene.fixed_delta_time = 10
    browser.replay(recorded(scene, 30), tmp_path)
    browser.click("list")
    state = "[app.player.playing, ui.bounds.checked, ui.timings.open, ui.objects.hidden, ui.search.value]"
    for control in ("bounds", "list", "play", "total", "speed", "slider", "search"):
        browser.evaluate(f"ui.{control}.focus()")
        for playing in (True, False):
            browser.type(" ")
            assert browser.evaluate(state) == [playing, False, False, False, ""], control
    browser.type("if h")
    assert browser.evaluate(state) == [False, False, False, False, "if h"]


def test_a_replay_takes_as_long_as_its_steps_did(browser, scene, tmp_path):
    with sabot.Recording(scene) as recording:
        for seconds in (0.1, 0.1, 0.01, 0.01, 0.01, 0.2):
            scene.simulate(seconds)
    browser.replay(recording, tmp_path)
    script = """app.player.setPlaying(true);
        const frames = [0.15, 0.075, 0.1].map((seconds) => (app.player.tick(0, seconds), app.timeline.index));
        app.player.setPlaying(false);
        frames"""
    assert browser.evaluate(script) == [1, 4, 5]


def test_a_tilted_character_and_a_turned_terrain_are_drawn_as_physics_has_them(browser, tmp_path):
    world = sabot.World()
    ground = world.create_object("Ground", position=(1, 2, 3))
    colliders = [
        ground.add_component(sabot.TerrainCollider, height_field=sabot.HeightField(np.eye(3))),
        world.create_object("Walker").add_component(sabot.CharacterController, center=(0, 1, 0)),
    ]
    with sabot.Recording(world) as recording:
        for collider in colliders:
            collider.transform.rotation = sabot.Quaternion.angle_axis(50, (1, 2, 3))
        world.step()
    browser.replay(recording, tmp_path)
    script = "app.player.seek(1); app.draw(); app.scene.parts.map((part) => app.scene.boundsOf(part))"
    for drawn, collider in zip(browser.evaluate(script), colliders, strict=True):
        assert [*drawn["min"], *drawn["max"]] == approx(
            [*collider.bounds.min, *collider.bounds.max], abs=0.02
        )

import json
import urllib.error
import urllib.request

import numpy as np
import pytest
from pytest import approx

import sabot

WIDTH, HEIGHT = 720, 400
# From 13 m in front, with a focal length of 2.6 half heights, a metre is 40 pixels.
FRONT_VIEW = "Object.assign(app.camera, {target: [0, 0.5, 0], distance: 13, yaw: 0, pitch: 0}); app.draw()"
CRATE = (WIDTH / 2 - 80, HEIGHT / 2)
BALL = (WIDTH / 2 + 74, HEIGHT / 2 - 74)


def picture(browser):
    return np.frombuffer(browser.pixels(), np.uint8).reshape(HEIGHT, WIDTH, 4)[::-1, :, :3].astype(int)


def colourful(pixels):
    return np.ptp(pixels, axis=2) > 50


def open_replay(browser, world, steps, folder):
    with sabot.Recording(world) as recording:
        world.step(steps)
    recording.save(folder / "run.html")
    browser.open((folder / "run.html").as_uri())


def test_a_replay_draws_the_world_unmirrored_and_its_controls_work(browser, scene, awkward_name, tmp_path):
    scene.find("Crate").add_component(sabot.SpringJoint, spring=0)
    open_replay(browser, scene, 50, tmp_path)
    browser.evaluate(FRONT_VIEW)
    # Looking along Z in a left-handed world, X runs to the right.
    rows, columns = np.nonzero(colourful(picture(browser)))
    for side, expected in ((columns < WIDTH / 2, CRATE), (columns > WIDTH / 2, BALL)):
        assert (columns[side].mean(), rows[side].mean()) == approx(expected, abs=4)

    browser.click_at(*BALL)
    browser.wait_for("!ui.inspector.hidden")
    assert browser.text("selection") == awkward_name
    assert "radius\t0.5" in browser.text("properties")
    assert browser.evaluate("[window.ran ?? 0, document.images.length]") == [0, 0]

    browser.click("step")
    browser.wait_for("ui.time.value === '0.02 s'")
    assert browser.text("total").startswith("Step 1 took")
    browser.click("slider", 0.8)
    assert 30 < browser.evaluate("app.index") < 50
    for overlay in ("bounds", "contacts", "joints", "sleep"):
        before = picture(browser)
        browser.click(overlay)
        assert (picture(browser) != before).any(), overlay
    browser.click("play")
    browser.wait_for("ui.time.value === '1.00 s' && ui.play.textContent === 'Play'")

    for kind, x in (("Pressed", 100), ("Moved", 200), ("Released", 200)):
        browser.mouse(kind, x, 150)
    assert browser.evaluate("app.camera.yaw") > 0.5


def test_ten_thousand_boxes_take_one_draw_call(browser, tmp_path):
    world = sabot.World()
    sizes = np.random.default_rng(0).uniform(0.5, 0.9, (10_000, 3))
    world.create_bodies(sabot.BoxCollider, np.indices((100, 1, 100)).reshape(3, -1).T, size=sizes)
    open_replay(browser, world, 1, tmp_path)
    assert browser.evaluate("app.renderer.batches.map((batch) => batch.count)") == [10_000]
    assert colourful(picture(browser)).mean() > 0.1


def test_the_live_viewer_steps_inspects_drags_and_follows_new_objects(browser, scene):
    crate = scene.find("Crate")
    with scene.show(block=False, open_browser=False) as viewer:
        assert viewer.url.startswith("http://127.0.0.1:")
        browser.open(viewer.url)
        browser.evaluate(FRONT_VIEW)
        browser.click("contacts")
        browser.click("step")
        browser.wait_for("ui.time.value === '0.02 s'")
        with viewer.lock:
            assert scene.step_count == 1
        assert browser.evaluate("app.source.frames[1].contacts.length") == 4 * 6

        browser.mouse("Pressed", *CRATE)
        browser.mouse("Moved", CRATE[0], CRATE[1] - 80)
        browser.wait_for("poseOf(app.source.posesAt(app.last), 1).position[1] > 2.3")
        assert "mass\t7" in browser.text("properties")
        browser.mouse("Released", CRATE[0], CRATE[1] - 80)
        browser.click("play")
        with viewer.lock:
            assert crate.transform.position.x == approx(-2, abs=0.2)
            crate.destroy()
            scene.create_object("Post").add_component(sabot.CapsuleCollider)
        browser.wait_for("ui.counts.textContent === 'Colliders: 2 static, 1 awake'")

        browser.click("slider", 0.01)
        browser.wait_for("ui.counts.textContent === 'Colliders: 1 static, 2 awake'")
        browser.call("Page.navigate", url="about:blank")
    assert scene.reported_events == sabot.EventFlags.NONE


def status_of(url, request=None):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(url, request and json.dumps(request).encode()) as response:
            return response.status
    except urllib.error.HTTPError as error:
        with error:
            return error.code


def test_the_server_refuses_strangers_and_nonsense_and_passes_on_a_handlers_error(scene):
    step = {"steps": 1, "knownParts": -1, "contacts": False, "selected": -1, "drag": None}
    with scene.show(block=False, open_browser=False) as viewer:
        root = viewer.url.rsplit("/", 2)[0]
        assert [status_of(f"{root}/"), status_of(f"{root}/advance", step)] == [404, 404]
        for nonsense in ([1], {**step, "steps": "x"}, {**step, "drag": [[0, 0, 0], [0, float("nan"), 0]]}):
            assert status_of(f"{viewer.url}advance", nonsense) == 400
        assert scene.step_count == 0
        with pytest.raises(sabot.InvalidOperationError, match="cannot listen"):
            scene.show(port=int(root.rsplit(":")[-1]))

        scene.update_helper.on_after_step(lambda: 1 / 0)
        status_of(f"{viewer.url}advance", step)
        with pytest.raises(ZeroDivisionError):
            viewer.wait()


def test_a_replay_has_each_body_only_while_it_lives(browser, scene, tmp_path):
    with sabot.Recording(scene) as recording:
        scene.step()
        scene.find("Crate").destroy()
        scene.create_object("Late", position=(7, 0, 0)).add_component(sabot.BoxCollider)
        scene.step()
    recording.save(tmp_path / "run.html")
    browser.open((tmp_path / "run.html").as_uri())
    present = (
        "app.drawnScene.parts.flatMap((p, row) => poseOf(app.source.posesAt(%d), row).state ? p.path : [])"
    )
    first, last, again = (set(browser.evaluate(present % frame)) for frame in (0, 2, 0))
    assert (first - last, last - first, len(first & last), again) == ({"Crate"}, {"Late"}, 2, first)

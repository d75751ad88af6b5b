"""The live viewer in a browser."""

import math

import pytest
from pytest import approx

import sabot

CRATE = (280, 200)


def wait_until(browser, viewer, condition):
    def holds():
        with viewer.lock:
            return condition()

    browser.wait_for(holds)


def test_the_page_steps_drags_and_follows_edits_while_paused(browser, scene):
    crate = scene.find("Crate")
    with browser.live(scene, query="?id=1&vscodeBrowserReqId=2") as viewer:
        browser.look_at(0, 0.5, 0)
        browser.click("step")
        browser.wait_for("ui.time.value === '0.02 s'")
        with viewer.lock:
            assert scene.step_count == 1

        browser.mouse("Pressed", *CRATE)
        browser.mouse("Moved", CRATE[0], CRATE[1] - 80)
        wait_until(browser, viewer, lambda: crate.transform.transform_point((0, 0, -0.5)).y > 2.3)
        browser.type(" ")
        browser.mouse("Released", CRATE[0], CRATE[1] - 80)
        with viewer.lock:
            assert crate.transform.position.x == approx(-2, abs=0.2)
            crate.name = "Chest"
            crate.get_component(sabot.BoxCollider).size = (4, 1, 1)
            crate.add_component(sabot.SpringJoint)
        browser.wait_for("app.scene.order[1].name === 'Chest'")
        browser.choose("Chest")
        assert list(browser.properties()) == ["Object", "Rigidbody", "BoxCollider", "SpringJoint"]
        assert browser.evaluate("app.scene.parts[1].stretch[0]") == 4

        with viewer.lock:
            crate.destroy()
            scene.create_object("Post").add_component(sabot.CapsuleCollider)
        browser.wait_for("/^Colliders: 2.static, 1.a\\w+$/.test(ui.counts.textContent)")
        browser.click("slider", 0.01)
        assert browser.text("selection") == "Crate"
        assert browser.properties()["BoxCollider"]["Size"] == "1, 1, 1"


def test_a_changed_step_is_followed(browser, scene):
    with browser.live(scene) as viewer:
        with viewer.lock:
            scene.fixed_delta_time = 1 / 256
        browser.wait_for("app.timeline.frame.stepSeconds < 0.004 && !app.player.waiting")
        asked = """const asked = [];
            app.timeline.advance = async ({ steps }) => asked.push(steps);
            app.player.waiting = false;
            app.player.setPlaying(true);
            app.player.tick(0, 0.126);
            app.player.setPlaying(false);
            asked"""
        assert browser.evaluate(asked) == [32]


@pytest.mark.parametrize("backend", ["simd", "bullet"])
def test_a_sleepers_contacts_show_while_paused(browser, scene, backend):
    scene.backend = backend
    scene.roots()[2].destroy()
    scene.step(100)
    assert scene.find("Crate").get_component(sabot.Rigidbody).is_sleeping()
    with browser.live(scene):
        browser.look_at(-2, 0, 0)
        before = browser.picture()
        browser.click("contacts")
        rows, columns = (browser.picture() != before).any(axis=2).nonzero()
        assert (columns.min(), columns.max(), rows.mean()) == approx((340, 380, 200), abs=6)
    assert (scene.step_count, scene.reported_events) == (100, sabot.EventFlags.NONE)


def test_dragging_its_rim_through_a_trigger_turns_a_wheel(browser):
    world = sabot.World()
    world.create_object("Zone", position=(0, 0, -3)).add_component(
        sabot.BoxCollider, size=(9, 9, 1), is_trigger=True
    )
    wheel = world.create_object("Wheel")
    wheel.add_component(sabot.CylinderCollider, radius=1.2, height=0.1, direction=2)
    wheel.add_component(sabot.HingeJoint, axis=(0, 0, 1))
    with browser.live(world) as viewer:
        browser.look_at(0, 0, 0)
        browser.mouse("Pressed", 400, 200)
        browser.mouse("Moved", 360, 160)
        wait_until(browser, viewer, lambda: (wheel.transform.right - (0, 1, 0)).magnitude < 0.05)
        browser.mouse("Released", 360, 160)
    assert wheel.transform.position.magnitude < 0.01


def test_sliders_pose_a_paused_robot_and_drive_a_playing_one(browser, robot):
    world = robot()
    _, shoulder, elbow = world.find_components(sabot.ArticulationBody)

    def slide(number, degrees):
        browser.evaluate(
            f"Object.assign(ui.freedoms.querySelectorAll('input')[{number}], {{ value: {degrees} }})"
            ".dispatchEvent(new Event('input'))"
        )

    with browser.live(world) as viewer:
        browser.choose("Elbow")
        assert browser.evaluate("jointsOverlay(app.scene)[1].points") == approx(
            [0] * 6 + [0, 1, 0] * 2, abs=1e-5
        )
        assert browser.text("freedoms").split() == ["Shoulder", "0°", "Elbow", "0°"]
        browser.click("ui.freedoms.querySelector('input')", 0.99)
        browser.wait_for(lambda: "90°" in browser.text("freedoms"))
        slide(1, -45)
        browser.wait_for(lambda: "-45°" in browser.text("freedoms"))
        with viewer.lock:
            assert (world.step_count, shoulder.x_drive.target, elbow.x_drive.target) == (0, 0, -45)
        assert browser.properties()["Object"]["Position"] == "-1, 0, 0"

        browser.click("play")
        slide(1, 30)
        wait_until(browser, viewer, lambda: elbow.joint_position.x == approx(math.radians(30), abs=0.01))
        browser.click("slider", 0.01)
        assert browser.text("freedoms").split() == ["Shoulder", "0°", "Elbow", "0°"]
        assert browser.evaluate("ui.freedoms.querySelector('input').disabled")


def test_a_hooks_traceback_is_shown_and_the_world_goes_on(browser, scene, capsys):
    def steer():
        if scene.step_count == 2:
            raise ValueError("<b>no wheel</b>")

    scene.update_helper.on_before_step(steer)
    with browser.live(scene) as viewer:
        browser.click("play")
        browser.wait_for("!ui.message.hidden")
        for text in (browser.text("complaint"), printed := capsys.readouterr().err):
            assert "in steer" in text
            assert "ValueError: <b>no wheel</b>" in text
        assert viewer.url in printed
        assert (browser.text("play"), browser.text("time")) == ("Play", "0.06 s")
        browser.type(" ")
        browser.wait_for("app.timeline.frame.step > 5 && ui.message.hidden")


def test_the_page_keeps_only_what_lives_or_is_in_its_history(browser, churn):
    with browser.live(churn(sabot.CapsuleCollider)):
        script = """(async () => {
            const { timeline, player, renderer } = app;
            Object.assign(timeline, { mostFrames: 10 });
            player.failed = true;
            while (player.waiting) await new Promise(requestAnimationFrame);
            const sizes = [];
            for (const step of [30, 60]) {
                while (timeline.frame.step < step)
                    await timeline.advance({ steps: step - timeline.frame.step });
                app.draw();
                const { frames, things, motions } = timeline;
                sizes.push([frames.length, things.size, motions.length, renderer.batches.meshes.size]);
            }
            return sizes;
        })()"""
        early, late = browser.evaluate(script)
    assert early == late
    assert (late[0], late[3]) == (10, 20)

import base64
import contextlib
import json
import os
import select
import shutil
import subprocess
import time

import numpy as np
import pytest

import sabot

# Shading in software is slow, so only `pixels` asks for it. Every call is still made, and checked by WebGL.
SHADE_ONLY_ON_DEMAND = """{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...given) {
        const gl = getContext.apply(this, given);
        gl.enable(gl.RASTERIZER_DISCARD);
        return gl;
    };
}"""


class Browser:
    """One tab of headless Chromium, driven through its DevTools pipe."""

    def __init__(self, program, folder):
        flags = "headless remote-debugging-pipe no-first-run disable-background-networking disable-quic "
        flags += "disable-component-update disable-sync use-angle=swiftshader enable-unsafe-swiftshader"
        # So that each page does not start another process.
        flags += " disable-site-isolation-trials disable-features=BackForwardCache,RenderDocument,"
        flags += "ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess"
        flags += " no-sandbox" if os.geteuid() == 0 else ""
        # Chromium reads commands from descriptor 3 and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program]
        command += [f"--user-data-dir={folder}", *(f"--{flag}" for flag in flags.split())]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.unread, self.calls, self.session, self.console = b"", 0, {}, []
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **tab, flatten=True)
        self.call("Runtime.enable")
        self.call("Log.enable")

    def call(self, method, **params):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            # The software driver remarks on every read of pixels.
            is_output = message.get("method") in (
                "Runtime.consoleAPICalled",
                "Runtime.exceptionThrown",
                "Log.entryAdded",
            )
            if is_output and "GPU stall" not in str(message):
                self.console.append(message["params"])
        assert "error" not in message, message
        return message["result"]

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], 120)[0], "Chromium does not answer"
            data = self.process.stdout.read(1 << 20)
            assert data, "Chromium has exited"
            self.unread += data
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def evaluate(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait_for(self, condition):
        deadline = time.monotonic() + 90
        while not (condition() if callable(condition) else self.evaluate(f"Boolean({condition})")):
            assert time.monotonic() < deadline, (condition, self.console, self.text("message"))
            time.sleep(0.03)

    def resize(self, width, height):
        self.width, self.height = width, height
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )

    def open(self, url):
        """Asking for reduced motion makes the page start paused."""
        self.call(
            "Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}]
        )
        self.evaluate("window.app = null")
        self.call("Page.navigate", url=url)
        self.wait_for("window.app?.stale === false")

    def replay(self, recording, folder):
        recording.save(folder / "run.html")
        self.open((folder / "run.html").as_uri())

    @contextlib.contextmanager
    def live(self, world, query=""):
        with world.show(block=False, open_browser=False) as viewer:
            self.open(viewer.url + query)
            yield viewer
            self.call("Page.navigate", url="about:blank")

    def look_at(self, *target, distance=13, yaw=0, pitch=0):
        """From 13 m away, with a focal length of 2.6 half heights, a metre is a tenth of the height."""
        view = {"target": target, "shift": [0, 0], "distance": distance, "yaw": yaw, "pitch": pitch}
        self.evaluate(f"Object.assign(app.camera, {json.dumps(view)}); app.draw()")

    def text(self, element):
        script = f"if (window.app?.stale) app.draw(); document.getElementById('{element}')?.innerText"
        return self.evaluate(script)

    def mouse(self, kind, x, y, button="left"):
        self.call("Input.dispatchMouseEvent", type=f"mouse{kind}", x=x, y=y, button=button, clickCount=1)

    def click_at(self, x, y):
        self.mouse("Pressed", x, y)
        self.mouse("Released", x, y)

    def box_of(self, script):
        return self.evaluate(f"if (app.stale) app.draw(); {script}.getBoundingClientRect().toJSON()")

    def click(self, element, fraction=0.5):
        """Takes an id, or a script that gives an element."""
        box = self.box_of(f"ui.{element}" if element.isidentifier() else element)
        assert box["width"] > 0, element
        self.click_at(box["x"] + fraction * box["width"], box["y"] + box["height"] / 2)

    def type(self, text):
        for key in text:
            self.press(key, text=key)

    def press(self, key, **more):
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key, **more)
        self.call("Input.dispatchKeyEvent", type="keyUp", key=key)

    def choose(self, name):
        """Selects and frames an object by searching for it."""
        self.type("/" + name)
        self.press("Enter")
        assert self.text("selection") == name

    def properties(self):
        """What the inspector shows, by section and row. A field follows the name of its struct."""
        script = """if (app.stale) app.draw(); [...ui.properties.children].map((section) => [
            section.firstChild.innerText,
            [...section.querySelectorAll("tr")].map((row) => [row.className, ...row.innerText.split("\\t")]),
        ])"""
        sections = {}
        for title, rows in self.evaluate(script):
            sections[title], struct = {}, ""
            for is_field, label, text in rows:
                struct = struct if is_field else label
                sections[title][f"{struct}: {label}" if is_field else label] = text
        return sections

    def picture(self):
        """The canvas's red, green and blue, from the top row down."""
        rows = np.frombuffer(self.pixels(), np.uint8).reshape(self.height, self.width, 4)
        return rows[::-1, :, :3].astype(int)

    def colourful(self):
        """The rows and the columns of the pixels of bodies."""
        return np.nonzero(np.ptp(self.picture(), axis=2) > 50)

    def pixels(self):
        """RGBA bytes of the canvas, from the bottom row up."""
        script = """{
            const { gl } = app.renderer;
            gl.disable(gl.RASTERIZER_DISCARD);
            app.draw();
            gl.enable(gl.RASTERIZER_DISCARD);
            const { width, height } = gl.canvas;
            const bytes = new Uint8Array(4 * width * height);
            gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
            new Promise((done) => {
                const reader = new FileReader();
                reader.onload = () => done(reader.result.split(",")[1]);
                reader.readAsDataURL(new Blob([bytes]));
            });
        }"""
        return base64.b64decode(self.evaluate(script))


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program or os.name != "posix":
        (pytest.fail if os.environ.get("SABOT_REQUIRE_CHROMIUM") else pytest.skip)("Chromium is not on PATH")
    browser = Browser(program, tmp_path_factory.mktemp("chromium"))
    with browser.process:
        browser.call("Page.enable")
        browser.call("Page.addScriptToEvaluateOnNewDocument", source=SHADE_ONLY_ON_DEMAND)
        yield browser
        browser.process.terminate()


@pytest.fixture
def browser(chromium):
    chromium.console.clear()
    chromium.resize(720, 400)
    yield chromium
    chromium.call("Page.navigate", url="about:blank")
    assert chromium.console == []


@pytest.fixture
def awkward_name():
    return '=<img src=x onerror="window.ran=1"></script>{title}, Ж: #1'


@pytest.fixture
def scene(awkward_name):
    """A floor, a crate at rest on the left, and on the right a ball that falls 2 m."""
    world = sabot.World()
    world.create_object("Floor", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(100, 1, 100))
    crate = world.create_object("Crate", position=(-2, 0.5, 0))
    crate.add_component(sabot.BoxCollider)
    crate.add_component(sabot.Rigidbody, mass=7)
    ball = world.create_object(awkward_name, position=(2, 2.5, 1))
    ball.add_component(sabot.SphereCollider)
    ball.add_component(sabot.Rigidbody)
    return world


@pytest.fixture
def robot():
    """Makes an upright arm with two links of 1 m that bend about Z. Only the elbow has a drive."""

    def make(backend="simd"):
        world = sabot.World(backend=backend, gravity=(0, 0, 0))
        link = world.create_object("Base")
        link.add_component(sabot.ArticulationBody, immovable=True)
        for name, height, stiffness in (("Shoulder", 0, 0), ("Elbow", 1, 1e4)):
            link = world.create_object(name, position=(0, height, 0), parent=link)
            link.add_component(sabot.BoxCollider, center=(0, 0.5, 0), size=(0.2, 1, 0.2))
            link.add_component(
                sabot.ArticulationBody,
                joint_type=sabot.ArticulationJointType.REVOLUTE_JOINT,
                anchor_rotation=sabot.Quaternion.euler(0, -90, 0),
                twist_lock=sabot.ArticulationDofLock.LIMITED_MOTION,
                x_drive=sabot.ArticulationDrive(-90, 90, stiffness=stiffness, damping=1e3),
            )
        return world

    return make


@pytest.fixture
def churn():
    """Makes a world that in each step spawns ten bodies, each of another size, which live for two steps."""

    def make(collider):
        world, live = sabot.World(threads=1), []

        def spawn():
            for number in range(10):
                height = 2 + (10 * world.step_count + number) / 1e4
                live.append(
                    world.create_object(position=(2 * number, 5 * world.step_count, 0), scale=(1, height, 1))
                )
                live[-1].add_component(collider, material=sabot.PhysicsMaterial())
                live[-1].add_component(sabot.Rigidbody)
            while len(live) > 20:
                live.pop(0).destroy()

        world.update_helper.on_before_step(spawn)
        return world

    return make

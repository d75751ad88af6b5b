import base64
import json
import os
import select
import shutil
import subprocess
import time

import pytest

import sabot


class Browser:
    """One tab of headless Chromium, driven through its DevTools pipe."""

    def __init__(self, program, folder):
        flags = "headless remote-debugging-pipe no-first-run disable-background-networking disable-quic "
        flags += "disable-component-update disable-sync use-angle=swiftshader enable-unsafe-swiftshader"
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
        self.resize(720, 400)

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
        self.wait_for("window.app?.drawnScene")

    def text(self, element):
        return self.evaluate(f"document.getElementById('{element}')?.innerText")

    def mouse(self, kind, x, y):
        self.call("Input.dispatchMouseEvent", type=f"mouse{kind}", x=x, y=y, button="left", clickCount=1)

    def click_at(self, x, y):
        self.mouse("Pressed", x, y)
        self.mouse("Released", x, y)

    def click(self, element, fraction=0.5):
        box = self.evaluate(f"ui.{element}.getBoundingClientRect().toJSON()")
        self.click_at(box["x"] + fraction * box["width"], box["y"] + box["height"] / 2)

    def pixels(self):
        """RGBA bytes of the canvas, from the bottom row up."""
        script = """{
            app.draw();
            const { gl } = app.renderer, { width, height } = gl.canvas;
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
        yield browser
        browser.process.terminate()


@pytest.fixture
def browser(chromium):
    chromium.console.clear()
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

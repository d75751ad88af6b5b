import json
import urllib.error
import urllib.request

import numpy as np
import pytest

import sabot
from sabot_tools.main import main

WIDTH, HEIGHT = 720, 400


def all_pairs(scenario, count, frames, assorted=False):
    """By NumPy: a matrix that says which boxes overlap."""
    moving = sabot.BroadPhaseScenario(scenario, count, assorted)
    for _ in range(frames):
        moving.step()
    low, high = moving.boxes[:, :3], moving.boxes[:, 3:]
    below = (low[:, None] <= high[None]).all(axis=2)
    return moving.boxes, below & below.T & ~np.eye(count, dtype=bool)


def figures(browser):
    return dict(line.split("\t") for line in browser.text("figures").splitlines())


def choose(browser, **choices):
    for name, value in choices.items():
        browser.evaluate(f"ui.{name}.value = '{value}'")
    browser.evaluate("ui.choices.dispatchEvent(new Event('change'))")


def step(browser, to):
    browser.click("step")
    browser.wait_for(lambda: figures(browser)["Frame"] == str(to))


def test_the_lab_colours_and_counts_what_overlaps_whatever_is_chosen(browser):
    with sabot.broadphase.show("hurricane", count=200, block=False, open_browser=False) as lab:
        assert lab.url.startswith("http://127.0.0.1:")
        browser.open(lab.url)
        step(browser, 1)
        choose(browser, algorithm="kdtree")
        step(browser, 2)
        boxes, overlaps = all_pairs("hurricane", 200, 2)
        shown = figures(browser)
        assert int(shown["Pairs"]) == overlaps.sum() // 2
        assert int(shown["Overlapping boxes"]) == overlaps.any(axis=0).sum()
        assert sorted(line.split()[0] for line in browser.text("ranking").splitlines()[1:]) == [
            "grid",
            "kdtree",
        ]

        # From straight in front of a box that is nearest to that wall, it fills the middle of the picture.
        for touches in (True, False):
            box = min(boxes[overlaps.any(axis=0) == touches], key=lambda box: box[2])
            face = [*((box[:2] + box[3:5]) / 2).tolist(), float(box[2])]
            browser.look_at(*face, distance=0.02)
            picture = np.frombuffer(browser.pixels(), np.uint8).reshape(HEIGHT, WIDTH, 4)
            red, _, blue, _ = picture[HEIGHT // 2, WIDTH // 2].astype(int)
            assert (red - blue if touches else blue - red) > 40

        choose(browser, scenario="free_fall", count=400, assorted="true")
        browser.wait_for(lambda: figures(browser)["Frame"] == "0")
        assert int(figures(browser)["Pairs"]) == all_pairs("free_fall", 400, 0, assorted=True)[1].sum() // 2

        choose(browser, algorithm="simple", count=128_000)
        browser.wait_for("!ui.problem.hidden")
        assert "simple is too slow" in browser.text("problem")
        assert browser.evaluate("[ui.algorithm.value, ui.count.value]") == ["kdtree", "400"]
        browser.click("play")
        browser.wait_for("app.state.frame > 2")
        browser.call("Page.navigate", url="about:blank")


def test_nonsense_leaves_the_lab_running():
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(setup):
        request = json.dumps({"steps": 1, "setup": setup, "restart": False}).encode()
        with opener.open(f"{lab.url}advance", request) as response:
            packet = response.read()
        return json.loads(packet[4 : 4 + int.from_bytes(packet[:4], "little")])

    with sabot.broadphase.show(count=np.int64(0), block=False, open_browser=False) as lab:
        good = ask(None)["setup"]
        for change, words in (
            ({"scenario": "x"}, "hurricane"),
            ({"count": "x"}, "count"),
            ({"threads": -1}, "threads"),
        ):
            answer = ask(good | change)
            assert words in answer["problem"]
            assert (answer["setup"], answer["frame"]) == (good, 1)
        with pytest.raises(urllib.error.HTTPError, match="400") as refusal:
            ask({"colour": 1})
        refusal.value.close()
        assert ask(None)["frame"] == 2
    with pytest.raises(sabot.InvalidValueError, match="kdtree"):
        sabot.broadphase.show(algorithm="x")


def test_the_command_opens_the_lab_on_the_first_of_each_list(monkeypatch, capsys):
    shown = []
    monkeypatch.setattr("webbrowser.open", lambda _: None)
    monkeypatch.setattr(sabot.broadphase.LabViewer, "wait", lambda lab: shown.append(lab._experiment.setup))
    assert main(["bench", "broadphase", "--view", "--algorithms", "sap,grid", "--sizes", "assorted"]) == 0
    assert [(setup.algorithm, setup.assorted, setup.count) for setup in shown] == [("sap", True, 1600)]
    assert "http://127.0.0.1:" in capsys.readouterr().err

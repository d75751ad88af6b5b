"""The live viewer without a browser."""

import gc
import json
import threading
import tracemalloc
import urllib.error
import urllib.request

import pytest

import sabot

OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def status_of(url, request=None):
    try:
        with OPENER.open(url, request and json.dumps(request).encode()) as response:
            return response.status
    except urllib.error.HTTPError as error:
        with error:
            return error.code


def ask(viewer, page="first", steps=0):
    with OPENER.open(f"{viewer.url}advance", json.dumps({"page": page, "steps": steps}).encode()) as response:
        packet = response.read()
    return json.loads(packet[4 : 4 + int.from_bytes(packet[:4], "little")])


def names_in(answer):
    return [fields["name"] for _, fields in answer["frames"][0]["edits"] if fields and "name" in fields]


def test_the_server_refuses_strangers_and_nonsense(scene):
    step = {"page": "first", "steps": 1}
    with scene.show(block=False, open_browser=False) as viewer:
        assert viewer.url.startswith("http://127.0.0.1:")
        root, key, _ = viewer.url.rsplit("/", 2)
        assert [status_of(f"{root}/"), status_of(f"{root}/advance", step), status_of(f"{root}/?{key}")] == [
            404
        ] * 3
        for nonsense in (
            [1],
            {**step, "steps": "x"},
            {**step, "drag": ["1", [0, 0, 0], [0, float("nan"), 0]]},
            {**step, "sliders": [["1", 0, float("inf")]]},
        ):
            assert status_of(f"{viewer.url}advance", nonsense) == 400
        assert scene.step_count == 0
        with pytest.raises(sabot.InvalidOperationError, match="cannot listen"):
            scene.show(port=int(root.rsplit(":")[-1]))


def test_a_show_that_blocks_raises_a_hooks_error(scene, monkeypatch):
    scene.update_helper.on_after_step(lambda: 1 / 0)
    monkeypatch.setattr("webbrowser.open", lambda url: status_of(f"{url}advance", {"page": "", "steps": 1}))
    with pytest.raises(ZeroDivisionError):
        scene.show(block=True)


def test_using_the_world_while_the_viewer_steps_it_names_the_lock(scene):
    stepping, tried = threading.Event(), threading.Event()
    scene.update_helper.on_before_step(lambda: (stepping.set(), tried.wait()))
    with scene.show(block=False, open_browser=False) as viewer:
        page = threading.Thread(target=ask, args=(viewer, "first", 1))
        page.start()
        try:
            assert stepping.wait(60)
            with pytest.raises(sabot.InvalidOperationError, match=r"viewer\.lock"):
                scene.find("Crate")
        finally:
            tried.set()
            page.join()


def test_each_page_is_told_each_change_once(scene):
    with scene.show(block=False, open_browser=False) as viewer:
        assert len(names_in(ask(viewer, "first"))) == len(names_in(ask(viewer, "second"))) == 3
        scene.find("Crate").name = "Chest"
        assert [names_in(ask(viewer, page)) for page in ("first", "second", "first")] == [
            ["Chest"],
            ["Chest"],
            [],
        ]
        for page in "abcdefgh":
            ask(viewer, page)
        answer = ask(viewer, "first")
        assert (answer["isFresh"], len(names_in(answer))) == (True, 3)


def test_an_id_that_another_worlds_snapshot_gives_to_something_else_is_new():
    world, other = sabot.World(), sabot.World()
    first = world.create_object("Box").add_component(sabot.BoxCollider)
    assert other.create_object("Ball").add_component(sabot.SphereCollider).id == first.id
    with world.show(block=False, open_browser=False) as viewer:
        ask(viewer)
        world.restore(other.snapshot())
        answer = ask(viewer)
    assert names_in(answer) == ["Ball"]
    edits = [
        fields and fields["kind"] for key, fields in answer["frames"][0]["edits"] if key == f"{first.id:x}"
    ]
    assert edits == [None, "SphereCollider"]


def test_the_viewer_holds_and_sends_no_more_after_long_churn(churn):
    def measure(until):
        while world.step_count < until:
            ask(viewer, steps=until - world.step_count)
        edits = len(ask(viewer, steps=1)["frames"][0]["edits"])
        gc.collect()
        return edits, tracemalloc.get_traced_memory()[0]

    world = churn(sabot.BoxCollider)
    with world.show(block=False, open_browser=False) as viewer:
        tracemalloc.start()
        try:
            (early_edits, early_bytes), (late_edits, late_bytes) = measure(20), measure(80)
        finally:
            tracemalloc.stop()
    assert late_edits == early_edits
    # The 600 bodies that came and went would hold ten times this.
    assert late_bytes < early_bytes + 60_000


def test_the_page_hears_of_a_material_that_replaces_another(scene):
    collider = scene.find("Crate").get_component(sabot.BoxCollider)
    with scene.show(block=False, open_browser=False) as viewer:
        for bounciness in (0.25, 0.5):
            with viewer.lock:
                collider.material = sabot.PhysicsMaterial(bounciness=bounciness)
            edits = dict(ask(viewer)["frames"][0]["edits"])
            material = edits[f"{collider.id:x}"]["values"]["material"]
            assert edits[material["key"]]["values"]["bounciness"] == bounciness

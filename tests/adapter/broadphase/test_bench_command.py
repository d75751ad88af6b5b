import csv
import json
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import sabot
from sabot_tools.main import main


def bench(capsys, *arguments):
    try:
        code = main(["bench", "broadphase", *map(str, arguments)])
    except SystemExit as stop:
        code = stop.code
    return code, *capsys.readouterr()


def test_the_table_the_csv_and_the_plot_cover_every_run(capsys, tmp_path):
    table, picture = tmp_path / "times.csv", tmp_path / "times.svg"
    code, out, err = bench(capsys, "--counts", "20,60", "--frames", 1, "--csv", table, "--plot", picture)
    assert (code, err) == (0, "")
    rows = list(csv.DictReader(table.read_text().splitlines()))
    runs = 5 * 2 * 2 * len(sabot.broadphase.names())
    assert len(rows) == runs == out.count(" uniform ") + out.count(" assorted ")
    assert len(ElementTree.parse(picture).findall(".//{*}g[@clip-path]/{*}use")) == runs

    scenario = sabot.BroadPhaseScenario("hurricane", 60, assorted=True)
    scenario.step()
    reaches = (scenario.boxes[:, None, :3] <= scenario.boxes[None, :, 3:]).all(axis=2)
    assert float(rows[-1]["mean_pairs"]) == np.triu(reaches & reaches.T, 1).sum() > 0


def test_a_scene_is_recorded_and_the_fastest_recommended(capsys, tower):
    code, out, _ = bench(capsys, "--scene", tower, "--frames", 20, "--algorithms", "sap,dbvt,grid", "--json")
    report = json.loads(out)
    assert code == 0
    assert {result["boxes"] for result in report["results"]} == {sabot.load(tower).counts.colliders}
    assert report["recommended"] == min(report["results"], key=lambda result: result["mean_ms"])["algorithm"]
    assert all(result["worst_ms"] >= result["mean_ms"] > 0 for result in report["results"])


def test_a_scenes_name_stays_text_in_the_plot(capsys, tower, tmp_path):
    scene = tower.rename(tower.with_name("$x^2$ <b>&塔.unity"))
    code, _, err = bench(capsys, "--scene", scene, "--frames", 1, "--plot", tmp_path / "times.svg")
    assert (code, err) == (0, "")
    texts = [text.text for text in ElementTree.parse(tmp_path / "times.svg").findall(".//{*}text")]
    assert {f"{scene.name}, recorded", "grid"} <= set(texts)


def test_without_matplotlib_only_a_plot_is_refused(capsys, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib.style", None)
    monkeypatch.delitem(sys.modules, "sabot_tools.broadphase_plot", raising=False)
    assert bench(capsys, "--counts", 2, "--frames", 1)[0] == 0
    code, out, err = bench(capsys, "--plot", tmp_path / "times.svg")
    assert (code, out) == (1, "")
    assert "sabot-physics[plots]" in err


def test_the_results_never_replace_the_scene(capsys, tower):
    original = tower.read_bytes()
    assert "is the input" in bench(capsys, "--scene", tower, "--csv", tower)[2]
    assert tower.read_bytes() == original


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("--algorithms grid,octopus", 2, "octopus"),
        ("--counts 0", 2, "from 1"),
        ("--plot times.png", 2, ".svg"),
        ("--scene a.unity --counts 5", 2, "takes the place"),
        ("--scene absent.unity", 1, "absent.unity"),
        ("--csv absent/times.csv", 1, "its folder does not exist"),
        ("--algorithms axis_sweep --counts 40000", 1, "at most 32766"),
    ],
)
def test_mistakes_are_explained(capsys, arguments, code, message):
    result = bench(capsys, *arguments.split())
    assert result[:2] == (code, "")
    assert message in result[2]

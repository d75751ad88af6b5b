"""`sabot unity check`, with a script in the place of Unity that follows its documented command line."""

import json
import sys

import pytest

EDITOR = """
import json, pathlib, sys
given = dict(zip(sys.argv, sys.argv[1:]))
assert "-batchmode" in given and ("-quit" in given) != ("-runTests" in given)
if "-createProject" in given:
    project = pathlib.Path(given["-createProject"])
    for name in ("Assets", "Packages", "ProjectSettings"):
        (project / name).mkdir(parents=True)
    (project / "Packages/manifest.json").write_text('{"dependencies": {}}')
elif cases := RESULTS.get(given["-testPlatform"], '<test-case fullname="A" result="Passed"/>'):
    pathlib.Path(given["-testResults"]).write_text(f"<test-run><test-suite>{cases}</test-suite></test-run>")
"""


@pytest.fixture
def check(command, tmp_path):
    def run(*options, script=EDITOR, **results):
        editor = tmp_path / "Unity Editor"
        editor.write_text(f"#!{sys.executable}\nRESULTS = {results!r}\n{script}")
        editor.chmod(0o755)
        return command("unity", "check", editor, "--folder", tmp_path / "check", *options)

    return run


def test_it_tests_a_new_project_in_both_modes_and_in_a_player(check, tmp_path):
    code, out, err = check("--json", "--il2cpp")
    assert (code, err) == (0, "")
    assert [(run["platform"][:8], run["passed"]) for run in json.loads(out)["runs"]] == [
        ("EditMode", 1),
        ("PlayMode", 1),
        ("Standalo", 1),
    ]
    project = tmp_path / "check/Project"
    assert "com.unity.test-framework" in (project / "Packages/manifest.json").read_text()
    assert (project / "Packages/com.sabot.physics/Tests/Editor/EditorChecks.cs").is_file()
    assert (project / "Assets/Editor/StripHard.cs").is_file()
    assert "IL2CPP" in (tmp_path / "check/settings.json").read_text()


def test_a_failed_test_is_named(check):
    failure = "<failure><message>too\n high</message></failure>"
    code, out, err = check(PlayMode=f'<test-case fullname="Ball" result="Failed">{failure}</test-case>')
    assert code == 1
    assert "the check failed" in err
    assert "PlayMode: 0 passed, 1 failed, 0 skipped\n  Ball: too high" in out


def test_a_run_without_results_fails(check):
    code, out, _ = check(EditMode="")
    assert code == 1
    assert "EditMode: no test ran; see" in out


def test_what_stops_it_is_named(check, command, tmp_path):
    assert "no such program" in command("unity", "check", tmp_path / "nothing")[2]
    assert "Unity made no project" in check(script="raise SystemExit(1)")[2]
    assert "exists" in check()[2]

import json
import os
import re
import signal
import subprocess
import sys
import urllib.request

import numpy as np
import pytest


def test_a_recorded_run_ends_where_the_report_does(command, tower, tmp_path):
    code, printed, errors = command("run", tower, "--steps", 80, "--json", "--record", tmp_path / "run.npz")
    assert (code, errors) == (0, "")
    with np.load(tmp_path / "run.npz") as arrays:
        assert len(arrays["times"]) == 81
        expected = np.array([body["position"] for body in json.loads(printed)["bodies"]])
        assert arrays["positions"][-1] == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(("name", "message"), [("run.avi", "must end in .html"), ("no/run.csv", "no folder")])
def test_a_bad_name_is_refused_before_the_run(command, tower, tmp_path, name, message):
    code, _, errors = command("run", tower, "--record", tmp_path / name)
    assert code == 2
    assert message in errors


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C as a signal")
def test_a_viewed_run_is_reported_and_saved_after_ctrl_c(tower, tmp_path):
    # A test run in the background inherits an ignored SIGINT.
    script = "import signal, sys; signal.signal(2, signal.default_int_handler)\n"
    script += "from sabot_tools.main import main; sys.exit(main())"
    command = [
        sys.executable,
        "-c",
        script,
        "run",
        tower,
        "--view",
        "--json",
        "--record",
        tmp_path / "run.npz",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env={**os.environ, "BROWSER": "true"}, **pipes) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\S+", process.stderr.readline())[0]
            request = {"page": "first", "steps": 3}
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(f"{url}advance", json.dumps(request).encode()) as response:
                response.read()
        finally:
            process.send_signal(signal.SIGINT)
        printed, _ = process.communicate()
    assert (process.returncode, json.loads(printed)["steps"]) == (0, 3)
    with np.load(tmp_path / "run.npz") as arrays:
        assert len(arrays["times"]) == 4

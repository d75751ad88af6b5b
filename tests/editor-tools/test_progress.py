import io
import time

from sabot_tools import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def drawn(monkeypatch, stream, quiet_seconds):
    monkeypatch.setattr("sys.stderr", stream)
    monkeypatch.setattr(progress, "QUIET_SECONDS", quiet_seconds)
    with progress.progress_bar(2, "step") as bar:
        time.sleep(0.15)
        bar.update()
    return stream.getvalue()


def test_a_long_run_shows_its_progress_and_then_erases_it(monkeypatch):
    *_, shown, erased, rest = drawn(monkeypatch, Terminal(), quiet_seconds=0.1).split("\r")
    assert "1/2" in shown
    assert (erased, rest) == (" " * len(shown), "")


def test_short_runs_and_logs_get_no_bar(monkeypatch):
    assert drawn(monkeypatch, Terminal(), quiet_seconds=1000).strip() == ""
    assert drawn(monkeypatch, io.StringIO(), quiet_seconds=0.1) == ""

"""Broad phases on their own: boxes go in, and the pairs that overlap come out."""

from sabot._core import BroadPhase, BroadPhaseScenario, RTree
from sabot.viewer._hosting import present
from sabot.viewer._lab import LabViewer, Setup

__all__ = [
    "BroadPhase",
    "BroadPhaseScenario",
    "LabViewer",
    "RTree",
    "create",
    "names",
    "show",
]


def create(algorithm: str = "grid", threads: int = 1) -> BroadPhase:
    """An empty broad phase. 0 threads is one per core."""
    return BroadPhase(algorithm, threads)


def names(look_for_devices: bool = False) -> list[str]:
    """The algorithms. Looking for devices loads their drivers, and adds 'opencl' if there is one."""
    return BroadPhase.names(look_for_devices)


def show(
    scenario: str = "brownian",
    algorithm: str = "grid",
    count: int = 1600,
    assorted: bool = False,
    threads: int = 1,
    *,
    host: str = "127.0.0.1",
    port: int = 0,
    block: bool | None = None,
    open_browser: bool = True,
) -> LabViewer:
    """Opens the lab in the viewer, with these choices made. It blocks until Ctrl-C, except in a notebook."""
    viewer = LabViewer(Setup(scenario, count, assorted, algorithm, threads), host, port)
    present(viewer, "the broad-phase lab", block, open_browser)
    return viewer

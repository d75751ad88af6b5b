"""The listings in api/. tests/bindings/unity/run checks those of C# and Unity, which need Roslyn."""

import runpy
import shutil
import subprocess
import sys

import pytest


def record(root, *arguments):
    command = [sys.executable, "-B", root / "scripts/api/record.py", *arguments]
    result = subprocess.run(command, capture_output=True, text=True)
    return result.returncode, result.stdout + result.stderr


@pytest.fixture(scope="module")
def compare(project_root):
    return runpy.run_path(project_root / "scripts/api/listing.py")["compare"]


@pytest.mark.parametrize("surface", ["cpp", "c", "python", "command"])
def test_the_listing_is_true(project_root, surface):
    status, report = record(project_root, "--check", surface)
    assert status == 0, report


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f: void () const", "f: void (int a = 1) const"),
        ("f: void (int a)", 'f: void (int a, std::array<int, 2> b = {1, 2}, Text c = "x, y")'),
        ("f: (a, b=(0, 1)) -> None", "f: (a, b=(0, 1), c=None) -> None"),
        ("S: in order a c", "S: in order a b c d"),
    ],
)
def test_additions_that_no_caller_notices_break_nothing(compare, old, new):
    found = compare([old], [new])
    assert (found.broken, found.unlisted) == ([], [new])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f: void (int a)", "f: void (int a, int b)"),
        ("f: void (int a)", "f: void (int a, int b, int c = 1)"),
        ("f: void (int a)", "f: void (int b = 1, int a)"),
        ("f: void (int a = 1)", "f: void (int a = 2)"),
        ("f: void (int a) const", "f: void (int a, int b = 1)"),
        ("s: struct { int a; }", "s: struct { int a; int b; }"),
        ("S: in order a b", "S: in order b a"),
        ("E::A: 1", "E::A: 2"),
    ],
)
def test_other_changes_are_named_as_breaks(compare, old, new):
    assert compare([old], [new]).describe_breaks() == [f"changed: {old}", f"     to: {new}"]


@pytest.fixture
def stubs(project_root, tmp_path):
    """In a copy of all that the Python listing needs."""
    for folder in ("api", "scripts/api", "bindings/python/sabot"):
        shutil.copytree(project_root / folder, tmp_path / folder)
    return tmp_path / "bindings/python/sabot/_core.pyi"


def test_an_addition_is_named_until_it_is_recorded(stubs, tmp_path):
    stubs.write_text(stubs.read_text().replace("def wake_up(self", "def wake_up(self, gently: bool = False"))
    status, report = record(tmp_path, "--check", "python")
    assert status == 1
    assert "not listed: sabot.Rigidbody.wake_up: (gently=False) -> None" in report
    assert record(tmp_path, "python")[0] == 0
    assert record(tmp_path, "--check", "python") == (0, "")


def test_a_removal_is_named_and_is_recorded_only_on_request(stubs, tmp_path):
    listing = tmp_path / "api/python.txt"
    stubs.write_text(stubs.read_text().replace("def wake_up(", "def awaken("))
    before = listing.read_text()

    status, report = record(tmp_path, "python")
    assert (status, listing.read_text()) == (1, before)
    assert "removed: sabot.Rigidbody.wake_up: () -> None" in report

    assert record(tmp_path, "python", "--accept-breaks")[0] == 0
    assert "sabot.Rigidbody.awaken: () -> None" in listing.read_text()
    assert "sabot.Rigidbody.wake_up" not in listing.read_text()

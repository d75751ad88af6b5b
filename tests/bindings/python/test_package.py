import ast
import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

import pytest

import sabot
from sabot import _core


def run_python(*arguments):
    result = subprocess.run([sys.executable, "-Werror", *arguments], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def test_what_is_generated_is_up_to_date(project_root):
    run_python("-B", project_root / "bindings/codegen/renew.py", "--check", "python", "csharp", "unity")


def test_the_installed_package_is_typed_and_exports_every_class():
    folder = Path(sabot.__file__).parent
    assert (folder / "py.typed").exists()
    stubs = ast.parse((folder / "_core.pyi").read_text())
    classes = {name for name, member in vars(_core).items() if isinstance(member, type)}
    assert {node.name for node in stubs.body if isinstance(node, ast.ClassDef)} == classes
    assert classes < set(sabot.__all__)
    assert sabot.__version__ == importlib.metadata.version("sabot-physics")


def test_docstrings_give_units_and_defaults():
    assert re.search(r"kilograms.*Default: 1\.0", sabot.Rigidbody.mass.__doc__)
    assert "mode: ForceMode = ForceMode.FORCE" in sabot.Rigidbody.add_force.__doc__


def test_the_bouncing_ball_example_loses_height_by_its_bounciness_squared(project_root):
    heights = re.findall(r"bounced ([\d.]+) m", run_python(project_root / "examples/bouncing_ball.py"))
    assert [float(height) for height in heights[:2]] == pytest.approx([5 * 0.8**2, 5 * 0.8**4], rel=0.1)


def test_the_side_view_example_shows_the_tower_fall(project_root, tower):
    before, after = run_python(project_root / "examples/side_view.py", tower).split("At the end:")

    def rows_with_crates(picture):
        return sum(bool(set(row) & set("#%@")) for row in picture.splitlines())

    assert "O" in before
    assert 0 < rows_with_crates(after) < rows_with_crates(before)

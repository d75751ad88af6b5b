"""Runs mypy. It names a module by its path, so the packages are first laid out as a wheel has them."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]
    wheel, layout = tools["scikit-build"]["wheel"], tools["mypy"]["mypy_path"]
    folders = {source: Path(source).name for source in wheel["packages"]} | wheel["force-include"]
    folders = {source: package for source, package in folders.items() if "com.sabot.physics" not in package}
    shutil.rmtree(ROOT / layout, ignore_errors=True)
    for source, package in folders.items():
        shutil.copytree(ROOT / source, ROOT / layout / package, dirs_exist_ok=True)

    result = subprocess.run([sys.executable, "-m", "mypy"], cwd=ROOT, stdout=subprocess.PIPE, text=True)
    report = result.stdout
    # The longest first, since one package may lie inside another.
    for source, package in sorted(folders.items(), key=lambda pair: -len(pair[1])):
        report = report.replace(f"{layout}/{package}/", f"{source}/")
    print(report, end="")
    return result.returncode


if __name__ == "__main__":
    sys.exit(main())

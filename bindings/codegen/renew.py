"""Renews everything that is generated, from what sabot_native and the Python module say of themselves.

It builds the first. Run scripts/setup beforehand, to build and install the second.

.venv/bin/python bindings/codegen/renew.py [--check] [PART...]
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from catalog import Catalog, read_catalog
from csharp_classes import classes_file
from csharp_interop import native_file
from paths import BUILD, CSHARP, PACKAGE, ROOT
from unity_commands import commands_file
from unity_components import component_files
from unity_importer import script_list
from unity_page import members_page
from unity_queries import physics_file
from unity_types import UnityTypes

from sabot_tools.unity_package.metas import meta_files

# Each file with its text, or with None if it should not exist. One is written before the next is made.
Files = Iterator[tuple[Path, str | None]]


def build_library() -> None:
    # scripts/setup may have put CMake beside this Python.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    command = ["cmake", "--build", str(BUILD), "--target", "sabot_native"]
    if subprocess.run(command, env=os.environ | {"PATH": path}).returncode != 0:
        sys.exit("sabot_native could not be built, so nothing was written.")


def built_catalog() -> Catalog:
    for library in BUILD.glob("bindings/c/*sabot_native.[sd]*"):
        return read_catalog(library)
    sys.exit(f"There is no sabot_native in {BUILD}. Run scripts/test first.")


def python_files() -> Files:
    # Only this part needs the package to be installed.
    from python_stubs import module_stub

    yield ROOT / "bindings/python/sabot/_core.pyi", module_stub()


def csharp_files() -> Files:
    yield CSHARP / "Interop/Native.g.cs", native_file()
    yield CSHARP / "Classes.g.cs", classes_file(built_catalog())


def unity_files() -> Files:
    types = UnityTypes(built_catalog())
    folder = PACKAGE / "Runtime/Generated"
    sources = dict(component_files(types)) | {
        "Queries.g.cs": physics_file(),
        "Commands.g.cs": commands_file(),
    }
    yield from ((folder / name, text) for name, text in sources.items())
    yield from (
        (path, None) for path in sorted(folder.iterdir()) if path.name.removesuffix(".meta") not in sources
    )
    yield from meta_files(PACKAGE)
    yield ROOT / "scenes/unity/script_guids.g.h", script_list(types)


def docs_files() -> Files:
    yield ROOT / "docs/unity-members.md", members_page()


PARTS: dict[str, Callable[[], Files]] = {
    "python": python_files,
    "csharp": csharp_files,
    "unity": unity_files,
    "docs": docs_files,
}


def renew(path: Path, text: str | None, check: bool) -> None:
    if text == (path.read_text(encoding="utf-8") if path.exists() else None):
        return
    name = path.relative_to(ROOT)
    if check:
        sys.exit(f"{name} is out of date. Run: .venv/bin/python bindings/codegen/renew.py")
    if text is None:
        path.unlink()
    else:
        path.write_text(text, encoding="utf-8", newline="\n")
    print("Removed" if text is None else "Wrote", name)


def main() -> None:
    parser = argparse.ArgumentParser(description="Renew everything that is generated.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    parser.add_argument(
        "--check", action="store_true", help="fail if a file is out of date, and write nothing"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}")
    if not arguments.check:
        build_library()
    for part in arguments.parts or PARTS:
        for path, text in PARTS[part]():
            renew(path, text, arguments.check)


if __name__ == "__main__":
    main()

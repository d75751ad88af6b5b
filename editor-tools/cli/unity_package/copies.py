"""Reads a copy of the package: the one that came with Sabot, or a project's."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

from sabot_tools.migrate.names import PACKAGE
from sabot_tools.migrate.source import file_error, read_bytes
from sabot_tools.unity_package.metas import meta_files

# pyproject.toml and bindings/python/CMakeLists.txt put it together.
BUNDLED = Path(__file__).parent.parent / PACKAGE
# The checksum of each file as it was installed. Unity ignores a name that starts with a dot.
RECORD = ".installed.json"

# Contents by their path within the package.
Files = dict[str, bytes]


def files_in(folder: Path) -> Files:
    """Hidden ones, such as those of Git, are no part of a package."""
    names = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*")) if path.is_file())
    return {name: read_bytes(folder / name) for name in names if "/." not in f"/{name}"}


def bundled_files() -> Files:
    if not (BUNDLED / "package.json").is_file():
        raise file_error(BUNDLED, None, "the Unity package is missing; install Sabot again with pip")
    metas = {path.relative_to(BUNDLED).as_posix(): text.encode() for path, text in meta_files(BUNDLED)}
    return files_in(BUNDLED) | metas


def checksum(content: bytes) -> str:
    """Version control may have changed the line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def read_object(file: Path) -> dict[str, Any]:
    """What a JSON file holds. It is empty if there is no such file."""
    if not file.exists():
        return {}
    try:
        content = json.loads(read_bytes(file))
    except ValueError as error:
        raise file_error(file, None, f"this is not JSON ({error})") from error
    if not isinstance(content, dict):
        raise file_error(file, None, "this is not a JSON object")
    return content


def find_copy(root: Path) -> Path | None:
    """Unity knows a package by its package.json, whatever its folder is called."""
    candidates = sorted(root.glob("Packages/*/package.json"))
    for folder, folders, files in os.walk(root / "Assets"):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and not name.endswith("~"))
        if "package.json" in files:
            candidates.append(Path(folder, "package.json"))
    # Other packages' files need not be sound.
    likely = (file for file in candidates if PACKAGE.encode() in read_bytes(file))
    return next((file.parent for file in likely if read_object(file).get("name") == PACKAGE), None)

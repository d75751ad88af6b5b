"""The .meta files that give each asset of the package a GUID that never changes."""

import hashlib
from collections.abc import Iterator
from pathlib import Path


def guid_of(seed: str) -> str:
    """`sabot migrate` derives the same GUIDs for the components and the assemblies."""
    return hashlib.md5(seed.encode(), usedforsecurity=False).hexdigest()


def script_guid(class_name: str) -> str:
    return guid_of(f"Sabot.{class_name}")


def meta_text(path: Path, package: Path, importer: str = "") -> str:
    if path.suffix == ".cs" and path.stem.startswith("Sabot") and "." not in path.stem:
        guid = script_guid(path.stem)
    elif path.suffix == ".asmdef":
        guid = guid_of(path.name)
    else:
        guid = guid_of(f"com.sabot.physics/{path.relative_to(package).as_posix()}")
    folder = "folderAsset: yes\n" if path.is_dir() else ""
    return f"fileFormatVersion: 2\nguid: {guid}\n{folder}{importer}"


def meta_files(package: Path) -> Iterator[tuple[Path, str]]:
    for path in sorted(package.rglob("*")):
        if path.suffix != ".meta" and not path.name.endswith("~"):
            yield path.with_name(path.name + ".meta"), meta_text(path, package)

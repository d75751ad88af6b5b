"""The .meta files that give each asset of the package a GUID that never changes."""

import hashlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from sabot_tools.unity_package.platforms import PLATFORM_OF_LIBRARY, Platform


def guid_of(seed: str) -> str:
    """`sabot migrate` derives the same GUIDs for the components and the assemblies."""
    return hashlib.md5(seed.encode(), usedforsecurity=False).hexdigest()


def script_guid(class_name: str) -> str:
    return guid_of(f"Sabot.{class_name}")


def asset_guid(name: str) -> str:
    """`name` is a path within the package."""
    path = PurePosixPath(name)
    if path.suffix == ".cs" and path.stem.startswith("Sabot") and "." not in path.stem:
        return script_guid(path.stem)
    return guid_of(path.name if path.suffix == ".asmdef" else f"com.sabot.physics/{name}")


def meta_files(package: Path) -> Iterator[tuple[Path, str]]:
    for path in sorted(package.rglob("*")):
        if path.suffix != ".meta" and not path.name.endswith("~"):
            name = path.relative_to(package).as_posix()
            text = f"fileFormatVersion: 2\nguid: {asset_guid(name)}\n"
            if path.is_dir():
                text += "folderAsset: yes\n"
            elif name in PLATFORM_OF_LIBRARY:
                text += _plugin_importer(PLATFORM_OF_LIBRARY[name])
            yield path.with_name(f"{path.name}.meta"), text


def _plugin_importer(platform: Platform) -> str:
    """Without this, Unity would give every library to every player."""
    in_editor = {
        "CPU": platform.processor,
        "DefaultValueInitialized": "true",
        "OS": platform.editor or "AnyOS",
    }
    return (
        "PluginImporter:\n  serializedVersion: 2\n  platformData:\n"
        + _entry("Any:", False, {})
        + _entry("Editor: Editor", platform.editor is not None, in_editor)
        + _entry(platform.player, True, {"CPU": platform.processor})
    )


def _entry(target: str, enabled: bool, settings: dict[str, str]) -> str:
    listed = "".join(f"\n        {name}: {value}" for name, value in settings.items()) or " {}"
    return f"  - first:\n      {target}\n    second:\n      enabled: {enabled:d}\n      settings:{listed}\n"

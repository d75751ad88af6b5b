"""Divides folders of scripts into assemblies, with their references and symbols, as Unity's editor does."""

import graphlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Version = tuple[int, ...]

# The last minor release of each of Unity's past versions.
_RELEASES = {5: 6, 2017: 4, 2018: 4, 2019: 4, 2020: 3, 2021: 3, 2022: 3, 2023: 3}
_EDITOR_SYMBOLS = (
    *("UNITY_EDITOR", "UNITY_EDITOR_64", "UNITY_STANDALONE", "UNITY_INCLUDE_TESTS", "UNITY_ASSERTIONS"),
    *("DEBUG", "ENABLE_MONO", "ENABLE_PHYSICS", "ENABLE_VR", "ENABLE_PROFILER", "CSHARP_7_3_OR_NEWER"),
    *("ENABLE_LEGACY_INPUT_MANAGER", "ENABLE_INPUT_SYSTEM", "ENABLE_UNITY_COLLECTIONS_CHECKS"),
)
_FIRST_PASS = ("Plugins", "Standard Assets", "Pro Standard Assets")
# Each refers to those before it.
_PREDEFINED = (
    *("Assembly-CSharp-firstpass", "Assembly-CSharp-Editor-firstpass"),
    *("Assembly-CSharp", "Assembly-CSharp-Editor"),
)
# Every assembly refers to these without saying so.
_IMPLIED = ("UnityEngine.UI", "UnityEditor.UI")


@dataclass
class Assembly:
    name: str
    definition: dict[str, Any] = field(default_factory=dict)
    scripts: list[Path] = field(default_factory=list)
    references: list[str] = field(default_factory=list)
    symbols: set[str] = field(default_factory=set)


def version_of(text: str) -> Version:
    return tuple(map(int, re.findall(r"\d+", text)[:3]))


def imported_files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and not name.endswith("~"))
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
        raise SystemExit(f"{path} is not JSON: {error}") from None


def _unity_symbols(unity: Version) -> set[str]:
    releases = [(major, minor) for major, last in _RELEASES.items() for minor in range(last + 1)]
    releases += [(unity[0], minor) for minor in range(unity[1] + 1)]
    return {*_EDITOR_SYMBOLS, *(f"UNITY_{a}_{b}_OR_NEWER" for a, b in releases if (a, b) <= unity)}


def _satisfies(version: Version, expression: str) -> bool:
    """The expression is a least version, or an interval such as "[1.2,2)"."""
    if not expression.startswith(("[", "(")):
        return version >= version_of(expression)
    bounds = [version_of(bound) for bound in expression.split(",")]
    low, high = bounds[0], bounds[-1]
    above = version >= low if expression.startswith("[") else version > low
    return above and (not high or (version <= high if expression.endswith("]") else version < high))


def _is_compiled(assembly: Assembly) -> bool:
    def holds(term: str) -> bool:
        return (term.lstrip("!") in assembly.symbols) != term.startswith("!")

    definition = assembly.definition
    return (
        "Editor" in (definition.get("includePlatforms") or ["Editor"])
        and "Editor" not in definition.get("excludePlatforms", [])
        and all(
            any(holds(term.strip()) for term in constraint.split("||"))
            for constraint in definition.get("defineConstraints", [])
        )
    )


def find_assemblies(files: Iterable[Path], assets: Path, versions: dict[str, Version]) -> list[Assembly]:
    """Each comes after those that it refers to. `versions` has the packages, and "Unity" itself."""
    files = list(files)
    named: dict[str, Assembly] = {}
    of_folder: dict[Path, Assembly] = {}
    for path in (file for file in files if file.suffix == ".asmdef"):
        definition = read_json(path)
        named[definition["name"]] = of_folder[path.parent] = Assembly(definition["name"], definition)
        meta = Path(f"{path}.meta")
        if meta.is_file() and (guid := re.search(rb"guid: (\w+)", meta.read_bytes())):
            named[f"GUID:{guid[1].decode()}"] = of_folder[path.parent]
    defined = list(of_folder.values())
    for path in (file for file in files if file.suffix == ".asmref"):
        of_folder[path.parent] = named.get(read_json(path)["reference"], Assembly(""))

    predefined = [Assembly(name) for name in _PREDEFINED]
    for script in (file for file in files if file.suffix == ".cs"):
        if owner := next((of_folder[folder] for folder in script.parents if folder in of_folder), None):
            owner.scripts.append(script)
        elif script.is_relative_to(assets):
            parts = script.relative_to(assets).parts
            predefined[2 * (parts[0] not in _FIRST_PASS) + ("Editor" in parts)].scripts.append(script)

    for assembly in defined + predefined:
        assembly.symbols = _unity_symbols(versions["Unity"]) | {
            each["define"]
            for each in assembly.definition.get("versionDefines", [])
            if each["name"] in versions and _satisfies(versions[each["name"]], each["expression"])
        }
    compiled = {each.name: each for each in defined + predefined if _is_compiled(each)}
    automatic = [each.name for each in defined if each.definition.get("autoReferenced", True)]
    for assembly in compiled.values():
        if assembly.definition:
            listed = assembly.definition.get("references") or []
            wanted = [named[name].name for name in listed if name in named]
            wanted += [] if assembly.name in _IMPLIED else _IMPLIED
        else:
            wanted = [*automatic, *_PREDEFINED[: _PREDEFINED.index(assembly.name)]]
        assembly.references = sorted(set(wanted) & set(compiled))
    order = graphlib.TopologicalSorter({name: each.references for name, each in compiled.items()})
    return [compiled[name] for name in order.static_order()]

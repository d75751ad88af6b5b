"""Judges what a project uses of its downloaded packages, which Unity would overwrite if they were edited."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from sabot_tools.migrate import names
from sabot_tools.migrate.assets.documents import MONO_BEHAVIOUR, PREFAB_INSTANCE, Document
from sabot_tools.migrate.assets.systems import is_known_system, masks_of, own_layer
from sabot_tools.migrate.csharp.reach import Library
from sabot_tools.migrate.foreign_code import uses_physx
from sabot_tools.migrate.packages import Packages
from sabot_tools.migrate.project import guid_of
from sabot_tools.migrate.source import Leftover, read_bytes
from sabot_tools.migrate.twins import ALL_LAYERS, Twins

# A twin is no use to a script that names one of these.
_NEEDS_A_BODY = {
    *(name for name in names.TYPES if re.search("body|Joint|Controller|Wheel|Contact|Force", name, re.I)),
    *names.HANDLERS,
}
# For a project without a cache.
_KNOWN_TO_NEED_A_BODY = ("com.unity.netcode.gameobjects", "com.unity.xr.interaction.toolkit")
# Sabot's package takes over its colliders.
_PROBUILDER = "com.unity.probuilder"
_PHYSX_COMPONENT = re.compile(rb"--- !u!(?:%b) " % "|".join(map(str, names.COMPONENTS)).encode())


def _files(folder: Path, *extensions: str) -> list[Path]:
    """Without those that no game can use."""
    return [
        file
        for extension in extensions
        for file in sorted(folder.rglob(f"*{extension}"))
        if file.is_file()
        and not any(part in ("Editor", "Tests") or part[-1] == "~" for part in file.relative_to(folder).parts)
    ]


class PackageScripts:
    def __init__(self, packages: Packages, twins: Twins) -> None:
        self._packages, self._twins = packages, twins
        self._libraries: dict[str, Library] = {}
        self._physics: dict[Path, set[str]] = {}
        # By package, the scripts and prefabs that work only if it is migrated too.
        self._to_embed: dict[str, set[str]] = {}

    @cached_property
    def _assets(self) -> dict[str | None, tuple[str, Path]]:
        """The package and the file, by GUID."""
        return {
            guid: (package, file)
            for package, folder in self._packages.folders.items()
            if package != _PROBUILDER
            for file in _files(folder, ".cs", ".dll", ".prefab")
            if (guid := guid_of(file))
        }

    def judge_objects(self, documents: list[Document]) -> None:
        by_id = {document.id: document for document in documents}
        for document in documents:
            if document.class_id == MONO_BEHAVIOUR and not document.is_stripped:
                if found := self._assets.get(document.reference("m_Script").guid):
                    self._judge_script(*found, document, by_id)
            elif document.class_id == PREFAB_INSTANCE:
                found = self._assets.get(document.reference("m_SourcePrefab|m_ParentPrefab").guid)
                if found and _PHYSX_COMPONENT.search(read_bytes(found[1])):
                    self._ask_to_embed(found[0], found[1].name)

    def judge_base_classes(self, bases: set[str]) -> None:
        """Of the project's own scripts."""
        for package, file in self._assets.values():
            if file.suffix == ".cs" and file.stem in bases:
                physics = self._physics_of(package, file)
                if physics & _NEEDS_A_BODY:
                    self._ask_to_embed(package, file.stem)
                elif physics:
                    self._twins.add(ALL_LAYERS, file, f"{file.stem} of {package}")

    def leftovers(self) -> Iterable[Leftover]:
        def needs(package: str, parts: str) -> Leftover:
            reason = f"{parts} cannot work with Sabot's bodies and colliders; add --embed {package}"
            return Leftover(self._packages.manifest, reason)

        for package, parts in self._to_embed.items():
            yield needs(package, f"{', '.join(sorted(parts))} of {package}")
        missing = self._packages.missing
        yield from (needs(package, package) for package in missing if package in _KNOWN_TO_NEED_A_BODY)
        if missing:
            reason = "these packages are not in Library/PackageCache, so their use of PhysX was not checked"
            remedy = "Unity downloads them when it opens the project, so run this again then"
            yield Leftover(self._packages.manifest, f"{reason}: {', '.join(missing)}; {remedy}")

    def _judge_script(self, package: str, file: Path, document: Document, by_id: dict[int, Document]) -> None:
        physics = self._physics_of(package, file)
        if not physics or is_known_system(document):
            return
        # A field of one of PhysX's types loses its reference to a migrated component.
        targets = (by_id.get(int(match[1])) for match in document.find(r"\{fileID: (-?\d+)\}"))
        refers_to_one = any(target and target.component() for target in targets)
        user = f"{file.stem} of {package}"
        if refers_to_one or physics & _NEEDS_A_BODY:
            self._ask_to_embed(package, file.stem)
        elif all(name.endswith("Collider") for name in physics):
            self._twins.add_object(document, own_layer(document, by_id), user)
        else:
            self._twins.add_object(document, masks_of(document) or {"": ALL_LAYERS}, user)

    def _ask_to_embed(self, package: str, part: str) -> None:
        self._to_embed.setdefault(package, set()).add(part)

    def _physics_of(self, package: str, file: Path) -> set[str]:
        if file not in self._physics:
            if file.suffix == ".dll":
                self._physics[file] = {"Physics"} if uses_physx(read_bytes(file)) else set()
            else:
                self._physics[file] = self._library(package).physics_of(file.stem)
        return self._physics[file]

    def _library(self, package: str) -> Library:
        if package not in self._libraries:
            folders = (self._packages.folders[each] for each in self._packages.with_dependencies(package))
            self._libraries[package] = Library(file for folder in folders for file in _files(folder, ".cs"))
        return self._libraries[package]

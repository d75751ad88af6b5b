"""Lists the users of PhysX that cannot be rewritten: plug-ins, downloaded packages and model importers."""

import re
from functools import cached_property
from pathlib import Path

from sabot_tools.migrate import names
from sabot_tools.migrate.assets.documents import MONO_BEHAVIOUR, Document
from sabot_tools.migrate.project import Project, guid_of
from sabot_tools.migrate.source import Leftover, Source, read_bytes

_MODELS = (".fbx", ".obj", ".dae", ".3ds", ".dxf", ".blend", ".max", ".ma", ".mb", ".c4d", ".skp")
_WORD = re.compile(rf"\b(?:{'|'.join(sorted(names.TYPES | set(names.HANDLERS)))})\b")
_COMMENT_OR_STRING = re.compile(r'//[^\r\n]*|/\*.*?\*/|"(?:\\.|[^"\\\r\n])*"', re.DOTALL)


def plug_ins_and_models(project: Project) -> list[Leftover]:
    found = []
    for library in project.files(".dll"):
        content = read_bytes(library)
        # An assembly holds the names that it refers to. Before 2017.2, Unity had no modules.
        is_old_user = b"UnityEngine\0" in content and re.search(
            rb"Rigidbody\0|Collider\0|RaycastHit\0", content
        )
        if b"UnityEngine.PhysicsModule\0" in content or is_old_user:
            found.append(
                Leftover(library, "this precompiled plug-in uses PhysX, and cannot see Sabot's objects")
            )
    for model in project.files(*_MODELS):
        meta = model.with_name(model.name + ".meta")
        if meta.is_file() and (option := re.search(r"addColliders: 1", (source := Source(meta)).text)):
            reason = "Generate Colliders makes PhysX colliders; turn it off and add SabotMeshColliders"
            source.note(option.start(), reason)
            found += source.leftovers()
    return found


class PackageScripts:
    """The scripts of downloaded packages, which Unity would overwrite if they were edited."""

    def __init__(self, project: Project) -> None:
        self._cache = project.root / "Library/PackageCache"
        self._uses_physx: dict[Path, bool] = {}

    @cached_property
    def _paths(self) -> dict[str | None, Path]:
        packages = [folder for folder in self._cache.glob("*") if not folder.name.startswith(names.PACKAGE)]
        scripts = (script for folder in packages for script in folder.rglob("*.cs"))
        return {guid: script for script in scripts if (guid := guid_of(script))}

    def note_users(self, documents: list[Document]) -> None:
        """Notes the first user of each script in the file."""
        seen = set()
        for document in documents:
            if document.class_id != MONO_BEHAVIOUR or document.is_stripped:
                continue
            script = self._paths.get(document.reference("m_Script").guid)
            if script and script not in seen and self._is_user(script):
                seen.add(script)
                package = script.relative_to(self._cache).parts[0].partition("@")[0]
                reason = (
                    f"{script.stem} of {package} uses PhysX; move the package into Packages to migrate it"
                )
                document.source.note(document.start, reason)

    def _is_user(self, script: Path) -> bool:
        if script not in self._uses_physx:
            self._uses_physx[script] = bool(_WORD.search(_COMMENT_OR_STRING.sub("", Source(script).text)))
        return self._uses_physx[script]

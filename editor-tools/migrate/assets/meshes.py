"""Turns on Read/Write for the meshes of colliders. Unlike PhysX, a script cannot read them without it."""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from sabot_tools.migrate.assets.documents import (
    PREFAB_INSTANCE,
    Document,
    Reference,
    read_documents,
    read_reference,
)
from sabot_tools.migrate.assets.prefabs import Prefabs
from sabot_tools.migrate.project import Project, guid_of
from sabot_tools.migrate.source import Source, read_bytes

_MESH = 43
_MODELS = (".fbx", ".obj", ".dae", ".3ds", ".dxf", ".blend", ".max", ".ma", ".mb", ".c4d", ".skp")
_OVERRIDE = r"target: (\{[^}]*\})\s+propertyPath: m_Mesh\s+value:\s+objectReference: (\{[^}]*\})"
# In the .meta file of a model, and in those that UnityGLTF writes.
_IMPORT_SETTING = re.compile(r"\b(?:isReadable|_readWriteEnabled): *([01])")


class ColliderMeshes:
    def __init__(self, project: Project, prefabs: Prefabs) -> None:
        self._project, self._prefabs = project, prefabs
        # The ids of meshes, by the GUID of their file.
        self._used: dict[str, set[int]] = defaultdict(set)

    def collect(self, documents: list[Document]) -> None:
        """Those in the same file are changed at once."""
        meshes: list[Reference] = []
        for document in documents:
            if document.component() == "MeshCollider":
                meshes.append(document.reference("m_Mesh"))
            elif document.class_id == PREFAB_INSTANCE:
                meshes += (
                    read_reference(override[2])
                    for override in document.find(_OVERRIDE)
                    if self._prefabs.component(read_reference(override[1]))
                )
        _make_readable(documents, {mesh.id for mesh in meshes if not mesh.guid})
        for mesh in meshes:
            if mesh.guid:
                self._used[mesh.guid].add(mesh.id)

    def assets(self) -> list[Path]:
        """The files that hold them, and the models that generate colliders."""
        found = []
        for meta in self._project.files(".meta"):
            asset = meta.with_suffix("")
            is_model = asset.suffix.lower() in _MODELS
            if (is_model and b"addColliders: 1" in read_bytes(meta)) or (
                self._used and guid_of(asset) in self._used
            ):
                found.append(asset)
        return found

    def make_readable(self, asset: Path, source_of: Callable[[Path], Source]) -> str | None:
        """Returns what a person must do instead, if anything."""
        meta = asset.with_name(f"{asset.name}.meta")
        remedy = "a collider needs Read/Write on this mesh; see that it is on"
        if self._project.is_excluded(asset) or self._project.is_excluded(meta):
            return f"{remedy}, as the file is excluded"
        source = source_of(meta)
        source.refuse_unless_text()
        if setting := _IMPORT_SETTING.search(source.text):
            source.replace(*setting.span(1), "1")
        elif asset.is_file() and b"%YAML" in read_bytes(asset, 16):
            _make_readable(read_documents(source_of(asset)), self._used[guid_of(asset) or ""])
        # A model whose settings do not mention it has the old default, which is on.
        elif asset.suffix.lower() not in _MODELS:
            return f"{remedy}, as migration cannot tell"
        return None


def _make_readable(documents: list[Document], ids: set[int]) -> None:
    for document in documents:
        if document.class_id == _MESH and document.id in ids:
            for setting in document.find(r"\bm_IsReadable: *(0)"):
                document.source.replace(*setting.span(1), "1")

"""Turns on the query-only PhysX twins of colliders, for the layers that Unity's own systems look at."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

from sabot_tools.migrate import names
from sabot_tools.migrate.assets.documents import PREFAB_INSTANCE, Document, read_documents
from sabot_tools.migrate.project import Project
from sabot_tools.migrate.source import Source

LAYER_COUNT = 32
ALL_LAYERS = (1 << LAYER_COUNT) - 1
RAYCAST_LAYERS = ALL_LAYERS & ~(1 << 2)
# The field of a GameObject, which holds a layer's number. Any other field holds a mask.
OWN_LAYER = "m_Layer"

_OVERRIDE = r"propertyPath: '?(?:(\S+)\.m_Bits|m_Layer)'?\s+value: (-?\d+)"
_SETTINGS = "SabotSettings.asset"
_NEW_SETTINGS = f"""%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &11400000
MonoBehaviour:
  m_ObjectHideFlags: 0
  m_GameObject: {{fileID: 0}}
  m_Enabled: 1
  m_EditorHideFlags: 0
  m_Script: {names.script_reference("Settings")}
  m_Name: SabotSettings
  m_EditorClassIdentifier:
  m_SabotVersion: {names.SERIALIZED_VERSION}
  m_Substeps: 1
"""


class Twins:
    def __init__(self) -> None:
        self._layers = 0
        self._users: dict[str, Path] = {}
        # The masks that prefab instances give to fields, by their last names, and the fields that matter.
        self._overrides: dict[str, int] = defaultdict(int)
        self._fields: set[str] = set()

    def layers(self) -> int:
        layers = self._layers
        for name in self._fields:
            layers |= self._overrides[name]
        return layers & ALL_LAYERS

    def users(self) -> dict[str, Path]:
        """Each kind of user, and the first file that has one."""
        return self._users if self.layers() else {}

    def add(self, layers: int, path: Path, name: str) -> None:
        self._layers |= layers
        self._users.setdefault(name, path)

    def add_object(self, document: Document, masks: Mapping[str, int], name: str) -> None:
        """`masks` has the layers that the object looks at, by the field that holds them."""
        source = document.source
        if source.path.suffix.lower() == ".prefab":
            self._fields |= masks.keys()
        for layers in masks.values():
            self.add(layers, source.path, name)

    def note_overrides(self, documents: list[Document]) -> None:
        for document in documents:
            for override in document.find(_OVERRIDE) if document.class_id == PREFAB_INSTANCE else ():
                path, value = override[1], int(override[2])
                if path:
                    self._overrides[path.rpartition(".")[2]] |= value
                else:
                    self._overrides[OWN_LAYER] |= 1 << value % LAYER_COUNT

    def turn_on(self, project: Project, source_of: Callable[[Path], Source]) -> None:
        """Layers that the settings have already stay on."""
        if not (layers := self.layers()):
            return
        found = (path for path in project.files(".asset") if path.parts[-2:] == ("Resources", _SETTINGS))
        path = next(found, None)
        if path is None:
            source = source_of(project.root / "Assets/Sabot/Resources" / _SETTINGS)
            source.insert(0, _NEW_SETTINGS + _field("  ", layers))
        elif project.is_excluded(path):
            source_of(path).note(0, "this file is excluded, so turn on the PhysX twins yourself")
        else:
            _widen(source_of(path), layers)


def _field(indent: str, layers: int) -> str:
    return f"{indent}m_TwinLayers:\n{indent}  serializedVersion: 2\n{indent}  m_Bits: {layers}\n"


def _widen(source: Source, layers: int) -> None:
    documents = read_documents(source)
    if not documents:
        raise source.error(0, "these settings hold no object; delete the file")
    settings = documents[0]
    field = settings.field("m_TwinLayers")
    if field and (bits := re.compile(r"m_Bits: *(\d+)").search(source.text, *field.span())):
        source.replace(*bits.span(1), str(int(bits[1]) | layers))
    elif field:
        source.replace(*field.span(), _field(settings.indent, layers))
    else:
        source.insert(settings.opening.start(2), _field(settings.indent, layers))

"""Tells which physics component a reference into a prefab means."""

from pathlib import Path
from typing import NamedTuple

from sabot_tools.migrate.assets.documents import PREFAB_INSTANCE, Reference, read_documents
from sabot_tools.migrate.project import Project, guid_of
from sabot_tools.migrate.source import Source

_ID_BITS = 2**63 - 1


class _Component(NamedTuple):
    name: str
    has_impulse_limits: bool


class Prefabs:
    """Knows only the prefabs that are migrated: not models, packages or excluded files."""

    def __init__(self, project: Project) -> None:
        self._paths: dict[str | None, Path] = {
            guid: path
            for path in project.files(".prefab")
            if not project.is_excluded(path) and (guid := guid_of(path))
        }
        self._components: dict[str | None, dict[int, _Component]] = {}

    def component(self, reference: Reference) -> str | None:
        found = self._find(reference)
        return found.name if found else None

    def has_impulse_limits(self, reference: Reference) -> bool:
        found = self._find(reference)
        return found is not None and found.has_impulse_limits

    def _find(self, reference: Reference) -> _Component | None:
        return self._components_of(reference.guid).get(reference.id)

    def _components_of(self, guid: str | None) -> dict[int, _Component]:
        if guid in self._components or guid not in self._paths:
            return self._components.get(guid, {})
        # An entry that is still empty ends the search in a prefab that contains itself.
        self._components[guid] = {}
        found = {}
        for document in read_documents(Source(self._paths[guid])):
            if document.class_id == PREFAB_INSTANCE:
                nested = self._components_of(document.reference("m_SourcePrefab").guid)
                found.update({(document.id ^ part) & _ID_BITS: each for part, each in nested.items()})
            elif name := document.component():
                own = _Component(name, document.has_impulse_limits())
                if component := self._find(document.original()) if document.is_stripped else own:
                    found[document.id] = component
        self._components[guid] = found
        return found

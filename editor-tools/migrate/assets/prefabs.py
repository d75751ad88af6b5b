"""Tells which physics component a reference into a prefab means."""

from pathlib import Path

from sabot_tools.migrate.assets.documents import PREFAB_INSTANCE, Reference, read_documents
from sabot_tools.migrate.project import Project, guid_of
from sabot_tools.migrate.source import Source

_ID_BITS = 2**63 - 1


class Prefabs:
    """Knows only the prefabs that are migrated: not models, packages or excluded files."""

    def __init__(self, project: Project) -> None:
        self._paths: dict[str | None, Path] = {
            guid: path
            for path in project.files(".prefab")
            if not project.is_excluded(path) and (guid := guid_of(path))
        }
        self._components: dict[str | None, dict[int, str]] = {}

    def component(self, reference: Reference) -> str | None:
        return self._components_of(reference.guid).get(reference.id)

    def _components_of(self, guid: str | None) -> dict[int, str]:
        if guid in self._components or guid not in self._paths:
            return self._components.get(guid, {})
        # An entry that is still empty ends the search in a prefab that contains itself.
        self._components[guid] = {}
        found = {}
        for document in read_documents(Source(self._paths[guid])):
            if document.class_id == PREFAB_INSTANCE:
                nested = self._components_of(document.reference("m_SourcePrefab").guid)
                found.update({(document.id ^ part) & _ID_BITS: name for part, name in nested.items()})
            elif (name := document.component()) and (
                not document.is_stripped or self.component(document.original())
            ):
                found[document.id] = name
        self._components[guid] = found
        return found

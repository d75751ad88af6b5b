"""Turns PhysX components into Sabot's MonoBehaviours. Ids stay, so references and overrides do too."""

from sabot_tools.migrate import names
from sabot_tools.migrate.assets.documents import (
    GAME_OBJECT,
    LINE_START,
    MONO_BEHAVIOUR,
    PREFAB_INSTANCE,
    Document,
    read_reference,
    require_field,
)
from sabot_tools.migrate.assets.prefabs import Prefabs

_OLD_FIELD = "|".join(sorted(names.OLD_FIELDS))


def convert_components(documents: list[Document], prefabs: Prefabs) -> list[str]:
    """Returns the class of each component converted, without the stripped ones."""
    converted = []
    ids = set()
    for document in documents:
        name = names.COMPONENTS.get(document.class_id)
        if name and document.is_stripped and not prefabs.component(document.original()):
            reason = f"this {name} stays on PhysX: its model or prefab is not among the files migrated"
            document.source.note(document.start, reason)
        elif name:
            _convert(document, name)
            ids.add(document.id)
            converted += [] if document.is_stripped else [name]
    for document in documents:
        if document.class_id == GAME_OBJECT:
            _renumber_listed_classes(document, ids)
        elif document.class_id == PREFAB_INSTANCE:
            _rename_overrides(document, prefabs)
    return converted


def _convert(document: Document, name: str) -> None:
    source = document.source
    source.replace(*document.header.span(1), str(MONO_BEHAVIOUR))
    source.replace(*document.opening.span(1), "MonoBehaviour")
    script = f"m_Script: {names.script_reference(name)}"
    if document.is_stripped:
        anchor = document.field("m_PrefabAsset") or require_field(
            document, "m_PrefabInstance|m_PrefabInternal"
        )
        added = [script]
    else:
        anchor = require_field(document, "m_GameObject")
        added = [
            f"m_Enabled: {document.value('m_Enabled') or 1}",
            "m_EditorHideFlags: 0",
            script,
            "m_Name: ",
            "m_EditorClassIdentifier: ",
            f"m_SabotVersion: {names.SERIALIZED_VERSION}",
        ]
    source.insert(anchor.end("value"), "".join(f"\n{document.indent}{line}" for line in added))
    for dropped in ("m_Enabled", "serializedVersion"):
        if field := document.field(dropped):
            source.replace(*field.span(), "")
    for old in document.find(rf"\b(?:{_OLD_FIELD})(?=:)"):
        source.replace(*old.span(), names.newest_path(name, old[0]))


def _renumber_listed_classes(game_object: Document, converted: set[int]) -> None:
    """Before Unity 5.5, a GameObject listed each component under its class number."""
    for entry in game_object.find(LINE_START + r" *- (\d+): \{fileID: (-?\d+)"):
        if int(entry[2]) in converted:
            game_object.source.replace(*entry.span(1), str(MONO_BEHAVIOUR))


def _rename_overrides(instance: Document, prefabs: Prefabs) -> None:
    # A user's script may have a field of the same name, so the target decides.
    for override in instance.find(rf"target: (\{{[^}}]*\}})\s+propertyPath: ([\w.]*\b(?:{_OLD_FIELD}))\b"):
        if name := prefabs.component(read_reference(override[1])):
            instance.source.replace(*override.span(2), names.newest_path(name, override[2]))

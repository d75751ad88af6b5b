"""Lists the objects of a scene, prefab or preset that work only with PhysX itself, and not with its twins."""

import re
from collections.abc import Iterator

from sabot_tools.migrate import names
from sabot_tools.migrate.assets.documents import PARTICLE_SYSTEM, Document, has_settings

_CLOTH = 183
_PRESET = 181963792


def note_leftovers(documents: list[Document]) -> None:
    for document in documents:
        if not document.is_stripped:
            for reason in _reasons(document):
                document.source.note(document.start, reason)


def _reasons(document: Document) -> Iterator[str]:
    if document.class_id == _CLOTH:
        yield "Cloth stays on PhysX, and no longer touches the migrated colliders"
    elif document.class_id == PARTICLE_SYSTEM:
        collision = document.value("CollisionModule")
        pushes = re.search(r"\bcolliderForce: *[0.]*[1-9]", collision)
        if pushes and has_settings(collision, enabled=1, type=1, collisionMode=0):
            yield "particles push PhysX bodies only; add the force in OnParticleCollision"
        if has_settings(document.value("TriggerModule"), enabled=1):
            yield "particle triggers work with PhysX colliders only"
    elif document.class_id == _PRESET:
        target = re.search(r"m_NativeTypeID: (\d+)", document.value("m_TargetType"))
        if target and (name := names.COMPONENTS.get(int(target[1]))):
            yield f"this preset is for a PhysX {name}; save a new one from a Sabot{name}"

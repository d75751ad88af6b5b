"""Lists the objects of a scene, prefab or preset that work only with PhysX."""

import re

from sabot_tools.migrate import names
from sabot_tools.migrate.assets.documents import MONO_BEHAVIOUR, Document

_ANIMATOR = 95
_PARTICLE_SYSTEM = 198
_PRESET = 181963792
_WITHOUT_COUNTERPART = {
    183: "Cloth stays on PhysX, and no longer touches the migrated colliders",
}


def note_leftovers(documents: list[Document]) -> None:
    movers = {
        document.reference("m_GameObject").id
        for document in documents
        if not document.is_stripped and document.component() in ("Rigidbody", "CharacterController")
    }
    for document in documents:
        if not document.is_stripped:
            for reason in _reasons(document, movers):
                document.source.note(document.start, reason)


def _has(module: str, **settings: int) -> bool:
    """The first of each name is the module's own; later ones belong to its curves."""
    found = {name: re.search(rf"\b{name}: (\d+)", module) for name in settings}
    return all((int(match[1]) if match else 0) == settings[name] for name, match in found.items())


def _reasons(document: Document, movers: set[int]) -> list[str]:
    kind = document.class_id
    reasons = [_WITHOUT_COUNTERPART[kind]] if kind in _WITHOUT_COUNTERPART else []
    if kind == _PARTICLE_SYSTEM:
        if _has(document.value("CollisionModule"), enabled=1, type=1, collisionMode=0):
            reasons.append("particles collide with PhysX colliders only")
        if _has(document.value("TriggerModule"), enabled=1):
            reasons.append("particle triggers work with PhysX colliders only")
    elif kind == _ANIMATOR:
        if document.value("m_ApplyRootMotion") == "1" and document.reference("m_GameObject").id in movers:
            reasons.append("root motion now moves the Transform, not the body; apply it in OnAnimatorMove")
    elif kind == _PRESET:
        target = re.search(r"m_NativeTypeID: (\d+)", document.value("m_TargetType"))
        if target and (name := names.COMPONENTS.get(int(target[1]))):
            reasons.append(f"this preset is for a PhysX {name}; save a new one from a Sabot{name}")
    elif name := document.component():
        if name == "TerrainCollider" and document.value("m_EnableTreeColliders") == "1":
            reasons.append("only PhysX gives a terrain's trees colliders")
    elif kind == MONO_BEHAVIOUR:
        # Unity's packages may not be on the disk, so their components are known by their fields.
        if document.field("blendDistance") and document.value("isGlobal|m_IsGlobal") == "0":
            reasons.append("a local Volume takes its shape from a PhysX collider")
        if document.value("m_UseGeometry") == "1" and document.field("m_AgentTypeID"):
            reasons.append("this NavMeshSurface is baked from PhysX colliders; bake it from meshes")
        if document.field("m_EventMask") and document.field("m_MaxRayIntersections"):
            reasons.append("a PhysicsRaycaster, unless it is the 2D one, finds PhysX colliders only")
    return reasons

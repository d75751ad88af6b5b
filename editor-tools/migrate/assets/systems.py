"""Finds the systems of Unity's that look for PhysX colliders, and the layers that they look at."""

from collections.abc import Mapping

from sabot_tools.migrate.assets.documents import (
    MONO_BEHAVIOUR,
    PARTICLE_SYSTEM,
    PREFAB_INSTANCE,
    Document,
    has_settings,
)
from sabot_tools.migrate.twins import ALL_LAYERS, LAYER_COUNT, OWN_LAYER, Twins

_MASK = r"(?<!\w)(\w+):\s+(?:serializedVersion: \d+\s+)?m_Bits: (\d+)"
_RAYCASTER_2D = "56666c5a40171f54783dd416a44f42bf"
# Unity's packages may not be on the disk, so their components are known by a field that only they have.
_VOLUME = "blendDistance"
_NAVMESH_SURFACE = "m_UseGeometry"
_RAYCASTER = "m_MaxRayIntersections"
_CANVAS_RAYCASTER = "m_BlockingObjects"
_CASTERS_BY_MASK = {
    "m_CollideAgainst": "Cinemachine's collider",
    "CollideAgainst": "Cinemachine's deoccluder",
    "CameraCollisionFilter": "Cinemachine's third-person camera",
    "m_RayLayerMask": "a ray sensor of ML-Agents",
    "m_ColliderMask": "a grid sensor of ML-Agents",
}
_KNOWN = "|".join([_VOLUME, _NAVMESH_SURFACE, _RAYCASTER, _CANVAS_RAYCASTER, *_CASTERS_BY_MASK])
# What an instance may turn on in a prefab that needs no twins itself.
_SWITCHED_ON = (
    r"propertyPath: (?:(CollisionModule\.(?:enabled|type)|m_UseGeometry)\s+value: 1"
    r"|(m_IsGlobal|isGlobal)\s+value: 0|(m_BlockingObjects)\s+value: [23])\b"
)


def is_known_system(script: Document) -> bool:
    return script.field(_KNOWN) is not None


def masks_of(document: Document) -> dict[str, int]:
    """Its LayerMasks, at any depth, by name."""
    masks: dict[str, int] = {}
    for mask in document.find(_MASK):
        masks[mask[1]] = masks.get(mask[1], 0) | int(mask[2])
    return masks


def own_layer(component: Document, by_id: Mapping[int, Document]) -> dict[str, int]:
    """As a mask. That of an object inside a prefab instance is not known here."""
    owner = by_id.get(component.reference("m_GameObject").id)
    layer = owner.value(OWN_LAYER) if owner else ""
    return {OWN_LAYER: 1 << int(layer) % LAYER_COUNT if layer.isdecimal() else ALL_LAYERS}


def find_systems(documents: list[Document], twins: Twins) -> None:
    twins.note_overrides(documents)
    by_id = {document.id: document for document in documents}
    for document in documents:
        if not document.is_stripped and (found := _system(document, by_id)):
            twins.add_object(document, *found)


def _system(document: Document, by_id: Mapping[int, Document]) -> tuple[dict[str, int], str] | None:
    def mask(name: str) -> dict[str, int]:
        return {name: masks_of(document).get(name, ALL_LAYERS)}

    if document.class_id == PARTICLE_SYSTEM:
        if has_settings(document.value("CollisionModule"), enabled=1, type=1, collisionMode=0):
            return mask("collidesWith"), "particles that collide"
    elif document.class_id == PREFAB_INSTANCE:
        if override := next(document.find(_SWITCHED_ON), None):
            return {"": ALL_LAYERS}, f"an override of {override[override.lastindex or 0]}"
    elif document.class_id == MONO_BEHAVIOUR and is_known_system(document):
        if document.field(_VOLUME) and document.value("isGlobal|m_IsGlobal") == "0":
            return own_layer(document, by_id), "a local Volume"
        if document.value(_NAVMESH_SURFACE) == "1":
            return mask("m_LayerMask"), "a NavMeshSurface that is baked from colliders"
        if document.field(_RAYCASTER) and document.reference("m_Script").guid != _RAYCASTER_2D:
            return mask("m_EventMask"), "a PhysicsRaycaster"
        # These values include 3D objects.
        if document.value(_CANVAS_RAYCASTER) in ("2", "3"):
            return mask("m_BlockingMask"), "a GraphicRaycaster that objects block"
        for name, system in _CASTERS_BY_MASK.items():
            if document.field(name):
                return mask(name), system
    return None

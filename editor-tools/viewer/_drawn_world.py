"""Follows a world for the page. Each frame holds only what changed, and timeline.js puts them together."""

import itertools
from dataclasses import dataclass
from typing import Any

import numpy as np

from sabot import _core
from sabot._core import (
    ArticulationBody,
    CharacterController,
    Collider,
    Component,
    HingeJoint,
    MeshFilter,
    Rigidbody,
    SliderJoint,
    SoftBody,
    WheelCollider,
    World,
)
from sabot.viewer._changes import ObjectChange, Watcher, key_of, row_of
from sabot.viewer._freedoms import FREEDOM_PROPERTIES, freedoms_of
from sabot.viewer._poses import Motions
from sabot.viewer._properties import descriptions, readable
from sabot.viewer._shapes import (
    SHAPE_PROPERTIES,
    Edit,
    Fields,
    MeshLibrary,
    Shape,
    has_own_pose,
    own_pose,
    shape_of,
)
from sabot.viewer._soft_bodies import DrawnSoftBody

MOST_CONTACTS = 2000
STAGES = ("sync", "broad_phase", "narrow_phase", "islands", "solver", "integration", "write_back", "total")
# Shown with the properties, though they can only be read.
READINGS: dict[type, str] = {
    HingeJoint: "angle",
    SliderJoint: "position",
    WheelCollider: "is_grounded",
    CharacterController: "is_grounded",
}


@dataclass(frozen=True, slots=True)
class Frame:
    time: float
    step: int
    step_seconds: float
    profile: dict[str, float]
    edits: list[Edit]
    motions: Motions

    def for_page(self) -> dict[str, Any]:
        return {
            "time": self.time,
            "step": self.step,
            "stepSeconds": self.step_seconds,
            "profile": self.profile,
            "edits": self.edits,
            "moved": self.motions.rows,
            "motions": self.motions.shown,
        }


class DrawnWorld:
    """Knows what the page knows, and forgets whatever is destroyed."""

    def __init__(self, world: World, contacts: bool = True) -> None:
        self.components: dict[str, Component] = {}
        self._world = world
        self._watcher = Watcher(world)
        self._edits: list[Edit] = []
        self._meshes = MeshLibrary(self._edits)
        self._objects: dict[str, ObjectChange] = {}
        self._classes: set[type] = set()
        self._shapes: dict[str, Shape] = {}
        self._soft_bodies: dict[str, DrawnSoftBody] = {}
        self._polled: dict[str, Fields] = {}
        """What was last read of the components that are asked in every frame."""
        self._contacts = np.empty((0, 6), np.float32) if contacts else None
        self._moved = np.empty(0, np.uint32)
        self._order = itertools.count()
        self._colors = itertools.count()

    def frame(self) -> Frame:
        changes = self._watcher.look()
        for subject in changes.lost:
            self._forget(key_of(subject))
        stretched = [change for change in changes.objects if self._describe(change)]
        for material, values in changes.materials:
            self._edits.append((key_of(material), {"values": readable(values)}))
        for component, values in changes.components:
            self._edit(component, values)
        for change in stretched:
            for component in change.game_object.get_components(Component):
                if isinstance(component, Collider | MeshFilter):
                    self._edits.append((key_of(component), {"shape": self._reshape(component)}))
        self._poll()
        self._follow_contacts()
        if not np.array_equal(changes.moved, self._moved):
            self._moved = changes.moved

        edits, last_step = self._edits.copy(), self._world.last_step
        self._edits.clear()
        return Frame(
            time=self._world.time,
            step=self._world.step_count,
            step_seconds=self._world.fixed_delta_time,
            profile={stage: round(getattr(last_step, stage), 7) for stage in STAGES},
            edits=edits,
            motions=Motions.packed(self._moved, changes.motions),
        )

    def _forget(self, key: str) -> None:
        self._edits.append((key, None))
        for known in (self.components, self._objects, self._soft_bodies, self._polled):
            known.pop(key, None)
        if shape := self._shapes.pop(key, None):
            self._meshes.release(shape.mesh)

    def _describe(self, change: ObjectChange) -> bool:
        """Returns whether it is a known object whose size has changed."""
        key = key_of(change.game_object)
        before, self._objects[key] = self._objects.get(key), change
        fields = {
            "kind": "GameObject",
            "row": row_of(change.game_object),
            "parent": key_of(change.parent),
            "name": change.name,
            "tag": change.tag,
            "layer": change.layer,
            "active": change.active,
            "stretch": change.stretch,
        }
        if before is None or before.parent != change.parent:
            fields["order"] = next(self._order)
        self._edits.append((key, fields))
        return before is not None and before.stretch != change.stretch

    def _edit(self, component: Component, values: dict[str, Any]) -> None:
        key, kind = key_of(component), type(component)
        fields: Fields = {"values": readable(values)}
        if kind not in self._classes:
            # Its values are those of every component of the class, unless that has its own.
            self._classes.add(kind)
            self._edits.append((kind.__name__, {**fields, "help": descriptions(kind, values)}))
        is_new = key not in self.components
        if is_new:
            self.components[key] = component
            fields |= {
                "kind": kind.__name__,
                "object": key_of(component.game_object),
                "order": next(self._order),
            }
            if isinstance(component, Rigidbody | ArticulationBody | SoftBody):
                fields["color"] = next(self._colors)
            if kind in READINGS or (isinstance(component, Collider) and has_own_pose(component)):
                self._polled[key] = {}
        if isinstance(component, Collider | MeshFilter | SoftBody) and (
            is_new or SHAPE_PROPERTIES & values.keys()
        ):
            fields["shape"] = self._reshape(component)
        if isinstance(component, ArticulationBody) and (is_new or FREEDOM_PROPERTIES & values.keys()):
            fields["freedoms"] = freedoms_of(component)
        self._edits.append((key, fields))

    def _reshape(self, component: Collider | MeshFilter | SoftBody) -> Shape | None:
        key = key_of(component)
        if isinstance(component, SoftBody):
            shape = self._soft_shape(component)
        else:
            shape = shape_of(component, self._objects[key_of(component.game_object)].stretch, self._meshes)
        if before := self._shapes.pop(key, None):
            self._meshes.release(before.mesh)
        if shape:
            self._shapes[key] = shape
        return shape

    def _soft_shape(self, body: SoftBody) -> Shape | None:
        key = key_of(body)
        self._soft_bodies.pop(key, None)
        if not body.enabled or body.mesh.empty:
            return None
        drawn = self._soft_bodies[key] = DrawnSoftBody(body)
        return Shape("soft", self._meshes.take((key, body.mesh), drawn.mesh_fields))

    def _poll(self) -> None:
        for key, before in self._polled.items():
            component, fields = self.components[key], Fields()
            if name := READINGS.get(type(component)):
                fields["values"] = readable({name: getattr(component, name)})
            if isinstance(component, Collider):
                fields["pose"] = own_pose(component)
            if fields != before:
                self._polled[key] = fields
                self._edits.append((key, fields))
        for key, drawn in self._soft_bodies.items():
            if news := drawn.news():
                self._edits.append((key, news))

    def _follow_contacts(self) -> None:
        if self._contacts is None:
            return
        contacts = _core.contact_points(self._world)
        contacts = contacts[:: len(contacts) // MOST_CONTACTS + 1, :6].copy()
        if not np.array_equal(contacts, self._contacts):
            self._contacts = contacts
            self._edits.append(("contacts", {"points": contacts}))

"""Says how to draw a collider or a MeshFilter, and shares the meshes among those that look alike."""

import itertools
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import numpy as np

from sabot import meshgen
from sabot._core import (
    BoxCollider,
    CharacterController,
    Collider,
    Mesh,
    MeshCollider,
    MeshFilter,
    SphereCollider,
    TerrainCollider,
    WheelCollider,
)
from sabot._math import Quaternion, Vector3
from sabot.viewer._changes import Stretch

Fields = dict[str, Any]
Edit = tuple[str, Fields | None]
"""The key of a thing that the page knows, and its new fields. None removes it."""

# A collider's mesh depends on these and on its object's stretch.
FORM_PROPERTIES = (
    "center",
    "radius",
    "height",
    "direction",
    "mesh",
    "convex",
    "height_field",
    "heightmap_scale",
)
SHAPE_PROPERTIES = frozenset((*FORM_PROPERTIES, "size", "enabled", "is_trigger"))
UNSTRETCHED = (1, 0, 0, 0, 1, 0, 0, 0, 1)
# Edges that bend by this many degrees are drawn as lines.
CREASE_ANGLE, WIRE_ANGLE = 40, 1
MOST_WIRED_TRIANGLES = 20_000
# So that what is spawned again and again is sent once.
MOST_UNUSED_MESHES = 32


class Shape(NamedTuple):
    """A mesh, stretched and then moved by `offset` on the axes of its pose. scene.js reads it."""

    role: str
    """Solid, trigger, look (a MeshFilter) or soft."""
    mesh: str
    stretch: Stretch = UNSTRETCHED
    offset: tuple[float, ...] = (0, 0, 0)


class MeshLibrary:
    """Gives the page each mesh once, and takes it away again when nothing uses it."""

    def __init__(self, edits: list[Edit]) -> None:
        self._edits = edits
        self._keys: dict[Hashable, str] = {}
        self._identities: dict[str, Hashable] = {}
        self._users: Counter[str] = Counter()
        self._unused: dict[str, None] = {}
        """The longest unused first."""
        self._numbers = itertools.count()

    def take(self, identity: Hashable, make: Callable[[], Fields]) -> str:
        if (key := self._keys.get(identity)) is None:
            key = f"mesh {next(self._numbers)}"
            self._edits.append((key, make()))
            self._keys[identity], self._identities[key] = key, identity
        self._users[key] += 1
        self._unused.pop(key, None)
        return key

    def release(self, key: str) -> None:
        self._users[key] -= 1
        if self._users[key] == 0:
            self._unused[key] = None
        if len(self._unused) > MOST_UNUSED_MESHES:
            oldest = next(iter(self._unused))
            del self._unused[oldest], self._users[oldest], self._keys[self._identities.pop(oldest)]
            self._edits.append((oldest, None))


def mesh_fields(mesh: Mesh, **more: object) -> Fields:
    if len(mesh.normals) == 0:
        mesh = meshgen.recompute_normals(mesh)
    arrays = {name: getattr(mesh, name) for name in ("vertices", "normals", "colors", "triangles")}
    return {**arrays, "creases": meshgen.edges(mesh, CREASE_ANGLE), **more}


def shape_of(component: Collider | MeshFilter, stretch: Stretch, library: MeshLibrary) -> Shape | None:
    """The caller must release its mesh."""
    if isinstance(component, MeshFilter):
        mesh = component.mesh
        return Shape("look", library.take(mesh, lambda: mesh_fields(mesh)), stretch)
    if not component.enabled:
        return None
    role = "trigger" if component.is_trigger else "solid"
    if not isinstance(component, BoxCollider | SphereCollider):
        form = [getattr(component, name, None) for name in FORM_PROPERTIES]
        identity: tuple[Any, ...] = (
            type(component),
            has_own_pose(component),
            *form,
            *(round(each, 6) for each in stretch),
        )
        return Shape(role, library.take(identity, lambda: _collider_mesh(component)))

    # Boxes and spheres of any size share a mesh, so that each kind takes one draw call.
    scale = [abs(factor) for factor in stretch[::4]]
    if isinstance(component, BoxCollider):
        x, y, z = (abs(side) * factor for side, factor in zip(component.size, scale, strict=True))
        key = library.take(BoxCollider, lambda: mesh_fields(meshgen.box()))
    else:
        x = y = z = 2 * abs(component.radius) * max(scale)
        key = library.take(SphereCollider, _ball)
    a, b, c = component.center
    offset = tuple(a * stretch[axis] + b * stretch[3 + axis] + c * stretch[6 + axis] for axis in range(3))
    return Shape(role, key, (x, 0, 0, 0, y, 0, 0, 0, z), offset)


def has_own_pose(collider: Collider) -> bool:
    """Whether it may be somewhere else than its Transform, or turned another way."""
    return isinstance(collider, WheelCollider | CharacterController | TerrainCollider)


def own_pose(collider: Collider) -> tuple[float, ...]:
    if isinstance(collider, WheelCollider):
        position, rotation = collider.get_world_pose()
        return *position, *rotation
    if isinstance(collider, CharacterController):
        return *collider.transform.transform_point(collider.center), *Quaternion()
    carrier = collider.attached_rigidbody
    return *collider.transform.position, *(carrier.transform.rotation if carrier else Quaternion())


def _collider_mesh(collider: Collider) -> Fields:
    if isinstance(collider, WheelCollider):
        return mesh_fields(_tyre(collider))
    if has_own_pose(collider):
        pose = own_pose(collider)
        back = Quaternion(*pose[3:]).inverse
        mesh = meshgen.transformed(collider.to_mesh(), -(back * Vector3(*pose[:3])), back)
        if isinstance(collider, TerrainCollider):
            return mesh_fields(mesh)
        return mesh_fields(mesh, wires=collider.wireframe() - np.array(pose[:3]))
    mesh = collider.to_mesh(world_space=False)
    if not isinstance(collider, MeshCollider):
        return mesh_fields(mesh, wires=collider.wireframe(world_space=False))
    if len(mesh.triangles) > MOST_WIRED_TRIANGLES:
        return mesh_fields(mesh)
    return mesh_fields(mesh, wires=meshgen.edges(mesh, WIRE_ANGLE))


def _ball() -> Fields:
    angles = np.linspace(0, 2 * np.pi, 33)
    circle = 0.5 * np.column_stack([np.cos(angles), np.sin(angles), np.zeros_like(angles)])
    ring = np.stack([circle[:-1], circle[1:]], axis=1)
    rings = np.concatenate([np.roll(ring, axis, axis=2) for axis in range(3)])
    return mesh_fields(meshgen.sphere(0.5, 20, 12), wires=rings, isBall=True)


def _tyre(wheel: WheelCollider) -> Mesh:
    """To physics a wheel has no width. It gets one here, and few enough sides to show its spin."""
    radius = max(wheel.radius * abs(wheel.transform.lossy_scale.y), 1e-3)
    return meshgen.transformed(
        meshgen.cylinder(radius, 0.6 * radius, 12), rotation=Quaternion.euler(0, 0, 90)
    )

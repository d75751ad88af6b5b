"""Describes a world for drawing: its colliders and soft bodies once, and then a frame for each moment."""

from dataclasses import dataclass
from enum import Enum
from typing import Any

import numpy as np

from sabot import meshgen
from sabot._core import (
    ArticulationBody,
    BoxCollider,
    Collider,
    Component,
    Joint,
    Mesh,
    Rigidbody,
    SoftBody,
    SphereCollider,
    WheelCollider,
    World,
)
from sabot._errors import SabotError
from sabot._math import Quaternion, Vector3
from sabot.viewer._poses import POSITION, ROTATION, STATE, ComponentRows, Floats, Poses, State
from sabot.viewer._soft_bodies import DrawnSoftBody, Shape

MOST_CONTACTS = 2000
STAGES = ("sync", "broad_phase", "narrow_phase", "islands", "solver", "integration", "write_back", "total")
UNIT_BOX, UNIT_SPHERE = 0, 1


@dataclass(frozen=True)
class Part:
    """How to draw a collider: a mesh, scaled and then moved by `offset` on its Transform's axes."""

    path: str
    name: str
    mesh: int
    offset: Vector3
    scale: Vector3
    is_trigger: bool
    color: int
    """Parts of one body share this number."""
    deforms: bool = False
    """Then it is a soft body, and each frame has its vertices."""


@dataclass(frozen=True)
class Frame:
    time: float
    step: int
    poses: Poses
    """A part has its collider's row."""
    contacts: Floats
    """A point and a normal in each row."""
    joints: Floats
    """Four points in each row: the body, its anchor, the connected anchor and the connected body."""
    profile: dict[str, float]
    shapes: list[Shape]


class DrawnWorld:
    def __init__(self, world: World) -> None:
        self.world = world
        self.colliders = ComponentRows(world, Collider, SoftBody)
        self.parts: list[Part] = []
        self.meshes = [meshgen.box(), meshgen.sphere(0.5, 20, 12)]
        self.scans = 0
        self._mesh_numbers: dict[object, int] = {}
        self._colors: dict[int, int] = {}
        self._joints: list[Joint | ArticulationBody] = []
        self._wheels: list[tuple[int, WheelCollider]] = []
        self._soft_bodies: dict[int, DrawnSoftBody] = {}
        self._counts_at_scan: object = None

    def scan(self) -> None:
        for collider in self.colliders.scan():
            if isinstance(collider, SoftBody):
                self._add_soft_body(collider)
            else:
                self.parts.append(self._part(collider))
        wheels = self.world.find_components(WheelCollider, include_inactive=True)
        self._wheels = [(self.colliders.row_of(wheel), wheel) for wheel in wheels]
        links = [link for link in self.world.find_components(ArticulationBody) if not link.is_root]
        self._joints = [*self.world.find_components(Joint), *links]
        self.scans += 1

    def reshape(self) -> None:
        """Catches up with new names and sizes, which nothing announces."""
        for row, collider in enumerate(self.colliders.components):
            if collider and not self.parts[row].deforms:
                self.parts[row] = self._part(collider)
        self.scan()

    def frame(self) -> Frame:
        self._renew_soft_bodies()
        poses = self.colliders.poses()
        # Searching the world in every step would be slow.
        if self._counts_at_scan != self._counts(poses):
            self.scan()
            poses = self.colliders.poses()
            self._counts_at_scan = self._counts(poses)
        for row, wheel in self._wheels:
            if (pose := poses.of(row))[STATE]:
                pose[POSITION], pose[ROTATION] = wheel.get_world_pose()
        shapes = self._pose_soft_bodies(poses)
        contacts = self.world.events().contacts
        contacts = contacts[:: len(contacts) // MOST_CONTACTS + 1]
        last_step = self.world.last_step
        return Frame(
            time=self.world.time,
            step=self.world.step_count,
            poses=poses,
            contacts=np.hstack([contacts["point"], contacts["normal"]]),
            joints=np.array([_joint_points(joint) for joint in self._joints if joint], np.float32),
            profile={stage: round(getattr(last_step, stage), 7) for stage in STAGES},
            shapes=shapes,
        )

    def describe(self) -> dict[str, Any]:
        """What the page needs besides frames."""
        return {
            "meshes": [
                {"vertices": mesh.vertices, "normals": mesh.normals, "triangles": mesh.triangles}
                for mesh in self.meshes
            ],
            "parts": [
                [part.path, part.mesh, part.offset, part.scale, part.is_trigger, part.color, part.deforms]
                for part in self.parts
            ],
            "stepSeconds": self.world.fixed_delta_time,
        }

    def _counts(self, poses: Poses) -> object:
        """What replaces something shows in the second number."""
        return self.world.counts, np.count_nonzero(poses.values[:, STATE])

    def _add_soft_body(self, body: SoftBody) -> None:
        row = len(self.parts)
        self._soft_bodies[row] = DrawnSoftBody(body, row)
        color = self._colors.setdefault(body.id, len(self._colors))
        path, name = body.game_object.path, body.game_object.name
        self.parts.append(
            Part(path, name, len(self.meshes), Vector3(0, 0, 0), Vector3(1, 1, 1), False, color, True)
        )
        self.meshes.append(self._soft_bodies[row].mesh)

    def _renew_soft_bodies(self) -> None:
        """A soft body with another mesh becomes a new part, so that earlier frames can still be drawn."""
        for row, drawn in list(self._soft_bodies.items()):
            if not drawn.body or drawn.is_outdated:
                del self._soft_bodies[row]
                self.colliders.forget(drawn.body)
                self._counts_at_scan = None

    def _pose_soft_bodies(self, poses: Poses) -> list[Shape]:
        shapes = []
        for row, drawn in self._soft_bodies.items():
            body, pose = drawn.body, poses.of(row)
            pose[:] = (0, 0, 0, 0, 0, 0, 1, State.ABSENT)
            if body.enabled and body.game_object.active_in_hierarchy and not drawn.mesh.empty:
                pose[POSITION], shape = drawn.middle_and_shape()
                pose[STATE] = State.ASLEEP if body.is_sleeping() else State.AWAKE
                shapes.append(shape)
        return shapes

    def _part(self, collider: Collider) -> Part:
        mesh, offset, scale = self._shape(collider)
        owner = body_of(collider) or collider
        color = self._colors.setdefault(owner.id, len(self._colors))
        game_object = collider.game_object
        return Part(game_object.path, game_object.name, mesh, offset, scale, collider.is_trigger, color)

    def _shape(self, collider: Collider) -> tuple[int, Vector3, Vector3]:
        """Boxes and spheres of any size share a mesh, so that each kind takes one draw call."""
        if isinstance(collider, BoxCollider | SphereCollider):
            transform = collider.transform
            stretch = [abs(factor) for factor in transform.lossy_scale]
            offset = collider.center
            if any(offset):
                offset = transform.inverse_transform_direction(
                    transform.transform_point(offset) - transform.position
                )
            if isinstance(collider, SphereCollider):
                return UNIT_SPHERE, offset, Vector3(*[2 * abs(collider.radius) * max(stretch)] * 3)
            return (
                UNIT_BOX,
                offset,
                Vector3(*(abs(a) * b for a, b in zip(collider.size, stretch, strict=True))),
            )
        mesh = _tyre(collider) if isinstance(collider, WheelCollider) else collider.to_mesh(world_space=False)
        return self._mesh_number(mesh), Vector3(0, 0, 0), Vector3(1, 1, 1)

    def _mesh_number(self, mesh: Mesh) -> int:
        # Rounding lets equal shapes at different poses match.
        key = ((mesh.vertices.round(5) + 0).tobytes(), mesh.triangles.tobytes())
        if key not in self._mesh_numbers:
            self._mesh_numbers[key] = len(self.meshes)
            self.meshes.append(mesh)
        return self._mesh_numbers[key]


def _tyre(wheel: WheelCollider) -> Mesh:
    """To physics a wheel has no width. It gets one here, and few enough sides to show its spin."""
    radius = max(wheel.radius * abs(wheel.transform.lossy_scale.y), 1e-3)
    return meshgen.transformed(
        meshgen.cylinder(radius, 0.6 * radius, 12), rotation=Quaternion.euler(0, 0, 90)
    )


def body_of(collider: Collider) -> Rigidbody | ArticulationBody | None:
    return collider.attached_rigidbody or collider.attached_articulation_body


def _joint_points(joint: Joint | ArticulationBody) -> list[Vector3]:
    other: Component | None
    if isinstance(joint, ArticulationBody):
        anchor, other, far = joint.anchor_position, joint.parent, joint.parent_anchor_position
    else:
        other = joint.connected_body or joint.connected_articulation_body
        anchor, far = joint.anchor, joint.connected_anchor
    own = joint.transform
    far = other.transform.transform_point(far) if other else far
    return [own.position, own.transform_point(anchor), far, other.transform.position if other else far]


def properties_of(collider: Collider | SoftBody, leave_out: tuple[str, ...] = ()) -> list[Any]:
    """For the inspector: the collider and what else moves it, each as a title and rows of text."""
    if not collider:
        return []
    components: list[Component] = [collider]
    if isinstance(collider, Collider) and (body := body_of(collider)):
        components = [body, collider, *body.game_object.get_components(Joint)]
    return [[type(each).__name__, list(_rows(each, leave_out))] for each in components]


def _rows(component: Component, leave_out: tuple[str, ...]) -> Any:
    for base in type(component).__mro__:
        for name, member in vars(base).items():
            if isinstance(member, property) and member.fset and name not in leave_out:
                try:
                    yield name, _text(getattr(component, name))
                except SabotError:
                    continue


def _text(value: object) -> str:
    if isinstance(value, Enum):
        return str(value.name).lower()
    if isinstance(value, float):
        return f"{value:z.4g}"
    if isinstance(value, Vector3 | Quaternion):
        return ", ".join(f"{round(number, 3):zg}" for number in value)
    return str(value)

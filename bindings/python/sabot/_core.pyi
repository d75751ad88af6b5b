# Written by bindings/codegen/renew.py. Do not edit.

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum, IntFlag
from math import inf
from os import PathLike
from typing import Any, SupportsIndex, TypeVar, final, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sabot._bodies import RigidbodyArray
from sabot._boxes import BroadPhaseView
from sabot._camera import Camera, Image
from sabot._events import ContactPoint, StepEvents
from sabot._hits import ControllerColliderHit, WheelHit, WheelPose
from sabot._ik import IkBone, IkResult
from sabot._layers import LayerMask
from sabot._math import Bounds, Quaternion, Vector3, VectorLike
from sabot._queries import (
    CullingPlane,
    HitVolumeHit,
    Penetration,
    RaycastHit,
    RaycastHits,
)
from sabot._robots import ArticulationArray
from sabot._snapshots import Difference
from sabot._soft import SoftPin
from sabot._statistics import ObjectCounts, StepProfile
from sabot._structs import Struct
from sabot.viewer import Viewer

_ComponentT = TypeVar("_ComponentT", bound=Component)

__version__: str

__all__ = [
    "ArticulationBody",
    "ArticulationDofLock",
    "ArticulationDrive",
    "ArticulationDriveAxis",
    "ArticulationDriveType",
    "ArticulationJointType",
    "BallJoint",
    "BoxCollider",
    "BroadPhase",
    "BroadPhaseScenario",
    "CapsuleCollider",
    "CharacterController",
    "CharacterJoint",
    "Collider",
    "Collision",
    "CollisionDetectionMode",
    "CollisionFlags",
    "CollisionObject",
    "Component",
    "ConeCollider",
    "ConfigurableJoint",
    "ConfigurableJointMotion",
    "ConstantForce",
    "CylinderCollider",
    "EventFlags",
    "FixedJoint",
    "ForceMode",
    "GameObject",
    "HeightField",
    "HingeJoint",
    "IkApply",
    "IkChain",
    "Joint",
    "JointCoupling",
    "JointDrive",
    "JointLimits",
    "JointMotor",
    "JointProjectionMode",
    "JointSpring",
    "Listener",
    "Mesh",
    "MeshCollider",
    "MeshFilter",
    "PhysicsMaterial",
    "PhysicsMaterialCombine",
    "PrimitiveType",
    "QueryTriggerInteraction",
    "RTree",
    "Rigidbody",
    "RigidbodyConstraints",
    "RigidbodyInterpolation",
    "RollbackBuffer",
    "RotationDriveMode",
    "SimulationMode",
    "SliderJoint",
    "Snapshot",
    "SoftBody",
    "SoftJointLimit",
    "SoftJointLimitSpring",
    "SphereCollider",
    "SpringJoint",
    "TerrainCollider",
    "Transform",
    "UpdateHelper",
    "WheelCollider",
    "WheelFrictionCurve",
    "World",
]

def vector_angle(a: VectorLike, b: VectorLike) -> float: ...
def vector_lerp(a: VectorLike, b: VectorLike, t: float) -> Vector3: ...
def vector_slerp(a: VectorLike, b: VectorLike, t: float) -> Vector3: ...
def signed_angle(a: VectorLike, b: VectorLike, axis: VectorLike) -> float: ...
def project(vector: VectorLike, normal: VectorLike) -> Vector3: ...
def project_on_plane(vector: VectorLike, normal: VectorLike) -> Vector3: ...
def reflect(vector: VectorLike, unit_normal: VectorLike) -> Vector3: ...
def clamp_magnitude(vector: VectorLike, max_length: float) -> Vector3: ...
def move_towards(current: VectorLike, target: VectorLike, max_distance: float) -> Vector3: ...
def angle_axis(degrees: float, axis: VectorLike) -> Quaternion: ...
def euler(degrees: VectorLike) -> Quaternion: ...
def from_to_rotation(start: VectorLike, end: VectorLike) -> Quaternion: ...
def look_rotation(forward: VectorLike, upwards: VectorLike) -> Quaternion: ...
def euler_angles(rotation: VectorLike) -> Vector3: ...
def degrees_of(rotation: VectorLike) -> float: ...
def axis_of(rotation: VectorLike) -> Vector3: ...
def combine_rotations(rotation: VectorLike, first: VectorLike) -> Quaternion: ...
def rotate(rotation: VectorLike, vector: VectorLike) -> Vector3: ...
def angle(a: VectorLike, b: VectorLike) -> float: ...
def lerp(a: VectorLike, b: VectorLike, t: float) -> Quaternion: ...
def slerp(a: VectorLike, b: VectorLike, t: float) -> Quaternion: ...
def slerp_unclamped(a: VectorLike, b: VectorLike, t: float) -> Quaternion: ...
def rotate_towards(current: VectorLike, target: VectorLike, max_degrees: float) -> Quaternion: ...
def from_euler(rows: NDArray[np.float32]) -> NDArray[np.float32]: ...
def to_euler(rows: NDArray[np.float32]) -> NDArray[np.float32]: ...
def from_roll_pitch_yaw(rows: NDArray[np.float32]) -> NDArray[np.float32]: ...
def to_roll_pitch_yaw(rows: NDArray[np.float32]) -> NDArray[np.float32]: ...
def trs(rows: NDArray[np.float32]) -> NDArray[np.float32]: ...
def decompose_matrices(rows: NDArray[np.float32]) -> NDArray[np.float32]: ...
@final
class Mesh:
    """An immutable triangle mesh, which any number of worlds can share."""
    def __init__(self, vertices: ArrayLike = (), triangles: ArrayLike = (), normals: ArrayLike = (), tangents: ArrayLike = (), uvs: ArrayLike = (), colors: ArrayLike = ()) -> None:
        """Copies arrays of shape (n, 3) and (m, 3), and any others that drawing needs. Triangles are clockwise seen from the front."""
    @property
    def vertices(self) -> NDArray[np.float32]:
        """Positions in metres, as a read-only (n, 3) array."""
    @property
    def triangles(self) -> NDArray[np.uint32]:
        """Vertex indices, as a read-only (m, 3) array."""
    @property
    def normals(self) -> NDArray[np.float32]:
        """An (n, 3) array. It is read-only, and has no rows if the mesh has none."""
    @property
    def tangents(self) -> NDArray[np.float32]:
        """An (n, 4) array, as in Unity. It is read-only, and has no rows if the mesh has none."""
    @property
    def uvs(self) -> NDArray[np.float32]:
        """An (n, 2) array. It is read-only, and has no rows if the mesh has none."""
    @property
    def colors(self) -> NDArray[np.float32]:
        """An (n, 4) array of RGBA from 0 to 1. It is read-only, and has no rows if the mesh has none."""
    @property
    def bounds(self) -> Bounds:
        """The box around the vertices."""
    @property
    def empty(self) -> bool:
        """Whether there are no vertices."""

@final
class PhysicsMaterial:
    """Friction and bounce. An edit reaches every collider that uses the material."""
    def __init__(self, *, name: str = '', dynamic_friction: float = 0.6, static_friction: float = 0.6, bounciness: float = 0.0, friction_combine: PhysicsMaterialCombine = PhysicsMaterialCombine.AVERAGE, bounce_combine: PhysicsMaterialCombine = PhysicsMaterialCombine.AVERAGE, rolling_friction: float = 0.0) -> None:
        """Every property is also a keyword."""
    @property
    def name(self) -> str:
        """A label for the caller's own use. Default: ''."""
    @name.setter
    def name(self, value: str) -> None: ...
    @property
    def dynamic_friction(self) -> float:
        """Coefficient of friction while sliding. Default: 0.6."""
    @dynamic_friction.setter
    def dynamic_friction(self, value: float) -> None: ...
    @property
    def static_friction(self) -> float:
        """Coefficient of friction at rest. Default: 0.6."""
    @static_friction.setter
    def static_friction(self, value: float) -> None: ...
    @property
    def bounciness(self) -> float:
        """Parting speed over closing speed. Default: 0.0."""
    @bounciness.setter
    def bounciness(self, value: float) -> None: ...
    @property
    def friction_combine(self) -> PhysicsMaterialCombine:
        """How the frictions of two colliders become one. Default: PhysicsMaterialCombine.AVERAGE."""
    @friction_combine.setter
    def friction_combine(self, value: PhysicsMaterialCombine) -> None: ...
    @property
    def bounce_combine(self) -> PhysicsMaterialCombine:
        """How the bounciness of two colliders becomes one. Default: PhysicsMaterialCombine.AVERAGE."""
    @bounce_combine.setter
    def bounce_combine(self, value: PhysicsMaterialCombine) -> None: ...
    @property
    def rolling_friction(self) -> float:
        """The torque that resists rolling, over the load, in metres. It combines as friction does. Default: 0.0."""
    @rolling_friction.setter
    def rolling_friction(self, value: float) -> None: ...
    def clone(self) -> PhysicsMaterial:
        """A separate material with the same values."""

class PhysicsMaterialCombine(IntEnum):
    """A pair uses the first of maximum, multiply, minimum and average that either side asks for."""
    AVERAGE = 0
    MULTIPLY = 1
    MINIMUM = 2
    MAXIMUM = 3

@final
class HeightField:
    """An immutable grid of heights, which any number of worlds can share."""
    def __init__(self, heights: ArrayLike | None = None, holes: ArrayLike | None = None) -> None:
        """Copies heights[z, x], and holes[z, x], which is true for each cell that is missing."""
    @property
    def heights(self) -> NDArray[np.float32]:
        """As a read-only array of rows along Z and columns along X."""
    @property
    def holes(self) -> NDArray[np.bool_] | None:
        """One flag per cell, or None if there are no holes."""
    @property
    def empty(self) -> bool:
        """Whether there are no heights."""

def box(size: VectorLike = (1.0, 1.0, 1.0), segments: int = 1) -> Mesh:
    """A box, with `segments` along each edge."""
def sphere(radius: float = 0.5, segments: int = 24, rings: int = 16) -> Mesh:
    """A sphere with `segments` around Y and `rings` from pole to pole."""
def icosphere(radius: float = 0.5, subdivisions: int = 2) -> Mesh:
    """A sphere of 20 even triangles, times four for each subdivision."""
def capsule(radius: float = 0.5, height: float = 2.0, segments: int = 24, rings: int = 8) -> Mesh:
    """A capsule along Y. The height includes the caps, which have `rings` each."""
def cylinder(radius: float = 0.5, height: float = 2.0, segments: int = 20) -> Mesh:
    """A cylinder along Y."""
def cone(radius: float = 0.5, height: float = 1.0, segments: int = 20) -> Mesh:
    """A cone with its tip up."""
def pyramid(size: VectorLike = (1.0, 1.0, 1.0)) -> Mesh:
    """A pyramid with a rectangular base and its tip up."""
def tube(radius: float = 0.5, inner_radius: float = 0.25, height: float = 2.0, segments: int = 20) -> Mesh:
    """A hollow cylinder along Y."""
def torus(major_radius: float = 0.375, minor_radius: float = 0.125, segments: int = 24, rings: int = 12) -> Mesh:
    """A ring with `segments` around Y and `rings` around its cross-section."""
def plane(width: float = 10.0, length: float = 10.0, width_segments: int = 10, length_segments: int = 10) -> Mesh:
    """A grid that faces +Y, with its width along X."""
def quad(width: float = 1.0, height: float = 1.0) -> Mesh:
    """A rectangle that faces -Z."""
def height_field(field: HeightField, size: VectorLike) -> Mesh: ...
def load_obj(path: Any, axes: str, scale: float, geometry_only: bool) -> tuple[list[Any], list[Any], list[Any]]: ...
def load_model(path: Any, axes: str, scale: float, geometry_only: bool) -> tuple[list[Any], list[Any], list[Any]]: ...
def from_polygons(vertices: Any, indices: Any, sizes: Any, axes: str, scale: float, geometry_only: bool) -> Mesh: ...
def save_obj(model: Any, path: Any, axes: str, scale: float, geometry_only: bool) -> None: ...
def save_glb(model: Any, path: Any) -> None: ...
def save_animated_glb(model: Any, times: Any, nodes: Any, path: Any) -> None: ...
def weld(mesh: Mesh, tolerance: float = 0.0) -> Mesh:
    """Merges the vertices that lie within `tolerance`. Of the attributes, only colours stay."""
def recompute_normals(mesh: Mesh, smoothing_angle: float = 60.0) -> Mesh:
    """Smooths over edges that bend by up to that many degrees. A mesh with UVs gets tangents too."""
def double_sided(mesh: Mesh) -> Mesh:
    """Adds a back to every triangle."""
def transformed(mesh: Mesh, position: VectorLike = (0, 0, 0), rotation: VectorLike = (0, 0, 0, 1), scale: VectorLike = (1, 1, 1)) -> Mesh:
    """Scales, then rotates, then moves. A mirroring scale keeps the faces outward."""
def combine(meshes: list[Mesh] | tuple[Mesh, ...]) -> Mesh:
    """One mesh of several."""
def area(mesh: Mesh) -> float:
    """The area of all triangles."""
def volume(mesh: Mesh) -> float:
    """Meaningful only for a watertight mesh, and negative for one that is inside out."""
def edges(mesh: Mesh, min_angle: float = 0.0) -> NDArray[np.float32]:
    """The ends of each edge that bends by at least that many degrees, as an (n, 2, 3) array."""
def convex_hull(mesh: Mesh, max_vertices: int = 128) -> Mesh:
    """Beyond `max_vertices` (0 for no limit), the vertices that stand out least are dropped."""
def inertia(mesh: Mesh, mass: float) -> tuple[Vector3, list[Vector3], Vector3, Quaternion]: ...
def watertightness(mesh: Mesh) -> tuple[bool, bool, int, int, int, int, int]: ...
def fit_box(mesh: Mesh) -> tuple[Vector3, Quaternion, Vector3]: ...
def fit_sphere(mesh: Mesh) -> tuple[Vector3, float]: ...
def fit_capsule(mesh: Mesh) -> tuple[Vector3, Quaternion, float, float]: ...
def deviation(mesh: Mesh, parts: list[Mesh] | tuple[Mesh, ...]) -> tuple[float, float]: ...
def decompose(mesh: Mesh, max_parts: int = 32, max_vertices: int = 64, resolution: int = 64, tolerance: float = 0.002, progress: Callable[[float], object] | None = None) -> list[Mesh]:
    """Convex parts that together cover the mesh. `progress` is called with a share that rises to 1."""
class JointSpring(Struct):
    """A damped spring and where it rests."""
    def __init__(self, spring: float = 0.0, damper: float = 0.0, target_position: float = 0.0) -> None:
        """Fields that are left out take their defaults."""
    @property
    def spring(self) -> float:
        """Torque per radian, or force per metre."""
    @property
    def damper(self) -> float:
        """Torque per rad/s, or force per m/s."""
    @property
    def target_position(self) -> float:
        """Where it rests: degrees for a hinge, metres for a slider, a share of the travel for a wheel."""

class WheelFrictionCurve(Struct):
    """A tyre's force over its load: it rises with slip to the extremum, then eases to the asymptote."""
    def __init__(self, extremum_slip: float = 0.4, extremum_value: float = 1.0, asymptote_slip: float = 0.8, asymptote_value: float = 0.5, stiffness: float = 1.0) -> None:
        """Fields that are left out take their defaults."""
    @property
    def extremum_slip(self) -> float:
        """The slip at which the tyre grips best."""
    @property
    def extremum_value(self) -> float:
        """The force over the load at that slip."""
    @property
    def asymptote_slip(self) -> float:
        """The slip from which the grip changes no more."""
    @property
    def asymptote_value(self) -> float:
        """The force over the load from that slip on."""
    @property
    def stiffness(self) -> float:
        """Multiplies both values."""

class JointLimits(Struct):
    """The range of a hinge or a slider."""
    def __init__(self, min: float = 0.0, max: float = 0.0, bounciness: float = 0.0, bounce_min_velocity: float = 0.2, contact_distance: float = 0.0) -> None:
        """Fields that are left out take their defaults."""
    @property
    def min(self) -> float:
        """The lower end, in degrees, or in metres for a slider."""
    @property
    def max(self) -> float:
        """The upper end, in degrees, or in metres for a slider."""
    @property
    def bounciness(self) -> float:
        """Speed away from an end over speed toward it."""
    @property
    def bounce_min_velocity(self) -> float:
        """The least speed that bounces, in rad/s, or in m/s for a slider."""
    @property
    def contact_distance(self) -> float:
        """Has no effect: limits are always watched."""

class JointMotor(Struct):
    """Drives a hinge or a slider at a speed."""
    def __init__(self, target_velocity: float = 0.0, force: float = 0.0, free_spin: bool = False) -> None:
        """Fields that are left out take their defaults."""
    @property
    def target_velocity(self) -> float:
        """In degrees per second, or in m/s for a slider."""
    @property
    def force(self) -> float:
        """The most torque that the motor gives, in newton metres, or force for a slider."""
    @property
    def free_spin(self) -> bool:
        """Whether the motor never brakes."""

class SoftJointLimit(Struct):
    """One end of a joint's range."""
    def __init__(self, limit: float = 0.0, bounciness: float = 0.0, contact_distance: float = 0.0) -> None:
        """Fields that are left out take their defaults."""
    @property
    def limit(self) -> float:
        """In degrees, or in metres for a linear limit."""
    @property
    def bounciness(self) -> float:
        """Speed away from a hard limit over speed toward it."""
    @property
    def contact_distance(self) -> float:
        """Has no effect: limits are always watched."""

class SoftJointLimitSpring(Struct):
    """Makes a joint's limits soft."""
    def __init__(self, spring: float = 0.0, damper: float = 0.0) -> None:
        """Fields that are left out take their defaults."""
    @property
    def spring(self) -> float:
        """Force per metre, or torque per radian, beyond the limit. 0 makes the limit hard."""
    @property
    def damper(self) -> float:
        """Force per m/s, or torque per rad/s, beyond a soft limit."""

class JointDrive(Struct):
    """Pulls a ConfigurableJoint toward its targets."""
    def __init__(self, position_spring: float = 0.0, position_damper: float = 0.0, maximum_force: float = 3.4028235e+38, use_acceleration: bool = False) -> None:
        """Fields that are left out take their defaults."""
    @property
    def position_spring(self) -> float:
        """Force per metre, or torque per radian, from the target."""
    @property
    def position_damper(self) -> float:
        """Force per m/s, or torque per rad/s, from the target velocity."""
    @property
    def maximum_force(self) -> float:
        """Cap on the force or torque along each axis."""
    @property
    def use_acceleration(self) -> bool:
        """Whether spring and damper give an acceleration, whatever the masses."""

class ArticulationDriveType(IntEnum):
    """What an ArticulationDrive makes of its fields."""
    FORCE = 0
    ACCELERATION = 1
    TARGET = 2
    VELOCITY = 3

class ArticulationDrive(Struct):
    """The limits and the motor of one axis of a link."""
    def __init__(self, lower_limit: float = 0.0, upper_limit: float = 0.0, stiffness: float = 0.0, damping: float = 0.0, force_limit: float = 3.4028235e+38, target: float = 0.0, target_velocity: float = 0.0, drive_type: ArticulationDriveType = ArticulationDriveType.FORCE) -> None:
        """Fields that are left out take their defaults."""
    @property
    def lower_limit(self) -> float:
        """In degrees, or in metres for a prismatic joint. It counts only on an axis with limited motion."""
    @property
    def upper_limit(self) -> float:
        """The other end of the range."""
    @property
    def stiffness(self) -> float:
        """Torque per radian, or force per metre, from the target."""
    @property
    def damping(self) -> float:
        """Torque per rad/s, or force per m/s, from the target velocity."""
    @property
    def force_limit(self) -> float:
        """The most torque or force that the drive gives."""
    @property
    def target(self) -> float:
        """In degrees or metres."""
    @property
    def target_velocity(self) -> float:
        """In degrees or metres per second."""
    @property
    def drive_type(self) -> ArticulationDriveType:
        """What stiffness and damping give, or which target to follow without them."""

class Component:
    """A part of a GameObject."""
    @property
    def world(self) -> World:
        """The world that this belongs to, or belonged to."""
    @property
    def id(self) -> int:
        """Tells the objects and components of one world apart. A Transform has its object's."""
    @property
    def alive(self) -> bool:
        """False once this is destroyed; using it then raises DeadHandleError."""
    def __bool__(self) -> bool:
        """As in Unity, whatever is destroyed is false."""
    @property
    def game_object(self) -> GameObject:
        """The object that carries this component."""
    @property
    def transform(self) -> Transform:
        """That object's Transform."""
    def destroy(self) -> None:
        """Removes the component at once. A Transform goes only with its object."""

class CollisionObject(Component):
    """What rigidbodies and colliders have in common."""
    @property
    def bounds(self) -> Bounds:
        """World bounds of a collider, or of all those of a body. With nothing enabled, the object's position."""
    def closest_point_on_bounds(self, point: VectorLike) -> Vector3:
        """The point of `bounds` that is nearest to `point`."""

class Collider(CollisionObject):
    """A shape that things collide with. It is static unless a Rigidbody is on its object or an ancestor."""
    @property
    def enabled(self) -> bool:
        """Off, the collider touches nothing and adds nothing to its body's inertia. Default: True."""
    @enabled.setter
    def enabled(self, value: bool) -> None: ...
    @property
    def is_trigger(self) -> bool:
        """A trigger blocks nothing and adds nothing to its body's inertia. Default: False."""
    @is_trigger.setter
    def is_trigger(self, value: bool) -> None: ...
    @property
    def contact_offset(self) -> float:
        """Contacts begin at the sum of two colliders' offsets, in metres. Starts as the world's default."""
    @contact_offset.setter
    def contact_offset(self, value: float) -> None: ...
    @property
    def include_layers(self) -> LayerMask:
        """Layers to touch even if the collision matrix says not to. Default: 0."""
    @include_layers.setter
    def include_layers(self, value: int) -> None: ...
    @property
    def exclude_layers(self) -> LayerMask:
        """Layers never to touch. It wins over include_layers. Default: 0."""
    @exclude_layers.setter
    def exclude_layers(self, value: int) -> None: ...
    @property
    def layer_override_priority(self) -> int:
        """When the overrides of two colliders disagree the higher priority wins, and a tie means no contact. Default: 0."""
    @layer_override_priority.setter
    def layer_override_priority(self, value: int) -> None: ...
    @property
    def material(self) -> PhysicsMaterial | None:
        """Friction and bounce, shared with the material's other users like Unity's sharedMaterial. Default: None."""
    @material.setter
    def material(self, value: PhysicsMaterial | None) -> None: ...
    @property
    def attached_rigidbody(self) -> Rigidbody | None:
        """The nearest body on this object or above it, if that is a Rigidbody."""
    @property
    def attached_articulation_body(self) -> ArticulationBody | None:
        """The nearest body on this object or above it, if that is a link."""
    def raycast(self, origin: VectorLike, direction: VectorLike, max_distance: float = inf) -> RaycastHit | None:
        """Casts a ray at this collider alone, whatever its layer."""
    def closest_point(self, point: VectorLike) -> Vector3:
        """The nearest point of the shape, or `point` itself if that is inside or the collider is disabled. It is an error for a terrain or a mesh that is not convex."""
    def to_mesh(self, world_space: bool = True) -> Mesh:
        """The shape as physics sees it, with normals, whether or not the collider is enabled. Outside world space it is scaled already, and needs only the Transform's position and rotation."""
    def wireframe(self, world_space: bool = True) -> NDArray[np.float32]:
        """The ends of the lines with which an editor would show that shape, as an (n, 2, 3) array."""

class Joint(Component):
    """Ties the Rigidbody of its object, which it adds if need be, to another or to the world."""
    @property
    def connected_body(self) -> Rigidbody | None:
        """What the joint ties its object to; nothing means the world. Changing it takes the rest pose afresh. Default: None."""
    @connected_body.setter
    def connected_body(self, value: Rigidbody | None) -> None: ...
    @property
    def anchor(self) -> Vector3:
        """Where the joint holds its own object, in that object's scaled frame. Default: (0.0, 0.0, 0.0)."""
    @anchor.setter
    def anchor(self, value: VectorLike) -> None: ...
    @property
    def axis(self) -> Vector3:
        """The joint's X axis, on its own object's axes. Any length but zero. Default: (1.0, 0.0, 0.0)."""
    @axis.setter
    def axis(self, value: VectorLike) -> None: ...
    @property
    def connected_anchor(self) -> Vector3:
        """In the connected body's scaled frame, or the world's. Setting it turns auto_configure_connected_anchor off."""
    @connected_anchor.setter
    def connected_anchor(self, value: VectorLike) -> None: ...
    @property
    def auto_configure_connected_anchor(self) -> bool:
        """Whether the connected anchor is put where the anchor is. On until a connected anchor is given."""
    @auto_configure_connected_anchor.setter
    def auto_configure_connected_anchor(self, value: bool) -> None: ...
    @property
    def rest_rotation(self) -> Quaternion:
        """The object's rotation, relative to the connected body, at which all angles are zero. At first the present one."""
    @rest_rotation.setter
    def rest_rotation(self, value: VectorLike) -> None: ...
    @property
    def connected_articulation_body(self) -> ArticulationBody | None:
        """A link to be tied to, in place of a connected_body. Default: None."""
    @connected_articulation_body.setter
    def connected_articulation_body(self, value: ArticulationBody | None) -> None: ...
    @property
    def break_force(self) -> float:
        """The joint breaks in a step that takes more force than this, in newtons. Default: inf."""
    @break_force.setter
    def break_force(self, value: float) -> None: ...
    @property
    def break_torque(self) -> float:
        """The joint breaks in a step that takes more torque than this, in newton metres. Default: inf."""
    @break_torque.setter
    def break_torque(self, value: float) -> None: ...
    @property
    def enable_collision(self) -> bool:
        """Whether the two bodies collide with each other. Default: False."""
    @enable_collision.setter
    def enable_collision(self, value: bool) -> None: ...
    @property
    def enable_preprocessing(self) -> bool:
        """Has no effect. Default: True."""
    @enable_preprocessing.setter
    def enable_preprocessing(self, value: bool) -> None: ...
    @property
    def mass_scale(self) -> float:
        """Multiplies the object's inverse mass and inertia, for this joint only. Default: 1.0."""
    @mass_scale.setter
    def mass_scale(self, value: float) -> None: ...
    @property
    def connected_mass_scale(self) -> float:
        """Multiplies the connected body's inverse mass and inertia, for this joint only. Default: 1.0."""
    @connected_mass_scale.setter
    def connected_mass_scale(self, value: float) -> None: ...
    @property
    def current_force(self) -> Vector3:
        """The force on the joint's own object in the last step in which it was awake, in newtons on world axes."""
    @property
    def current_torque(self) -> Vector3:
        """The torque on that object about the anchor, in newton metres on world axes."""

@final
class Transform(Component):
    """An object's place in the hierarchy and in space. Edits reach physics at the next step, as a teleport."""
    @property
    def local_position(self) -> Vector3:
        """Position in the parent's scaled frame. Default: (0.0, 0.0, 0.0)."""
    @local_position.setter
    def local_position(self, value: VectorLike) -> None: ...
    @property
    def local_rotation(self) -> Quaternion:
        """Rotation relative to the parent. Default: (0.0, 0.0, 0.0, 1.0)."""
    @local_rotation.setter
    def local_rotation(self, value: VectorLike) -> None: ...
    @property
    def local_scale(self) -> Vector3:
        """Scale along the object's own axes. A negative component mirrors. Default: (1.0, 1.0, 1.0)."""
    @local_scale.setter
    def local_scale(self, value: VectorLike) -> None: ...
    @property
    def local_euler_angles(self) -> Vector3:
        """The local rotation in degrees, applied about Z, then X, then Y. Default: (0.0, 0.0, 0.0)."""
    @local_euler_angles.setter
    def local_euler_angles(self, value: VectorLike) -> None: ...
    @property
    def position(self) -> Vector3:
        """Position in the world, in metres. Default: (0.0, 0.0, 0.0)."""
    @position.setter
    def position(self, value: VectorLike) -> None: ...
    @property
    def rotation(self) -> Quaternion:
        """Rotation in the world. Default: (0.0, 0.0, 0.0, 1.0)."""
    @rotation.setter
    def rotation(self, value: VectorLike) -> None: ...
    @property
    def euler_angles(self) -> Vector3:
        """The world rotation in degrees, applied about Z, then X, then Y. Default: (0.0, 0.0, 0.0)."""
    @euler_angles.setter
    def euler_angles(self, value: VectorLike) -> None: ...
    @property
    def lossy_scale(self) -> Vector3:
        """The scale in the world, leaving out the shear that a rotated child of a stretched parent has."""
    @property
    def right(self) -> Vector3:
        """The object's X axis in the world."""
    @property
    def up(self) -> Vector3:
        """The object's Y axis in the world."""
    @property
    def forward(self) -> Vector3:
        """The object's Z axis in the world."""
    def transform_point(self, point: VectorLike) -> Vector3:
        """From local to world space."""
    def inverse_transform_point(self, point: VectorLike) -> Vector3:
        """From world to local space."""
    def transform_direction(self, direction: VectorLike) -> Vector3:
        """Rotates from local to world axes."""
    def inverse_transform_direction(self, direction: VectorLike) -> Vector3:
        """Rotates from world to local axes."""
    @property
    def parent(self) -> Transform | None:
        """None for a root. Setting it keeps the pose in the world."""
    @parent.setter
    def parent(self, value: Transform | GameObject | None) -> None: ...
    def set_parent(self, parent: Transform | GameObject | None, world_position_stays: bool = True) -> None:
        """Makes this the last child of `parent`, or without one the last root. Keeps the world pose and scale if `world_position_stays`, else the local ones. A cycle is an error."""
    @property
    def root(self) -> Transform:
        """The topmost ancestor, or this if it has no parent."""
    @property
    def child_count(self) -> int:
        """How many children there are, active or not."""
    @property
    def children(self) -> list[Transform]:
        """A new list of the children, active or not."""
    def find(self, path: str) -> Transform | None:
        """The descendant at a path of names such as 'Arm/Hand', active or not, if there is one."""

@final
class Rigidbody(CollisionObject):
    """Puts its object, and the colliders on and under it, in the control of physics."""
    @property
    def mass(self) -> float:
        """Mass in kilograms. Colliders never change it. Default: 1.0."""
    @mass.setter
    def mass(self, value: float) -> None: ...
    @property
    def linear_damping(self) -> float:
        """Each step multiplies the velocity by max(0, 1 - damping * step), in 1/s. Default: 0.0."""
    @linear_damping.setter
    def linear_damping(self, value: float) -> None: ...
    @property
    def angular_damping(self) -> float:
        """Each step multiplies the angular velocity by max(0, 1 - damping * step), in 1/s. Default: 0.05."""
    @angular_damping.setter
    def angular_damping(self, value: float) -> None: ...
    @property
    def use_gravity(self) -> bool:
        """Whether the world's gravity acts on the body. Default: True."""
    @use_gravity.setter
    def use_gravity(self, value: bool) -> None: ...
    @property
    def is_kinematic(self) -> bool:
        """A kinematic body moves only as it is told to, and pushes others as an infinite mass. Default: False."""
    @is_kinematic.setter
    def is_kinematic(self, value: bool) -> None: ...
    @property
    def constraints(self) -> RigidbodyConstraints:
        """Frozen axes: the world's for position, the body's inertia axes for rotation. Default: RigidbodyConstraints.NONE."""
    @constraints.setter
    def constraints(self, value: RigidbodyConstraints) -> None: ...
    @property
    def detect_collisions(self) -> bool:
        """Off, the body keeps moving but touches nothing. Default: True."""
    @detect_collisions.setter
    def detect_collisions(self, value: bool) -> None: ...
    @property
    def max_linear_velocity(self) -> float:
        """Cap on speed before contacts are solved, in m/s. Default: 1e+16."""
    @max_linear_velocity.setter
    def max_linear_velocity(self, value: float) -> None: ...
    @property
    def max_angular_velocity(self) -> float:
        """Cap on angular speed before contacts are solved, in rad/s. Starts as the world's default."""
    @max_angular_velocity.setter
    def max_angular_velocity(self, value: float) -> None: ...
    @property
    def max_depenetration_velocity(self) -> float:
        """Fastest that an overlap is pushed apart, in m/s. Starts as the world's default."""
    @max_depenetration_velocity.setter
    def max_depenetration_velocity(self, value: float) -> None: ...
    @property
    def sleep_threshold(self) -> float:
        """Kinetic energy per mass under which the body may sleep, in J/kg; 0 prevents it. Starts as the world's."""
    @sleep_threshold.setter
    def sleep_threshold(self, value: float) -> None: ...
    @property
    def collision_detection_mode(self) -> CollisionDetectionMode:
        """How the body is kept from passing through thin things at speed. Default: CollisionDetectionMode.DISCRETE."""
    @collision_detection_mode.setter
    def collision_detection_mode(self, value: CollisionDetectionMode) -> None: ...
    @property
    def include_layers(self) -> LayerMask:
        """Added to the include_layers of each of the body's colliders. Default: 0."""
    @include_layers.setter
    def include_layers(self, value: int) -> None: ...
    @property
    def exclude_layers(self) -> LayerMask:
        """Added to the exclude_layers of each of the body's colliders. Default: 0."""
    @exclude_layers.setter
    def exclude_layers(self, value: int) -> None: ...
    @property
    def gravity(self) -> Vector3 | None:
        """Replaces the world's gravity for this body, in m/s^2. use_gravity still switches it. Default: None."""
    @gravity.setter
    def gravity(self, value: VectorLike | None) -> None: ...
    @property
    def interpolation(self) -> RigidbodyInterpolation:
        """Which pose the Transform shows after advance, between two steps. Default: RigidbodyInterpolation.NONE."""
    @interpolation.setter
    def interpolation(self, value: RigidbodyInterpolation) -> None: ...
    @property
    def collision_group(self) -> int:
        """Bodies of different groups never meet, unless one group is 0. It keeps copies of a scene apart. Default: 0."""
    @collision_group.setter
    def collision_group(self, value: int) -> None: ...
    @property
    def center_of_mass(self) -> Vector3:
        """In metres from the Transform, unscaled. Setting it turns automatic_center_of_mass off."""
    @center_of_mass.setter
    def center_of_mass(self, value: VectorLike) -> None: ...
    @property
    def inertia_tensor(self) -> Vector3:
        """Principal moments in kg m^2; 0 is infinite. Setting it turns automatic_inertia_tensor off."""
    @inertia_tensor.setter
    def inertia_tensor(self, value: VectorLike) -> None: ...
    @property
    def inertia_tensor_rotation(self) -> Quaternion:
        """The principal axes relative to the Transform. Setting it turns automatic_inertia_tensor off."""
    @inertia_tensor_rotation.setter
    def inertia_tensor_rotation(self, value: VectorLike) -> None: ...
    @property
    def automatic_center_of_mass(self) -> bool:
        """Whether the centre of mass follows the colliders. On until a centre is given."""
    @automatic_center_of_mass.setter
    def automatic_center_of_mass(self, value: bool) -> None: ...
    @property
    def automatic_inertia_tensor(self) -> bool:
        """Whether the inertia follows the colliders and the mass. On until a tensor is given."""
    @automatic_inertia_tensor.setter
    def automatic_inertia_tensor(self, value: bool) -> None: ...
    @property
    def freeze_rotation(self) -> bool:
        """Whether constraints freezes all three axes of rotation."""
    @freeze_rotation.setter
    def freeze_rotation(self, value: bool) -> None: ...
    @property
    def position(self) -> Vector3:
        """World position in metres, at first the Transform's. Setting it teleports the body."""
    @position.setter
    def position(self, value: VectorLike) -> None: ...
    @property
    def rotation(self) -> Quaternion:
        """World rotation, at first the Transform's. Setting it teleports the body."""
    @rotation.setter
    def rotation(self, value: VectorLike) -> None: ...
    @property
    def linear_velocity(self) -> Vector3:
        """Velocity of the centre of mass, in m/s. A kinematic body ignores a new value. Default: (0.0, 0.0, 0.0)."""
    @linear_velocity.setter
    def linear_velocity(self, value: VectorLike) -> None: ...
    @property
    def angular_velocity(self) -> Vector3:
        """On world axes, in rad/s. A kinematic body ignores a new value. Default: (0.0, 0.0, 0.0)."""
    @angular_velocity.setter
    def angular_velocity(self, value: VectorLike) -> None: ...
    @property
    def solver_iterations(self) -> int:
        """Solver effort for this body and all that it touches or is jointed to. Follows the world's default until set."""
    @solver_iterations.setter
    def solver_iterations(self, value: int) -> None: ...
    @property
    def world_center_of_mass(self) -> Vector3:
        """The centre of mass in world space."""
    def reset_center_of_mass(self) -> None:
        """Lets the centre of mass follow the colliders again."""
    def reset_inertia_tensor(self) -> None:
        """Lets the inertia follow the colliders and the mass again."""
    def get_point_velocity(self, point: VectorLike) -> Vector3:
        """The velocity of a point given in world space, in m/s."""
    def get_relative_point_velocity(self, point: VectorLike) -> Vector3:
        """The world velocity of a point given in the Transform's scaled frame, in m/s."""
    def add_force(self, force: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Pushes the centre of mass, in newtons for the default mode. Forces of all modes wait for the next step. Kinematic and inactive bodies ignore them."""
    def add_torque(self, torque: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Turns the body during the next step, in newton metres for the default mode."""
    def add_relative_force(self, force: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Like add_force, on the body's own axes."""
    def add_relative_torque(self, torque: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Like add_torque, on the body's own axes."""
    def add_force_at_position(self, force: VectorLike, position: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Like add_force at a point in the world, which also turns the body."""
    def get_accumulated_force(self) -> Vector3:
        """All the force that waits for the next step, in newtons."""
    def get_accumulated_torque(self) -> Vector3:
        """All the torque that waits for the next step, in newton metres."""
    def is_sleeping(self) -> bool:
        """Whether the body has come to rest and is not simulated."""
    def sleep(self) -> None:
        """Puts the body to sleep, and clears its velocities and waiting forces."""
    def wake_up(self) -> None:
        """Makes the body take part in the next step."""
    def add_explosion_force(self, force: float, position: VectorLike, radius: float, upwards_modifier: float = 0.0, mode: ForceMode = ForceMode.FORCE) -> None:
        """Pushes the nearest point of the surface away from `position`, by less the farther it is, down to nothing at `radius`. A radius of 0 gives the full force at any range. The push seems to come from `upwards_modifier` metres lower."""
    def move_position(self, position: VectorLike) -> None:
        """A kinematic body travels there during the next step, and pushes and carries what it touches. Any other is teleported."""
    def move_rotation(self, rotation: VectorLike) -> None:
        """Like move_position, for the rotation."""
    def move(self, position: VectorLike, rotation: VectorLike) -> None:
        """Both move_position and move_rotation."""
    def sweep_test(self, direction: VectorLike, max_distance: float = inf, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL) -> RaycastHit | None:
        """What the body's solid, convex colliders would hit first on a straight line, among what they collide with."""
    def sweep_test_all(self, direction: VectorLike, max_distance: float = inf, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL) -> list[RaycastHit]:
        """Like sweep_test, with a hit for each collider in the way, nearest first."""

class RigidbodyConstraints(IntFlag):
    """The axes on which a body is frozen."""
    NONE = 0
    FREEZE_POSITION_X = 2
    FREEZE_POSITION_Y = 4
    FREEZE_POSITION_Z = 8
    FREEZE_ROTATION_X = 16
    FREEZE_ROTATION_Y = 32
    FREEZE_ROTATION_Z = 64
    FREEZE_POSITION = 14
    FREEZE_ROTATION = 112
    FREEZE_ALL = 126

class CollisionDetectionMode(IntEnum):
    """How a body is kept from passing through thin things at speed."""
    DISCRETE = 0
    CONTINUOUS = 1
    CONTINUOUS_DYNAMIC = 2
    CONTINUOUS_SPECULATIVE = 3

class RigidbodyInterpolation(IntEnum):
    """Which pose a Transform shows between two steps."""
    NONE = 0
    INTERPOLATE = 1
    EXTRAPOLATE = 2

class ForceMode(IntEnum):
    """Whether a force is spread over the step or sudden, and whether mass resists it."""
    FORCE = 0
    IMPULSE = 1
    VELOCITY_CHANGE = 2
    ACCELERATION = 5

class QueryTriggerInteraction(IntEnum):
    """Whether a query reports triggers. The global setting is the world's queries_hit_triggers."""
    USE_GLOBAL = 0
    IGNORE = 1
    COLLIDE = 2

@final
class BoxCollider(Collider):
    """A box."""
    @property
    def center(self) -> Vector3:
        """Centre in the object's scaled frame. Default: (0.0, 0.0, 0.0)."""
    @center.setter
    def center(self, value: VectorLike) -> None: ...
    @property
    def size(self) -> Vector3:
        """Full lengths of the sides, before scale. Signs are ignored. Default: (1.0, 1.0, 1.0)."""
    @size.setter
    def size(self, value: VectorLike) -> None: ...

@final
class SphereCollider(Collider):
    """A sphere."""
    @property
    def center(self) -> Vector3:
        """Centre in the object's scaled frame. Default: (0.0, 0.0, 0.0)."""
    @center.setter
    def center(self, value: VectorLike) -> None: ...
    @property
    def radius(self) -> float:
        """Radius, which the largest component of the scale multiplies. Default: 0.5."""
    @radius.setter
    def radius(self, value: float) -> None: ...

@final
class CapsuleCollider(Collider):
    """A cylinder with a half sphere at each end."""
    @property
    def center(self) -> Vector3:
        """Centre in the object's scaled frame. Default: (0.0, 0.0, 0.0)."""
    @center.setter
    def center(self, value: VectorLike) -> None: ...
    @property
    def radius(self) -> float:
        """Radius, which the larger scale across the axis multiplies. Default: 0.5."""
    @radius.setter
    def radius(self, value: float) -> None: ...
    @property
    def height(self) -> float:
        """Length with both caps, which the scale along the axis multiplies. Default: 1.0."""
    @height.setter
    def height(self, value: float) -> None: ...
    @property
    def direction(self) -> int:
        """The axis: 0 for X, 1 for Y, 2 for Z. Default: 1."""
    @direction.setter
    def direction(self, value: int) -> None: ...

@final
class MeshCollider(Collider):
    """A mesh: hollow and one-sided, or its convex hull."""
    @property
    def mesh(self) -> Mesh:
        """The shape, in the object's scaled frame. An empty mesh touches nothing."""
    @mesh.setter
    def mesh(self, value: Mesh) -> None: ...
    @property
    def convex(self) -> bool:
        """Use the mesh's convex hull, as triggers and non-kinematic bodies must. Default: False."""
    @convex.setter
    def convex(self, value: bool) -> None: ...

@final
class CylinderCollider(Collider):
    """A cylinder with flat ends."""
    @property
    def center(self) -> Vector3:
        """Centre in the object's scaled frame. Default: (0.0, 0.0, 0.0)."""
    @center.setter
    def center(self, value: VectorLike) -> None: ...
    @property
    def radius(self) -> float:
        """Radius, which the larger scale across the axis multiplies. Default: 0.5."""
    @radius.setter
    def radius(self, value: float) -> None: ...
    @property
    def height(self) -> float:
        """Length, which the scale along the axis multiplies. Default: 2.0."""
    @height.setter
    def height(self, value: float) -> None: ...
    @property
    def direction(self) -> int:
        """The axis: 0 for X, 1 for Y, 2 for Z. Default: 1."""
    @direction.setter
    def direction(self, value: int) -> None: ...

@final
class ConeCollider(Collider):
    """A cone."""
    @property
    def center(self) -> Vector3:
        """The point halfway from base to tip, in the object's scaled frame. Default: (0.0, 0.0, 0.0)."""
    @center.setter
    def center(self, value: VectorLike) -> None: ...
    @property
    def radius(self) -> float:
        """Radius of the base, which the larger scale across the axis multiplies. Default: 0.5."""
    @radius.setter
    def radius(self, value: float) -> None: ...
    @property
    def height(self) -> float:
        """From base to tip, which the scale along the axis multiplies. Default: 1.0."""
    @height.setter
    def height(self, value: float) -> None: ...
    @property
    def direction(self) -> int:
        """The axis along which the tip points: 0 for X, 1 for Y, 2 for Z. Default: 1."""
    @direction.setter
    def direction(self, value: int) -> None: ...

@final
class CharacterController(Collider):
    """An upright capsule that goes only where it is told to, sliding along what blocks it."""
    @property
    def center(self) -> Vector3:
        """Centre in the object's scaled frame. Default: (0.0, 0.0, 0.0)."""
    @center.setter
    def center(self, value: VectorLike) -> None: ...
    @property
    def radius(self) -> float:
        """Radius, which the larger of the scales along X and Z multiplies. Default: 0.5."""
    @radius.setter
    def radius(self, value: float) -> None: ...
    @property
    def height(self) -> float:
        """Height with both caps, which the scale along Y multiplies. Default: 2.0."""
    @height.setter
    def height(self, value: float) -> None: ...
    @property
    def slope_limit(self) -> float:
        """The steepest slope that it walks up, in degrees. Default: 45.0."""
    @slope_limit.setter
    def slope_limit(self, value: float) -> None: ...
    @property
    def step_offset(self) -> float:
        """The highest step that it climbs, which the scale along Y multiplies. Default: 0.3."""
    @step_offset.setter
    def step_offset(self, value: float) -> None: ...
    @property
    def skin_width(self) -> float:
        """The gap that it keeps from everything, in metres. Default: 0.08."""
    @skin_width.setter
    def skin_width(self, value: float) -> None: ...
    @property
    def min_move_distance(self) -> float:
        """The vertical or the horizontal part of a move is skipped unless it is longer, in metres. Default: 0.001."""
    @min_move_distance.setter
    def min_move_distance(self, value: float) -> None: ...
    @property
    def detect_collisions(self) -> bool:
        """Off, bodies, triggers and other characters pass through it. Its own moves are blocked as before. Default: True."""
    @detect_collisions.setter
    def detect_collisions(self, value: bool) -> None: ...
    @property
    def enable_overlap_recovery(self) -> bool:
        """Whether a move first takes it out of the static and kinematic colliders that it overlaps. Default: True."""
    @enable_overlap_recovery.setter
    def enable_overlap_recovery(self, value: bool) -> None: ...
    def move(self, motion: VectorLike, delta_time: float | None = None) -> CollisionFlags:
        """Moves at once, from where physics last saw it, in metres on world axes. No gravity is added. The time is by default the last frame's if the world is driven by `advance` and this is called outside it, and otherwise the fixed step. It is an error if the controller is disabled or inactive."""
    def simple_move(self, speed: VectorLike, delta_time: float | None = None) -> bool:
        """Like `move`, at a speed in m/s whose Y is ignored: the controller falls instead. Returns is_grounded."""
    @property
    def collision_flags(self) -> CollisionFlags:
        """Where the last move was blocked."""
    @property
    def is_grounded(self) -> bool:
        """Whether the last move was blocked from below, so only if it had a downward part or went uphill."""
    @property
    def velocity(self) -> Vector3:
        """How far the last move really went, over its time."""

class CollisionFlags(IntFlag):
    """Where a CharacterController's move was blocked."""
    NONE = 0
    SIDES = 1
    ABOVE = 2
    BELOW = 4
    COLLIDED_SIDES = 1
    COLLIDED_ABOVE = 2
    COLLIDED_BELOW = 4

@final
class WheelCollider(Collider):
    """A sprung wheel of the nearest Rigidbody on or above its object. It finds the ground with a ray, and nothing hits it."""
    @property
    def center(self) -> Vector3:
        """The wheel's centre at full compression, in the object's scaled frame. Default: (0.0, 0.0, 0.0)."""
    @center.setter
    def center(self, value: VectorLike) -> None: ...
    @property
    def radius(self) -> float:
        """Radius, which the scale along Y multiplies. Default: 0.5."""
    @radius.setter
    def radius(self, value: float) -> None: ...
    @property
    def suspension_distance(self) -> float:
        """How far the wheel can drop below its center, which the scale along Y multiplies. Default: 0.3."""
    @suspension_distance.setter
    def suspension_distance(self, value: float) -> None: ...
    @property
    def suspension_spring(self) -> JointSpring:
        """In N/m and N s/m. It carries sprung_mass at target_position, from 0 (extended) to 1 (compressed)."""
    @suspension_spring.setter
    def suspension_spring(self, value: JointSpring) -> None: ...
    @property
    def suspension_expansion_limited(self) -> bool:
        """Whether the wheel drops only as fast as its spring can push it, and not at once. Default: False."""
    @suspension_expansion_limited.setter
    def suspension_expansion_limited(self, value: bool) -> None: ...
    @property
    def force_app_point_distance(self) -> float:
        """How far above the bottom of the wheel at rest its forces act, in metres. Default: 0.0."""
    @force_app_point_distance.setter
    def force_app_point_distance(self, value: float) -> None: ...
    @property
    def mass(self) -> float:
        """In kilograms. It resists spinning, as a disc, and adds nothing to the Rigidbody's mass. Default: 20.0."""
    @mass.setter
    def mass(self, value: float) -> None: ...
    @property
    def wheel_damping_rate(self) -> float:
        """The torque against each rad/s of spin, in N m s. Default: 0.25."""
    @wheel_damping_rate.setter
    def wheel_damping_rate(self, value: float) -> None: ...
    @property
    def forward_friction(self) -> WheelFrictionCurve:
        """Grip against the share by which the tyre turns faster or slower than it rolls."""
    @forward_friction.setter
    def forward_friction(self, value: WheelFrictionCurve) -> None: ...
    @property
    def sideways_friction(self) -> WheelFrictionCurve:
        """Grip against the sine of the angle between where the tyre points and where it goes."""
    @sideways_friction.setter
    def sideways_friction(self, value: WheelFrictionCurve) -> None: ...
    @property
    def motor_torque(self) -> float:
        """In newton metres. Negative drives backward. Any but zero keeps the vehicle awake. Default: 0.0."""
    @motor_torque.setter
    def motor_torque(self, value: float) -> None: ...
    @property
    def brake_torque(self) -> float:
        """In newton metres. Default: 0.0."""
    @brake_torque.setter
    def brake_torque(self, value: float) -> None: ...
    @property
    def steer_angle(self) -> float:
        """In degrees about the Rigidbody's Y axis. Positive turns right. Default: 0.0."""
    @steer_angle.setter
    def steer_angle(self, value: float) -> None: ...
    @property
    def rotation_speed(self) -> float:
        """Spin in degrees per second. Positive rolls forward. Default: 0.0."""
    @rotation_speed.setter
    def rotation_speed(self, value: float) -> None: ...
    @property
    def sprung_mass(self) -> float:
        """The kilograms that the spring is preloaded for. Setting it turns automatic_sprung_mass off."""
    @sprung_mass.setter
    def sprung_mass(self, value: float) -> None: ...
    @property
    def automatic_sprung_mass(self) -> bool:
        """Whether sprung_mass is this wheel's share of the Rigidbody's mass. On until one is given."""
    @automatic_sprung_mass.setter
    def automatic_sprung_mass(self, value: bool) -> None: ...
    @property
    def is_grounded(self) -> bool:
        """Whether the wheel met the ground as the last step began."""
    @property
    def rpm(self) -> float:
        """Spin in turns per minute."""
    def get_ground_hit(self) -> WheelHit | None:
        """Its contact in the last step, unless it was in the air."""
    def get_world_pose(self) -> WheelPose:
        """Where to draw the wheel, with its suspension, steering and spin. Its axle is X."""
    def reset_sprung_masses(self) -> None:
        """Turns automatic_sprung_mass on for every wheel of the vehicle."""
    def configure_vehicle_substeps(self, speed_threshold: float, steps_below_threshold: int, steps_above_threshold: int) -> None:
        """For ported code. It only checks its arguments, since these wheels are stable without substeps."""

@final
class TerrainCollider(Collider):
    """Ground from a grid of heights. It ignores its Transform's scale, and its rotation unless a kinematic body carries it."""
    @property
    def height_field(self) -> HeightField:
        """The heights, from the object's position along +X and +Z. An empty field touches nothing."""
    @height_field.setter
    def height_field(self, value: HeightField) -> None: ...
    @property
    def heightmap_scale(self) -> Vector3:
        """Metres between columns, per unit of height, and between rows. Default: (1.0, 1.0, 1.0)."""
    @heightmap_scale.setter
    def heightmap_scale(self, value: VectorLike) -> None: ...

@final
class ConstantForce(Component):
    """Pushes and turns the Rigidbody of its own object in every step."""
    @property
    def force(self) -> Vector3:
        """On world axes, in newtons. Default: (0.0, 0.0, 0.0)."""
    @force.setter
    def force(self, value: VectorLike) -> None: ...
    @property
    def relative_force(self) -> Vector3:
        """On the body's axes, in newtons. Default: (0.0, 0.0, 0.0)."""
    @relative_force.setter
    def relative_force(self, value: VectorLike) -> None: ...
    @property
    def torque(self) -> Vector3:
        """On world axes, in newton metres. Default: (0.0, 0.0, 0.0)."""
    @torque.setter
    def torque(self, value: VectorLike) -> None: ...
    @property
    def relative_torque(self) -> Vector3:
        """On the body's axes, in newton metres. Default: (0.0, 0.0, 0.0)."""
    @relative_torque.setter
    def relative_torque(self, value: VectorLike) -> None: ...
    @property
    def enabled(self) -> bool:
        """Off, it applies nothing. Default: True."""
    @enabled.setter
    def enabled(self, value: bool) -> None: ...

@final
class FixedJoint(Joint):
    """Locks all six freedoms."""

@final
class HingeJoint(Joint):
    """Turns about `axis`."""
    @property
    def extended_limits(self) -> bool:
        """Lets the limits reach 360 degrees either way, instead of 180. Default: False."""
    @extended_limits.setter
    def extended_limits(self, value: bool) -> None: ...
    @property
    def use_limits(self) -> bool:
        """Whether the limits hold. Default: False."""
    @use_limits.setter
    def use_limits(self, value: bool) -> None: ...
    @property
    def limits(self) -> JointLimits:
        """The range, counted from the rest pose."""
    @limits.setter
    def limits(self, value: JointLimits) -> None: ...
    @property
    def use_motor(self) -> bool:
        """Whether the motor runs. While it does, the spring is suspended. Default: False."""
    @use_motor.setter
    def use_motor(self, value: bool) -> None: ...
    @property
    def motor(self) -> JointMotor:
        """The speed to reach, and the strength to do it with."""
    @motor.setter
    def motor(self, value: JointMotor) -> None: ...
    @property
    def use_spring(self) -> bool:
        """Whether the spring pulls. Default: False."""
    @use_spring.setter
    def use_spring(self, value: bool) -> None: ...
    @property
    def spring(self) -> JointSpring:
        """The spring, and where it pulls to."""
    @spring.setter
    def spring(self, value: JointSpring) -> None: ...
    @property
    def use_acceleration(self) -> bool:
        """Whether the spring gives an acceleration, whatever the masses. Default: False."""
    @use_acceleration.setter
    def use_acceleration(self, value: bool) -> None: ...
    @property
    def angle(self) -> float:
        """Degrees from the rest pose, in the sense of a quaternion's angle_axis. It passes 180 only where the limits do."""
    @property
    def velocity(self) -> float:
        """In degrees per second."""

@final
class SpringJoint(Joint):
    """Keeps the distance between the anchors within a range, softly."""
    @property
    def spring(self) -> float:
        """Newtons per metre outside the slack range. Default: 10.0."""
    @spring.setter
    def spring(self, value: float) -> None: ...
    @property
    def damper(self) -> float:
        """Newtons per m/s outside the slack range. Default: 0.2."""
    @damper.setter
    def damper(self, value: float) -> None: ...
    @property
    def min_distance(self) -> float:
        """Anchors nearer than this are pushed apart, in metres. Default: 0.0."""
    @min_distance.setter
    def min_distance(self, value: float) -> None: ...
    @property
    def max_distance(self) -> float:
        """Anchors further apart than this are pulled together, in metres. Default: 0.0."""
    @max_distance.setter
    def max_distance(self, value: float) -> None: ...
    @property
    def tolerance(self) -> float:
        """Widens the slack range at both ends, in metres. Default: 0.025."""
    @tolerance.setter
    def tolerance(self, value: float) -> None: ...

@final
class CharacterJoint(Joint):
    """A ball joint with a twist range and a swing cone, for ragdolls."""
    @property
    def swing_axis(self) -> Vector3:
        """The axis of swing 1, on the object's own axes. It is made perpendicular to `axis`. Default: (0.0, 1.0, 0.0)."""
    @swing_axis.setter
    def swing_axis(self, value: VectorLike) -> None: ...
    @property
    def low_twist_limit(self) -> SoftJointLimit:
        """Twist about `axis` is counted against the sense of a hinge."""
    @low_twist_limit.setter
    def low_twist_limit(self, value: SoftJointLimit) -> None: ...
    @property
    def high_twist_limit(self) -> SoftJointLimit:
        """Twist about `axis` is counted against the sense of a hinge."""
    @high_twist_limit.setter
    def high_twist_limit(self, value: SoftJointLimit) -> None: ...
    @property
    def swing1_limit(self) -> SoftJointLimit:
        """How far it swings either way about `swing_axis`."""
    @swing1_limit.setter
    def swing1_limit(self, value: SoftJointLimit) -> None: ...
    @property
    def swing2_limit(self) -> SoftJointLimit:
        """How far it swings either way about the third axis."""
    @swing2_limit.setter
    def swing2_limit(self, value: SoftJointLimit) -> None: ...
    @property
    def twist_limit_spring(self) -> SoftJointLimitSpring:
        """Softens the twist limits."""
    @twist_limit_spring.setter
    def twist_limit_spring(self, value: SoftJointLimitSpring) -> None: ...
    @property
    def swing_limit_spring(self) -> SoftJointLimitSpring:
        """Softens the swing limits."""
    @swing_limit_spring.setter
    def swing_limit_spring(self, value: SoftJointLimitSpring) -> None: ...
    @property
    def enable_projection(self) -> bool:
        """Has no effect. Default: False."""
    @enable_projection.setter
    def enable_projection(self, value: bool) -> None: ...
    @property
    def projection_distance(self) -> float:
        """Has no effect. Default: 0.1."""
    @projection_distance.setter
    def projection_distance(self, value: float) -> None: ...
    @property
    def projection_angle(self) -> float:
        """Has no effect. Default: 180.0."""
    @projection_angle.setter
    def projection_angle(self, value: float) -> None: ...

@final
class ConfigurableJoint(Joint):
    """Locks, limits and drives each of the six freedoms."""
    @property
    def secondary_axis(self) -> Vector3:
        """The joint's Y axis, on the object's own axes. It is made perpendicular to `axis`. Default: (0.0, 1.0, 0.0)."""
    @secondary_axis.setter
    def secondary_axis(self, value: VectorLike) -> None: ...
    @property
    def x_motion(self) -> ConfigurableJointMotion:
        """Movement along the joint's X axis. Default: ConfigurableJointMotion.FREE."""
    @x_motion.setter
    def x_motion(self, value: ConfigurableJointMotion) -> None: ...
    @property
    def y_motion(self) -> ConfigurableJointMotion:
        """Movement along the joint's Y axis. Default: ConfigurableJointMotion.FREE."""
    @y_motion.setter
    def y_motion(self, value: ConfigurableJointMotion) -> None: ...
    @property
    def z_motion(self) -> ConfigurableJointMotion:
        """Movement along the joint's Z axis. Default: ConfigurableJointMotion.FREE."""
    @z_motion.setter
    def z_motion(self, value: ConfigurableJointMotion) -> None: ...
    @property
    def angular_x_motion(self) -> ConfigurableJointMotion:
        """Twist about the joint's X axis. Default: ConfigurableJointMotion.FREE."""
    @angular_x_motion.setter
    def angular_x_motion(self, value: ConfigurableJointMotion) -> None: ...
    @property
    def angular_y_motion(self) -> ConfigurableJointMotion:
        """Swing about the joint's Y axis. Default: ConfigurableJointMotion.FREE."""
    @angular_y_motion.setter
    def angular_y_motion(self, value: ConfigurableJointMotion) -> None: ...
    @property
    def angular_z_motion(self) -> ConfigurableJointMotion:
        """Swing about the joint's Z axis. Default: ConfigurableJointMotion.FREE."""
    @angular_z_motion.setter
    def angular_z_motion(self, value: ConfigurableJointMotion) -> None: ...
    @property
    def linear_limit(self) -> SoftJointLimit:
        """One radius, which the limited axes share."""
    @linear_limit.setter
    def linear_limit(self, value: SoftJointLimit) -> None: ...
    @property
    def low_angular_x_limit(self) -> SoftJointLimit:
        """Twist is counted against the sense of a hinge, unless `swap_bodies` is on."""
    @low_angular_x_limit.setter
    def low_angular_x_limit(self, value: SoftJointLimit) -> None: ...
    @property
    def high_angular_x_limit(self) -> SoftJointLimit:
        """Twist is counted against the sense of a hinge, unless `swap_bodies` is on."""
    @high_angular_x_limit.setter
    def high_angular_x_limit(self, value: SoftJointLimit) -> None: ...
    @property
    def angular_y_limit(self) -> SoftJointLimit:
        """How far it swings either way about Y."""
    @angular_y_limit.setter
    def angular_y_limit(self, value: SoftJointLimit) -> None: ...
    @property
    def angular_z_limit(self) -> SoftJointLimit:
        """How far it swings either way about Z."""
    @angular_z_limit.setter
    def angular_z_limit(self, value: SoftJointLimit) -> None: ...
    @property
    def linear_limit_spring(self) -> SoftJointLimitSpring:
        """Softens the linear limit."""
    @linear_limit_spring.setter
    def linear_limit_spring(self, value: SoftJointLimitSpring) -> None: ...
    @property
    def angular_x_limit_spring(self) -> SoftJointLimitSpring:
        """Softens the twist limits."""
    @angular_x_limit_spring.setter
    def angular_x_limit_spring(self, value: SoftJointLimitSpring) -> None: ...
    @property
    def angular_yz_limit_spring(self) -> SoftJointLimitSpring:
        """Softens the swing limits."""
    @angular_yz_limit_spring.setter
    def angular_yz_limit_spring(self, value: SoftJointLimitSpring) -> None: ...
    @property
    def target_position(self) -> Vector3:
        """Where the drives put the connected anchor, in metres on the joint's axes. The object moves the other way. Default: (0.0, 0.0, 0.0)."""
    @target_position.setter
    def target_position(self, value: VectorLike) -> None: ...
    @property
    def target_velocity(self) -> Vector3:
        """The velocity that the drives give the connected anchor, in m/s on the joint's axes. Default: (0.0, 0.0, 0.0)."""
    @target_velocity.setter
    def target_velocity(self, value: VectorLike) -> None: ...
    @property
    def x_drive(self) -> JointDrive:
        """Along the joint's X axis."""
    @x_drive.setter
    def x_drive(self, value: JointDrive) -> None: ...
    @property
    def y_drive(self) -> JointDrive:
        """Along the joint's Y axis."""
    @y_drive.setter
    def y_drive(self, value: JointDrive) -> None: ...
    @property
    def z_drive(self) -> JointDrive:
        """Along the joint's Z axis."""
    @z_drive.setter
    def z_drive(self, value: JointDrive) -> None: ...
    @property
    def target_rotation(self) -> Quaternion:
        """How the drives turn the connected side, on the joint's axes. The object turns by the inverse. Default: (0.0, 0.0, 0.0, 1.0)."""
    @target_rotation.setter
    def target_rotation(self, value: VectorLike) -> None: ...
    @property
    def target_angular_velocity(self) -> Vector3:
        """The spin that the drives give the connected side, in rad/s on the joint's axes. Default: (0.0, 0.0, 0.0)."""
    @target_angular_velocity.setter
    def target_angular_velocity(self, value: VectorLike) -> None: ...
    @property
    def rotation_drive_mode(self) -> RotationDriveMode:
        """Which of the angular drives are used. Default: RotationDriveMode.XY_AND_Z."""
    @rotation_drive_mode.setter
    def rotation_drive_mode(self, value: RotationDriveMode) -> None: ...
    @property
    def angular_x_drive(self) -> JointDrive:
        """For the twist, unless the mode is Slerp."""
    @angular_x_drive.setter
    def angular_x_drive(self, value: JointDrive) -> None: ...
    @property
    def angular_yz_drive(self) -> JointDrive:
        """For both swings, unless the mode is Slerp."""
    @angular_yz_drive.setter
    def angular_yz_drive(self, value: JointDrive) -> None: ...
    @property
    def slerp_drive(self) -> JointDrive:
        """For the whole rotation, if the mode is Slerp."""
    @slerp_drive.setter
    def slerp_drive(self, value: JointDrive) -> None: ...
    @property
    def projection_mode(self) -> JointProjectionMode:
        """Has no effect. Default: JointProjectionMode.NONE."""
    @projection_mode.setter
    def projection_mode(self, value: JointProjectionMode) -> None: ...
    @property
    def projection_distance(self) -> float:
        """Has no effect. Default: 0.1."""
    @projection_distance.setter
    def projection_distance(self, value: float) -> None: ...
    @property
    def projection_angle(self) -> float:
        """Has no effect. Default: 180.0."""
    @projection_angle.setter
    def projection_angle(self, value: float) -> None: ...
    @property
    def swap_bodies(self) -> bool:
        """Makes targets and limits describe the object as seen from the connected body. Default: False."""
    @swap_bodies.setter
    def swap_bodies(self, value: bool) -> None: ...
    @property
    def configured_in_world_space(self) -> bool:
        """Whether `axis` and `secondary_axis` are on the world's axes, as they lay in the rest pose. Default: False."""
    @configured_in_world_space.setter
    def configured_in_world_space(self, value: bool) -> None: ...
    @property
    def rest_world_rotation(self) -> Quaternion:
        """The object's world rotation when the rest pose was taken, for `configured_in_world_space`."""
    @rest_world_rotation.setter
    def rest_world_rotation(self, value: VectorLike) -> None: ...

class ConfigurableJointMotion(IntEnum):
    """What a ConfigurableJoint does with a freedom."""
    LOCKED = 0
    LIMITED = 1
    FREE = 2

class RotationDriveMode(IntEnum):
    """Which angular drives a ConfigurableJoint uses."""
    XY_AND_Z = 0
    SLERP = 1

class JointProjectionMode(IntEnum):
    """Kept for Unity's scenes. It has no effect."""
    NONE = 0
    POSITION_AND_ROTATION = 1

@final
class BallJoint(Joint):
    """Holds the anchors together and leaves rotation free."""

@final
class SliderJoint(Joint):
    """Slides along `axis` without turning."""
    @property
    def use_limits(self) -> bool:
        """Whether the limits hold. Default: False."""
    @use_limits.setter
    def use_limits(self, value: bool) -> None: ...
    @property
    def limits(self) -> JointLimits:
        """The range, counted from the rest pose."""
    @limits.setter
    def limits(self, value: JointLimits) -> None: ...
    @property
    def use_motor(self) -> bool:
        """Whether the motor runs. While it does, the spring is suspended. Default: False."""
    @use_motor.setter
    def use_motor(self, value: bool) -> None: ...
    @property
    def motor(self) -> JointMotor:
        """The speed to reach, and the strength to do it with."""
    @motor.setter
    def motor(self, value: JointMotor) -> None: ...
    @property
    def use_spring(self) -> bool:
        """Whether the spring pulls. Default: False."""
    @use_spring.setter
    def use_spring(self, value: bool) -> None: ...
    @property
    def spring(self) -> JointSpring:
        """The spring, and where it pulls to."""
    @spring.setter
    def spring(self, value: JointSpring) -> None: ...
    @property
    def use_acceleration(self) -> bool:
        """Whether the spring gives an acceleration, whatever the masses. Default: False."""
    @use_acceleration.setter
    def use_acceleration(self, value: bool) -> None: ...
    @property
    def position(self) -> float:
        """Metres along the axis from the connected anchor to the object's own."""
    @property
    def velocity(self) -> float:
        """In m/s."""

@final
class MeshFilter(Component):
    """Holds the mesh with which to draw an object. Physics ignores it."""
    @property
    def mesh(self) -> Mesh:
        """What the object looks like, in its scaled frame."""
    @mesh.setter
    def mesh(self, value: Mesh) -> None: ...

@final
class SoftBody(Component):
    """A rope, a cloth or a closed soft body, as its mesh is a line of vertices, open or closed."""
    @property
    def mesh(self) -> Mesh:
        """The shape at rest, in the object's scaled frame. One without triangles is a rope through its vertices."""
    @mesh.setter
    def mesh(self, value: Mesh) -> None: ...
    @property
    def mass(self) -> float:
        """In kilograms, spread over the surface, along the rope or through the solid. Default: 1.0."""
    @mass.setter
    def mass(self, value: float) -> None: ...
    @property
    def stretch_stiffness(self) -> float:
        """The spring rate of each edge, in N/m. For a rope, the force that would double its length, in newtons. Default: 100000.0."""
    @stretch_stiffness.setter
    def stretch_stiffness(self, value: float) -> None: ...
    @property
    def bend_stiffness(self) -> float:
        """The same for the springs that span each fold. Default: 1.0."""
    @bend_stiffness.setter
    def bend_stiffness(self, value: float) -> None: ...
    @property
    def max_stretch(self) -> float:
        """How much farther than at rest a vertex can get from a pin, as a share. Infinity leaves it to the springs. Default: 0.02."""
    @max_stretch.setter
    def max_stretch(self, value: float) -> None: ...
    @property
    def shape_stiffness(self) -> float:
        """The spring that pulls a closed mesh back into its shape, in N/m for the whole body. Default: 0.0."""
    @shape_stiffness.setter
    def shape_stiffness(self, value: float) -> None: ...
    @property
    def volume_stiffness(self) -> float:
        """The bulk modulus of what fills a closed mesh, in pascals. Default: 0.0."""
    @volume_stiffness.setter
    def volume_stiffness(self, value: float) -> None: ...
    @property
    def pressure(self) -> float:
        """Of the gas in a closed mesh at its resting volume, over that outside, in pascals. Default: 0.0."""
    @pressure.setter
    def pressure(self, value: float) -> None: ...
    @property
    def internal_damping(self) -> float:
        """How fast wobbling dies down, per second. It does not slow falling or rolling. Default: 2.0."""
    @internal_damping.setter
    def internal_damping(self, value: float) -> None: ...
    @property
    def linear_damping(self) -> float:
        """How fast all motion dies down, per second. Default: 0.0."""
    @linear_damping.setter
    def linear_damping(self, value: float) -> None: ...
    @property
    def use_gravity(self) -> bool:
        """Whether the world's gravity pulls on it. Default: True."""
    @use_gravity.setter
    def use_gravity(self, value: bool) -> None: ...
    @property
    def wind(self) -> Vector3:
        """The velocity of the air, on world axes, in m/s. Default: (0.0, 0.0, 0.0)."""
    @wind.setter
    def wind(self, value: VectorLike) -> None: ...
    @property
    def turbulence(self) -> float:
        """The speed of gusts, as a share of the wind's. Default: 0.3."""
    @turbulence.setter
    def turbulence(self, value: float) -> None: ...
    @property
    def drag_coefficient(self) -> float:
        """How strongly air acts on it, still or moving. Zero is a vacuum. Default: 1.0."""
    @drag_coefficient.setter
    def drag_coefficient(self, value: float) -> None: ...
    @property
    def thickness(self) -> float:
        """How far it keeps from colliders, in metres. The radius of a rope. Default: 0.01."""
    @thickness.setter
    def thickness(self, value: float) -> None: ...
    @property
    def friction(self) -> float:
        """Combined with a collider's dynamic friction as that collider's material says. Default: 0.6."""
    @friction.setter
    def friction(self, value: float) -> None: ...
    @property
    def collides_with_attached(self) -> bool:
        """Whether it collides with the bodies that it is attached to. Default: False."""
    @collides_with_attached.setter
    def collides_with_attached(self, value: bool) -> None: ...
    @property
    def solver_frequency(self) -> float:
        """Substeps per second. More let light bodies be stiffer, and take more time. Default: 1000.0."""
    @solver_frequency.setter
    def solver_frequency(self, value: float) -> None: ...
    @property
    def sleep_threshold(self) -> float:
        """It sleeps once every vertex has had less kinetic energy than this for a while, in J/kg. Default: 0.0002."""
    @sleep_threshold.setter
    def sleep_threshold(self, value: float) -> None: ...
    @property
    def self_collision(self) -> bool:
        """Whether its vertices are kept off its own faces, which takes more time. Default: False."""
    @self_collision.setter
    def self_collision(self, value: bool) -> None: ...
    @property
    def enabled(self) -> bool:
        """Off, it has its shape at rest and touches nothing. Default: True."""
    @enabled.setter
    def enabled(self, value: bool) -> None: ...
    @property
    def youngs_modulus(self) -> float:
        """Above zero, a closed mesh is filled with tetrahedra of a material this stiff, in pascals, in place of its springs. Default: 0.0."""
    @youngs_modulus.setter
    def youngs_modulus(self, value: float) -> None: ...
    @property
    def poisson_ratio(self) -> float:
        """How much that material bulges when it is squeezed. At 0.5 it keeps its volume, like rubber. Default: 0.45."""
    @poisson_ratio.setter
    def poisson_ratio(self, value: float) -> None: ...
    @property
    def vertex_count(self) -> int:
        """That of the mesh."""
    @property
    def tetrahedron_count(self) -> int:
        """How many fill it. None unless it has a Young's modulus."""
    @property
    def bounds(self) -> Bounds:
        """The box around the deformed vertices, in the world."""
    @property
    def world_center_of_mass(self) -> Vector3:
        """The centre of mass in world space."""
    @property
    def linear_velocity(self) -> Vector3:
        """Of the centre of mass, in m/s."""
    def is_sleeping(self) -> bool:
        """Whether it has come to rest and is not simulated."""
    @property
    def pins(self) -> list[SoftPin]:
        """The vertices that are pinned or attached."""
    def move_pin(self, vertex: int, position: VectorLike) -> None:
        """Holds a vertex at a point in the world, which it reaches in the next step. An attached vertex stays on its body, and a free one is pinned."""
    def add_force(self, force: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Spread over the body by mass."""
    def reset(self) -> None:
        """Starts again from the shape at rest, wherever the Transform is by the next step. The pins stay."""
    def vertices(self) -> NDArray[np.float32]:
        """The deformed mesh in the world, as an (n, 6) array: each vertex's position, then its normal."""
    def local_vertices(self) -> NDArray[np.float32]:
        """The same in the object's scaled frame."""
    def pin(self, vertices: ArrayLike) -> None:
        """Holds vertices where they are now, relative to the Transform. Takes indices or a mask."""
    def unpin(self, vertices: ArrayLike) -> None:
        """Frees vertices that are pinned or attached."""
    def attach(self, vertices: ArrayLike, body: Rigidbody | ArticulationBody) -> None:
        """Ties vertices to a body where they are now. Each then pulls on the other."""

@final
class ArticulationBody(Component):
    """A link of a tree of bodies whose joints cannot stretch. Its parent is the nearest link above it."""
    @property
    def mass(self) -> float:
        """Mass in kilograms. Default: 1.0."""
    @mass.setter
    def mass(self, value: float) -> None: ...
    @property
    def use_gravity(self) -> bool:
        """Whether the world's gravity acts on this link. Default: True."""
    @use_gravity.setter
    def use_gravity(self, value: bool) -> None: ...
    @property
    def linear_damping(self) -> float:
        """Slows the link's motion through the world, in 1/s. Default: 0.05."""
    @linear_damping.setter
    def linear_damping(self, value: float) -> None: ...
    @property
    def angular_damping(self) -> float:
        """Slows its turning in the world, in 1/s. Default: 0.05."""
    @angular_damping.setter
    def angular_damping(self, value: float) -> None: ...
    @property
    def include_layers(self) -> LayerMask:
        """Added to the include_layers of each of the link's colliders. Default: 0."""
    @include_layers.setter
    def include_layers(self, value: int) -> None: ...
    @property
    def exclude_layers(self) -> LayerMask:
        """Added to the exclude_layers of each of the link's colliders. Default: 0."""
    @exclude_layers.setter
    def exclude_layers(self, value: int) -> None: ...
    @property
    def max_linear_velocity(self) -> float:
        """Cap on a root's speed, in m/s. Default: 1e+16."""
    @max_linear_velocity.setter
    def max_linear_velocity(self, value: float) -> None: ...
    @property
    def max_angular_velocity(self) -> float:
        """Cap on a root's angular speed, in rad/s. Starts as the world's default."""
    @max_angular_velocity.setter
    def max_angular_velocity(self, value: float) -> None: ...
    @property
    def max_depenetration_velocity(self) -> float:
        """Fastest that an overlap is pushed apart, in m/s. Starts as the world's default."""
    @max_depenetration_velocity.setter
    def max_depenetration_velocity(self, value: float) -> None: ...
    @property
    def sleep_threshold(self) -> float:
        """In J/kg. An articulation sleeps when all its links may; 0 prevents it. Starts as the world's."""
    @sleep_threshold.setter
    def sleep_threshold(self, value: float) -> None: ...
    @property
    def center_of_mass(self) -> Vector3:
        """In metres from the Transform, unscaled. Setting it turns automatic_center_of_mass off."""
    @center_of_mass.setter
    def center_of_mass(self, value: VectorLike) -> None: ...
    @property
    def inertia_tensor(self) -> Vector3:
        """Principal moments in kg m^2; 0 is very large. Setting it turns automatic_inertia_tensor off."""
    @inertia_tensor.setter
    def inertia_tensor(self, value: VectorLike) -> None: ...
    @property
    def inertia_tensor_rotation(self) -> Quaternion:
        """The principal axes relative to the Transform. Setting it turns automatic_inertia_tensor off."""
    @inertia_tensor_rotation.setter
    def inertia_tensor_rotation(self, value: VectorLike) -> None: ...
    @property
    def automatic_center_of_mass(self) -> bool:
        """Whether the centre of mass follows the colliders. On until a centre is given."""
    @automatic_center_of_mass.setter
    def automatic_center_of_mass(self, value: bool) -> None: ...
    @property
    def automatic_inertia_tensor(self) -> bool:
        """Whether the inertia follows the colliders and the mass. On until a tensor is given."""
    @automatic_inertia_tensor.setter
    def automatic_inertia_tensor(self, value: bool) -> None: ...
    @property
    def collision_group(self) -> int:
        """Bodies of different groups never meet, unless one group is 0. It keeps copies of a scene apart. Default: 0."""
    @collision_group.setter
    def collision_group(self, value: int) -> None: ...
    @property
    def immovable(self) -> bool:
        """Whether a root is fixed to the world. It means nothing for other links. Default: False."""
    @immovable.setter
    def immovable(self, value: bool) -> None: ...
    @property
    def collision_detection_mode(self) -> CollisionDetectionMode:
        """For a link, all three continuous modes are speculative. Default: CollisionDetectionMode.DISCRETE."""
    @collision_detection_mode.setter
    def collision_detection_mode(self, value: CollisionDetectionMode) -> None: ...
    @property
    def joint_type(self) -> ArticulationJointType:
        """How the link moves on its parent. Default: ArticulationJointType.FIXED_JOINT."""
    @joint_type.setter
    def joint_type(self, value: ArticulationJointType) -> None: ...
    @property
    def anchor_position(self) -> Vector3:
        """Where the joint is, in the link's scaled frame. Default: (0.0, 0.0, 0.0)."""
    @anchor_position.setter
    def anchor_position(self, value: VectorLike) -> None: ...
    @property
    def anchor_rotation(self) -> Quaternion:
        """The joint's axes, relative to the link. A revolute joint turns about X. Default: (0.0, 0.0, 0.0, 1.0)."""
    @anchor_rotation.setter
    def anchor_rotation(self, value: VectorLike) -> None: ...
    @property
    def linear_lock_x(self) -> ArticulationDofLock:
        """A prismatic joint slides along the first of its three axes that is not locked. Default: ArticulationDofLock.FREE_MOTION."""
    @linear_lock_x.setter
    def linear_lock_x(self, value: ArticulationDofLock) -> None: ...
    @property
    def linear_lock_y(self) -> ArticulationDofLock:
        """The same for Y. Default: ArticulationDofLock.FREE_MOTION."""
    @linear_lock_y.setter
    def linear_lock_y(self, value: ArticulationDofLock) -> None: ...
    @property
    def linear_lock_z(self) -> ArticulationDofLock:
        """The same for Z. Default: ArticulationDofLock.FREE_MOTION."""
    @linear_lock_z.setter
    def linear_lock_z(self, value: ArticulationDofLock) -> None: ...
    @property
    def twist_lock(self) -> ArticulationDofLock:
        """Rotation about X, of a revolute or a spherical joint. Default: ArticulationDofLock.FREE_MOTION."""
    @twist_lock.setter
    def twist_lock(self, value: ArticulationDofLock) -> None: ...
    @property
    def swing_y_lock(self) -> ArticulationDofLock:
        """A spherical joint's rotation about Y. Default: ArticulationDofLock.FREE_MOTION."""
    @swing_y_lock.setter
    def swing_y_lock(self, value: ArticulationDofLock) -> None: ...
    @property
    def swing_z_lock(self) -> ArticulationDofLock:
        """A spherical joint's rotation about Z. Default: ArticulationDofLock.FREE_MOTION."""
    @swing_z_lock.setter
    def swing_z_lock(self, value: ArticulationDofLock) -> None: ...
    @property
    def x_drive(self) -> ArticulationDrive:
        """The limits and the drive along or about X."""
    @x_drive.setter
    def x_drive(self, value: ArticulationDrive) -> None: ...
    @property
    def y_drive(self) -> ArticulationDrive:
        """The same for Y."""
    @y_drive.setter
    def y_drive(self, value: ArticulationDrive) -> None: ...
    @property
    def z_drive(self) -> ArticulationDrive:
        """The same for Z."""
    @z_drive.setter
    def z_drive(self, value: ArticulationDrive) -> None: ...
    @property
    def joint_friction(self) -> float:
        """The most force or torque that resists the joint's motion, over the force that it carries. Default: 0.05."""
    @joint_friction.setter
    def joint_friction(self, value: float) -> None: ...
    @property
    def max_joint_velocity(self) -> float:
        """Cap on the speed along or about each axis, in m/s or rad/s. Default: 100.0."""
    @max_joint_velocity.setter
    def max_joint_velocity(self, value: float) -> None: ...
    @property
    def armature(self) -> float:
        """Inertia in kg m^2, or mass in kg, that only the joint's own motion meets, as that of a geared motor. Default: 0.0."""
    @armature.setter
    def armature(self, value: float) -> None: ...
    @property
    def joint_damping(self) -> float:
        """Resists the joint's motion with this torque per rad/s, or force per m/s, whatever the drives do. Default: 0.0."""
    @joint_damping.setter
    def joint_damping(self, value: float) -> None: ...
    @property
    def joint_dry_friction(self) -> float:
        """The most torque or force that resists the joint's motion under any load. It adds to joint_friction. Default: 0.0."""
    @joint_dry_friction.setter
    def joint_dry_friction(self, value: float) -> None: ...
    @property
    def self_collision(self) -> bool:
        """Whether the links of a root's articulation touch each other. A link never touches its parent. Default: True."""
    @self_collision.setter
    def self_collision(self, value: bool) -> None: ...
    @property
    def parent_anchor_position(self) -> Vector3:
        """Where the joint is, in the parent link's scaled frame. Setting it turns match_anchors off."""
    @parent_anchor_position.setter
    def parent_anchor_position(self, value: VectorLike) -> None: ...
    @property
    def parent_anchor_rotation(self) -> Quaternion:
        """The joint's axes, relative to the parent link. Setting it turns match_anchors off."""
    @parent_anchor_rotation.setter
    def parent_anchor_rotation(self, value: VectorLike) -> None: ...
    @property
    def match_anchors(self) -> bool:
        """Whether the parent anchor is put where it keeps the link in place. On until one is given."""
    @match_anchors.setter
    def match_anchors(self, value: bool) -> None: ...
    @property
    def joint_position(self) -> Vector3:
        """In radians or metres, one number for each of the dof_count freedoms. Setting it moves the link. Default: (0.0, 0.0, 0.0)."""
    @joint_position.setter
    def joint_position(self, value: VectorLike) -> None: ...
    @property
    def joint_velocity(self) -> Vector3:
        """The rate at which joint_position changes. Default: (0.0, 0.0, 0.0)."""
    @joint_velocity.setter
    def joint_velocity(self, value: VectorLike) -> None: ...
    @property
    def joint_force(self) -> Vector3:
        """A torque or force on each freedom, which acts in every step until it is changed. Default: (0.0, 0.0, 0.0)."""
    @joint_force.setter
    def joint_force(self, value: VectorLike) -> None: ...
    @property
    def linear_velocity(self) -> Vector3:
        """Of the centre of mass, in m/s. Only a root that can move takes a new value. Default: (0.0, 0.0, 0.0)."""
    @linear_velocity.setter
    def linear_velocity(self, value: VectorLike) -> None: ...
    @property
    def angular_velocity(self) -> Vector3:
        """On world axes, in rad/s. Only a root that can move takes a new value. Default: (0.0, 0.0, 0.0)."""
    @angular_velocity.setter
    def angular_velocity(self, value: VectorLike) -> None: ...
    @property
    def solver_iterations(self) -> int:
        """Solver effort for this link's articulation and all that it touches. Follows the world's default until set."""
    @solver_iterations.setter
    def solver_iterations(self, value: int) -> None: ...
    @property
    def world_center_of_mass(self) -> Vector3:
        """The centre of mass in world space."""
    def reset_center_of_mass(self) -> None:
        """Lets the centre of mass follow the colliders again."""
    def reset_inertia_tensor(self) -> None:
        """Lets the inertia follow the colliders and the mass again."""
    def get_point_velocity(self, point: VectorLike) -> Vector3:
        """The velocity of a point given in world space, in m/s."""
    def get_relative_point_velocity(self, point: VectorLike) -> Vector3:
        """The world velocity of a point given in the Transform's scaled frame, in m/s."""
    def add_force(self, force: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Pushes the centre of mass, in newtons for the default mode. Forces of all modes wait for the next step. Kinematic and inactive bodies ignore them."""
    def add_torque(self, torque: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Turns the body during the next step, in newton metres for the default mode."""
    def add_relative_force(self, force: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Like add_force, on the body's own axes."""
    def add_relative_torque(self, torque: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Like add_torque, on the body's own axes."""
    def add_force_at_position(self, force: VectorLike, position: VectorLike, mode: ForceMode = ForceMode.FORCE) -> None:
        """Like add_force at a point in the world, which also turns the body."""
    def get_accumulated_force(self) -> Vector3:
        """All the force that waits for the next step, in newtons."""
    def get_accumulated_torque(self) -> Vector3:
        """All the torque that waits for the next step, in newton metres."""
    def is_sleeping(self) -> bool:
        """Whether the body has come to rest and is not simulated."""
    def sleep(self) -> None:
        """Puts the body to sleep, and clears its velocities and waiting forces."""
    def wake_up(self) -> None:
        """Makes the body take part in the next step."""
    def get_dof_start_indices(self) -> list[int]:
        """For each link, where its freedoms begin in the lists of the whole articulation."""
    def get_joint_positions(self) -> NDArray[np.float32]:
        """In radians or metres, for each freedom of the whole articulation. A root that can move has the first six."""
    def set_joint_positions(self, values: ArrayLike) -> None:
        """Takes what get_joint_positions gives."""
    def get_joint_velocities(self) -> NDArray[np.float32]:
        """The rates of the joint positions."""
    def set_joint_velocities(self, values: ArrayLike) -> None:
        """Takes what get_joint_velocities gives."""
    def get_joint_accelerations(self) -> NDArray[np.float32]:
        """Those of the last step, for every freedom."""
    def get_joint_forces(self) -> NDArray[np.float32]:
        """The joint_force of every freedom."""
    def set_joint_forces(self, values: ArrayLike) -> None:
        """Takes what get_joint_forces gives."""
    def get_drive_targets(self) -> NDArray[np.float32]:
        """For every freedom, in radians or metres."""
    def set_drive_targets(self, values: ArrayLike) -> None:
        """In radians or metres, although set_drive_target takes degrees."""
    def get_drive_target_velocities(self) -> NDArray[np.float32]:
        """For every freedom, in radians or metres per second."""
    def set_drive_target_velocities(self, values: ArrayLike) -> None:
        """In radians or metres per second, although set_drive_target_velocity takes degrees."""
    def get_drive_forces(self) -> NDArray[np.float32]:
        """What the drives gave in the last step, for every freedom."""
    def get_joint_gravity_forces(self) -> NDArray[np.float32]:
        """The joint forces that would cancel gravity."""
    def get_joint_coriolis_centrifugal_forces(self) -> NDArray[np.float32]:
        """The joint forces that would cancel the effects of the present velocities."""
    def get_joint_external_forces(self) -> NDArray[np.float32]:
        """The joint forces that would cancel the forces that wait for the next step."""
    @property
    def is_root(self) -> bool:
        """Whether it has no parent link."""
    @property
    def parent(self) -> ArticulationBody | None:
        """Nothing for a root."""
    @property
    def links(self) -> list[ArticulationBody]:
        """A new list of all those of the articulation, in the order of the hierarchy, so the root is first."""
    @property
    def index(self) -> int:
        """Its place among `links`."""
    @property
    def dof_count(self) -> int:
        """How many freedoms its joint has. A root has none."""
    @property
    def joint_acceleration(self) -> Vector3:
        """In the last step, for each freedom."""
    @property
    def drive_force(self) -> Vector3:
        """In the last step, for each freedom."""
    @property
    def joint_reaction_force(self) -> Vector3:
        """All that its parent gave it through the joint in the last step, drives included. On world axes."""
    @property
    def joint_reaction_torque(self) -> Vector3:
        """The same for the torque, which is about the link's anchor."""
    def set_drive_target(self, axis: ArticulationDriveAxis, value: float) -> None:
        """Changes that field of one drive, in degrees or metres, although set_drive_targets takes radians."""
    def set_drive_target_velocity(self, axis: ArticulationDriveAxis, value: float) -> None:
        """The same in degrees or metres per second, although set_drive_target_velocities takes radians."""
    def set_drive_limits(self, axis: ArticulationDriveAxis, lower: float, upper: float) -> None:
        """Changes both limits of one drive, in degrees or metres."""
    def set_drive_stiffness(self, axis: ArticulationDriveAxis, value: float) -> None:
        """Changes that field of one drive, per radian or metre."""
    def set_drive_damping(self, axis: ArticulationDriveAxis, value: float) -> None:
        """Changes that field of one drive, per rad/s or m/s."""
    def set_drive_force_limit(self, axis: ArticulationDriveAxis, value: float) -> None:
        """Changes that field of one drive, in newton metres or newtons."""
    def get_joint_forces_for_acceleration(self, acceleration: VectorLike) -> Vector3:
        """The forces on this joint that give it the acceleration while all else is held still."""
    def teleport_root(self, position: VectorLike, rotation: VectorLike) -> None:
        """Moves the whole articulation. It is an error unless this is its root."""
    def get_closest_point(self, point: VectorLike) -> Vector3:
        """On or in the link's solid colliders. Its position, if it has none."""
    def get_dense_jacobian(self) -> NDArray[np.float32]:
        """A column for each freedom, and six rows for each link: the velocity of its centre of mass, then its spin."""

class ArticulationJointType(IntEnum):
    """How a link moves on its parent."""
    FIXED_JOINT = 0
    PRISMATIC_JOINT = 1
    REVOLUTE_JOINT = 2
    SPHERICAL_JOINT = 3

class ArticulationDofLock(IntEnum):
    """What a link's joint does with an axis."""
    LOCKED_MOTION = 0
    LIMITED_MOTION = 1
    FREE_MOTION = 2

class ArticulationDriveAxis(IntEnum):
    """One of a link's three drives."""
    X = 0
    Y = 1
    Z = 2

@final
class JointCoupling(Component):
    """Keeps the joint position of its object's link at a multiple of another link's, as gears do."""
    @property
    def connected_articulation_body(self) -> ArticulationBody | None:
        """The leader: another link of the same articulation. Default: None."""
    @connected_articulation_body.setter
    def connected_articulation_body(self, value: ArticulationBody | None) -> None: ...
    @property
    def multiplier(self) -> float:
        """How far this joint moves for each radian or metre of the leader's. Meshed gears have a negative one. Default: 1.0."""
    @multiplier.setter
    def multiplier(self, value: float) -> None: ...
    @property
    def offset(self) -> float:
        """This joint's position while the leader's is zero, in radians or metres. Default: 0.0."""
    @offset.setter
    def offset(self, value: float) -> None: ...
    @property
    def is_acting(self) -> bool:
        """Whether its object and the leader are active links of one articulation, each with one freedom."""

@final
class GameObject:
    """A named node of the hierarchy that carries components."""
    @property
    def world(self) -> World:
        """The world that this belongs to, or belonged to."""
    @property
    def id(self) -> int:
        """Tells the objects and components of one world apart. A Transform has its object's."""
    @property
    def alive(self) -> bool:
        """False once this is destroyed; using it then raises DeadHandleError."""
    def __bool__(self) -> bool:
        """As in Unity, whatever is destroyed is false."""
    @property
    def name(self) -> str:
        """What find looks for. It need not be unique. Default: 'GameObject'."""
    @name.setter
    def name(self, value: str) -> None: ...
    @property
    def tag(self) -> str:
        """A label for the caller's own use. Default: 'Untagged'."""
    @tag.setter
    def tag(self, value: str) -> None: ...
    @property
    def layer(self) -> int:
        """Row of the collision matrix that this object's colliders use. Default: 0."""
    @layer.setter
    def layer(self, value: int) -> None: ...
    @property
    def active(self) -> bool:
        """The object's own switch, Unity's activeSelf. Off, it and its descendants leave the simulation. Default: True."""
    @active.setter
    def active(self, value: bool) -> None: ...
    @property
    def reported_events(self) -> EventFlags:
        """The kinds of event that the world's events() lists when this object is a receiver. Default: EventFlags.NONE."""
    @reported_events.setter
    def reported_events(self, value: EventFlags) -> None: ...
    @property
    def transform(self) -> Transform:
        """The object's place in the hierarchy and in space."""
    @property
    def active_in_hierarchy(self) -> bool:
        """Whether this object and all its ancestors are active."""
    @property
    def path(self) -> str:
        """The names from the root down, such as 'Level/Door'."""
    def destroy(self) -> None:
        """Destroys the object, its components and its descendants at once."""
    def destroy_after_step(self) -> None:
        """Destroys it once every event of this step, or of the next if none is running, has been sent. Use it in a handler, so that the other side still gets its event."""
    @overload
    def add_component(self, component_type: type[Rigidbody], *, mass: float = ..., linear_damping: float = ..., angular_damping: float = ..., use_gravity: bool = ..., is_kinematic: bool = ..., constraints: RigidbodyConstraints = ..., detect_collisions: bool = ..., max_linear_velocity: float = ..., max_angular_velocity: float = ..., max_depenetration_velocity: float = ..., sleep_threshold: float = ..., collision_detection_mode: CollisionDetectionMode = ..., include_layers: int = ..., exclude_layers: int = ..., gravity: VectorLike | None = ..., interpolation: RigidbodyInterpolation = ..., collision_group: int = ..., center_of_mass: VectorLike = ..., inertia_tensor: VectorLike = ..., inertia_tensor_rotation: VectorLike = ..., automatic_center_of_mass: bool = ..., automatic_inertia_tensor: bool = ..., freeze_rotation: bool = ..., position: VectorLike = ..., rotation: VectorLike = ..., linear_velocity: VectorLike = ..., angular_velocity: VectorLike = ..., solver_iterations: int = ...) -> Rigidbody:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[BoxCollider], *, center: VectorLike = ..., size: VectorLike = ..., enabled: bool = ..., is_trigger: bool = ..., contact_offset: float = ..., include_layers: int = ..., exclude_layers: int = ..., layer_override_priority: int = ..., material: PhysicsMaterial | None = ...) -> BoxCollider:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[SphereCollider], *, center: VectorLike = ..., radius: float = ..., enabled: bool = ..., is_trigger: bool = ..., contact_offset: float = ..., include_layers: int = ..., exclude_layers: int = ..., layer_override_priority: int = ..., material: PhysicsMaterial | None = ...) -> SphereCollider:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[CapsuleCollider], *, center: VectorLike = ..., radius: float = ..., height: float = ..., direction: int = ..., enabled: bool = ..., is_trigger: bool = ..., contact_offset: float = ..., include_layers: int = ..., exclude_layers: int = ..., layer_override_priority: int = ..., material: PhysicsMaterial | None = ...) -> CapsuleCollider:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[MeshCollider], *, mesh: Mesh = ..., convex: bool = ..., enabled: bool = ..., is_trigger: bool = ..., contact_offset: float = ..., include_layers: int = ..., exclude_layers: int = ..., layer_override_priority: int = ..., material: PhysicsMaterial | None = ...) -> MeshCollider:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[CylinderCollider], *, center: VectorLike = ..., radius: float = ..., height: float = ..., direction: int = ..., enabled: bool = ..., is_trigger: bool = ..., contact_offset: float = ..., include_layers: int = ..., exclude_layers: int = ..., layer_override_priority: int = ..., material: PhysicsMaterial | None = ...) -> CylinderCollider:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[ConeCollider], *, center: VectorLike = ..., radius: float = ..., height: float = ..., direction: int = ..., enabled: bool = ..., is_trigger: bool = ..., contact_offset: float = ..., include_layers: int = ..., exclude_layers: int = ..., layer_override_priority: int = ..., material: PhysicsMaterial | None = ...) -> ConeCollider:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[CharacterController], *, center: VectorLike = ..., radius: float = ..., height: float = ..., slope_limit: float = ..., step_offset: float = ..., skin_width: float = ..., min_move_distance: float = ..., detect_collisions: bool = ..., enable_overlap_recovery: bool = ..., enabled: bool = ..., is_trigger: bool = ..., contact_offset: float = ..., include_layers: int = ..., exclude_layers: int = ..., layer_override_priority: int = ..., material: PhysicsMaterial | None = ...) -> CharacterController:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[WheelCollider], *, center: VectorLike = ..., radius: float = ..., suspension_distance: float = ..., suspension_spring: JointSpring = ..., suspension_expansion_limited: bool = ..., force_app_point_distance: float = ..., mass: float = ..., wheel_damping_rate: float = ..., forward_friction: WheelFrictionCurve = ..., sideways_friction: WheelFrictionCurve = ..., motor_torque: float = ..., brake_torque: float = ..., steer_angle: float = ..., rotation_speed: float = ..., sprung_mass: float = ..., automatic_sprung_mass: bool = ..., enabled: bool = ..., is_trigger: bool = ..., contact_offset: float = ..., include_layers: int = ..., exclude_layers: int = ..., layer_override_priority: int = ..., material: PhysicsMaterial | None = ...) -> WheelCollider:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[TerrainCollider], *, height_field: HeightField = ..., heightmap_scale: VectorLike = ..., enabled: bool = ..., is_trigger: bool = ..., contact_offset: float = ..., include_layers: int = ..., exclude_layers: int = ..., layer_override_priority: int = ..., material: PhysicsMaterial | None = ...) -> TerrainCollider:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[ConstantForce], *, force: VectorLike = ..., relative_force: VectorLike = ..., torque: VectorLike = ..., relative_torque: VectorLike = ..., enabled: bool = ...) -> ConstantForce:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[FixedJoint], *, connected_body: Rigidbody | None = ..., anchor: VectorLike = ..., axis: VectorLike = ..., connected_anchor: VectorLike = ..., auto_configure_connected_anchor: bool = ..., rest_rotation: VectorLike = ..., connected_articulation_body: ArticulationBody | None = ..., break_force: float = ..., break_torque: float = ..., enable_collision: bool = ..., enable_preprocessing: bool = ..., mass_scale: float = ..., connected_mass_scale: float = ...) -> FixedJoint:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[HingeJoint], *, extended_limits: bool = ..., use_limits: bool = ..., limits: JointLimits = ..., use_motor: bool = ..., motor: JointMotor = ..., use_spring: bool = ..., spring: JointSpring = ..., use_acceleration: bool = ..., connected_body: Rigidbody | None = ..., anchor: VectorLike = ..., axis: VectorLike = ..., connected_anchor: VectorLike = ..., auto_configure_connected_anchor: bool = ..., rest_rotation: VectorLike = ..., connected_articulation_body: ArticulationBody | None = ..., break_force: float = ..., break_torque: float = ..., enable_collision: bool = ..., enable_preprocessing: bool = ..., mass_scale: float = ..., connected_mass_scale: float = ...) -> HingeJoint:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[SpringJoint], *, spring: float = ..., damper: float = ..., min_distance: float = ..., max_distance: float = ..., tolerance: float = ..., connected_body: Rigidbody | None = ..., anchor: VectorLike = ..., axis: VectorLike = ..., connected_anchor: VectorLike = ..., auto_configure_connected_anchor: bool = ..., rest_rotation: VectorLike = ..., connected_articulation_body: ArticulationBody | None = ..., break_force: float = ..., break_torque: float = ..., enable_collision: bool = ..., enable_preprocessing: bool = ..., mass_scale: float = ..., connected_mass_scale: float = ...) -> SpringJoint:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[CharacterJoint], *, swing_axis: VectorLike = ..., low_twist_limit: SoftJointLimit = ..., high_twist_limit: SoftJointLimit = ..., swing1_limit: SoftJointLimit = ..., swing2_limit: SoftJointLimit = ..., twist_limit_spring: SoftJointLimitSpring = ..., swing_limit_spring: SoftJointLimitSpring = ..., enable_projection: bool = ..., projection_distance: float = ..., projection_angle: float = ..., connected_body: Rigidbody | None = ..., anchor: VectorLike = ..., axis: VectorLike = ..., connected_anchor: VectorLike = ..., auto_configure_connected_anchor: bool = ..., rest_rotation: VectorLike = ..., connected_articulation_body: ArticulationBody | None = ..., break_force: float = ..., break_torque: float = ..., enable_collision: bool = ..., enable_preprocessing: bool = ..., mass_scale: float = ..., connected_mass_scale: float = ...) -> CharacterJoint:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[ConfigurableJoint], *, secondary_axis: VectorLike = ..., x_motion: ConfigurableJointMotion = ..., y_motion: ConfigurableJointMotion = ..., z_motion: ConfigurableJointMotion = ..., angular_x_motion: ConfigurableJointMotion = ..., angular_y_motion: ConfigurableJointMotion = ..., angular_z_motion: ConfigurableJointMotion = ..., linear_limit: SoftJointLimit = ..., low_angular_x_limit: SoftJointLimit = ..., high_angular_x_limit: SoftJointLimit = ..., angular_y_limit: SoftJointLimit = ..., angular_z_limit: SoftJointLimit = ..., linear_limit_spring: SoftJointLimitSpring = ..., angular_x_limit_spring: SoftJointLimitSpring = ..., angular_yz_limit_spring: SoftJointLimitSpring = ..., target_position: VectorLike = ..., target_velocity: VectorLike = ..., x_drive: JointDrive = ..., y_drive: JointDrive = ..., z_drive: JointDrive = ..., target_rotation: VectorLike = ..., target_angular_velocity: VectorLike = ..., rotation_drive_mode: RotationDriveMode = ..., angular_x_drive: JointDrive = ..., angular_yz_drive: JointDrive = ..., slerp_drive: JointDrive = ..., projection_mode: JointProjectionMode = ..., projection_distance: float = ..., projection_angle: float = ..., swap_bodies: bool = ..., configured_in_world_space: bool = ..., rest_world_rotation: VectorLike = ..., connected_body: Rigidbody | None = ..., anchor: VectorLike = ..., axis: VectorLike = ..., connected_anchor: VectorLike = ..., auto_configure_connected_anchor: bool = ..., rest_rotation: VectorLike = ..., connected_articulation_body: ArticulationBody | None = ..., break_force: float = ..., break_torque: float = ..., enable_collision: bool = ..., enable_preprocessing: bool = ..., mass_scale: float = ..., connected_mass_scale: float = ...) -> ConfigurableJoint:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[BallJoint], *, connected_body: Rigidbody | None = ..., anchor: VectorLike = ..., axis: VectorLike = ..., connected_anchor: VectorLike = ..., auto_configure_connected_anchor: bool = ..., rest_rotation: VectorLike = ..., connected_articulation_body: ArticulationBody | None = ..., break_force: float = ..., break_torque: float = ..., enable_collision: bool = ..., enable_preprocessing: bool = ..., mass_scale: float = ..., connected_mass_scale: float = ...) -> BallJoint:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[SliderJoint], *, use_limits: bool = ..., limits: JointLimits = ..., use_motor: bool = ..., motor: JointMotor = ..., use_spring: bool = ..., spring: JointSpring = ..., use_acceleration: bool = ..., connected_body: Rigidbody | None = ..., anchor: VectorLike = ..., axis: VectorLike = ..., connected_anchor: VectorLike = ..., auto_configure_connected_anchor: bool = ..., rest_rotation: VectorLike = ..., connected_articulation_body: ArticulationBody | None = ..., break_force: float = ..., break_torque: float = ..., enable_collision: bool = ..., enable_preprocessing: bool = ..., mass_scale: float = ..., connected_mass_scale: float = ...) -> SliderJoint:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[MeshFilter], *, mesh: Mesh = ...) -> MeshFilter:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[SoftBody], *, mesh: Mesh = ..., mass: float = ..., stretch_stiffness: float = ..., bend_stiffness: float = ..., max_stretch: float = ..., shape_stiffness: float = ..., volume_stiffness: float = ..., pressure: float = ..., internal_damping: float = ..., linear_damping: float = ..., use_gravity: bool = ..., wind: VectorLike = ..., turbulence: float = ..., drag_coefficient: float = ..., thickness: float = ..., friction: float = ..., collides_with_attached: bool = ..., solver_frequency: float = ..., sleep_threshold: float = ..., self_collision: bool = ..., enabled: bool = ..., youngs_modulus: float = ..., poisson_ratio: float = ...) -> SoftBody:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[ArticulationBody], *, mass: float = ..., use_gravity: bool = ..., linear_damping: float = ..., angular_damping: float = ..., include_layers: int = ..., exclude_layers: int = ..., max_linear_velocity: float = ..., max_angular_velocity: float = ..., max_depenetration_velocity: float = ..., sleep_threshold: float = ..., center_of_mass: VectorLike = ..., inertia_tensor: VectorLike = ..., inertia_tensor_rotation: VectorLike = ..., automatic_center_of_mass: bool = ..., automatic_inertia_tensor: bool = ..., collision_group: int = ..., immovable: bool = ..., collision_detection_mode: CollisionDetectionMode = ..., joint_type: ArticulationJointType = ..., anchor_position: VectorLike = ..., anchor_rotation: VectorLike = ..., linear_lock_x: ArticulationDofLock = ..., linear_lock_y: ArticulationDofLock = ..., linear_lock_z: ArticulationDofLock = ..., twist_lock: ArticulationDofLock = ..., swing_y_lock: ArticulationDofLock = ..., swing_z_lock: ArticulationDofLock = ..., x_drive: ArticulationDrive = ..., y_drive: ArticulationDrive = ..., z_drive: ArticulationDrive = ..., joint_friction: float = ..., max_joint_velocity: float = ..., armature: float = ..., joint_damping: float = ..., joint_dry_friction: float = ..., self_collision: bool = ..., parent_anchor_position: VectorLike = ..., parent_anchor_rotation: VectorLike = ..., match_anchors: bool = ..., joint_position: VectorLike = ..., joint_velocity: VectorLike = ..., joint_force: VectorLike = ..., linear_velocity: VectorLike = ..., angular_velocity: VectorLike = ..., solver_iterations: int = ...) -> ArticulationBody:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[JointCoupling], *, connected_articulation_body: ArticulationBody | None = ..., multiplier: float = ..., offset: float = ...) -> JointCoupling:
        """Adds a component. Each of its settable properties is also a keyword."""
    @overload
    def add_component(self, component_type: type[_ComponentT]) -> _ComponentT:
        """Adds a component. Each of its settable properties is also a keyword."""
    def set_active(self, active: bool) -> None:
        """Unity's way to set `active`."""
    def get_component(self, component_type: type[_ComponentT]) -> _ComponentT | None:
        """The first component of a class, which may be a base class."""
    def get_components(self, component_type: type[_ComponentT]) -> list[_ComponentT]:
        """All the components of a class."""
    def get_components_in_children(self, component_type: type[_ComponentT], include_inactive: bool = False) -> list[_ComponentT]:
        """Those of this object and its descendants, depth first."""
    def on_collision_enter(self, handler: Callable[[Collision], object] | Callable[[], object]) -> Listener:
        """Calls `handler` when a collider of this object's body, or a static one on it, begins to touch another."""
    def on_collision_stay(self, handler: Callable[[Collision], object] | Callable[[], object]) -> Listener:
        """Calls `handler` in each later step of a contact, until the body sleeps."""
    def on_collision_exit(self, handler: Callable[[Collision], object] | Callable[[], object]) -> Listener:
        """Calls `handler` when a contact ends."""
    def on_trigger_enter(self, handler: Callable[[Collider], object] | Callable[[], object]) -> Listener:
        """Calls `handler` with the other collider when an overlap with a trigger begins."""
    def on_trigger_stay(self, handler: Callable[[Collider], object] | Callable[[], object]) -> Listener:
        """Calls `handler` in each later step of an overlap, asleep or not."""
    def on_trigger_exit(self, handler: Callable[[Collider], object] | Callable[[], object]) -> Listener:
        """Calls `handler` when an overlap ends."""
    def on_controller_collider_hit(self, handler: Callable[[ControllerColliderHit], object] | Callable[[], object]) -> Listener:
        """Calls `handler` from each move of this object's CharacterController, for each surface that it hit."""
    def on_joint_break(self, handler: Callable[[float], object] | Callable[[], object]) -> Listener:
        """Calls `handler` with the force in newtons when a joint of this object breaks, before it is destroyed."""

class EventFlags(IntFlag):
    """The kinds of collision and trigger event."""
    NONE = 0
    COLLISION_ENTER = 1
    COLLISION_STAY = 2
    COLLISION_EXIT = 4
    TRIGGER_ENTER = 8
    TRIGGER_STAY = 16
    TRIGGER_EXIT = 32
    COLLISION = 7
    TRIGGER = 56
    ALL = 63

@final
class World:
    """Owns objects and simulates them. It lives for as long as any handle to it does."""
    def __init__(self, *, gravity: VectorLike = (0.0, -9.81, 0.0), fixed_delta_time: float = 0.02, maximum_delta_time: float = 0.33333334, time_scale: float = 1.0, bounce_threshold: float = 2.0, sleep_threshold: float = 0.005, default_contact_offset: float = 0.01, default_solver_iterations: int = 6, default_max_depenetration_velocity: float = 10.0, default_max_angular_speed: float = 50.0, improved_patch_friction: bool = True, queries_hit_triggers: bool = True, queries_hit_backfaces: bool = False, auto_sync_transforms: bool = False, substeps: int = 1, simulation_mode: SimulationMode = SimulationMode.FIXED_UPDATE, send_exit_on_destroy: bool = False, default_material: PhysicsMaterial | None = None, threads: int = 0, broadphase: str = '', solver: str = '', simd_target: str = '', reported_events: EventFlags = EventFlags.NONE, backend: str = '') -> None:
        """Every settable property is also a keyword."""
    @property
    def gravity(self) -> Vector3:
        """Acceleration of every body that uses gravity, in m/s^2. Default: (0.0, -9.81, 0.0)."""
    @gravity.setter
    def gravity(self, value: VectorLike) -> None: ...
    @property
    def fixed_delta_time(self) -> float:
        """Length of a step, in seconds. Default: 0.02."""
    @fixed_delta_time.setter
    def fixed_delta_time(self, value: float) -> None: ...
    @property
    def maximum_delta_time(self) -> float:
        """The most real time that one call of advance takes into account, in seconds. Default: 0.33333334."""
    @maximum_delta_time.setter
    def maximum_delta_time(self, value: float) -> None: ...
    @property
    def time_scale(self) -> float:
        """Simulated seconds per real second in advance. Default: 1.0."""
    @time_scale.setter
    def time_scale(self, value: float) -> None: ...
    @property
    def bounce_threshold(self) -> float:
        """Closing speed that a contact must exceed to bounce, in m/s. Default: 2.0."""
    @bounce_threshold.setter
    def bounce_threshold(self, value: float) -> None: ...
    @property
    def sleep_threshold(self) -> float:
        """The sleep_threshold of new bodies, in J/kg. Default: 0.005."""
    @sleep_threshold.setter
    def sleep_threshold(self, value: float) -> None: ...
    @property
    def default_contact_offset(self) -> float:
        """The contact_offset of new colliders, in metres. Default: 0.01."""
    @default_contact_offset.setter
    def default_contact_offset(self, value: float) -> None: ...
    @property
    def default_solver_iterations(self) -> int:
        """Solver effort per step, on the scale of Unity's position iterations, for bodies that set none. Default: 6."""
    @default_solver_iterations.setter
    def default_solver_iterations(self, value: int) -> None: ...
    @property
    def default_max_depenetration_velocity(self) -> float:
        """The max_depenetration_velocity of new bodies, in m/s. Default: 10.0."""
    @default_max_depenetration_velocity.setter
    def default_max_depenetration_velocity(self, value: float) -> None: ...
    @property
    def default_max_angular_speed(self) -> float:
        """The max_angular_velocity of new bodies, in rad/s. Default: 50.0."""
    @default_max_angular_speed.setter
    def default_max_angular_speed(self, value: float) -> None: ...
    @property
    def improved_patch_friction(self) -> bool:
        """Friction follows Coulomb's law. Off, faces get twice as much, as they do by default in Unity. Default: True."""
    @improved_patch_friction.setter
    def improved_patch_friction(self, value: bool) -> None: ...
    @property
    def queries_hit_triggers(self) -> bool:
        """Whether queries report triggers, unless a query says otherwise. Default: True."""
    @queries_hit_triggers.setter
    def queries_hit_triggers(self, value: bool) -> None: ...
    @property
    def queries_hit_backfaces(self) -> bool:
        """Whether queries hit the backs of a mesh's triangles. Default: False."""
    @queries_hit_backfaces.setter
    def queries_hit_backfaces(self, value: bool) -> None: ...
    @property
    def auto_sync_transforms(self) -> bool:
        """Whether each query first brings Transform edits to physics. Default: False."""
    @auto_sync_transforms.setter
    def auto_sync_transforms(self, value: bool) -> None: ...
    @property
    def substeps(self) -> int:
        """How many times a step finds contacts, solves and moves, each for a share of its time. Default: 1."""
    @substeps.setter
    def substeps(self, value: int) -> None: ...
    @property
    def simulation_mode(self) -> SimulationMode:
        """Whether advance simulates in fixed steps, once per frame, or not at all. Default: SimulationMode.FIXED_UPDATE."""
    @simulation_mode.setter
    def simulation_mode(self, value: SimulationMode) -> None: ...
    @property
    def send_exit_on_destroy(self) -> bool:
        """Sends the Exit events that Unity drops when a collider is disabled, destroyed or given to another body. Default: False."""
    @send_exit_on_destroy.setter
    def send_exit_on_destroy(self, value: bool) -> None: ...
    @property
    def default_material(self) -> PhysicsMaterial | None:
        """The material of colliders that have none. Default: None."""
    @default_material.setter
    def default_material(self, value: PhysicsMaterial | None) -> None: ...
    @property
    def threads(self) -> int:
        """Threads that share a step, the caller's included. 0 chooses one per core. Default: 0."""
    @threads.setter
    def threads(self, value: int) -> None: ...
    @property
    def broadphase(self) -> str:
        """Name of the broad phase. Empty chooses the default. Default: ''."""
    @broadphase.setter
    def broadphase(self, value: str) -> None: ...
    @property
    def solver(self) -> str:
        """Name of the contact solver. Empty chooses the default. One that only another back end has selects that. Default: ''."""
    @solver.setter
    def solver(self, value: str) -> None: ...
    @property
    def simd_target(self) -> str:
        """Name of the solver's instruction set. Empty chooses the fastest that this machine runs. Default: ''."""
    @simd_target.setter
    def simd_target(self, value: str) -> None: ...
    @property
    def reported_events(self) -> EventFlags:
        """The kinds of event that events() lists for every collider. Default: EventFlags.NONE."""
    @reported_events.setter
    def reported_events(self, value: EventFlags) -> None: ...
    @property
    def backend(self) -> str:
        """What simulates the world: 'simd' or 'bullet'. Empty chooses the default. It may change between steps. Default: ''."""
    @backend.setter
    def backend(self, value: str) -> None: ...
    def layer_name(self, layer: int) -> str:
        """Empty for a layer without a name."""
    def set_layer_name(self, layer: int, name: str) -> None:
        """Names one of the 32 layers."""
    def name_to_layer(self, name: str) -> int | None:
        """The layer of that name, if there is one."""
    def ignore_layer_collision(self, layer_a: int, layer_b: int, ignore: bool = True) -> None:
        """Lets the colliders of two layers pass through each other, or stops them."""
    def get_ignore_layer_collision(self, layer_a: int, layer_b: int) -> bool:
        """Whether two layers pass through each other."""
    def ignore_collision(self, a: Collider, b: Collider, ignore: bool = True) -> None:
        """Lets two colliders, triggers included, pass through each other without events, or stops them. It lasts until either is destroyed."""
    def get_ignore_collision(self, a: Collider, b: Collider) -> bool:
        """Whether ignore_collision keeps two colliders apart."""
    def find(self, path: str, include_inactive: bool = False) -> GameObject | None:
        """The first object, depth first, with a name ('Hand') or at the end of a path ('Arm/Hand'), if there is one. A leading slash ties the path to a root."""
    def roots(self) -> list[GameObject]:
        """The objects without a parent, active or not."""
    def objects(self, include_inactive: bool = False) -> list[GameObject]:
        """All the objects, depth first."""
    def sync_transforms(self) -> None:
        """Brings Transform edits to physics now, as each step does first."""
    def shift_origin(self, origin: VectorLike) -> None:
        """Moves everything by minus `origin`, so that floats are precise around that point. Nothing wakes."""
    @property
    def time(self) -> float:
        """Simulated seconds so far."""
    @property
    def step_count(self) -> int:
        """Steps so far."""
    def state_hash(self) -> int:
        """Covers every active body's pose, velocity and sleep state. The same calls give the same hash."""
    @staticmethod
    def broadphase_names() -> list[str]:
        """The broad phases, the default first."""
    @staticmethod
    def backend_names() -> list[str]:
        """The back ends, the default first."""
    @staticmethod
    def solver_names(backend: str = '') -> list[str]:
        """The contact solvers of a back end, or else of all, the default first."""
    @staticmethod
    def simd_target_names() -> list[str]:
        """The instruction sets that this machine runs, the fastest first."""
    def create_object(self, name: str = 'GameObject', position: VectorLike = (0, 0, 0), rotation: VectorLike = (0, 0, 0, 1), scale: VectorLike = (1, 1, 1), parent: Transform | GameObject | None = None, layer: int = 0, active: bool = True) -> GameObject:
        """Makes an object. With a parent, the position, rotation and scale are local to it."""
    def find_components(self, component_type: type[_ComponentT], include_inactive: bool = False) -> list[_ComponentT]:
        """All the components of a class, which may be a base class, depth first."""
    @property
    def counts(self) -> ObjectCounts:
        """How much the world holds, inactive things included."""
    def layer_mask(self, names: list[str] | tuple[str, ...]) -> LayerMask:
        """The layers of these names, as from Unity's LayerMask.GetMask."""
    @property
    def last_step(self) -> StepProfile:
        """What the last step did and how long each stage took."""
    def save(self, path: str | PathLike[str]) -> None:
        """Writes a .json scene that `load` opens. If it fails, an old file is untouched."""
    def raycast(self, origin: VectorLike, direction: VectorLike, max_distance: float = inf, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, hit_backfaces: bool | None = None) -> RaycastHit | None:
        """The first hit along a ray, on any layer but Ignore Raycast unless a mask is given."""
    def linecast(self, start: VectorLike, end: VectorLike, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, hit_backfaces: bool | None = None) -> RaycastHit | None:
        """The first hit between two points."""
    def sphere_cast(self, origin: VectorLike, radius: float, direction: VectorLike, max_distance: float = inf, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, hit_backfaces: bool | None = None) -> RaycastHit | None:
        """The first hit of a moving sphere, which skips the colliders that it starts in."""
    def capsule_cast(self, point1: VectorLike, point2: VectorLike, radius: float, direction: VectorLike, max_distance: float = inf, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, hit_backfaces: bool | None = None) -> RaycastHit | None:
        """Like sphere_cast, for a capsule given by the centres of its two spheres."""
    def box_cast(self, center: VectorLike, half_extents: VectorLike, direction: VectorLike, orientation: VectorLike = (0, 0, 0, 1), max_distance: float = inf, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, hit_backfaces: bool | None = None) -> RaycastHit | None:
        """Like sphere_cast, for a box."""
    def raycast_all(self, origin: VectorLike, direction: VectorLike, max_distance: float = inf, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, hit_backfaces: bool | None = None, hit_multiple_faces: bool = False) -> list[RaycastHit]:
        """A hit for each collider along a ray, nearest first."""
    def sphere_cast_all(self, origin: VectorLike, radius: float, direction: VectorLike, max_distance: float = inf, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, hit_backfaces: bool | None = None) -> list[RaycastHit]:
        """A hit for each collider on the way, nearest first; at distance 0 for one that it starts in."""
    def capsule_cast_all(self, point1: VectorLike, point2: VectorLike, radius: float, direction: VectorLike, max_distance: float = inf, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, hit_backfaces: bool | None = None) -> list[RaycastHit]:
        """A hit for each collider on the way, nearest first; at distance 0 for one that it starts in."""
    def box_cast_all(self, center: VectorLike, half_extents: VectorLike, direction: VectorLike, orientation: VectorLike = (0, 0, 0, 1), max_distance: float = inf, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, hit_backfaces: bool | None = None) -> list[RaycastHit]:
        """A hit for each collider on the way, nearest first; at distance 0 for one that it starts in."""
    def raycast_batch(self, origins: ArrayLike, directions: ArrayLike, max_distance: float = inf, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, hit_backfaces: bool | None = None, radius: float = 0.0) -> RaycastHits:
        """Casts (n, 3) rays, or spheres of `radius`, on the world's threads. One vector serves for all."""
    def overlap_sphere(self, position: VectorLike, radius: float, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL) -> list[Collider]:
        """The colliders that touch the shape, on any layer unless a mask is given."""
    def overlap_capsule(self, point0: VectorLike, point1: VectorLike, radius: float, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL) -> list[Collider]:
        """The colliders that touch the shape, on any layer unless a mask is given."""
    def overlap_box(self, center: VectorLike, half_extents: VectorLike, orientation: VectorLike = (0, 0, 0, 1), layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL) -> list[Collider]:
        """The colliders that touch the shape, on any layer unless a mask is given."""
    def check_sphere(self, position: VectorLike, radius: float, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL) -> bool:
        """Whether a collider touches the shape, on any layer but Ignore Raycast unless a mask is given."""
    def check_capsule(self, point0: VectorLike, point1: VectorLike, radius: float, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL) -> bool:
        """Whether a collider touches the shape, on any layer but Ignore Raycast unless a mask is given."""
    def check_box(self, center: VectorLike, half_extents: VectorLike, orientation: VectorLike = (0, 0, 0, 1), layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL) -> bool:
        """Whether a collider touches the shape, on any layer but Ignore Raycast unless a mask is given."""
    def closest_point(self, point: VectorLike, collider: Collider, position: VectorLike, rotation: VectorLike) -> Vector3:
        """Collider.closest_point, as if the collider's Transform had this pose."""
    def compute_penetration(self, collider_a: Collider, position_a: VectorLike, rotation_a: VectorLike, collider_b: Collider, position_b: VectorLike, rotation_b: VectorLike) -> Penetration | None:
        """How to move the first collider out of the second, as if their Transforms had these poses."""
    def cull(self, planes: Iterable[tuple[VectorLike, float]], layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL) -> list[Collider]:
        """The colliders whose bounds are not wholly outside any plane; see frustum_planes."""
    def cast_hit_volumes(self, origin: VectorLike, direction: VectorLike, bound_layers: int, max_distance: float = inf, layer_mask: int | None = None, query_trigger_interaction: QueryTriggerInteraction = QueryTriggerInteraction.USE_GLOBAL, radius: float = 0.0) -> HitVolumeHit | None:
        """The first hit, where a collider on `bound_layers` stands for the disabled colliders below it."""
    def clamp_to_ground(self, transforms: Iterable[Transform | GameObject], layer_mask: int | None = None, height: float = 0.0, max_rise: float = 2.0, max_drop: float = inf, align_to_normal: bool = False) -> list[RaycastHit | None]:
        """Moves each object along Y to `height` above the ground, and returns the ground found for each."""
    def events(self) -> StepEvents:
        """The last step's events that `reported_events` asks for, as NumPy arrays."""
    def find_collider(self, id: SupportsIndex) -> Collider | None:
        """The collider with this id, unless it was destroyed."""
    def modifiable_contacts(self, colliders: Iterable[Collider], seconds: float | None = None) -> NDArray[np.void]:
        """Where these colliders touch others, or may come to in the next step, as an array to change and give to `modify_contacts`."""
    def modify_contacts(self, contacts: NDArray[np.void]) -> None:
        """Takes back the whole array of `modifiable_contacts`. The changes hold for the next step."""
    def step(self, count: int = 1) -> None:
        """Takes whole steps of `fixed_delta_time`, without the GIL. Ctrl-C stops it between steps."""
    def simulate(self, seconds: float) -> None:
        """Takes one step of any length, with its events but without hooks."""
    def advance(self, seconds: float) -> int:
        """One frame of Unity's loop, at most `maximum_delta_time` long. Returns how many steps fitted."""
    @property
    def update_helper(self) -> UpdateHelper:
        """The frame loop and its hooks."""
    @staticmethod
    def current() -> World:
        """The one shared world. Unless one was installed, the first call makes it."""
    def make_current(self) -> None:
        """Makes this the current world. It is an error if another one is."""
    @staticmethod
    def clear_current() -> None:
        """Leaves no world current."""
    def inspect_broadphase(self) -> BroadPhaseView:
        """The colliders' boxes as the broad phase has them, and the pairs that the last step tracked."""
    def create_primitive(self, primitive_type: PrimitiveType, name: str | None = None, position: VectorLike = (0, 0, 0), rotation: VectorLike = (0, 0, 0, 1), scale: VectorLike = (1, 1, 1), parent: Transform | GameObject | None = None, layer: int = 0, active: bool = True) -> GameObject:
        """Makes an object with a MeshFilter and Unity's collider for it, which for a cylinder is a capsule."""
    def create_bodies(self, collider_type: type[Collider], positions: ArrayLike, rotations: ArrayLike = (0, 0, 0, 1), name: str = 'Body', layer: int = 0, **properties: Any) -> RigidbodyArray:
        """Makes a body at each of (n, 3) positions. Each property of the Rigidbody or the collider is a keyword, with one value or n."""
    def show(self, host: str = '127.0.0.1', port: int = 0, block: bool | None = None, open_browser: bool = True) -> Viewer:
        """Runs the world in the viewer. It blocks until Ctrl-C, except in a notebook."""
    def load_urdf(self, path: str | PathLike[str], position: VectorLike = (0, 0, 0), rotation: VectorLike = (0, 0, 0, 1), scale: float = 1, immovable: bool | None = None, self_collision: bool = False, inertia_from_colliders: bool = False, layer: int = 0, packages: dict[str, Any] | None = None) -> ArticulationBody:
        """Adds a robot and returns its root. Each link's object has the link's name, and its joint's name as its tag. The file's (x, y, z) becomes (-y, z, x). Unless told, a root is immovable if it has a mass of 0 or is called 'world'."""
    def load_urdf_copies(self, path: str | PathLike[str], positions: ArrayLike, rotation: VectorLike = (0, 0, 0, 1), scale: float = 1, immovable: bool | None = None, self_collision: bool = False, inertia_from_colliders: bool = False, layer: int = 0, packages: dict[str, Any] | None = None, keep_apart: bool = True) -> ArticulationArray:
        """Like load_urdf, with a copy at each of (n, 3) positions. The file is read once. With keep_apart, copy i is in collision group i + 1, so that no copy touches another."""
    def render(self, camera: Camera) -> Image:
        """What the camera sees: MeshFilters where there are any, and colliders otherwise. It needs no display."""
    def snapshot(self) -> Snapshot:
        """All that decides the world's future. Meshes are shared, not copied."""
    def restore(self, snapshot: Snapshot) -> None:
        """Continues bit for bit from there. Handles of then are valid again, and later ones are dead."""
    def clone(self) -> World:
        """An independent world with the same future, and without the handlers."""
    def diff(self, other: World) -> Difference | None:
        """The first object and property in which two worlds differ."""

class SimulationMode(IntEnum):
    """What a frame does about physics."""
    FIXED_UPDATE = 0
    UPDATE = 1
    SCRIPT = 2

def load(path: object, **options: Any) -> Any: ...
def load_level(path: object, **options: Any) -> Any: ...
def frustum_planes(position: VectorLike, rotation: VectorLike, field_of_view: float, aspect: float, near_clip: float, far_clip: float) -> list[CullingPlane]:
    """A camera's left, right, bottom, top, near and far planes. The field of view is vertical."""
@final
class Collision:
    """What a collision handler is told. It never changes, so it can be kept."""
    @property
    def collider(self) -> Collider:
        """The other collider."""
    @property
    def rigidbody(self) -> Rigidbody | None:
        """The other collider's body."""
    @property
    def game_object(self) -> GameObject:
        """The other body's object, or else the other collider's."""
    @property
    def this_collider(self) -> Collider:
        """The receiver's collider."""
    @property
    def this_rigidbody(self) -> Rigidbody | None:
        """The receiver's body."""
    @property
    def articulation_body(self) -> ArticulationBody | None:
        """The other collider's link."""
    @property
    def this_articulation_body(self) -> ArticulationBody | None:
        """The receiver's link."""
    @property
    def this_game_object(self) -> GameObject:
        """The receiver."""
    @property
    def impulse(self) -> Vector3:
        """What the step applied along the normals, in N s. Both sides get the same vector."""
    @property
    def relative_velocity(self) -> Vector3:
        """The other side's velocity minus the receiver's, before the step."""
    @property
    def transform(self) -> Transform:
        """The Transform of `game_object`."""
    @property
    def this_transform(self) -> Transform:
        """The receiver's Transform."""
    @property
    def contact_count(self) -> int:
        """How many contact points there are. An Exit has none."""
    @property
    def contacts(self) -> list[ContactPoint]:
        """A new list of the contact points."""
    def get_contact(self, index: int) -> ContactPoint:
        """One of the contact points."""

@final
class Listener:
    """Refers to a handler that was added. The handler stays whether or not this is kept."""
    @property
    def active(self) -> bool:
        """False once the handler is removed or its object destroyed."""
    def remove(self) -> None:
        """Takes effect at once, even from within a handler."""

@final
class UpdateHelper:
    """A world's frame loop, and its hooks around each fixed step."""
    def advance(self, seconds: float) -> int:
        """One frame of Unity's loop, at most `maximum_delta_time` long. Returns how many steps fitted."""
    def update(self) -> int:
        """Advances by the real time since the last call of this."""
    def on_before_step(self, hook: Callable[[float], object] | Callable[[], object]) -> Listener:
        """Unity's FixedUpdate: calls `hook` with the step's length before each fixed step."""
    def on_after_step(self, hook: Callable[[float], object] | Callable[[], object]) -> Listener:
        """Calls `hook` with the step's length after each fixed step and its events."""
    @property
    def delta_time(self) -> float:
        """The clamped and scaled length of the last frame."""
    @property
    def step_fraction(self) -> float:
        """How far the clock is into the next fixed step, from 0 to 1."""

@final
class BroadPhase:
    """Finds the pairs that overlap among boxes, each (min x, y, z, max x, y, z)."""
    def __init__(self, algorithm: str = 'grid', threads: int = 1) -> None:
        """0 threads is one per core."""
    @staticmethod
    def names(look_for_devices: bool = False) -> list[str]:
        """The algorithms. Looking for devices loads their drivers, and adds 'opencl' if there is one."""
    @property
    def algorithm(self) -> str:
        """Its name."""
    @property
    def memory_bytes(self) -> int:
        """What the boxes, the pairs and the algorithm take up."""
    def insert(self, box: ArrayLike) -> int:
        """Adds a box and returns its id."""
    def remove(self, id: int) -> None:
        """The id will be given out again."""
    def move(self, id: int, box: ArrayLike) -> None:
        """Gives a box new bounds."""
    def query(self, region: ArrayLike) -> NDArray[np.int32]:
        """The ids of the boxes that overlap or touch a box, in order."""
    @property
    def size(self) -> int:
        """The number of boxes."""
    def set_boxes(self, boxes: ArrayLike) -> None:
        """Replaces all the boxes by the rows of an array (n, 6). Their ids are their indices."""
    def find_pairs(self, boxes: ArrayLike | None = None) -> NDArray[np.int32]:
        """The ids of the pairs that overlap or touch, sorted, as an array (m, 2). Any `boxes` are set first."""
    def raycast(self, origin: VectorLike, direction: VectorLike, max_distance: float | None = None) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
        """The ids of all the boxes on a ray and the distances to them, nearest first."""

@final
class RTree:
    """An R-tree of 2D or 3D boxes, each its min and then its max."""
    def __init__(self, dimensions: int = 3, integer: bool = False, min_entries: int = 6, max_entries: int = 16, threads: int = 1) -> None:
        """With `integer`, coordinates are 64-bit integers, such as fixed-point numbers."""
    def insert(self, box: ArrayLike) -> int:
        """Adds a box and returns its id."""
    def remove(self, id: int) -> None:
        """The id will be given out again."""
    def move(self, id: int, box: ArrayLike) -> None:
        """Gives a box new bounds."""
    def query(self, region: ArrayLike) -> NDArray[np.int32]:
        """The ids of the boxes that overlap or touch a box, in order."""
    @property
    def size(self) -> int:
        """The number of boxes."""
    def build(self, boxes: ArrayLike) -> None:
        """Replaces all the boxes, much faster than inserting them. Their ids are their indices."""
    def find_pairs(self) -> NDArray[np.int32]:
        """The ids of the pairs that overlap or touch, sorted, as an array (m, 2)."""
    @property
    def height(self) -> int:
        """The number of levels."""

@final
class BroadPhaseScenario:
    """Boxes in motion, to try broad phases on."""
    def __init__(self, name: str, count: int, assorted: bool = False, seed: int = 0) -> None:
        """The boxes are unit cubes, or if `assorted` have sides from 0.25 to 4."""
    @staticmethod
    def names() -> list[str]:
        """The scenarios."""
    @property
    def boxes(self) -> NDArray[np.float32]:
        """A copy of this frame, as an array (n, 6)."""
    @property
    def room(self) -> Bounds:
        """What the boxes stay within."""
    def step(self) -> None:
        """Moves on by 0.02 s."""

@final
class IkChain:
    """Finds how to move a chain so that its tip is at a target."""
    def __init__(self, tip: Transform | GameObject, root: Transform | GameObject | None = None, bones: Sequence[IkBone | Transform | GameObject] | None = None) -> None:
        """The joints or the articulation's links between `tip` and `root`, which stays where it is; without a root, all of them. Or plain `bones`, each below the one before."""
    def solve(self, position: VectorLike, rotation: VectorLike | None = None, pole: VectorLike | None = None, apply: IkApply = IkApply.POSE, tolerance: float = 0.001, angle_tolerance: float = 0.1, restarts: int = 64) -> IkResult:
        """For a target in world space, with the elbow bent toward `pole`. Tolerances are in metres and degrees."""
    def transforms(self) -> list[Transform]:
        """Those that a pose moves, parents first."""

class IkApply(IntEnum):
    """What an IkChain's `solve` does with its solution."""
    NOTHING = 0
    POSE = 1
    DRIVES = 2
    POSE_AND_DRIVES = 3

class PrimitiveType(IntEnum):
    """The shapes of a world's create_primitive."""
    SPHERE = 0
    CAPSULE = 1
    CYLINDER = 2
    CUBE = 3
    PLANE = 4
    QUAD = 5

def gather_bodies(world: World, items: list[Any]) -> object: ...
def list_bodies(world: World, handles: object) -> list[Any]: ...
def read_bodies(world: World, handles: object, field: str) -> NDArray[np.float32]: ...
def write_bodies(world: World, handles: object, field: str, rows: NDArray[np.float32], mode: ForceMode) -> None: ...
def gather_robots(world: World, roots: list[Any]) -> tuple[object, list[ArticulationBody], int]: ...
def read_robots(world: World, robots: object, quantity: int) -> NDArray[np.float32]: ...
def write_robots(world: World, robots: object, quantity: int, rows: NDArray[np.float32]) -> None: ...
def reset_robots(world: World, robots: object, chosen: NDArray[np.intp], positions: NDArray[np.float32], velocities: NDArray[np.float32]) -> None: ...
@final
class Snapshot:
    """A world at one moment. It is immutable, and can be pickled."""
    @property
    def step_count(self) -> int:
        """The steps that the world had taken."""
    @property
    def time(self) -> float:
        """The seconds that the world had simulated."""
    @property
    def is_exact(self) -> bool:
        """Whether a world continues from it bit for bit. False if its bytes came from another release, so that only their durable part could be read."""
    def state_hash(self) -> int:
        """What the world's state_hash was."""
    def to_bytes(self, base: Snapshot | None = None) -> bytes:
        """Versioned and checksummed, for another process, machine or later release. With a base, only what differs from it, for a peer that has the same release and that snapshot too."""
    @staticmethod
    def from_bytes(data: bytes | bytearray | memoryview, base: Snapshot | None = None) -> Snapshot:
        """Refuses foreign, truncated and damaged bytes, and those of another base. As with pickle, take them only from a source you trust."""

@final
class RollbackBuffer:
    """Keeps a world as it was after each of its last few steps, for netcode."""
    def __init__(self, world: World, capacity: int) -> None:
        """Will be able to go back `capacity` steps. Records the world as it is now."""
    @property
    def capacity(self) -> int:
        """The most steps that it goes back."""
    @property
    def depth(self) -> int:
        """How many steps back the oldest record is."""
    def record(self) -> None:
        """Call after each step, before the next one's inputs."""
    def step(self) -> None:
        """Steps the world once and records it."""
    def rewind(self, steps: int) -> None:
        """Restores the record from that many steps ago."""
    def replay(self, steps: int, apply_inputs: Callable[[int], object] | None = None) -> None:
        """Rewinds, then takes those steps again. Before each, `apply_inputs` gets the world's step count."""
    def at(self, step_count: int) -> Snapshot:
        """The record of the moment when the world had this step count."""

def make_watcher() -> object: ...
def look(world: World, watcher: object) -> tuple[Any, ...]: ...
def contact_points(world: World) -> NDArray[np.float32]: ...
def on_stepped(hook: Callable[[], object], world: World) -> Listener: ...

"""A physics engine behind Unity-style components.

Make a `World` or `load` a Unity scene, add objects and components, and `step` it. The conventions are
Unity's: left-handed, Y up, metres, kilograms, degrees, and quaternions as (x, y, z, w).
"""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from sabot import _core, _errors, broadphase, conversions, meshgen
from sabot._bodies import RigidbodyArray
from sabot._boxes import BroadPhaseView
from sabot._camera import Camera, Image
from sabot._core import *  # noqa: F403
from sabot._core import __version__, frustum_planes
from sabot._errors import (
    DeadHandleError,
    FileError,
    InvalidAttributeError,
    InvalidOperationError,
    InvalidTypeError,
    InvalidValueError,
    LoadWarning,
    SabotError,
)
from sabot._events import ContactPoint, StepEvents
from sabot._hits import ControllerColliderHit, WheelHit, WheelPose
from sabot._ik import IkBone, IkResult
from sabot._layers import LayerMask
from sabot._math import Bounds, Quaternion, Vector3
from sabot._queries import (
    CullingPlane,
    HitVolumeHit,
    Penetration,
    RaycastHit,
    RaycastHits,
)
from sabot._robots import ArticulationArray
from sabot._scene import LoadedScene, SceneSummary, load, load_level, load_scene
from sabot._snapshots import Difference, run_variants
from sabot._soft import SoftPin
from sabot._statistics import ObjectCounts, StepProfile
from sabot._video import Video
from sabot.viewer import Recording, Viewer

__all__ = [
    "ArticulationArray",
    "Bounds",
    "BroadPhaseView",
    "Camera",
    "ContactPoint",
    "ControllerColliderHit",
    "CullingPlane",
    "DeadHandleError",
    "Difference",
    "FileError",
    "HitVolumeHit",
    "IkBone",
    "IkResult",
    "Image",
    "InvalidAttributeError",
    "InvalidOperationError",
    "InvalidTypeError",
    "InvalidValueError",
    "LayerMask",
    "LoadWarning",
    "LoadedScene",
    "ObjectCounts",
    "Penetration",
    "Quaternion",
    "RaycastHit",
    "RaycastHits",
    "Recording",
    "RigidbodyArray",
    "SabotError",
    "SceneSummary",
    "SoftPin",
    "StepEvents",
    "StepProfile",
    "Vector3",
    "Video",
    "Viewer",
    "WheelHit",
    "WheelPose",
    "__version__",
    "broadphase",
    "conversions",
    "frustum_planes",
    "load",
    "load_level",
    "load_scene",
    "meshgen",
    "run_variants",
]
__all__ += _core.__all__

# A type checker that saw this would accept any name.
if not _TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        hint = "" if name.startswith("_") else _errors.suggestion(name, __all__)
        raise InvalidAttributeError(f"module 'sabot' has no attribute {name!r}{hint}", name=name)

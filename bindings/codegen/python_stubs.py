"""sabot/_core.pyi, from the signatures in the docstrings of the installed native module."""

import enum
import textwrap
from collections.abc import Iterator
from typing import Any

from sabot import _core

HEADER = """\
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
"""
CAN_BE_SUBCLASSED = 1 << 10


def function(signature: str, doc: str | None = None, decorator: str | None = None) -> str:
    body = f'\n    """{doc}"""' if doc else " ..."
    return (f"@{decorator}\n" if decorator else "") + f"def {signature}:{body}"


def signature_and_doc(native: Any) -> tuple[str, str]:
    signature, _, doc = native.__doc__.partition("\n")
    return signature, doc.strip()


def keywords(component: type) -> Iterator[str]:
    for base in component.__mro__:
        for name, member in vars(base).items():
            if isinstance(member, property) and member.fset:
                annotation = signature_and_doc(member.fset)[0].partition("value: ")[2].rpartition(")")[0]
                yield f"{name}: {annotation} = ..."


def add_component_overloads(signature: str, doc: str) -> Iterator[str]:
    """One for each class, so that type checkers know its keywords."""
    for name, component in vars(_core).items():
        addable = isinstance(component, type) and issubclass(component, _core.Component)
        if addable and not component.__flags__ & CAN_BE_SUBCLASSED and component is not _core.Transform:
            specific = signature.replace("**properties: Any", ", ".join(["*", *keywords(component)]))
            yield function(specific.replace("_ComponentT", name), doc, "overload")
    yield function(signature.replace(", **properties: Any", ""), doc, "overload")


def members(owner: type) -> Iterator[str]:
    for name, member in vars(owner).items():
        if isinstance(member, property):
            yield function(signature_and_doc(member.fget)[0], member.__doc__, "property")
            if member.fset:
                yield function(signature_and_doc(member.fset)[0], decorator=f"{name}.setter")
        elif isinstance(member, staticmethod):
            yield function(*signature_and_doc(member.__func__), "staticmethod")
        elif name == "add_component":
            yield from add_component_overloads(*signature_and_doc(getattr(owner, name)))
        elif name == "__init__" and (getattr(owner, name).__doc__ or "").startswith(f"{owner.__name__}("):
            signature, doc = signature_and_doc(getattr(owner, name))
            yield function(signature.replace(owner.__name__, name, 1), doc)
        elif not name.startswith("_") or name == "__bool__":
            yield function(*signature_and_doc(getattr(owner, name)))


def class_stub(owner: type) -> str:
    base = owner.__bases__[0].__name__
    head = f"class {owner.__name__}" + ("" if base == "pybind11_object" else f"({base})")
    if issubclass(owner, enum.Enum):
        body = [f"{name} = {member.value}" for name, member in owner.__members__.items()]
    else:
        body = list(members(owner))
        head = head if owner.__flags__ & CAN_BE_SUBCLASSED else f"@final\n{head}"
    return f"{head}:\n" + textwrap.indent("\n".join([f'"""{owner.__doc__}"""', *body]), "    ") + "\n"


def module_stub() -> str:
    exported = "".join(f'    "{name}",\n' for name in _core.__all__)
    parts = [HEADER, f"__all__ = [\n{exported}]\n"]
    for name, member in vars(_core).items():
        if not name.startswith("_"):
            parts.append(
                class_stub(member) if isinstance(member, type) else function(*signature_and_doc(member))
            )
    return "\n".join(parts).rstrip() + "\n"

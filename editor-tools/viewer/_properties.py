"""Turns the values of properties into what inspector.js shows."""

import math
from enum import Enum, Flag
from typing import Any

from sabot._core import Component, HeightField, Mesh, PhysicsMaterial
from sabot._layers import LayerMask
from sabot._structs import Struct
from sabot.viewer._changes import key_of

# Unity spells "no limit" as the largest float.
UNLIMITED = 3e38


def readable(values: dict[str, Any]) -> dict[str, Any]:
    return {name: _readable(value) for name, value in values.items()}


def descriptions(owner: type, values: dict[str, Any]) -> dict[str, str]:
    return {name: getattr(owner, name).__doc__ for name in values}


def _readable(value: object) -> object:
    match value:
        case float() if not abs(value) < UNLIMITED:
            return "NaN" if math.isnan(value) else "∞" if value > 0 else "-∞"
        case tuple():
            return [_readable(number) for number in value]
        case Flag():
            return ", ".join(_words(flag) for flag in value) or "none"
        case Enum():
            return _words(value)
        case LayerMask():
            layers = list(value.layers())
            return "all" if len(layers) == 32 else ", ".join(map(str, layers)) or "none"
        case Struct():
            return {"fields": {name: _readable(getattr(value, name)) for name in value._fields}}
        case Component() | PhysicsMaterial():
            return {"key": key_of(value)}
        case Mesh():
            return (
                "none"
                if value.empty
                else f"{len(value.vertices):,} vertices, {len(value.triangles):,} triangles"
            )
        case HeightField():
            return "none" if value.empty else "{} by {} heights".format(*value.heights.shape)
    return value


def _words(value: Enum) -> str:
    return value.name.lower().replace("_", " ")

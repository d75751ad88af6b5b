"""Names, constants and layout for generated C#."""

import math
import re
from collections.abc import Callable
from xml.sax.saxutils import escape

from catalog import Catalog

BANNER = "// Written by bindings/codegen/renew.py. Do not edit."
LARGEST_FLOAT = 3.4028235e38


def pascal(name: str) -> str:
    return "".join(word.upper() if word == "yz" else word.capitalize() for word in name.split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def respelled(description: str, spell: Callable[[str], str]) -> str:
    """With the C++ names in it spelled another way."""
    return re.sub(r"`(\w+)`|\b([a-z]+(?:_[a-z]+)+)\b", lambda name: spell(name[1] or name[2]), description)


def summary(description: str, spell: Callable[[str], str] = pascal) -> str:
    return f"/// <summary>{escape(respelled(description, spell))}</summary>"


def constant(catalog: Catalog, kind: str, number: float, enum_name: str | None = None) -> str:
    """A number, a bool or an enum."""
    if enum := catalog.enums.get(kind):
        enumerator = enum.name_of(int(number))
        return f"{enum_name or kind}.{enumerator}" if enumerator else f"({enum_name or kind}){int(number)}"
    if kind == "bool":
        return "true" if number else "false"
    if kind not in ("float", "double"):
        return str(int(number))
    if math.isinf(number):
        return f"{kind}.PositiveInfinity"
    if number == LARGEST_FLOAT:
        return "float.MaxValue"
    return re.sub(r"e\+?(-?)0*", r"e\1", f"{number:.9g}") + "f" * (kind == "float")


def indented(lines: list[str]) -> list[str]:
    return [line and "    " + line for line in lines]


def block(head: str, body: list[str]) -> list[str]:
    lines = "\n".join(body).strip("\n").split("\n")
    return [head, "{", *indented(lines), "}", ""]


def engine_file(using: str, body: list[str]) -> str:
    return "\n".join([BANNER, "", f"using {using};", "", *block("namespace Sabot.Engine", body)])


def unity_file(body: list[str]) -> str:
    text = "\n".join(block("namespace Sabot", body))
    usings = ["using Unity.Collections;", "using Unity.Jobs;"] if "JobHandle" in text else []
    usings.append("using UnityEngine;")
    if "FormerlySerializedAs" in text:
        usings.append("using UnityEngine.Serialization;")
    if "PhysicsMaterial " in text:
        usings += [
            "#if !UNITY_6000_0_OR_NEWER",
            "using PhysicsMaterial = UnityEngine.PhysicMaterial;",
            "#endif",
        ]
    return "\n".join([BANNER, "", *usings, "", text])

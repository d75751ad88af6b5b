"""Spells values and objects as Unity's text files do."""

import re
from collections.abc import Iterable

HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"


def document(class_id: int, file_id: int, class_name: str, fields: str) -> str:
    """`fields` are whole lines, indented by two spaces."""
    return f"""\
--- !u!{class_id} &{file_id}
{class_name}:
  m_ObjectHideFlags: 0
  m_CorrespondingSourceObject: {{fileID: 0}}
  m_PrefabInstance: {{fileID: 0}}
  m_PrefabAsset: {{fileID: 0}}
{fields}"""


def number(value: float) -> str:
    """Nine digits give a float back exactly."""
    return f"{value:.9g}"


def vector(values: Iterable[float]) -> str:
    return (
        "{" + ", ".join(f"{axis}: {number(value)}" for axis, value in zip("xyzw", values, strict=False)) + "}"
    )


def string(text: str) -> str:
    if re.fullmatch(r"[A-Za-z][\w.-]*( [\w.-]+)*", text, re.ASCII):
        return text
    # Python's escapes are YAML's too. A file's name may hold bytes that are no letters.
    escaped = text.encode(errors="replace").decode().encode("unicode_escape").decode()
    return '"' + escaped.replace('"', '\\"') + '"'


def sequence(items: Iterable[str]) -> str:
    """What follows the colon of a field."""
    return "".join(f"\n  - {item}" for item in items) or " []"

"""Finds objects and fields in Unity's text format, by position.

A YAML library would reject Unity's headers, and would not write the rest back as it was.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from sabot_tools.migrate import names
from sabot_tools.migrate.source import Source, file_error

GAME_OBJECT = 1
MONO_BEHAVIOUR = 114
PARTICLE_SYSTEM = 198
PREFAB_INSTANCE = 1001

LINE_START = r"(?<![^\r\n])"
_DAMAGED = "the file is truncated or damaged, so restore it from version control"
_HEADER = re.compile(r"--- +!u!(\d+) +&(-?\d+)( +stripped)?[ \t]*(?:#[^\r\n]*)?(?=[\r\n])")
_FILLER = r"(?:[ \t]*(?:#[^\r\n]*)?(?:\r\n|\r|\n))+"
_EMPTY = re.compile(r"%YAML 1\.1\s+%TAG !u! tag:unity3d\.com,2011:\s*")
_OPENING = re.compile(_FILLER + r"(\w+):" + _FILLER + r"([ \t]+)\S")


@dataclass(frozen=True)
class Reference:
    id: int = 0
    guid: str | None = None


def read_reference(text: str) -> Reference:
    file_id = re.search(r"fileID: *(-?\d+)", text)
    guid = re.search(r"guid:\s*(\w+)", text)
    return Reference(int(file_id[1]) if file_id else 0, guid[1].lower() if guid else None)


@cache
def _field_pattern(indent: str, name: str) -> re.Pattern[str]:
    """A value goes on over the lines that are indented further, or that are items of a list."""
    rest = rf"[^\r\n]*(?:[\r\n]+{indent}[- \t][^\r\n]*)*"
    return re.compile(rf"{LINE_START}{indent}(?P<name>{name}):(?P<value>{rest})(?:\r\n|\r|\n)?")


@dataclass(frozen=True)
class Document:
    """One "--- !u!" object."""

    source: Source
    header: re.Match[str]
    # Its groups are the name of the class and the indentation of the fields.
    opening: re.Match[str]
    end: int

    @property
    def class_id(self) -> int:
        return int(self.header[1])

    @property
    def id(self) -> int:
        return int(self.header[2])

    @property
    def is_stripped(self) -> bool:
        """It only gives a local id to a part of a prefab instance."""
        return self.header[3] is not None

    @property
    def start(self) -> int:
        return self.header.start()

    @property
    def indent(self) -> str:
        return self.opening[2]

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        return re.compile(pattern).finditer(self.source.text, self.start, self.end)

    def field(self, name: str) -> re.Match[str] | None:
        """`name` is a pattern. The match covers whole lines, and has the groups "name" and "value"."""
        return _field_pattern(self.indent, name).search(self.source.text, self.start, self.end)

    def value(self, name: str) -> str:
        field = self.field(name)
        return field["value"].partition(" #")[0].strip() if field else ""

    def reference(self, name: str) -> Reference:
        return read_reference(self.value(name))

    def component(self) -> str | None:
        """The physics class, before or after its migration."""
        if self.class_id == MONO_BEHAVIOUR:
            return names.COMPONENT_OF_SCRIPT.get(self.reference("m_Script").guid or "")
        return names.COMPONENTS.get(self.class_id)

    def has_impulse_limits(self) -> bool:
        """Whether it is an ArticulationBody from before Unity 2022.1."""
        if names.COMPONENTS.get(self.class_id) != "ArticulationBody":
            return False
        # Unity does not write version 1. Other tools write none either, but also no hide flags.
        version = self.value("serializedVersion")
        return version in ("1", "2", "3", "4") if version else self.field("m_ObjectHideFlags") is not None

    def original(self) -> Reference:
        """The part of a prefab that a stripped object stands for."""
        return self.reference("m_CorrespondingSourceObject|m_PrefabParentObject")


def read_documents(source: Source) -> list[Document]:
    text = source.text
    if "\0" in text and not text.startswith("%YAML"):
        remedy = "in Unity, set Project Settings > Editor > Asset Serialization to Force Text"
        raise file_error(source.path, None, f"the file is binary; {remedy}")
    source.refuse_unless_text()
    # Unity indents every continuation of a scalar, so a line that starts with "---" starts an object.
    starts = [match.start() for match in re.finditer(r"---(?<![^\r\n]---)", text)]
    # Unity itself saves an asset without objects. A scene or a prefab always has some.
    if not starts and source.path.suffix.lower() not in (".unity", ".prefab") and _EMPTY.fullmatch(text):
        return []
    if not starts:
        raise file_error(source.path, None, f"there is no object; {_DAMAGED}")
    documents = []
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        header = _HEADER.match(text, start, end)
        if not header:
            raise source.error(start, f'expected an object header such as "--- !u!1 &100"; {_DAMAGED}')
        if opening := _OPENING.match(text, header.end(), end):
            documents.append(Document(source, header, opening, end))
        elif int(header[1]) in names.COMPONENTS:
            raise source.error(start, f"this component is incomplete; {_DAMAGED}")
    return documents


def has_settings(module: str, **settings: int) -> bool:
    """The first of each name is a particle module's own; later ones belong to its curves."""
    found = {name: re.search(rf"\b{name}: (\d+)", module) for name in settings}
    return all((int(match[1]) if match else 0) == settings[name] for name, match in found.items())


def require_field(document: Document, name: str) -> re.Match[str]:
    field = document.field(name)
    if not field or field["value"].count("{") != field["value"].count("}"):
        raise document.source.error(document.start, f"this component is incomplete; {_DAMAGED}")
    return field

"""What the built library says of itself through sabot_describe: the tables of the C++ headers."""

import ctypes
import json
from dataclasses import dataclass, field, is_dataclass
from pathlib import Path
from typing import Any, get_args, get_origin


@dataclass(frozen=True)
class Enum:
    name: str
    description: str
    flags: bool
    enumerators: dict[str, int]

    def name_of(self, number: int) -> str | None:
        return next((name for name, value in self.enumerators.items() if value == number), None)


@dataclass(frozen=True)
class Row:
    """A property, or a struct's field."""

    name: str
    type: str
    description: str
    settable: bool
    automatic: bool = False
    default: Any = None
    range: list[float] = field(default_factory=list)
    unity_names: str = ""

    @property
    def serialized(self) -> list[str]:
        """Unity's names for the field, newest first."""
        return list(filter(None, self.unity_names.split("|")))


@dataclass(frozen=True)
class Struct:
    name: str
    description: str
    fields: list[Row]


@dataclass(frozen=True)
class Type:
    name: str
    list: bool
    optional: bool


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    required: bool
    default: float | None


@dataclass(frozen=True)
class Method:
    """A method or a read-only value."""

    name: str
    description: str
    reading: bool
    parameters: list[Parameter]
    result: Type


@dataclass(frozen=True)
class Class:
    name: str
    description: str
    base: str | None
    is_base: bool
    in_world: bool
    properties: list[Row]
    methods: list[Method]

    @property
    def settable(self) -> list[Row]:
        return [row for row in self.properties if row.settable]


@dataclass(frozen=True)
class Catalog:
    enums: dict[str, Enum]
    structs: dict[str, Struct]
    classes: dict[str, Class]

    def lineage(self, owner: Class) -> list[Class]:
        """The class and then its bases."""
        return [owner, *(self.lineage(self.classes[owner.base]) if owner.base else [])]

    def is_entity(self, name: str) -> bool:
        """Whether that type is an object or a component."""
        return name in self.classes and self.classes[name].in_world


def _parsed(kind: Any, value: Any) -> Any:
    """JSON as the dataclasses above, by their annotations."""
    if get_origin(kind) is list:
        return [_parsed(get_args(kind)[0], item) for item in value]
    if not isinstance(kind, type) or not is_dataclass(kind):
        return value
    return kind(**{name: _parsed(kind.__annotations__[name], each) for name, each in value.items()})


def read_catalog(library: Path) -> Catalog:
    native = ctypes.CDLL(str(library.resolve()))
    native.sabot_last_error.restype = ctypes.c_char_p
    length = ctypes.c_int32()
    if native.sabot_describe(None, 0, ctypes.byref(length)) != 0:
        raise SystemExit(native.sabot_last_error().decode())
    text = ctypes.create_string_buffer(length.value)
    native.sabot_describe(text, length, ctypes.byref(length))
    described = json.loads(text.raw)
    return Catalog(
        {entry["name"]: _parsed(Enum, entry) for entry in described["enums"]},
        {entry["name"]: _parsed(Struct, entry) for entry in described["structs"]},
        {entry["name"]: _parsed(Class, entry) for entry in described["classes"]},
    )

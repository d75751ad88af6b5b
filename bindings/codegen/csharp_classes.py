"""Writes the generated parts of the C# layer: its P/Invoke declarations and its properties.

    python bindings/codegen/csharp_classes.py LIBRARY [--check]

The declarations come from sabot.h, and the properties from what the built library says of itself.
"""

import argparse
import ctypes
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

HERE = Path(__file__).resolve().parents[1] / "csharp"
BANNER = "// Written by generate.py. Do not edit."

Entry = dict[str, Any]

# Any other sabot_foo_bar is FooBar.
C_TYPES = {
    "void": "void",
    "char": "byte",
    "float": "float",
    "double": "double",
    "uint8_t": "byte",
    "int32_t": "int",
    "int64_t": "long",
    "uint64_t": "ulong",
    "sabot_status": "int",
    "sabot_property": "int",
    "sabot_handle": "ulong",
    "sabot_id": "ulong",
    "sabot_hit": "RaycastHit",
    "sabot_event": "PairEvent",
    "sabot_contact": "ContactPoint",
    "sabot_profile": "StepProfile",
    "sabot_fit": "FittedShape",
    "sabot_ik_bone": "IkBoneData",
}

# How to read and write each kind of value. `{p}` is the Property and `{t}` the type in C#.
ACCESSORS = {
    "plain": ("Get<{t}>({p})", "Set({p}, value)"),
    "bool": ("Get<int>({p}) != 0", "Set({p}, Native.Flag(value))"),
    "text": ("GetText({p})", "SetText({p}, value)"),
    "optional": ("Get<OptionalVector3>({p}).ToNullable()", "Set({p}, new OptionalVector3(value))"),
    "resource": ("Engine.{t}.OrNull(Get<ulong>({p}))", "SetResource({p}, value)"),
    "entity": ("GetEntity<{t}>({p})", "SetEntity({p}, value)"),
}
VALUE_TYPES = {
    "bool": ("bool", "bool"),
    "string": ("string", "text"),
    "LayerMask": ("int", "plain"),
    "OptionalVector3": ("Vector3?", "optional"),
    "Mesh": ("Mesh", "resource"),
    "PhysicsMaterial": ("PhysicsMaterial", "resource"),
    "HeightField": ("HeightField", "resource"),
}


def pascal(name: str) -> str:
    return "".join(word.upper() if word == "yz" else word.capitalize() for word in name.split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def indented(lines: list[str]) -> list[str]:
    return [line and "    " + line for line in lines]


def block(head: str, body: list[str]) -> list[str]:
    while body and not body[-1]:
        body = body[:-1]
    return [head, "{", *indented(body), "}", ""]


def source_file(usings: str, body: list[str]) -> str:
    return "\n".join([BANNER, "", f"using {usings};", "", *block("namespace Sabot.Engine", body)])


def csharp_type(c_type: str) -> str:
    name = re.sub(r"const |volatile |\*", "", c_type).strip()
    return C_TYPES.get(name, pascal(name.removeprefix("sabot_"))) + "*" * c_type.count("*")


def parameter(declaration: str) -> str:
    c_type, name = declaration.strip().rsplit(" ", 1)
    name = {"object": "@object"}.get(name, camel(name))
    return f"{'byte[]' if c_type == 'const char*' else csharp_type(c_type)} {name}"


def constants(header: str) -> Iterator[str]:
    for name, value in re.findall(r"#define SABOT_(ABI_\w+) (\d+)", header):
        yield f"public const int {pascal(name)} = {value};"
    for members in re.findall(r"enum \{(.*?)\}", header):
        for position, (name, value) in enumerate(re.findall(r"SABOT_(\w+)(?: = (\d+))?", members)):
            yield f"public const int {pascal(name)} = {value or position};"


def native_source() -> str:
    text = (HERE.parent / "c/include/sabot.h").read_text(encoding="utf-8")
    header = " ".join(re.sub(r"//.*|#define SABOT_API.*", "", text).split())
    body = list(constants(header))
    for result, name, parameters in re.findall(r"SABOT_API ([\w *]+) (sabot_\w+)\((.*?)\);", header):
        listed = "" if parameters == "void" else ", ".join(map(parameter, parameters.split(",")))
        body += [
            "",
            "[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]",
            f"public static extern {csharp_type(result)} {name}({listed});",
        ]
    return source_file("System.Runtime.InteropServices", block("static unsafe partial class Native", body))


def summary(entry: Entry) -> str:
    """The description, with the C++ names in it spelled as in C#."""
    text = re.sub(r"`(\w+)`|\b([a-z]+(?:_[a-z]+)+)\b", lambda m: pascal(m[1] or m[2]), entry["description"])
    return f"/// <summary>{escape(text)}</summary>"


def enum_source(enum: Entry) -> list[str]:
    members = [f"{name} = {value}," for name, value in enum["enumerators"].items()]
    return ["[Flags]"] * enum["flags"] + block(f"public enum {enum['name']}", members)


def struct_source(struct: Entry) -> list[str]:
    body, defaults = [], []
    for field in struct["fields"]:
        name, store = pascal(field["name"]), camel(field["name"])
        if field["type"] == "bool":
            # The library takes every field as a float.
            body += [f"float {store};", summary(field)]
            body += [f"public bool {name} {{ get => {store} != 0; set => {store} = value ? 1 : 0; }}"]
            defaults.append(f"{name} = {'true' if field['default'] else 'false'},")
        elif (enum := field["type"]) != "float":
            body += [f"float {store};", summary(field)]
            body += [f"public {enum} {name} {{ get => ({enum}){store}; set => {store} = (int)value; }}"]
            defaults.append(f"{name} = ({enum}){field['default']},")
        else:
            body += [summary(field), f"public float {name};"]
            defaults.append(f"{name} = {field['default']}f,")
    name = struct["name"]
    body += ["", f"public static {name} Default => new {name}", "{", *indented(defaults), "};"]
    return [summary(struct), *block(f"public struct {name}", body)]


class PropertyWriter:
    def __init__(self, classes: list[Entry]) -> None:
        self.classes = {entry["name"]: entry for entry in classes}

    def parts(self, entry: Entry) -> tuple[str, str, str]:
        """The declaration, the getter's body and the setter's."""
        otherwise = "entity" if entry["type"] in self.classes else "plain"
        type_name, kind = VALUE_TYPES.get(entry["type"], (entry["type"], otherwise))
        get, put = (code.format(t=type_name, p=camel(entry["name"]) + "Property") for code in ACCESSORS[kind])
        return f"public {type_name} {pascal(entry['name'].removeprefix('get_'))}", get, put

    def settable(self, owner: Entry) -> list[Entry]:
        inherited = self.settable(self.classes[owner["base"]]) if owner["base"] else []
        return [entry for entry in owner["properties"] if entry["settable"]] + inherited

    def options(self, owner: Entry) -> list[str]:
        parts = map(self.parts, self.settable(owner))
        body = [f"{declaration} {{ set => {put}; }}" for declaration, _, put in parts]
        return block(f"public sealed class Options : Settings<{owner['name']}>", body)

    def class_source(self, owner: Entry) -> list[str]:
        name = owner["name"]
        body = [f"internal {name}() {{ }}", ""] if owner["in_world"] else []
        for entry in owner["properties"]:
            declaration, get, put = self.parts(entry)
            field = camel(entry["name"]) + "Property"
            body += [
                f'internal static readonly Property {field} = new("{name}", "{entry["name"]}");',
                summary(entry),
                declaration + (f" {{ get => {get}; set => {put}; }}" if entry["settable"] else f" => {get};"),
                "",
            ]
        if not owner["is_base"] and name not in ("GameObject", "Transform"):
            body += self.options(owner)
        base = f" : {owner['base'] or 'Entity'}" if owner["in_world"] else ""
        return block(f"public {'' if owner['is_base'] else 'sealed '}partial class {name}{base}", body)

    def factory(self) -> list[str]:
        cases = [f'"{name}" => new {name}(),' for name, entry in self.classes.items() if entry["in_world"]]
        cases.append("_ => new Component(),")
        switch = ["public static Entity Create(string name) => name switch", "{", *indented(cases), "};"]
        return block("static class Classes", switch)


def properties_source(catalog: Entry) -> str:
    writer = PropertyWriter(catalog["classes"])
    parts = [
        *map(enum_source, catalog["enums"]),
        *map(struct_source, catalog["structs"]),
        *map(writer.class_source, catalog["classes"]),
        writer.factory(),
    ]
    return source_file("System", [line for part in parts for line in part])


def read_catalog(library: Path) -> Entry:
    describe = ctypes.CDLL(str(library.resolve())).sabot_describe
    length = ctypes.c_int32()
    describe(None, 0, ctypes.byref(length))
    text = ctypes.create_string_buffer(length.value)
    describe(text, length, ctypes.byref(length))
    catalog: Entry = json.loads(text.raw)
    return catalog


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the generated parts of the C# layer.")
    parser.add_argument("library", type=Path, help="the built sabot_native")
    parser.add_argument(
        "--check", action="store_true", help="fail if a file is out of date, and write nothing"
    )
    arguments = parser.parse_args()
    files = {
        HERE / "Sabot/Interop/Native.g.cs": native_source(),
        HERE / "Sabot/Properties.g.cs": properties_source(read_catalog(arguments.library)),
    }
    for path, text in files.items():
        if not arguments.check:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path.name} is out of date. Run: python {Path(__file__)} {arguments.library}")


if __name__ == "__main__":
    main()

"""The P/Invoke declarations of the C# layer, from sabot.h."""

import re
from collections.abc import Iterator

from csharp_text import block, camel, engine_file, pascal
from paths import ROOT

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
    "sabot_method": "int",
    "sabot_handle": "ulong",
    "sabot_id": "ulong",
    "sabot_hit": "RaycastHit",
    "sabot_event": "PairEvent",
    "sabot_contact": "ContactPoint",
    "sabot_profile": "StepProfile",
    "sabot_fit": "FittedShape",
    "sabot_deviation": "Deviation",
    "sabot_urdf_options": "UrdfSettings",
    "sabot_ik_bone": "IkBoneData",
}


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


def native_file() -> str:
    text = (ROOT / "bindings/c/include/sabot.h").read_text(encoding="utf-8")
    header = " ".join(re.sub(r"//.*|#define SABOT_API.*", "", text).split())
    body = list(constants(header))
    for result, name, parameters in re.findall(r"SABOT_API ([\w *]+) (sabot_\w+)\((.*?)\);", header):
        listed = "" if parameters == "void" else ", ".join(map(parameter, parameters.split(",")))
        body += [
            "",
            "[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]",
            f"public static extern {csharp_type(result)} {name}({listed});",
        ]
    return engine_file("System.Runtime.InteropServices", block("static unsafe partial class Native", body))

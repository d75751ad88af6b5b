"""Lists what the C and C++ headers declare, as libclang reads them."""

import ctypes
import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from clang import cindex
from clang.cindex import AccessSpecifier, Cursor, CursorKind, TranslationUnit
from listing import IN_ORDER, ROOT

CLASSES = (CursorKind.CLASS_DECL, CursorKind.STRUCT_DECL, CursorKind.CLASS_TEMPLATE)
FUNCTIONS = (
    CursorKind.FUNCTION_DECL,
    CursorKind.FUNCTION_TEMPLATE,
    CursorKind.CXX_METHOD,
    CursorKind.CONSTRUCTOR,
    CursorKind.DESTRUCTOR,
    CursorKind.CONVERSION_FUNCTION,
)
NAMED_VALUES_AND_TYPES = (
    CursorKind.VAR_DECL,
    CursorKind.TYPE_ALIAS_DECL,
    CursorKind.TYPE_ALIAS_TEMPLATE_DECL,
)
PRIVATE_NAMESPACES = ("detail", "adapter")
PRIVATE_NAMES = re.compile("|".join(rf"\b{namespace}::" for namespace in PRIVATE_NAMESPACES))
# All that sabot/bullet.h needs of Bullet, while the bodies of functions are skipped.
BULLET_HEADER = "class btVector3 {}; class btQuaternion {}; class btMatrix3x3 {}; class btTransform {};"
# The number of CXPrintingPolicy_TerseOutput, which leaves out bodies and members.
TERSE_OUTPUT = 17


def system_includes() -> list[str]:
    """The wheel brings no standard headers, so those of the machine's compiler serve."""
    command = [os.environ.get("CXX", "c++"), "-xc++", "-E", "-v", os.devnull]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return [f"-isystem{folder}" for folder in re.findall(r"^ (/\S+)$", report, re.MULTILINE)]


def parse(headers: list[Path], language: list[str]) -> Iterator[Cursor]:
    """What stands at the top level of the headers."""
    source = "".join(f'#include "{header}"\n' for header in headers)
    unit = TranslationUnit.from_source(
        "all",
        [*language, *{f"-I{header.parent.parent}" for header in headers}, "-I/stand-in", *system_includes()],
        [("all", source), ("/stand-in/LinearMath/btTransform.h", BULLET_HEADER)],
        TranslationUnit.PARSE_SKIP_FUNCTION_BODIES,
    )
    for problem in unit.diagnostics:
        if problem.severity >= problem.Error and not problem.location.is_in_system_header:
            raise SystemExit(str(problem))
    names = {str(header) for header in headers}
    return (cursor for cursor in unit.cursor.get_children() if str(cursor.location.file) in names)


def printed(cursor: Cursor) -> str:
    """The declaration with its macros expanded. The wheel's Python does not wrap these calls."""
    library = cindex.conf.lib
    library.clang_getCursorPrintingPolicy.restype = ctypes.c_void_p
    library.clang_getCursorPrettyPrinted.restype = cindex._CXString
    policy = ctypes.c_void_p(library.clang_getCursorPrintingPolicy(cursor))
    library.clang_PrintingPolicy_setProperty(policy, TERSE_OUTPUT, 1)
    text: str = cindex._CXString.from_result(library.clang_getCursorPrettyPrinted(cursor, policy))
    library.clang_PrintingPolicy_dispose(policy)
    text = re.sub(r"\binline | = default$", "", text.strip())
    text = re.sub(r"detail::Field<(.*), decltype\(automatic\)>", r"std::optional<\1>", text)
    text = re.sub(r"detail::Field<(.*), decltype\(.*\)>", r"\1", text)
    return " ".join(text.split())


def members(owner: Cursor, name: str) -> Iterator[str]:
    fields = []
    for member in owner.get_children():
        if member.kind == CursorKind.FRIEND_DECL:
            operators = (each for each in member.get_children() if each.spelling.startswith("operator"))
            for operator in operators:
                yield from declared(operator, f"{name}::")
        elif member.access_specifier != AccessSpecifier.PUBLIC:
            continue
        elif member.kind == CursorKind.FIELD_DECL:
            fields.append(member.spelling)
            yield f"{name}::{member.spelling}: {printed(member)}"
        else:
            yield from declared(member, f"{name}::")
    # What comes from property tables is for designated initialisers, which allow new fields anywhere.
    if name.endswith(("Properties", "WorldOptions")):
        yield f"{name}: {IN_ORDER} {' '.join(fields)}"
    else:
        yield from (f"{name}::{field}: field {number}" for number, field in enumerate(fields, 1))


def declared(cursor: Cursor, scope: str) -> Iterator[str]:
    name = scope + cursor.spelling
    if cursor.kind == CursorKind.NAMESPACE and cursor.spelling not in PRIVATE_NAMESPACES:
        for child in cursor.get_children():
            yield from declared(child, f"{name}::")
    elif cursor.kind in CLASSES and cursor.is_definition():
        yield f"{name}: {printed(cursor).removesuffix(' {}')}"
        yield from members(cursor, name)
    elif cursor.kind == CursorKind.ENUM_DECL:
        constants = (each for each in cursor.get_children() if each.kind == CursorKind.ENUM_CONSTANT_DECL)
        yield from (f"{name}::{constant.spelling}: {constant.enum_value}" for constant in constants)
    elif cursor.kind in FUNCTIONS and not PRIVATE_NAMES.search(printed(cursor)):
        yield f"{name}: {printed(cursor).replace(f'{cursor.spelling}(', '(', 1)}"
    elif cursor.kind in NAMED_VALUES_AND_TYPES and cursor.semantic_parent == cursor.lexical_parent:
        yield f"{name}: {printed(cursor)}"


def cpp_lines() -> Iterator[str]:
    headers = sorted(ROOT.glob("*/include/sabot/*.h"))
    yield from (f"<sabot/{header.name}>: header" for header in headers)
    for cursor in parse(headers, ["-xc++", "-std=c++20"]):
        yield from declared(cursor, "")


def c_lines() -> Iterator[str]:
    header = ROOT / "bindings/c/include/sabot.h"
    for cursor in parse([header], ["-xc", "-std=c99"]):
        if cursor.kind == CursorKind.STRUCT_DECL:
            # One line, because even a field at the end changes the size.
            fields = "; ".join(printed(field) for field in cursor.get_children())
            yield f"{cursor.spelling}: struct {{ {fields}; }}"
        elif cursor.kind == CursorKind.ENUM_DECL:
            yield from (f"{constant.spelling}: {constant.enum_value}" for constant in cursor.get_children())
        elif cursor.kind == CursorKind.FUNCTION_DECL:
            yield from declared(cursor, "")
        elif not (meaning := cursor.underlying_typedef_type.spelling).startswith("struct"):
            yield f"{cursor.spelling}: typedef {meaning}"

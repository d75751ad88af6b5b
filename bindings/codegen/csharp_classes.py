"""The enums, structs and classes of the C# layer."""

from catalog import Catalog, Class, Enum, Row, Struct
from csharp_methods import methods_source
from csharp_text import block, camel, constant, engine_file, indented, pascal, summary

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


def enum_source(enum: Enum) -> list[str]:
    members = [f"{name} = {value}," for name, value in enum.enumerators.items()]
    return [summary(enum.description), *["[Flags]"] * enum.flags, *block(f"public enum {enum.name}", members)]


def struct_source(catalog: Catalog, struct: Struct) -> list[str]:
    body, defaults = [], []
    for field in struct.fields:
        name, store, doc = pascal(field.name), camel(field.name), summary(field.description)
        defaults.append(f"{name} = {constant(catalog, field.type, field.default)},")
        if field.type == "float":
            body += [doc, f"public float {name};"]
            continue
        # The library takes every field as a float.
        get, put = (
            (f"{store} != 0", "value ? 1 : 0")
            if field.type == "bool"
            else (f"({field.type}){store}", "(int)value")
        )
        body += [
            f"float {store};",
            doc,
            f"public {field.type} {name} {{ get => {get}; set => {store} = {put}; }}",
        ]
    body += ["", f"public static {struct.name} Default => new {struct.name}", "{", *indented(defaults), "};"]
    return [summary(struct.description), *block(f"public struct {struct.name}", body)]


def property_parts(catalog: Catalog, row: Row) -> tuple[str, str, str]:
    """The declaration, the getter's body and the setter's."""
    otherwise = "entity" if catalog.is_entity(row.type) else "plain"
    type_name, kind = VALUE_TYPES.get(row.type, (row.type, otherwise))
    get, put = (code.format(t=type_name, p=camel(row.name) + "Property") for code in ACCESSORS[kind])
    return f"public {type_name} {pascal(row.name)}", get, put


def options_source(catalog: Catalog, owner: Class) -> list[str]:
    parts = (property_parts(catalog, row) for each in catalog.lineage(owner) for row in each.settable)
    body = [f"{declaration} {{ set => {put}; }}" for declaration, _, put in parts]
    return block(f"public sealed class Options : Settings<{owner.name}>", body)


def class_source(catalog: Catalog, owner: Class) -> list[str]:
    body = [f"internal {owner.name}() {{ }}", ""] if owner.in_world else []
    for row in owner.settable:
        declaration, get, put = property_parts(catalog, row)
        field = camel(row.name) + "Property"
        body += [
            f'internal static readonly Property {field} = new("{owner.name}", "{row.name}");',
            summary(row.description),
            f"{declaration} {{ get => {get}; set => {put}; }}",
            "",
        ]
    body += methods_source(catalog, owner)
    if not owner.is_base and owner.name not in ("GameObject", "Transform"):
        body += options_source(catalog, owner)
    head = f"public {'' if owner.is_base else 'sealed '}unsafe partial class {owner.name}"
    if not owner.in_world:
        return block(head, body)
    return [summary(owner.description), *block(f"{head} : {owner.base or 'Entity'}", body)]


def factory_source(catalog: Catalog) -> list[str]:
    cases = [f'"{name}" => new {name}(),' for name in catalog.classes if catalog.is_entity(name)]
    cases.append("_ => new Component(),")
    switch = ["public static Entity Create(string name) => name switch", "{", *indented(cases), "};"]
    return block("static class Classes", switch)


def classes_file(catalog: Catalog) -> str:
    parts = [
        *map(enum_source, catalog.enums.values()),
        *(struct_source(catalog, struct) for struct in catalog.structs.values()),
        *(class_source(catalog, owner) for owner in catalog.classes.values()),
        factory_source(catalog),
    ]
    return engine_file("System", [line for part in parts for line in part])

"""The methods and read-only values of the C# classes, which all go through sabot_call."""

from dataclasses import dataclass

from catalog import Catalog, Class, Method, Parameter, Type
from csharp_text import block, camel, constant, pascal, summary

# What needs the managed side's own instances or handlers.
BY_HAND = {
    *("GameObject.transform", "GameObject.destroy", "GameObject.destroy_after_step", "Component.destroy"),
    *("CharacterController.move", "CharacterController.simple_move"),
}
# Where C# differs from C++ in more than case. Without brackets it is a property.
SPELLINGS = {"World.layer_name": "GetLayerName()", "World.roots": "Roots", "SoftBody.pins": "GetPins()"}
PARAMETER_NAMES = {"query_trigger_interaction": "hitTriggers"}

TYPE_NAMES = {"int64": "long", "uint64": "ulong", "LayerMask": "int"}
# As in Unity, a call that may miss returns a bool and has an `out` parameter.
HITS = ("RaycastHit", "WheelHit")


def parameter_name(name: str) -> str:
    return PARAMETER_NAMES.get(name, camel(name))


def engine_spelling(owner: Class, method: Method) -> str:
    if spelling := SPELLINGS.get(f"{owner.name}.{method.name}"):
        return spelling
    if method.reading or any(row.name == method.name for row in owner.properties):
        return pascal(method.name.removeprefix("get_"))
    return pascal(method.name) + "()"


def gives_a_hit(method: Method) -> bool:
    return method.result.optional and method.result.name in HITS


@dataclass
class Argument:
    """What a parameter needs before the call, and the pointer and size that stand for it."""

    passed: str
    preparation: str = ""
    fixed: str = ""
    kept_alive: str = ""


@dataclass
class MethodWriter:
    catalog: Catalog
    owner: Class
    method: Method

    @property
    def world(self) -> str:
        return "" if self.owner.name == "World" else "World."

    @property
    def field(self) -> str:
        return camel(self.method.name) + "Method"

    def type_name(self, kind: Type) -> str:
        name = TYPE_NAMES.get(kind.name, kind.name)
        is_class = name in ("string", "Mesh") or self.catalog.is_entity(name)
        return name + "?" * (kind.optional and not is_class)

    def declared(self, parameter: Parameter) -> str:
        kind = self.type_name(parameter.type)
        text = f"{f'ReadOnlySpan<{kind}>' if parameter.type.list else kind} {parameter_name(parameter.name)}"
        if parameter.required:
            return text
        if parameter.default is None:
            return f"{text} = null"
        return f"{text} = {constant(self.catalog, parameter.type.name, parameter.default)}"

    def argument(self, parameter: Parameter) -> Argument:
        name, kind = parameter_name(parameter.name), parameter.type
        item, raw = TYPE_NAMES.get(kind.name, kind.name), f"{name}Value"
        is_plain = item not in ("bool", "string", "Mesh") and not self.catalog.is_entity(item)
        if kind.list and is_plain:
            pointer = f"{item}* {raw} = &Native.Start({name})"
            return Argument(f"{raw}, {name}.Length * sizeof({item})", fixed=pointer)
        if kind.list or (kind.optional and item in ("string", "Mesh")):
            raise SystemExit(
                f"C# cannot pass {self.method.name}'s {parameter.name}. Add it to BY_HAND in {__file__}"
            )
        if item == "string":
            encoded = f"Native.Utf8({name}, nameof({name}), stackalloc byte[Native.ShortText])"
            pointer = f"byte* {raw} = &Native.Start<byte>({name}Bytes)"
            return Argument(f"{raw}, {name}Bytes.Length", f"Span<byte> {name}Bytes = {encoded};", pointer)
        if item == "Mesh":
            handle = f"ulong {raw} = Native.NotNull({name}, nameof({name})).Handle;"
            return Argument(f"&{raw}, sizeof(ulong)", handle, kept_alive=name)
        if self.catalog.is_entity(item):
            identity = f"{name} == null ? 0 : " * kind.optional + f"{self.world}IdOf({name})"
            return Argument(f"&{raw}, sizeof(ulong)", f"ulong {raw} = {identity};")
        if is_plain and not kind.optional:
            return Argument(f"&{name}, sizeof({item})")
        value = f"{name} ?? default" if kind.optional else name
        if item == "bool":
            item, value = "int", f"Native.Flag({value})"
        size = f"{name}.HasValue ? sizeof({item}) : 0" if kind.optional else f"sizeof({item})"
        return Argument(f"&{raw}, {size}", f"{item} {raw} = {value};")

    def call(self) -> str:
        kind, count = self.method.result, len(self.method.parameters)
        item = TYPE_NAMES.get(kind.name, kind.name)
        given = self.field + (f", arguments, {count}" if count else ", null, 0")
        if item == "void":
            return f"Call({given})"
        if item == "string":
            return f"CallForText({given})"
        if self.catalog.is_entity(item):
            wrap, call = ("WrapAll", "CallForList") if kind.list else ("Wrap", "Call")
            return f"{self.world}{wrap}<{item}>({call}<ulong>({given}))"
        if item in ("bool", "Mesh") and (kind.list or kind.optional):
            raise SystemExit(f"C# cannot take {self.method.name}'s result. Add it to BY_HAND in {__file__}")
        if kind.list:
            return f"CallForList<{item}>({given})"
        if gives_a_hit(self.method):
            return f"TryCall({given}, out hit)"
        if kind.optional:
            return f"TryCall({given}, out {item} found) ? found : null"
        special = {"bool": f"Call<int>({given}) != 0", "Mesh": f"new Mesh(Call<ulong>({given}))"}
        return special.get(item, f"Call<{item}>({given})")

    def head(self) -> str:
        result = self.type_name(self.method.result) + "[]" * self.method.result.list
        declared = list(map(self.declared, self.method.parameters))
        if gives_a_hit(self.method):
            result = "bool"
            required = sum(parameter.required for parameter in self.method.parameters)
            declared.insert(required, f"out {self.method.result.name} hit")
        spelling = engine_spelling(self.owner, self.method)
        return f"public {result} " + spelling.replace("()", f"({', '.join(declared)})")

    def body(self) -> list[str]:
        arguments = list(map(self.argument, self.method.parameters))
        listed = ", ".join(f"new({each.passed})" for each in arguments)
        lines = [
            f"Argument* arguments = stackalloc Argument[] {{ {listed} }};",
            "return " * (self.method.result.name != "void") + self.call() + ";",
        ]
        if kept := " ".join(f"GC.KeepAlive({each.kept_alive});" for each in arguments if each.kept_alive):
            lines[1:] = [f"try {{ {lines[1]} }}", f"finally {{ {kept} }}"]
        if pointers := " ".join(f"fixed ({each.fixed})" for each in arguments if each.fixed):
            lines = block(pointers, lines)
        return [each.preparation for each in arguments if each.preparation] + lines

    def source(self) -> list[str]:
        names = {parameter.name for parameter in self.method.parameters}
        return [
            f'static readonly Method {self.field} = new("{self.owner.name}", "{self.method.name}");',
            summary(
                self.method.description, lambda name: (parameter_name if name in names else pascal)(name)
            ),
            *(block(self.head(), self.body()) if names else [f"{self.head()} => {self.call()};", ""]),
        ]


def methods_source(catalog: Catalog, owner: Class) -> list[str]:
    methods = [method for method in owner.methods if f"{owner.name}.{method.name}" not in BY_HAND]
    return [line for method in methods for line in MethodWriter(catalog, owner, method).source()]

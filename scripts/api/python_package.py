"""Lists the Python package from its source and stubs: each public module's `__all__`."""

import ast
import copy
import functools
from collections.abc import Iterator
from pathlib import Path

from listing import IN_ORDER, ROOT

SOURCES = ROOT / "bindings/python"
PLUMBING = ("__slots__", "__repr__", "__post_init__", "__setattr__", "__getnewargs__", "__reduce__")


def is_public(name: str) -> bool:
    return not name.startswith("_") or (name.endswith("__") and name not in PLUMBING)


def file_of(module: str) -> Path | None:
    stem = SOURCES.joinpath(*module.split("."))
    candidates = (stem / "__init__.py", stem.with_suffix(".py"), stem.with_suffix(".pyi"))
    return next(filter(Path.exists, candidates), None)


@functools.cache
def statements(module: str) -> list[ast.stmt]:
    file = file_of(module)
    return ast.parse(file.read_text(encoding="utf-8")).body if file else []


def name_given_by(statement: ast.stmt) -> str:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return "_"


def definitions(module: str, name: str) -> Iterator[tuple[str, ast.stmt]]:
    """Follows imports to each overload, and gives its module too."""
    for statement in statements(module):
        if name_given_by(statement) == name:
            yield module, statement
        elif isinstance(statement, ast.ImportFrom) and statement.module not in (None, module):
            for alias in statement.names:
                if (alias.asname or alias.name) == name:
                    yield from definitions(str(statement.module), alias.name)


def unquoted(annotation: ast.expr) -> str:
    return ast.unparse(annotation).strip("'")


def function_lines(function: ast.FunctionDef, name: str) -> Iterator[str]:
    decorators = [ast.unparse(each).rpartition(".")[2] for each in function.decorator_list]
    result = unquoted(function.returns or ast.Constant(None))
    if "setter" in decorators:
        yield f"{name}: set"
        return
    if {"property", "cached_property"} & set(decorators):
        yield f"{name}: get {result}"
        return

    # What a parameter accepts may widen, so its annotation is left out.
    parameters = copy.deepcopy(function.args)
    for node in ast.walk(parameters):
        if isinstance(node, ast.arg):
            node.annotation = None
    for positional in (parameters.posonlyargs, parameters.args):
        positional[:] = [each for each in positional if each.arg not in ("self", "cls")]
    # Keywords have no order, so each is an item of its own.
    keywords = list(zip(parameters.kwonlyargs, parameters.kw_defaults, strict=True))
    yield from (f"{name}({key.arg}=): {ast.unparse(default)}" for key, default in keywords if default)
    parameters.kwonlyargs = [key for key, default in keywords if not default]
    parameters.kw_defaults = [None] * len(parameters.kwonlyargs)
    static = "static " if {"staticmethod", "classmethod"} & set(decorators) else ""
    yield f"{name}: {static}({ast.unparse(parameters)}) -> {result}"


def class_lines(module: str, definition: ast.ClassDef, name: str) -> Iterator[str]:
    bases = [ast.unparse(base) for base in definition.bases]
    overridden = tuple(f"{name}.{name_given_by(member)}:" for member in definition.body)
    yield f"{name}: class"
    for base in bases:
        if base not in exports("sabot") and (hidden := next(definitions(module, base), None)):
            if isinstance(hidden[1], ast.ClassDef):
                inherited = class_lines(hidden[0], hidden[1], name)
                yield from (line for line in inherited if not line.startswith(overridden))
        else:
            yield f"{name}: based on {base}"
    annotated = (each for each in definition.body if isinstance(each, ast.AnnAssign))
    fields = " ".join(name_given_by(each) for each in annotated if "ClassVar" not in ast.unparse(each))
    if "NamedTuple" in bases:
        # Unpacking depends on the length too.
        yield f"{name}: tuple of {fields}"
    elif any("dataclass" in ast.unparse(each) for each in definition.decorator_list):
        yield f"{name}: {IN_ORDER} {fields}"
    for member in definition.body:
        if is_public(name_given_by(member)):
            yield from item_lines(module, member, f"{name}.{name_given_by(member)}")
        if isinstance(member, ast.FunctionDef) and member.name == "__init__":
            yield from (f"{name}.{attribute}: attribute" for attribute in assigned_attributes(member))


def assigned_attributes(function: ast.FunctionDef) -> Iterator[str]:
    for node in ast.walk(function):
        match node:
            case ast.Attribute(value=ast.Name(id="self"), ctx=ast.Store(), attr=name) if is_public(name):
                yield name


def item_lines(module: str, statement: ast.stmt, name: str) -> Iterator[str]:
    match statement:
        case ast.ClassDef():
            yield from class_lines(module, statement, name)
        case ast.FunctionDef():
            yield from function_lines(statement, name)
        case ast.Assign(value=ast.Call() | ast.Name()):
            yield f"{name}: attribute"
        case ast.AnnAssign(annotation=shown) | ast.Assign(value=shown):
            yield f"{name}: {unquoted(shown)}"


def exports(module: str) -> list[str]:
    for statement in statements(module):
        if isinstance(statement, ast.Assign) and name_given_by(statement) == "__all__":
            return list(ast.literal_eval(statement.value))
    raise SystemExit(f"{module} is public, so it needs an __all__")


def python_lines() -> Iterator[str]:
    paths = (path.relative_to(SOURCES).with_suffix("") for path in SOURCES.glob("sabot/**/*.py"))
    modules = {".".join(path.parts).removesuffix(".__init__") for path in paths}
    for module in sorted(each for each in modules if "._" not in each):
        yield f"{module}: module"
        for name in exports(module):
            found = list(definitions(module, name))
            if module != "sabot" and found and found == list(definitions("sabot", name)):
                yield f"{module}.{name}: sabot.{name}"
                continue
            for home, statement in found:
                yield from item_lines(home, statement, f"{module}.{name}")

"""What the project's own scripts declare, so that their names are not mistaken for Unity's."""

import enum
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from tree_sitter import Node

from sabot_tools.migrate import names
from sabot_tools.migrate.csharp import syntax
from sabot_tools.migrate.csharp.assemblies import Assembly


class Meaning(enum.Enum):
    """What a member with a handler's name is."""

    METHOD = enum.auto()
    # An event, a field, a property or an enum's member. It keeps its name, and so its serialized value.
    VALUE = enum.auto()
    # A method that the migration cannot rename, or a member of a type outside the project.
    FOREIGN = enum.auto()


@dataclass
class _Type:
    """All types of one simple name, and all parts of a partial one."""

    bases: set[str] = field(default_factory=set)
    members: dict[str, set[Meaning]] = field(default_factory=dict)


class Declarations:
    def __init__(self) -> None:
        self._owners: dict[tuple[str, str], set[Assembly]] = defaultdict(set)
        self._types: dict[str, _Type] = {}
        self.names: set[str] = set()
        self.methods: set[str] = set()
        self.handlers: set[str] = set()
        self.values: set[str] = set()

    def add(self, scope: Node, assembly: Assembly, is_migrated: bool, namespace: str = "") -> None:
        for member in syntax.members(scope):
            if member.type in syntax.NAMESPACES:
                inner = namespace
                for part in syntax.name_of(member).split("."):
                    self._add_name(inner, part, assembly)
                    inner = f"{inner}.{part}".lstrip(".")
                self.add(member, assembly, is_migrated, inner)
            elif member.type in syntax.TYPES:
                if not any(child.type == "type_parameter_list" for child in member.children):
                    self._add_name(namespace, syntax.name_of(member), assembly)
                if is_migrated:
                    self._add_type(member)

    def declares(self, namespace: str, name: str, viewer: Assembly) -> bool:
        return any(map(viewer.sees, self._owners.get((namespace, name), ())))

    def has_type(self, name: str) -> bool:
        return name in self._types

    def bases(self, type_name: str) -> set[str]:
        return self._types.get(type_name, _Type()).bases

    def foreign_bases(self) -> set[str]:
        return {base for each in self._types.values() for base in each.bases} - self._types.keys()

    def meanings(self, type_names: Iterable[str], handler: str) -> set[Meaning]:
        """Looks in the types and then up their bases. Several types of one name may disagree."""
        found = set()
        waiting = list(type_names)
        seen = set(waiting)
        while waiting:
            owner = self._types.get(waiting.pop(), _Type())
            found |= owner.members.get(handler, set())
            if handler not in owner.members:
                waiting += owner.bases - seen
                seen |= owner.bases
        return found

    def _add_name(self, namespace: str, name: str, assembly: Assembly) -> None:
        self._owners[namespace, name].add(assembly)
        self.names.add(name)

    def _add_type(self, declaration: Node) -> None:
        entry = self._types.setdefault(syntax.name_of(declaration), _Type())
        entry.bases |= syntax.bases(declaration)
        methods = set()
        for member in syntax.members(declaration):
            if member.type in syntax.TYPES:
                self._add_type(member)
            elif member.type == "method_declaration":
                # An override takes its name from the base, which may be outside the project.
                if not syntax.has_modifier(member, "override"):
                    methods.add(syntax.name_of(member))
            elif member.type != "constructor_declaration":
                for name in names.HANDLERS.keys() & syntax.declared_names(member):
                    entry.members.setdefault(name, set()).add(Meaning.VALUE)
                    self.values.add(name)
        self.methods |= methods
        for old, new in names.HANDLERS.items():
            if methods & {old, new}:
                is_taken = methods >= {old, new}
                entry.members.setdefault(old, set()).add(Meaning.FOREIGN if is_taken else Meaning.METHOD)
                self.handlers.add(old)

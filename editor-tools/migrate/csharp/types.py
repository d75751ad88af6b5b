"""Points the names of Unity's physics types at Sabot's.

A simple name gets an alias beside the `using UnityEngine;` that supplied it. The compiler then settles
every use as it did before: a variable, a member or a nested type of that name still wins. A qualified name is
replaced.
"""

import re
from collections import defaultdict

from tree_sitter import Node

from sabot_tools.migrate.csharp import syntax
from sabot_tools.migrate.csharp.assemblies import Assembly
from sabot_tools.migrate.csharp.declarations import Declarations
from sabot_tools.migrate.source import Source

_QUALIFIER_FIELDS = {
    "qualified_name": "qualifier",
    "member_access_expression": "expression",
    "alias_qualified_name": "alias",
}
_REST_OF_LINE = re.compile(r"[ \t]*(?://[^\r\n]*)?(?=[\r\n])")


def _usings(scope: Node) -> list[Node]:
    return [member for member in syntax.members(scope) if member.type == "using_directive"]


def _target(using: Node) -> str:
    parts = [child for child in using.named_children if "comment" not in child.type]
    return syntax.text(parts[-1]).removeprefix("global::") if parts else ""


def _scopes(node: Node) -> list[Node]:
    """The namespace declarations around the node and then the file, innermost first."""
    above = list(syntax.ancestors(node))
    return [scope for scope in above if scope.type in syntax.NAMESPACES] + above[-1:]


class TypeRewriter:
    def __init__(self, source: Source, assembly: Assembly, declarations: Declarations) -> None:
        self._source = source
        self._assembly = assembly
        self._declarations = declarations
        is_shadowed = "Sabot" in declarations.names or re.search(r"\bSabot\b(?!\.Sabot|;)", source.text)
        self.sabot = "global::Sabot" if is_shadowed else "Sabot"
        # Both span all views of the file. A place is an offset, the start of its scope and an indentation.
        self._wanted: dict[tuple[int, int, str], dict[str, int]] = defaultdict(dict)
        self._extensions: dict[tuple[int, int, str], set[str]] = defaultdict(set)
        self._aliases: dict[int, set[str]] = defaultdict(set)

    def start_view(self, root: Node) -> None:
        scopes = [root]
        for scope in scopes:
            scopes += [member for member in syntax.members(scope) if member.type in syntax.NAMESPACES]
            self._aliases[self._key(scope)] |= {syntax.name_of(using) for using in _usings(scope)}

    def is_unitys(self, identifier: Node) -> bool:
        return self._unity_qualified(identifier) is not None or self._supplier(identifier) is not None

    def rewrite(self, identifier: Node) -> None:
        name = syntax.text(identifier)
        is_constructed = syntax.fills(identifier, "type", "object_creation_expression")
        if is_constructed and name in ("Collider", "Joint") and self.is_unitys(identifier):
            self._source.note(identifier.start_byte, f"Sabot{name} is abstract; write null for new {name}()")
        if qualified := self._unity_qualified(identifier):
            sabot = "global::Sabot" if syntax.text(qualified).startswith("global::") else self.sabot
            self._source.replace(qualified.start_byte, qualified.end_byte, f"{sabot}.Sabot{name}")
        elif supplier := self._supplier(identifier):
            self._want_alias(supplier, identifier)

    def import_extensions(self, holder: str, use: Node) -> None:
        """With `using static`, which brings no other name of Sabot's into the file."""
        usings = [using for scope in _scopes(use) for using in _usings(scope)]
        if any(_target(using) == f"Sabot.{holder}" for using in usings):
            return
        unity = next((using for using in usings if _target(using) == "UnityEngine"), None)
        # The tree starts after any #define, which must come first.
        place = self._place(unity) if unity else (_scopes(use)[-1].start_byte, -1, "")
        self._extensions[place].add(holder)

    def finish(self) -> None:
        for place in self._wanted.keys() | self._extensions.keys():
            (offset, scope, indent), wanted = place, self._wanted[place]
            taken = self._aliases[scope] & set(wanted)
            for name in taken:
                reason = f"{name} is an alias in one #if branch and PhysX's in another; alias it there too"
                self._source.note(wanted[name], reason)
            lines = [f"using {name} = {self.sabot}.Sabot{name};" for name in sorted(set(wanted) - taken)]
            lines += [f"using static {self.sabot}.{holder};" for holder in sorted(self._extensions[place])]
            if self._source.text[offset - 1 : offset] not in (";", "{"):
                self._source.insert(offset, "".join(f"{line}\n" for line in lines))
                continue
            rest = _REST_OF_LINE.match(self._source.text, offset)
            gap = f"\n{indent}" if rest else " "
            self._source.insert(rest.end() if rest else offset, "".join(gap + line for line in lines))

    @staticmethod
    def _key(scope: Node) -> int:
        return scope.start_byte if scope.parent else -1

    def _place(self, using: Node) -> tuple[int, int, str]:
        return using.end_byte, self._key(_scopes(using)[0]), self._source.indent_at(using.start_byte)

    def _want_alias(self, supplier: Node, identifier: Node) -> None:
        name = syntax.text(identifier)
        if supplier.type == "using_directive":
            place = self._place(supplier)
        elif (body := supplier.child_by_field_name("body")) and syntax.name_of(supplier) != "UnityEngine":
            indent = self._source.indent_at(supplier.start_byte) + "    "
            place = (body.start_byte + 1, self._key(supplier), indent)
        else:
            reason = f"{name} cannot have an alias in this namespace; write Sabot.Sabot{name}"
            self._source.note(identifier.start_byte, reason)
            return
        self._wanted[place].setdefault(name, identifier.start_byte)

    def _unity_qualified(self, identifier: Node) -> Node | None:
        """The whole of a name such as UnityEngine.Physics."""
        parent = identifier.parent
        if parent is None or not syntax.fills(identifier, "name", *_QUALIFIER_FIELDS):
            return None
        qualifier = syntax.text(parent.child_by_field_name(_QUALIFIER_FIELDS[parent.type]))
        usings = (using for scope in _scopes(identifier) for using in _usings(scope))
        alias = next((using for using in usings if qualifier and syntax.name_of(using) == qualifier), None)
        meant = _target(alias) if alias else qualifier.removeprefix("global::")
        return parent if meant == "UnityEngine" else None

    def _supplier(self, identifier: Node) -> Node | None:
        """The using directive or the namespace through which a simple name reaches UnityEngine.

        It searches as the compiler does: each namespace's own members, then its aliases, then its imports.
        """
        name = syntax.text(identifier)
        if syntax.fills(identifier, "name") or (
            identifier.parent and identifier.parent.type == "generic_name"
        ):
            return None
        scopes = _scopes(identifier)
        own_directive = next(
            (up for up in syntax.ancestors(identifier) if up.type == "using_directive"), None
        )
        for depth, scope in enumerate(scopes):
            parts = [part for outer in scopes[depth:-1][::-1] for part in syntax.name_of(outer).split(".")]
            # "namespace A.B" is B inside A, and only B has the usings.
            for hidden in range(syntax.name_of(scope).count(".") + 1):
                namespace = ".".join(parts[: len(parts) - hidden])
                usings = [] if hidden or (own_directive and depth == 0) else _usings(scope)
                imports = {_target(using): using for using in usings if not syntax.name_of(using)}
                if name in map(syntax.name_of, usings) or any(
                    self._declarations.declares(each, name, self._assembly) for each in (namespace, *imports)
                ):
                    return None
                if namespace == "UnityEngine":
                    return scope
                if "UnityEngine" in imports:
                    return imports["UnityEngine"]
        return None

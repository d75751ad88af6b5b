"""Renames OnCollisionEnter and its kin, since Unity rejects a foreign parameter type under those names.

Every such method of the project is renamed, whatever its class, so that interfaces and forwarding calls
still agree. Events, fields and enum members of the same name are not.
"""

import re

from tree_sitter import Node

from sabot_tools.migrate import names
from sabot_tools.migrate.csharp import syntax
from sabot_tools.migrate.csharp.declarations import Declarations, Meaning
from sabot_tools.migrate.source import Source

_CALLS_BY_NAME = {
    "BroadcastMessage",
    "CancelInvoke",
    "GetMethod",
    "Invoke",
    "InvokeRepeating",
    "IsInvoking",
    "SendMessage",
    "SendMessageUpwards",
    "StartCoroutine",
    "StopCoroutine",
}
_VARIABLES = (
    "variable_declarator",
    "parameter",
    "property_declaration",
    "declaration_pattern",
    "declaration_expression",
    "local_function_statement",
)
_SCOPES = ("block", "declaration_list", "foreach_statement", "lambda_expression", "method_declaration")


def _enclosing_types(node: Node) -> list[str]:
    return [syntax.name_of(above) for above in syntax.ancestors(node) if above.type in syntax.TYPES]


class HandlerRewriter:
    def __init__(self, source: Source, declarations: Declarations) -> None:
        self._source = source
        self._declarations = declarations

    def rewrite_identifier(self, identifier: Node) -> None:
        name = syntax.text(identifier)
        parent = identifier.parent
        if parent is None:
            return
        if syntax.fills(identifier, "name", "method_declaration"):
            is_handler = self._is_renamable(parent, name)
        elif syntax.fills(identifier, "name", *syntax.ACCESSES):
            is_handler = self._is_method(parent, identifier, self._member_meanings(parent, name))
        elif syntax.fills(identifier, "name") or syntax.fills(identifier, "type"):
            is_handler = False
        else:
            is_handler = self._is_method(identifier, identifier, self._simple_meanings(identifier, name))
        if is_handler:
            self._rename(identifier, name)

    def rewrite_string(self, content: Node, literal: Node) -> None:
        name = syntax.text(content)
        callee = syntax.callee(literal)
        if callee in _CALLS_BY_NAME:
            self._rename(content, name)
        elif not callee.startswith(("Log", "print", "Write")) and name in self._declarations.handlers:
            reason = f"if this string names the handler, it should now be {names.HANDLERS[name]}"
            self._source.note(content.start_byte, reason)

    def _rename(self, node: Node, name: str) -> None:
        self._source.replace(node.start_byte, node.end_byte, names.HANDLERS[name])

    def _is_renamable(self, method: Node, name: str) -> bool:
        owners = _enclosing_types(method)[:1]
        interfaces = [child for child in method.children if child.type == "explicit_interface_specifier"]
        if interfaces:
            owners = [syntax.last_name(interfaces[0].named_children[0])]
        meanings = self._declarations.meanings(owners, name)
        # Where the parser has lost its way, the class is unknown, and a handler is the likeliest meaning.
        is_inherited = interfaces or syntax.has_modifier(method, "override")
        if Meaning.METHOD in meanings or not (meanings or is_inherited):
            return True
        cause = (
            f"{names.HANDLERS[name]} is there too" if meanings else "it comes from code that is not migrated"
        )
        self._source.note(method.start_byte, f"{name} was not renamed, as {cause}; only PhysX sends it")
        return False

    def _is_method(self, use: Node, identifier: Node, meanings: set[Meaning]) -> bool:
        """With no meaning or several, the way that the name is used must decide."""
        name = syntax.text(identifier)
        if len(meanings) == 1:
            return Meaning.METHOD in meanings and not self._is_used_as_value(use)
        if name not in self._declarations.handlers or self._is_used_as_value(use):
            return False
        if name not in self._declarations.values:
            return True
        is_called = syntax.fills(use, "function", "invocation_expression")
        outcome = "was renamed as a method; undo that" if is_called else "was kept; rename it"
        condition = "is an event or a field" if is_called else "is a method"
        self._source.note(identifier.start_byte, f"{name} {outcome} if here it {condition}")
        return is_called

    @staticmethod
    def _is_used_as_value(use: Node) -> bool:
        return (
            syntax.fills(use, "left", "assignment_expression", "binary_expression")
            or syntax.fills(use, "expression", "member_access_expression")
            or syntax.fills(use, "condition")
        )

    def _simple_meanings(self, identifier: Node, name: str) -> set[Meaning]:
        if self._declaration_of(identifier):
            return {Meaning.VALUE}
        found = (self._declarations.meanings([owner], name) for owner in _enclosing_types(identifier))
        return next(filter(None, found), {Meaning.FOREIGN})

    def _member_meanings(self, access: Node, name: str) -> set[Meaning]:
        if access.type == "member_binding_expression":
            # In "a.b?.c", the receiver belongs to the expression around the binding.
            outer = (up for up in syntax.ancestors(access) if up.type == "conditional_access_expression")
            receiver = next(outer, access).child_by_field_name("condition")
        else:
            receiver = access.child_by_field_name("expression") or access.children[0]
        if syntax.text(receiver) in ("this", "base"):
            owners = _enclosing_types(access)[:1]
            if syntax.text(receiver) == "base":
                owners = [base for owner in owners for base in self._declarations.bases(owner)]
            return self._declarations.meanings(owners, name) or {Meaning.FOREIGN}
        owner = self._type_of(receiver)
        meanings = self._declarations.meanings([owner], name)
        is_type_parameter = re.fullmatch(r"T([A-Z]\w*|\d*)", owner)
        return meanings or (set() if not owner or is_type_parameter else {Meaning.FOREIGN})

    def _type_of(self, expression: Node | None) -> str:
        """The simple name of the expression's type, or "" if the file does not spell it out."""
        if expression is None:
            return ""
        if expression.type == "parenthesized_expression":
            return self._type_of(expression.named_children[0])
        if expression.type in ("cast_expression", "object_creation_expression"):
            return syntax.last_name(expression.child_by_field_name("type"))
        if found := re.search(
            r"(?:GetComponent|AddComponent|Find)\w*<(?:\w+\.)*(\w+)>\(\)$", syntax.text(expression)
        ):
            return found[1]
        if declaration := self._declaration_of(expression):
            holder = declaration.parent if declaration.type == "variable_declarator" else declaration
            name = syntax.last_name(holder.child_by_field_name("type") if holder else None)
            value = declaration.named_children[-1]
            # Only a name can lead back to its own declaration.
            can_infer = declaration.type == "variable_declarator" and value.type != "identifier"
            return name if name != "var" else self._type_of(value) if can_infer else ""
        name = syntax.last_name(expression)
        return (
            name
            if re.fullmatch(r"[\w.]+", syntax.text(expression)) and self._declarations.has_type(name)
            else ""
        )

    def _declaration_of(self, use: Node) -> Node | None:
        """The nearest variable, parameter, field or property of that name in this file."""
        if use.type != "identifier":
            return None
        above = list(syntax.ancestors(use))
        word = re.compile(rf"\b{re.escape(syntax.text(use))}\b")
        candidates = {}
        for _, node in syntax.occurrences(above[-1], word, self._source.text):
            if syntax.fills(node, "name", *_VARIABLES) or syntax.fills(node, "left", "foreach_statement"):
                scope = next((up for up in syntax.ancestors(node) if up.type in _SCOPES), None)
                candidates[scope] = node.parent
        return next((candidates[scope] for scope in above if scope in candidates), None)

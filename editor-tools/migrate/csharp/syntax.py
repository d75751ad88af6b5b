"""Parses scripts with tree-sitter, and answers simple questions about the nodes."""

import re
from collections.abc import Iterator

import tree_sitter_c_sharp
from tree_sitter import Language, Node, Parser

from sabot_tools.migrate.csharp.preprocessor import views

NAMESPACES = ("namespace_declaration", "file_scoped_namespace_declaration")
TYPES = tuple(
    f"{kind}_declaration" for kind in ("class", "struct", "interface", "enum", "record", "delegate")
)

ACCESSES = ("member_access_expression", "member_binding_expression")

_PARSER = Parser(Language(tree_sitter_c_sharp.language()))


def _stand_in(character: re.Match[str]) -> str:
    return " " if character[0].isspace() or character[0] in "\ufeff\x1a" else "_"


def parse(script: str) -> Iterator[Node]:
    """A tree for each view of the #if branches. The parser gets ASCII, so offsets are as in `script`."""
    plain = re.sub(r"[^\t\n\r -~]", _stand_in, script).replace("\r\n", " \n").replace("\r", "\n")
    for view in views(plain):
        yield _PARSER.parse(view.encode()).root_node


def text(node: Node | None) -> str:
    """Without spaces, and without the @ that may escape a name."""
    return re.sub(r"[\s@]", "", node.text.decode()) if node and node.text else ""


def name_of(node: Node) -> str:
    return text(node.child_by_field_name("name"))


def fills(node: Node, field: str, *parent_types: str) -> bool:
    """Whether the node is that field of its parent, which must be of one of the types if any are given."""
    parent = node.parent
    if parent is None or (parent_types and parent.type not in parent_types):
        return False
    return parent.child_by_field_name(field) == node


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node


def members(scope: Node) -> list[Node]:
    """What a file, a namespace or a type holds directly."""
    return (scope.child_by_field_name("body") or scope).named_children


def declared_names(member: Node) -> list[str]:
    variables = [child for child in member.named_children if child.type == "variable_declaration"]
    return [name_of(each) for each in (variables[0].named_children if variables else [member])]


def bases(declaration: Node) -> set[str]:
    lists = (child for child in declaration.named_children if child.type == "base_list")
    return {last_name(base) for listed in lists for base in listed.named_children}


def has_modifier(declaration: Node, modifier: str) -> bool:
    return any(child.type == "modifier" and text(child) == modifier for child in declaration.children)


def last_name(type_name: Node | None) -> str:
    """List for System.Collections.Generic.List<int>."""
    return re.split(r"[.:]", re.split(r"[<(?]", text(type_name))[0])[-1]


def occurrences(root: Node, words: re.Pattern[str], script: str) -> Iterator[tuple[str, Node]]:
    """The smallest node around each match: an identifier, or part of a string or a comment."""
    for match in words.finditer(script):
        node = root.named_descendant_for_byte_range(*match.span())
        # The letters next to a match may be outside ASCII, and the match may be in an inactive branch.
        if node and (node.type != "identifier" or text(node) == match[0]):
            yield match[0], node


def whole_string(node: Node, content: str) -> Node | None:
    """The literal, if the node is all of a string's content."""
    is_whole = node.type == "string_literal_content" and text(node.parent) == f'"{content}"'
    return node.parent if is_whole else None


def callee(argument: Node) -> str:
    """The name of the method that gets this expression as its first argument, if there is one."""
    above = list(ancestors(argument))[:3]
    if [node.type for node in above] != ["argument", "argument_list", "invocation_expression"]:
        return ""
    function = above[2].child_by_field_name("function")
    if function is None or above[1].named_children[0] != above[0]:
        return ""
    return last_name(function.child_by_field_name("name") or function)


def first_error(root: Node) -> Node | None:
    node = root
    while inner := next((child for child in node.children if child.has_error), None):
        node = inner
    return node if root.has_error else None

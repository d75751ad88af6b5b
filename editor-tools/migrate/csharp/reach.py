"""Finds the physics that a script uses, itself or through the helper classes of its package.

It goes by names: a member of a type that is mentioned counts once its own name is mentioned, and all members
of a type count once it is constructed. Another component's do not, since it is judged where a scene uses it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from tree_sitter import Node

from sabot_tools.migrate import names
from sabot_tools.migrate.csharp import syntax
from sabot_tools.migrate.source import Source

_INTERFACE = re.compile(r"I[A-Z]")
_COMMENT_OR_STRING = re.compile(r'//[^\r\n]*|/\*.*?\*/|(?<!\$)"(?:\\.|[^"\\\r\n])*"', re.DOTALL)
_TYPE_NAME = re.compile(r"\b(?:class|struct)\s+(\w+)")
_EXTENSION_NAME = re.compile(r"(?<!\w)(\w+)(?:<[^<>()]*>)?\(\s*this\s")
_CONSTRUCTED = re.compile(r"\bnew\s+(?:\w+\.)*(\w+)|\bAddComponent<(?:\w+\.)*(\w+)>")
# What a script adds itself is PhysX's, and needs nothing of the scene's.
_PHYSICS = re.compile(
    rf"(?<!AddComponent<)(?:(?<![\w.])|(?<=UnityEngine\.))({'|'.join([*names.TYPES, *names.HANDLERS])})\b"
)


@dataclass(eq=False)
class _Member:
    name: str
    is_static: bool
    mentions: set[str]
    constructs: set[str]
    physics: set[str]


@dataclass
class _Type:
    bases: set[str] = field(default_factory=set)
    members: list[_Member] = field(default_factory=list)


def _read_member(member: Node) -> _Member:
    code = _COMMENT_OR_STRING.sub("", (member.text or b"").decode())
    return _Member(
        syntax.declared_names(member)[-1],
        syntax.has_modifier(member, "static"),
        set(re.findall(r"\w+", code)),
        {"".join(groups) for groups in _CONSTRUCTED.findall(code)},
        set(_PHYSICS.findall(code)),
    )


class Library:
    """The scripts of a package and of those that it depends on. Each is parsed when it is first reached."""

    def __init__(self, scripts: Iterable[Path]) -> None:
        self._files: dict[str, list[Path]] = defaultdict(list)
        self._extension_holders: dict[str, set[str]] = defaultdict(set)
        self._types: dict[str, _Type] = defaultdict(_Type)
        self._parsed: set[Path] = set()
        self._mentions_physics = False
        for script in scripts:
            code = _COMMENT_OR_STRING.sub("", Source(script).text)
            self._mentions_physics = self._mentions_physics or _PHYSICS.search(code) is not None
            declared = set(_TYPE_NAME.findall(code))
            for name in declared:
                self._files[name].append(script)
            for name in _EXTENSION_NAME.findall(code) if "(this " in code else ():
                self._extension_holders[name] |= declared

    def physics_of(self, type_name: str) -> set[str]:
        """The names of Unity's physics types and messages."""
        if not self._mentions_physics:
            return set()
        reached = self._members_reached_from(type_name)
        return {name for member in reached for name in member.physics if name not in self._files}

    def _members_reached_from(self, type_name: str) -> set[_Member]:
        reached: set[_Member] = set()
        mentioned: set[str] = set()
        # The members of mentioned types whose own names have not come up yet.
        unnamed: dict[str, list[_Member]] = defaultdict(list)
        waiting = self._members(type_name)
        while waiting:
            member = waiting.pop()
            if member in reached:
                continue
            reached.add(member)
            waiting += (each for name in member.constructs for each in self._members(name))
            for word in member.mentions - mentioned:
                mentioned.add(word)
                waiting += unnamed.pop(word, ())
                for owner in (word, *self._extension_holders.get(word, ())):
                    for helper in self._helpers(owner):
                        (waiting if helper.name in mentioned else unnamed[helper.name]).append(helper)
        return reached

    def _members(self, type_name: str) -> list[_Member]:
        return [member for name in self._with_bases(type_name) for member in self._type(name).members]

    def _helpers(self, type_name: str) -> list[_Member]:
        if type_name not in self._files:
            return []
        # Its base is MonoBehaviour, or a class of another package's that may well derive from that.
        is_component = not all(map(_INTERFACE.match, self._with_bases(type_name) - self._files.keys()))
        return [member for member in self._members(type_name) if member.is_static or not is_component]

    def _with_bases(self, type_name: str) -> set[str]:
        found = {type_name}
        while more := {base for name in found for base in self._type(name).bases} - found:
            found |= more
        return found

    def _type(self, name: str) -> _Type:
        for script in self._files.get(name, ()):
            if script not in self._parsed:
                self._parsed.add(script)
                for root in syntax.parse(Source(script).text):
                    self._add(root)
        return self._types[name]

    def _add(self, scope: Node) -> None:
        for member in syntax.members(scope):
            if member.type in syntax.NAMESPACES:
                self._add(member)
            elif member.type in syntax.TYPES:
                self._types[syntax.name_of(member)].bases |= syntax.bases(member)
                self._add(member)
            elif scope.type in syntax.TYPES and member.type.endswith("_declaration"):
                self._types[syntax.name_of(scope)].members.append(_read_member(member))

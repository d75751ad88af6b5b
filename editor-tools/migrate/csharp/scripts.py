"""Rewrites one script, and notes what in it still needs PhysX."""

import re

from tree_sitter import Node

from sabot_tools.migrate import names
from sabot_tools.migrate.csharp import syntax
from sabot_tools.migrate.csharp.assemblies import Assembly
from sabot_tools.migrate.csharp.declarations import Declarations
from sabot_tools.migrate.csharp.handlers import HandlerRewriter
from sabot_tools.migrate.csharp.members import CALLS, PARTICLE_HIT, rewrite_call, rewrite_particle_hit
from sabot_tools.migrate.csharp.types import TypeRewriter
from sabot_tools.migrate.source import Source
from sabot_tools.migrate.twins import ALL_LAYERS, RAYCAST_LAYERS, Twins

_MOUSE_MESSAGES = {
    f"OnMouse{event}" for event in ("Down", "Drag", "Enter", "Exit", "Over", "Up", "UpAsButton")
}
# Members of Unity's other systems, through which a script points them at colliders.
_NEED_TWINS = {
    "collidesWith": "a script that sets what particles collide with",
    "ParticleSystemCollisionType": "a script that makes particles collide",
    "PhysicsColliders": "a script that bakes a NavMesh from colliders",
}
_PHYSX_TYPES = ("Cloth", "ImmediatePhysics")
_WORDS = names.TYPES.union(
    names.HANDLERS,
    names.ABSENT_MEMBERS,
    CALLS,
    _MOUSE_MESSAGES,
    _NEED_TWINS,
    _PHYSX_TYPES,
    ["OnParticleTrigger", PARTICLE_HIT],
)
# Taking every script of an object, usually to turn them off, now takes its colliders too.
_ALL_SCRIPTS = r"GetComponents\w*(?=\s*<\s*(?:Mono)?Behaviour\s*>)"
_WORD = re.compile(rf"\b(?:{'|'.join(sorted(_WORDS))}|{_ALL_SCRIPTS})\b")
_GLOBAL_USING = re.compile(r"\bglobal(?=\s+using\s+(?:global::)?UnityEngine\s*;)")


def rewrite_script(source: Source, assembly: Assembly, declarations: Declarations, twins: Twins) -> None:
    if not _WORD.search(source.text) and not _GLOBAL_USING.search(source.text):
        return
    types = TypeRewriter(source, assembly, declarations)
    handlers = HandlerRewriter(source, declarations)
    for root in syntax.parse(source.text):
        if error := syntax.first_error(root):
            source.note(error.start_byte, "this could not be parsed as C#; check the file's migration")
        for _, node in syntax.occurrences(root, _GLOBAL_USING, source.text):
            if node.type == "using_directive":
                reason = "scripts that rely on this global using were not migrated; give each its own"
                source.note(node.start_byte, reason)
        types.start_view(root)
        for word, node in syntax.occurrences(root, _WORD, source.text):
            if node.type == "string_literal_content":
                _rewrite_string(source, word, node, handlers, word in declarations.names)
            elif node.type != "identifier":
                continue
            elif word in names.TYPES:
                types.rewrite(node)
            elif word in names.HANDLERS:
                handlers.rewrite_identifier(node)
            elif word in CALLS:
                rewrite_call(source, node, types, declarations)
            elif word == PARTICLE_HIT:
                rewrite_particle_hit(source, node, types)
            elif word in _MOUSE_MESSAGES or word in _NEED_TWINS:
                _ask_for_twins(source, word, node, twins)
            elif problem := _reason_to_list(word, node, types, declarations):
                source.note(node.start_byte, problem)
    types.finish()


def _ask_for_twins(source: Source, word: str, node: Node, twins: Twins) -> None:
    if word in _NEED_TWINS and node.parent and node.parent.type in syntax.ACCESSES:
        twins.add(ALL_LAYERS, source.path, _NEED_TWINS[word])
    elif word in _MOUSE_MESSAGES and syntax.fills(node, "name", "method_declaration"):
        # Not only the script's own collider: whatever is in front of it must still take the click.
        twins.add(RAYCAST_LAYERS, source.path, "OnMouse messages")


def _reason_to_list(word: str, node: Node, types: TypeRewriter, declarations: Declarations) -> str | None:
    if word in _PHYSX_TYPES:
        is_unitys = word == "ImmediatePhysics" or types.is_unitys(node)
        return f"{word} belongs to PhysX, and cannot see Sabot's objects" if is_unitys else None
    if word == "OnParticleTrigger":
        is_handler = syntax.fills(node, "name", "method_declaration")
        return f"{word} is sent for PhysX colliders only" if is_handler else None
    if word in names.ABSENT_MEMBERS:
        name = node.parent if node.parent and node.parent.type == "generic_name" else node
        is_unitys = syntax.fills(name, "name", *syntax.ACCESSES) and word not in declarations.methods
        return f"Sabot has no {word}. {names.ABSENT_MEMBERS[word]}" if is_unitys else None
    return f"{word} now returns Sabot's bodies, colliders and joints too, since they are scripts"


def _rewrite_string(source: Source, word: str, node: Node, handlers: HandlerRewriter, is_users: bool) -> None:
    literal = syntax.whole_string(node, word)
    if literal and word in names.HANDLERS:
        handlers.rewrite_string(node, literal)
    elif literal and word in names.TYPES and syntax.callee(literal) == "GetComponent" and not is_users:
        source.replace(node.start_byte, node.end_byte, f"Sabot{word}")
    elif word in names.TYPES and re.match(rf"UnityEngine\.{word}(,|$)", syntax.text(node)):
        source.note(node.start_byte, f"this string names PhysX's {word}")

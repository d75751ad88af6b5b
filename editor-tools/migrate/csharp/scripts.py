"""Rewrites one script, and notes what in it still needs PhysX."""

import re

from tree_sitter import Node

from sabot_tools.migrate import names
from sabot_tools.migrate.csharp import syntax
from sabot_tools.migrate.csharp.assemblies import Assembly
from sabot_tools.migrate.csharp.declarations import Declarations
from sabot_tools.migrate.csharp.handlers import HandlerRewriter
from sabot_tools.migrate.csharp.types import TypeRewriter
from sabot_tools.migrate.source import Source


def _each(words: str, reason: str) -> dict[str, str]:
    return {word: f"{word} {reason}" for word in words.split()}


_PHYSX_MESSAGES = _each(
    "OnMouseDown OnMouseDrag OnMouseEnter OnMouseExit OnMouseOver OnMouseUp OnMouseUpAsButton",
    "is sent for PhysX colliders only; cast a ray from the camera instead",
) | _each("OnParticleCollision OnParticleTrigger", "is sent for PhysX colliders only")
_PHYSX_TYPES = _each(
    "Cloth ColliderHit ContactPair ContactPairHeader ContactPairPoint ModifiableContactPair PhysicsScene",
    "belongs to PhysX, and cannot see Sabot's objects",
) | _each(
    "BoxcastCommand CapsulecastCommand ClosestPointCommand OverlapBoxCommand OverlapCapsuleCommand "
    "OverlapSphereCommand RaycastCommand SpherecastCommand",
    "queries PhysX; use SabotPhysics",
)
_PHYSX_MEMBERS = (
    _each(
        "clothGravity ContactEvent ContactModifyEvent "
        "ContactModifyEventCCD defaultPhysicsScene GetPhysicsScene hasModifiableContacts ImmediatePhysics",
        "exists in PhysX only",
    )
    | _each("CreatePrimitive", "adds a PhysX collider; replace it with Sabot's")
    | _each("PhysicsColliders", "bakes the NavMesh from PhysX colliders; bake it from meshes")
)
_WORDS = names.TYPES.union(names.HANDLERS, _PHYSX_MESSAGES, _PHYSX_TYPES, _PHYSX_MEMBERS)
# Taking every script of an object, usually to turn them off, now takes its colliders too.
_ALL_SCRIPTS = r"GetComponents\w*(?=\s*<\s*(?:Mono)?Behaviour\s*>)"
_WORD = re.compile(rf"\b(?:{'|'.join(sorted(_WORDS))}|{_ALL_SCRIPTS})\b")
_GLOBAL_USING = re.compile(r"\bglobal(?=\s+using\s+(?:global::)?UnityEngine\s*;)")


def rewrite_script(source: Source, assembly: Assembly, declarations: Declarations) -> None:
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
            if node.type == "identifier":
                _rewrite_identifier(source, word, node, types, handlers)
            elif node.type == "string_literal_content":
                _rewrite_string(source, word, node, handlers, word in declarations.names)
    types.finish()


def _rewrite_identifier(
    source: Source, word: str, node: Node, types: TypeRewriter, handlers: HandlerRewriter
) -> None:
    reason = None
    if word in names.TYPES:
        types.rewrite(node)
    elif word in names.HANDLERS:
        handlers.rewrite_identifier(node)
    elif word in _PHYSX_MESSAGES:
        reason = _PHYSX_MESSAGES[word] if syntax.fills(node, "name", "method_declaration") else None
    elif word in _PHYSX_TYPES:
        reason = _PHYSX_TYPES[word] if types.is_unitys(node) else None
    elif word in _PHYSX_MEMBERS:
        is_access = node.parent and node.parent.type in (
            "member_access_expression",
            "member_binding_expression",
        )
        reason = _PHYSX_MEMBERS[word] if is_access else None
    else:
        reason = f"{word} now returns Sabot's bodies, colliders and joints too, since they are scripts"
    if reason:
        source.note(node.start_byte, reason)


def _rewrite_string(source: Source, word: str, node: Node, handlers: HandlerRewriter, is_users: bool) -> None:
    literal = syntax.whole_string(node, word)
    if literal and word in names.HANDLERS:
        handlers.rewrite_string(node, literal)
    elif literal and word in names.TYPES and syntax.callee(literal) == "GetComponent" and not is_users:
        source.replace(node.start_byte, node.end_byte, f"Sabot{word}")
    elif word in names.TYPES and re.match(rf"UnityEngine\.{word}(,|$)", syntax.text(node)):
        source.note(node.start_byte, f"this string names PhysX's {word}")

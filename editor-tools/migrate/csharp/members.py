"""Rewrites the calls of Unity's own classes that make or find something of PhysX's."""

import re

from tree_sitter import Node

from sabot_tools.migrate.csharp import syntax
from sabot_tools.migrate.csharp.declarations import Declarations
from sabot_tools.migrate.csharp.types import TypeRewriter
from sabot_tools.migrate.source import Source

# Each becomes an extension method: its name, and the class that has it.
_EXTENSIONS = {
    "GetPhysicsScene": ("GetSabotPhysicsScene", "SabotPhysicsSceneExtensions"),
    "ApplyBuiltinRootMotion": ("ApplySabotRootMotion", "SabotAnimatorExtensions"),
}
CALLS = {"CreatePrimitive", *_EXTENSIONS}
PARTICLE_HIT = "colliderComponent"
_PARTICLE_EVENTS = re.compile(r"\b(?:ParticleCollisionEvent|GetCollisionEvents)\b")


def rewrite_particle_hit(source: Source, name: Node, types: TypeRewriter) -> None:
    """A particle hits a twin, which a cast to Sabot's collider would turn into null."""
    access = name.parent
    if access is None or not syntax.fills(name, "name", *syntax.ACCESSES):
        return
    # A script may well have a field of that name.
    receiver = syntax.text(access.child_by_field_name("expression"))
    is_own = receiver == "this" or syntax.fills(access, "left", "assignment_expression")
    is_done = source.text.startswith(".ToSabot(", name.end_byte)
    if not is_own and not is_done and _PARTICLE_EVENTS.search(source.text):
        source.insert(name.end_byte, ".ToSabot()")
        types.import_extensions("SabotTwinExtensions", name)


def rewrite_call(source: Source, name: Node, types: TypeRewriter, declarations: Declarations) -> None:
    word, access = syntax.text(name), name.parent
    is_own = word in declarations.methods
    if access is None or not syntax.fills(name, "name", *syntax.ACCESSES):
        if not is_own and syntax.fills(name, "function", "invocation_expression"):
            source.note(name.start_byte, f"{word} was not migrated, as its class is not named here")
        return
    receiver = access.child_by_field_name("expression")
    owner = syntax.text(receiver).removeprefix("global::").removeprefix("UnityEngine.")
    if word == "CreatePrimitive":
        if receiver and owner == "GameObject":
            source.replace(receiver.start_byte, receiver.end_byte, f"{types.sabot}.SabotPhysics")
        elif owner.endswith("ObjectFactory"):
            source.note(name.start_byte, "CreatePrimitive adds a PhysX collider; replace it with Sabot's")
    elif is_own and not owner.lower().removesuffix("()").endswith(("scene", "animator", "sceneextensions")):
        reason = (
            f"{word} was kept, as the project has one too; if this is Unity's, call {_EXTENSIONS[word][0]}"
        )
        source.note(name.start_byte, reason)
    else:
        new_name, holder = _EXTENSIONS[word]
        source.replace(name.start_byte, name.end_byte, new_name)
        types.import_extensions(holder, name)

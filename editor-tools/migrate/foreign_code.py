"""Precompiled plug-ins, which cannot be rewritten."""

import re

from sabot_tools.migrate.project import Project
from sabot_tools.migrate.source import Leftover, read_bytes
from sabot_tools.migrate.twins import ALL_LAYERS, Twins


def uses_physx(assembly: bytes) -> bool:
    """An assembly holds the names that it refers to. Before 2017.2, Unity had no modules."""
    return b"UnityEngine.PhysicsModule\0" in assembly or (
        b"UnityEngine\0" in assembly
        and re.search(rb"Rigidbody\0|Collider\0|RaycastHit\0", assembly) is not None
    )


def judge_plug_ins(project: Project, twins: Twins) -> list[Leftover]:
    users = [library for library in project.files(".dll") if uses_physx(read_bytes(library))]
    for library in users:
        twins.add(ALL_LAYERS, library, f"the plug-in {library.name}")
    reason = (
        "this precompiled plug-in uses PhysX: its queries find the twins, but it cannot use Sabot's bodies"
    )
    return [Leftover(library, reason) for library in users]

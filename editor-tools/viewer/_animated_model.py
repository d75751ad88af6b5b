"""Turns a recording into a model with moving nodes, for the writer behind `meshgen.save_glb`."""

from pathlib import Path

import numpy as np

from sabot import _core, meshgen
from sabot._math import Vector3
from sabot.viewer._playback import Solid
from sabot.viewer._poses import POSITION, ROTATION, STATE, Floats, State, Track
from sabot.viewer._trajectories import continuous

MATERIALS = [
    meshgen.Material("Static", (0.45, 0.48, 0.52, 1)),
    meshgen.Material("Moving", (0.85, 0.35, 0.12, 1)),
]


def save_glb(path: Path, times: Floats, solids: list[Solid]) -> None:
    """Each solid collider is a node with its Transform's pose, whose child holds the mesh."""
    group_numbers: dict[tuple[_core.Mesh, int], int] = {}
    nodes = []
    for name, shape, mesh, track in solids:
        states = track.poses[:, STATE]
        if not states.any() or not len(mesh.triangles):
            continue
        material = int(states.max() > State.STATIC)
        group = group_numbers.setdefault((mesh, material), len(group_numbers))
        placement = Vector3(*shape.offset), Vector3(*shape.stretch[::4])
        nodes.append((name.encode(errors="replace").decode(), group, *placement, *_keys(track, len(times))))
    groups = [
        meshgen.Group(f"Shape {number}", mesh, [(0, material)])
        for (mesh, material), number in group_numbers.items()
    ]
    _core.save_animated_glb(meshgen.Model(groups, MATERIALS), times, nodes, path)


def _keys(track: Track, frame_count: int) -> tuple[int, Floats]:
    """The first key's frame, and rows of a position, a rotation and a scale."""
    absent_before, absent_after = int(track.frames.start > 0), int(track.frames.stop < frame_count)
    poses = np.pad(track.poses, ((absent_before, absent_after), (0, 0)))
    # glTF cannot hide a node, so an absent one shrinks to nothing where it was last, or will be first.
    present = poses[:, STATE] != State.ABSENT
    held = poses[np.maximum.accumulate(np.where(present, np.arange(len(poses)), present.argmax()))]
    keys = np.column_stack([held[:, POSITION], continuous(held[:, ROTATION]), present])
    return track.frames.start - absent_before, keys

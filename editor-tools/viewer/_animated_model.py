"""Turns a recording into a model with moving nodes, for the writer behind `meshgen.save_glb`."""

from pathlib import Path

import numpy as np

from sabot import _core, meshgen
from sabot.viewer._drawn_world import DrawnWorld
from sabot.viewer._poses import POSITION, ROTATION, STATE, Floats, State, Track
from sabot.viewer._trajectories import continuous

MATERIALS = [
    meshgen.Material("Static", (0.45, 0.48, 0.52, 1)),
    meshgen.Material("Moving", (0.85, 0.35, 0.12, 1)),
]


def save_glb(path: Path, drawn: DrawnWorld, times: Floats, tracks: list[Track]) -> None:
    """Each solid collider is a node with its Transform's pose, whose child holds the mesh."""
    group_numbers: dict[tuple[int, int], int] = {}
    nodes = []
    for part, track in zip(drawn.parts, tracks, strict=True):
        states = track.poses[:, STATE]
        if part.is_trigger or part.deforms or not states.any() or not len(drawn.meshes[part.mesh].triangles):
            continue
        material = int(states.max() > State.STATIC)
        group = group_numbers.setdefault((part.mesh, material), len(group_numbers))
        name = part.name.encode(errors="replace").decode()
        nodes.append((name, group, part.offset, part.scale, *_keys(track, len(times))))
    groups = [
        meshgen.Group(f"Shape {number}", drawn.meshes[mesh], [(0, material)])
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

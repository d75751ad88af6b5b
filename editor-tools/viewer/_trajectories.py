"""Writes the motion of bodies as NumPy arrays, as a table, or as a Unity animation clip."""

import codecs
import csv
import json
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from sabot.viewer._poses import POSE_WIDTH, POSITION, ROTATION, STATE, Floats, Poses, State, tracks

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Trajectories:
    paths: list[str]
    steps: NDArray[np.int64]
    times: NDArray[np.float64]
    poses: list[Poses]
    """By frame. A body's row is its place in `paths`."""
    step_seconds: float


def write_npz(file: BinaryIO, motion: Trajectories) -> None:
    poses = np.zeros((len(motion.poses), len(motion.paths), POSE_WIDTH), np.float32)
    for frame, (bodies, values) in zip(poses, motion.poses, strict=True):
        frame[bodies] = values
    poses[poses[..., STATE] == State.ABSENT] = np.nan
    np.savez(
        file,
        format_version=FORMAT_VERSION,
        paths=np.array(motion.paths, np.str_),
        steps=motion.steps,
        times=motion.times,
        positions=poses[..., POSITION],
        rotations=poses[..., ROTATION],
        is_sleeping=poses[..., STATE] == State.ASLEEP,
    )


def write_csv(file: BinaryIO, motion: Trajectories) -> None:
    # A spreadsheet would run a name that starts like a formula.
    paths = ["'" + path if path.startswith(tuple("=+-@\t\r'")) else path for path in motion.paths]
    table = csv.writer(codecs.getwriter("utf-8")(file, "replace"))
    table.writerow(["step", "time", "body", "path", "x", "y", "z", "qx", "qy", "qz", "qw", "is_sleeping"])
    for step, time, poses in zip(motion.steps, motion.times, motion.poses, strict=True):
        for body, pose in zip(poses.rows, poses.values, strict=True):
            if pose[STATE] != State.ABSENT:
                asleep = int(pose[STATE] == State.ASLEEP)
                table.writerow([step, f"{time:.7g}", body, paths[body], *map(str, pose[:STATE]), asleep])


def elapsed(times: NDArray[np.float64], step_seconds: float) -> Floats:
    """Seconds since the first frame. They keep rising where the world was restored to an earlier time."""
    gaps = np.diff(times)
    return np.append(0, np.cumsum(np.where(gaps > 0, gaps, step_seconds))).astype(np.float32)


def continuous(rotations: Floats) -> Floats:
    """The same rotations, signed so that blending two neighbours goes the short way round."""
    flips = np.where((rotations[1:] * rotations[:-1]).sum(axis=1) < 0, -1, 1)
    return np.asarray(rotations * np.cumprod(np.append(1, flips))[:, None], np.float32)


def write_anim(file: BinaryIO, motion: Trajectories, name: str) -> None:
    """The poses must be local ones."""
    times = elapsed(motion.times, motion.step_seconds)
    bodies: dict[str, int] = {}
    for body, path in enumerate(motion.paths):
        bodies.setdefault(path, body)
    if left_out := len(motion.paths) - len(bodies):
        warnings.warn(
            f"the clip leaves out {left_out} of {len(motion.paths)} bodies: Unity finds objects by path, "
            "and theirs are not unique",
            stacklevel=4,
        )
    rotations: list[str] = []
    positions: list[str] = []
    by_body = tracks(motion.poses, len(motion.paths))
    for path, body in bodies.items():
        frames, poses = by_body[body]
        present = poses[:, STATE] != State.ABSENT
        if present.any():
            rotations += _curve(path, times[frames][present], continuous(poses[present, ROTATION]))
            positions += _curve(path, times[frames][present], poses[present, POSITION])
    lines = [
        "%YAML 1.1",
        "%TAG !u! tag:unity3d.com,2011:",
        "--- !u!74 &7400000",
        "AnimationClip:",
        "  m_ObjectHideFlags: 0",
        f"  m_Name: {_quoted(name)}",
        "  serializedVersion: 6",
        "  m_Legacy: 0",
        "  m_Compressed: 0",
        "  m_UseHighQualityCurve: 1",
        "  m_RotationCurves:" + ("" if rotations else " []"),
        *rotations,
        "  m_PositionCurves:" + ("" if positions else " []"),
        *positions,
        f"  m_SampleRate: {1 / motion.step_seconds:g}",
        "  m_WrapMode: 0",
        "  m_AnimationClipSettings:",
        "    serializedVersion: 2",
        "    m_StartTime: 0",
        f"    m_StopTime: {_number(times[-1])}",
        "    m_LoopTime: 0",
        "  m_Events: []",
        "",
    ]
    file.write("\n".join(lines).encode(errors="replace"))


def _curve(path: str, times: Floats, values: Floats) -> Iterator[str]:
    """Straight lines between keys, without the keys in the middle of a rest."""
    changes = np.diff(values, axis=0).any(axis=1)
    kept = np.append(True, changes) | np.append(changes, True)
    times, values = times[kept], values[kept]
    level = np.zeros_like(values[:1])
    slopes = np.vstack([level, np.diff(values, axis=0) / np.diff(times)[:, None], level])
    yield from ("  - curve:", "      serializedVersion: 2", "      m_Curve:")
    for key, (time, value) in enumerate(zip(times, values, strict=True)):
        yield "      - serializedVersion: 2"
        yield f"        time: {_number(time)}"
        yield f"        value: {_vector(value)}"
        yield f"        inSlope: {_vector(slopes[key])}"
        yield f"        outSlope: {_vector(slopes[key + 1])}"
        yield "        tangentMode: 0"
    yield from ("      m_PreInfinity: 2", "      m_PostInfinity: 2", "      m_RotationOrder: 4")
    yield f"    path: {_quoted(path)}"


def _number(value: np.float32) -> str:
    return np.format_float_positional(value, trim="-")


def _vector(values: Floats) -> str:
    return "{" + ", ".join(f"{axis}: {_number(v)}" for axis, v in zip("xyzw", values, strict=False)) + "}"


def _quoted(text: str) -> str:
    """YAML reads JSON's strings, but wants more letters escaped, and has no surrogate pairs."""
    quoted = json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False)
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08X}" for letter in quoted)

"""Loads every URDF file that pybullet loads, and compares the links' poses at random joint positions.

Needs pybullet. By default it takes the files of pybullet_data, and otherwise those under the folders given.
"""

import re
import shutil
import sys
import tempfile
import warnings
from collections import Counter
from pathlib import Path

import numpy as np
import pybullet
import pybullet_data

import sabot

POSES = 5
TOLERANCE_METRES = 1e-4
# Points on a link's axes, which show a wrong rotation too.
PROBES = np.vstack([np.zeros(3), 0.5 * np.eye(3)])


def to_unity(points: np.ndarray) -> np.ndarray:
    return points[..., [1, 2, 0]] * (-1, 1, 1)


def pose_randomly(theirs: int, links: dict[str, sabot.ArticulationBody], random: np.random.Generator) -> None:
    for index in range(pybullet.getNumJoints(theirs)):
        info = pybullet.getJointInfo(theirs, index)
        kind, lower, upper, link = info[2], info[8], info[9], links[info[12].decode()]
        if kind == pybullet.JOINT_SPHERICAL:
            turn = random.uniform(-0.15, 0.15, 3) * (1 if link.x_drive.upper_limit else 8)
            angle = np.linalg.norm(turn)
            pybullet.resetJointStateMultiDof(
                theirs, index, [*turn / angle * np.sin(angle / 2), np.cos(angle / 2)]
            )
            link.joint_position = turn
        elif kind != pybullet.JOINT_FIXED:
            position = (
                random.uniform(max(lower, -3), min(upper, 3)) if lower <= upper else random.uniform(-3, 3)
            )
            pybullet.resetJointState(theirs, index, position)
            link.joint_position = (position, 0, 0)


def largest_gap(theirs: int, links: dict[str, sabot.ArticulationBody]) -> float:
    gap = 0.0
    for index in range(pybullet.getNumJoints(theirs)):
        position, rotation = pybullet.getLinkState(theirs, index, computeForwardKinematics=True)[4:6]
        expected = to_unity(
            position + PROBES @ np.reshape(pybullet.getMatrixFromQuaternion(rotation), (3, 3)).T
        )
        transform = links[pybullet.getJointInfo(theirs, index)[12].decode()].transform
        found = np.array([transform.transform_point(probe) for probe in to_unity(PROBES)])
        gap = max(gap, np.linalg.norm(found - expected, axis=1).max())
    return gap


def load_in_pybullet(path: Path) -> int:
    """pybullet reads the words of "$(optenv NAME default)" as zeros, so it is given the defaults."""
    text, count = re.subn(rb"\$\(optenv \w+ ([^)]*)\)", rb"\1", path.read_bytes())
    if not count:
        return pybullet.loadURDF(str(path))
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(path.parent, Path(folder, path.parent.name)) / path.name
        copy.write_bytes(text)
        return pybullet.loadURDF(str(copy))


def compare(path: Path, random: np.random.Generator) -> tuple[str, float]:
    pybullet.resetSimulation()
    try:
        theirs = load_in_pybullet(path)
    except pybullet.error:
        return "refused by pybullet", 0
    try:
        world = sabot.World()
        links = {link.game_object.name: link for link in world.load_urdf(path).links}
    except sabot.FileError as error:
        print(error, file=sys.stderr)
        return "refused by Sabot alone", 0
    gap = 0.0
    for _ in range(POSES):
        pose_randomly(theirs, links, random)
        gap = max(gap, largest_gap(theirs, links))
    if gap > TOLERANCE_METRES:
        print(f"{path}: a link is {gap * 1000:.3f} mm off", file=sys.stderr)
    return "differ" if gap > TOLERANCE_METRES else "agree", gap


def main() -> None:
    warnings.simplefilter("ignore", sabot.LoadWarning)
    pybullet.connect(pybullet.DIRECT)
    random = np.random.default_rng(0)
    folders = sys.argv[1:] or [pybullet_data.getDataPath()]
    results = [compare(path, random) for folder in folders for path in sorted(Path(folder).rglob("*.urdf"))]
    outcomes = Counter(outcome for outcome, _ in results)
    print(f"\n{dict(outcomes)}; the largest gap is {max(gap for _, gap in results) * 1000:.4f} mm")
    sys.exit(bool(outcomes["differ"] or outcomes["refused by Sabot alone"]))


if __name__ == "__main__":
    main()

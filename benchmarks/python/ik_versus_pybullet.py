"""Times inverse kinematics beside pybullet's, for one six-joint arm and 1,000 targets of each kind.

pip install pybullet && python benchmarks/python/ik_versus_pybullet.py
"""

import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pybullet

import sabot

TARGETS, REPEATS = 1000, 3
X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)
# Each joint's offset from the one before, its axis, and its limits in degrees.
ARM = [
    ((0, 0.2, 0), Y, -170, 170),
    ((0.05, 0.2, 0), Z, -100, 110),
    ((0, 0.5, 0), Z, -150, 60),
    ((0.04, 0.2, 0), Y, -175, 175),
    ((0, 0.25, 0.03), Z, -120, 120),
    ((0, 0.08, 0), Y, -160, 160),
]
TOOL = (0.03, 0.1, 0)
LOW, HIGH = np.radians([limits for _, _, *limits in ARM]).T

Solver = Callable[[Any, Any], Sequence[float]]


def sabot_solver(follows: bool) -> Solver:
    world = sabot.World()
    link, bones = world.create_object(), []
    for offset, axis, low, high in ARM:
        link = world.create_object(position=offset, parent=link)
        bones.append(sabot.IkBone(link, axis, low, high, swing=0))
    chain = sabot.IkChain(world.create_object(position=TOOL, parent=link), bones=bones)
    apply = sabot.IkApply.POSE if follows else sabot.IkApply.NOTHING
    return lambda position, rotation: chain.solve(position, rotation, apply=apply).joint_positions


def load_arm() -> Any:
    def joint(i: int, kind: str, offset: Sequence[float], more: str = "") -> str:
        return (
            f'<joint name="j{i}" type="{kind}"><parent link="l{i}"/><child link="l{i + 1}"/>'
            f'<origin xyz="{" ".join(map(str, offset))}"/>{more}</joint>'
        )

    mass = '<inertial><mass value="1"/><inertia ixx="1" ixy="0" ixz="0" iyy="1" iyz="0" izz="1"/></inertial>'
    parts = [f'<link name="l{i}">{mass}</link>' for i in range(len(ARM) + 2)]
    for i, (offset, axis, _, _) in enumerate(ARM):
        limit = f'<limit lower="{LOW[i]}" upper="{HIGH[i]}" effort="1" velocity="1"/>'
        parts.append(joint(i, "revolute", offset, f'<axis xyz="{" ".join(map(str, axis))}"/>{limit}'))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "arm.urdf")
        path.write_text(f'<robot name="arm">{"".join(parts)}{joint(len(ARM), "fixed", TOOL)}</robot>')
        return pybullet.loadURDF(str(path), useFixedBase=True)


def pybullet_solver(follows: bool, **options: Any) -> Solver:
    arm = load_arm()

    def solve(position: Any, rotation: Any) -> Any:
        pose = (position,) if rotation is None else (position, rotation)
        angles = pybullet.calculateInverseKinematics(arm, len(ARM), *pose, **options)
        if follows:
            options["currentPositions"] = angles
        return angles

    return solve


def main() -> None:
    pybullet.connect(pybullet.DIRECT)
    judge = load_arm()

    def forward(angles: Any) -> Any:
        """pybullet's, for every solver."""
        for joint, angle in enumerate(angles):
            pybullet.resetJointState(judge, joint, angle)
        return pybullet.getLinkState(judge, len(ARM), computeForwardKinematics=True)[4:6]

    def is_right(angles: Any, position: Any, rotation: Any) -> tuple[bool, bool]:
        # A whole turn too many is forgiven.
        angles = (angles + np.pi) % (2 * np.pi) - np.pi
        found, turn = forward(angles)
        apart = (
            0
            if rotation is None
            else sabot.Quaternion.angle(sabot.Quaternion(*turn), sabot.Quaternion(*rotation))
        )
        reached = bool(np.linalg.norm(np.subtract(found, position)) <= 0.001 and apart <= 0.1)
        return reached, reached and bool(np.allclose(angles, np.clip(angles, LOW, HIGH), atol=1e-5))

    patient = {"maxNumIterations": 200, "residualThreshold": 1e-4}
    limits = {"lowerLimits": list(LOW), "upperLimits": list(HIGH), "jointRanges": list(HIGH - LOW)}
    anywhere = [
        forward(angles) for angles in np.random.default_rng(0).uniform(LOW, HIGH, (TARGETS, len(ARM)))
    ]
    # There and back, so that it can be repeated, at under a degree a step.
    sway = np.sin(np.outer(np.linspace(0, 2 * np.pi, TARGETS), (1, 2, 3, 2, 3, 1)))
    cases = {
        "Position": [(position, None) for position, _ in anywhere],
        "Position and rotation": anywhere,
        "Following a path": [
            forward(angles)
            for angles in np.radians((0, 20, -70, 0, -60, 0)) + sway * (1, 0.6, 0.6, 1, 0.6, 1)
        ],
        "Out of reach": [
            (np.multiply(position, 3 / np.linalg.norm(position)), None) for position, _ in anywhere
        ],
    }
    for kind, targets in cases.items():
        follows = kind == "Following a path"
        solvers = {
            "Sabot": (sabot_solver(follows), np.pi / 180),
            "pybullet, defaults": (pybullet_solver(follows), 1),
            "pybullet, 200 iterations": (pybullet_solver(follows, **patient), 1),
            "pybullet, 200 iterations, limits": (
                pybullet_solver(follows, **patient, **limits, restPoses=[0] * len(ARM)),
                1,
            ),
        }
        for name, (solve, unit) in solvers.items():
            seconds = []
            for _ in range(REPEATS):
                started = time.perf_counter()
                answers = [solve(*target) for target in targets]
                seconds.append(time.perf_counter() - started)
            marks = [
                is_right(unit * np.array(answer), *target)
                for answer, target in zip(answers, targets, strict=True)
            ]
            reached, legal = np.mean(marks, axis=0)
            each = 1e6 * min(seconds) / TARGETS
            print(f"{kind}, {name}: {each:.0f} us, {reached:.1%} reached, {legal:.1%} inside the limits too")


if __name__ == "__main__":
    main()

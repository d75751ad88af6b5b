"""Steps a second for the robots of pybullet_data, beside pybullet and MuJoCo, on one thread at 240 Hz.

    python benchmarks/python/robots.py [--engines sabot,pybullet,mujoco] [--scenes panda,a1] [--runs 5]

The robots come with pybullet; MuJoCo is optional. All engines get the same files, targets and force limits,
and one call from Python for each step. Nothing sleeps. Each figure is the best of the runs, which take turns,
in processor time. What follows it shows that the robot did its job.
"""

import argparse
import importlib.util
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pybullet_data
from numpy.typing import NDArray

import sabot

DATA = Path(pybullet_data.getDataPath())
RATE = 240
CUBE_SIDE, CUBE_MASS = 0.05, 1.0
CARTPOLES = 256

Numbers = NDArray[Any]


@dataclass
class Task:
    """Lengths are on the file's axes, with Z up. `path` has the joints' targets at even times."""

    file: str
    path: Numbers
    seconds: float
    stiffness: Numbers | float
    damping: Numbers | float
    height: float | None = None
    scale: float = 1
    lies_on_its_side: bool = False
    cube: tuple[float, float, float] | None = None
    targets: Numbers = field(init=False)

    def __post_init__(self) -> None:
        times = np.linspace(0, len(self.path) - 1, round(self.seconds * RATE))
        self.targets = np.array([np.interp(times, range(len(self.path)), row) for row in self.path.T]).T


def panda_path() -> Numbers:
    above, at = [0, 0.043, 0, -2.375, 0, 2.418, 0.785], [0, 0.469, 0, -2.363, 0, 2.832, 0.785]
    over, there = [0.64, *above[1:]], [0.64, *at[1:]]
    poses = [above, at, at, above, over, there, there, over]
    return np.array([[*pose, *[0 if 2 <= i <= 5 else 0.04] * 2] for i, pose in enumerate(poses)])


TASKS = {
    "panda": Task(
        "franka_panda/panda.urdf",
        panda_path(),
        seconds=7,
        stiffness=np.array([4500, 4500, 3500, 3500, 2000, 2000, 2000, 2000, 2000]),
        damping=np.array([200, 200, 150, 150, 20, 20, 20, 40, 40]),
        cube=(0.5, 0, CUBE_SIDE / 2),
    ),
    "a1": Task(
        "a1/a1.urdf", np.tile([0, 0.9, -1.8], (2, 4)), seconds=5, stiffness=100, damping=2, height=0.28
    ),
    "humanoid": Task(
        "humanoid/humanoid.urdf",
        np.zeros((2, 28)),
        seconds=5,
        stiffness=2000,
        damping=100,
        height=0.89,
        scale=0.25,
        lies_on_its_side=True,
    ),
}


@dataclass
class Scene:
    """`measure` gives the position of the cube, or else of the root, with the height last."""

    aim: Callable[[Numbers], object]
    step: Callable[[], object]
    measure: Callable[[], Any]


def sabot_world() -> sabot.World:
    world = sabot.World(threads=1, fixed_delta_time=1 / RATE)
    world.sleep_threshold = 0
    world.create_object(position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(60, 1, 60))
    return world


def servo(root: sabot.ArticulationBody, stiffness: Numbers | float, damping: Numbers | float) -> None:
    axes = [
        (link, axis) for link in root.links for axis in list(sabot.ArticulationDriveAxis)[: link.dof_count]
    ]
    for (link, axis), k, c in zip(
        axes, *np.broadcast_arrays(stiffness, damping, len(axes) * [0])[:2], strict=True
    ):
        link.set_drive_stiffness(axis, float(k))
        link.set_drive_damping(axis, float(c))


def in_sabot(task: Task, world: sabot.World | None = None) -> Scene:
    world = world or sabot_world()
    root = world.load_urdf(
        DATA / task.file,
        position=(0, task.height or 0, 0),
        rotation=sabot.Quaternion.euler(0, 0, -90 * task.lies_on_its_side),
        scale=task.scale,
        immovable=task.height is None,
        inertia_from_colliders=True,
    )
    servo(root, task.stiffness, task.damping)
    positions = root.get_joint_positions()
    joints = slice(-task.path.shape[1], None)
    positions[joints] = task.path[0]
    root.set_joint_positions(positions)
    watched = root.transform
    if task.cube:
        x, y, z = task.cube
        cube = world.create_object(position=(-y, z, x))
        rubber = sabot.PhysicsMaterial(static_friction=1, dynamic_friction=1)
        cube.add_component(sabot.BoxCollider, size=(CUBE_SIDE,) * 3, material=rubber)
        watched = cube.add_component(sabot.Rigidbody, mass=CUBE_MASS).transform

    def aim(targets: Numbers) -> None:
        positions[joints] = targets
        root.set_drive_targets(positions)

    return Scene(aim, world.step, lambda: (watched.position.z, -watched.position.x, watched.position.y))


def pybullet_world() -> Any:
    import pybullet

    if not pybullet.isConnected():
        pybullet.connect(pybullet.DIRECT)
    pybullet.resetSimulation()
    pybullet.setGravity(0, 0, -9.81)
    return pybullet


def in_pybullet(task: Task) -> Scene:
    p = pybullet_world()
    p.loadURDF(str(DATA / "plane.urdf"))
    watched = robot = p.loadURDF(
        str(DATA / task.file),
        (0, 0, task.height or 0),
        p.getQuaternionFromEuler((np.pi / 2 * task.lies_on_its_side, 0, 0)),
        useFixedBase=task.height is None,
        globalScaling=task.scale,
    )
    infos = [p.getJointInfo(robot, i) for i in range(p.getNumJoints(robot))]
    single = [info for info in infos if info[2] in (p.JOINT_REVOLUTE, p.JOINT_PRISMATIC)]
    joints, forces = [info[0] for info in single], [info[10] or 1000 for info in single]
    for joint, position in zip(joints, task.path[0], strict=False):
        p.resetJointState(robot, joint, position)
    for info in infos:
        if info[2] == p.JOINT_SPHERICAL:
            p.setJointMotorControlMultiDof(robot, info[0], p.POSITION_CONTROL, (0, 0, 0, 1), force=[1000] * 3)
    if task.cube:
        shape = p.createCollisionShape(p.GEOM_BOX, halfExtents=[CUBE_SIDE / 2] * 3)
        watched = p.createMultiBody(CUBE_MASS, shape, basePosition=task.cube)
        p.changeDynamics(watched, -1, lateralFriction=1)
    return Scene(
        lambda targets: p.setJointMotorControlArray(
            robot, joints, p.POSITION_CONTROL, targets[: len(joints)], forces=forces
        ),
        p.stepSimulation,
        lambda: p.getBasePositionAndOrientation(watched)[0],
    )


def mujoco_spec(file: str, scale: float = 1) -> Any:
    """MuJoCo has no scale and no package paths, so they are applied to the text."""
    import mujoco

    robot = ElementTree.fromstring((DATA / file).read_bytes().rstrip(b"\0\r\n"))
    for link in robot.iter("link"):
        link[:] = [child for child in link if child.tag != "visual"]
    for element in robot.iter():
        for key in {"radius", "length", "size", "xyz"} & set(element.attrib) if element.tag != "axis" else ():
            element.set(key, " ".join(str(float(word) * scale) for word in element.attrib[key].split()))
        if name := element.get("filename"):
            element.set("filename", str((DATA / file).parent / name.removeprefix("package://")))
    options = ElementTree.SubElement(robot, "mujoco")
    ElementTree.SubElement(options, "compiler", strippath="false", inertiafromgeom="auto", fusestatic="false")
    spec = mujoco.MjSpec.from_string(ElementTree.tostring(robot, encoding="unicode"))
    spec.option.timestep = 1 / RATE
    spec.option.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
    for geom in spec.geoms:
        geom.conaffinity = 0
    return spec


def in_mujoco(task: Task) -> Scene:
    import mujoco

    spec = mujoco_spec(task.file, task.scale)
    root = spec.worldbody.first_body()
    gains = iter(zip(*np.broadcast_arrays(task.stiffness, task.damping, task.path[0])[:2], strict=True))
    for joint in spec.joints:
        for axis in np.eye(6)[: 3 if joint.type == mujoco.mjtJoint.mjJNT_BALL else 1]:
            actuator = spec.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT, gear=axis)
            stiffness, damping = next(gains)
            actuator.set_to_position(kp=stiffness, kv=damping)
    if task.height is not None:
        root.pos = (0, 0, task.height)
        root.quat = (1, int(task.lies_on_its_side), 0, 0)
        root.add_freejoint()
    spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=(30, 30, 1))
    if task.cube:
        root = spec.worldbody.add_body(name="cube", pos=task.cube)
        root.add_freejoint()
        root.add_geom(type=mujoco.mjtGeom.mjGEOM_BOX, size=[CUBE_SIDE / 2] * 3, mass=CUBE_MASS)
    model = spec.compile()
    data = mujoco.MjData(model)
    if not task.lies_on_its_side:
        first = 0 if task.height is None else 7
        data.qpos[first : first + model.nu] = task.path[0]
    return Scene(
        lambda targets: np.copyto(data.ctrl, targets),
        lambda: mujoco.mj_step(model, data),
        lambda: data.body(root.name).xpos,
    )


def run_task(task: Task, scene: Scene) -> tuple[float, str]:
    """The targets change at 30 Hz."""
    start = time.thread_time()
    for targets in task.targets[::8]:
        scene.aim(targets)
        for _ in range(8):
            scene.step()
    rate = len(task.targets) / (time.thread_time() - start)
    return rate, f"{'cube' if task.cube else 'root'} at " + ", ".join(f"{x:.3f}" for x in scene.measure())


# Pushes the carts, steps, and returns the (n, 4) positions and velocities.
Cartpoles = Callable[[Numbers], Numbers]


def cartpoles_in_sabot(angles: Numbers) -> Cartpoles:
    world = sabot.World(threads=1, fixed_delta_time=1 / RATE)
    world.sleep_threshold = 0
    places = [(i, 0, 0) for i in range(CARTPOLES)]
    robots = world.load_urdf_copies(DATA / "cartpole.urdf", places, inertia_from_colliders=True)
    forces = np.zeros((CARTPOLES, 2), np.float32)
    robots.joint_positions = np.stack([0 * angles, angles], axis=1)

    def advance(pushes: Numbers) -> Numbers:
        forces[:, 0] = pushes
        robots.joint_forces = forces
        world.step()
        return np.hstack([robots.joint_positions, robots.joint_velocities])

    return advance


def cartpoles_in_pybullet(angles: Numbers) -> Cartpoles:
    p = pybullet_world()
    robots = [p.loadURDF(str(DATA / "cartpole.urdf"), (0, i, 0)) for i in range(CARTPOLES)]
    for robot, angle in zip(robots, angles, strict=True):
        p.setJointMotorControlArray(robot, (0, 1), p.VELOCITY_CONTROL, forces=(0, 0))
        p.resetJointState(robot, 1, angle)

    def advance(pushes: Numbers) -> Numbers:
        for robot, push in zip(robots, pushes.tolist(), strict=True):
            p.setJointMotorControl2(robot, 0, p.TORQUE_CONTROL, force=push)
        p.stepSimulation()
        states = [p.getJointStates(robot, (0, 1)) for robot in robots]
        return np.array([(cart[0], pole[0], cart[1], pole[1]) for cart, pole in states])

    return advance


def run_cartpoles(make: Callable[[Numbers], Cartpoles]) -> tuple[float, str]:
    steps = 2 * RATE
    advance = make(np.linspace(-0.2, 0.2, CARTPOLES))
    states = np.zeros((CARTPOLES, 4))
    start = time.thread_time()
    for _ in range(steps):
        states = advance(states @ (1, 40, 2, 8))
    rate = CARTPOLES * steps / (time.thread_time() - start)
    return rate, f"poles within {np.abs(states[:, 1]).max():.3f} rad"


def run_pile(distance: float, last_angle: float) -> tuple[float, str]:
    """The Panda swings its hand toward the end of a pile of 1,000 boxes."""
    world = sabot_world()
    for x, y, z in np.ndindex(20, 5, 10):
        box = world.create_object(position=(-0.102 * x, 0.1 * y + 0.05, 0.102 * z + distance))
        box.add_component(sabot.BoxCollider, size=(0.1, 0.1, 0.1))
        box.add_component(sabot.Rigidbody, mass=0.2)
    boxes = sabot.RigidbodyArray(world)
    first_positions = boxes.positions
    path = np.array([[angle, 0.3, 0, -2, 0, 2.3, 0.785, 0, 0] for angle in (-0.47, last_angle)])
    panda = TASKS["panda"]
    task = Task(panda.file, path, 2, panda.stiffness, panda.damping)
    scene = in_sabot(task, world)
    rate, _ = run_task(task, scene)
    moved = np.linalg.norm(boxes.positions - first_positions, axis=1) > 0.005
    return rate, f"{np.count_nonzero(moved)} boxes moved"


def trials() -> dict[tuple[str, str], Callable[[], tuple[float, str]]]:
    builders: dict[str, Callable[[Task], Scene]] = {
        "sabot": in_sabot,
        "pybullet": in_pybullet,
        "mujoco": in_mujoco,
    }

    def trial(task: Task, build: Callable[[Task], Scene]) -> Callable[[], tuple[float, str]]:
        return lambda: run_task(task, build(task))

    return {
        **{
            (name, engine): trial(task, build)
            for name, task in TASKS.items()
            for engine, build in builders.items()
        },
        ("cartpoles", "sabot"): lambda: run_cartpoles(cartpoles_in_sabot),
        ("cartpoles", "pybullet"): lambda: run_cartpoles(cartpoles_in_pybullet),
        ("pile_apart", "sabot"): lambda: run_pile(2, -0.2),
        ("pile_touched", "sabot"): lambda: run_pile(0.4, -0.2),
        ("pile_ploughed", "sabot"): lambda: run_pile(0.4, 0.8),
    }


def main() -> None:
    everything = trials()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--engines", default="sabot,pybullet,mujoco")
    parser.add_argument("--scenes", default=",".join(dict.fromkeys(scene for scene, _ in everything)))
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    engines = [name for name in options.engines.split(",") if importlib.util.find_spec(name)]
    chosen = {
        key: run
        for key, run in everything.items()
        if key[0] in options.scenes.split(",") and key[1] in engines
    }
    rounds = [{key: run() for key, run in chosen.items()} for _ in range(options.runs)]
    for key in chosen:
        rate, outcome = max(results[key] for results in rounds)
        print(f"{key[0]:15}{key[1]:9}{rate:10,.0f}  {outcome}")


if __name__ == "__main__":
    main()

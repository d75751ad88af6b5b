"""A world with something of everything, and all that it reports.

To store samples of a new format version, run this file with an empty folder under fixtures/. It leaves out
what a release lacks, so any release can.
"""

import enum
import gzip
import json
import pickle
import random
import sys
from pathlib import Path

import numpy as np

import sabot
from sabot import meshgen

JOINTS = [
    sabot.FixedJoint,
    sabot.HingeJoint,
    sabot.SpringJoint,
    sabot.CharacterJoint,
    sabot.ConfigurableJoint,
    sabot.BallJoint,
    sabot.SliderJoint,
]
COLLIDERS = [
    sabot.BoxCollider,
    sabot.SphereCollider,
    sabot.CapsuleCollider,
    sabot.MeshCollider,
    sabot.CylinderCollider,
    sabot.ConeCollider,
    sabot.CharacterController,
    sabot.WheelCollider,
    sabot.TerrainCollider,
]
OTHERS = [sabot.Rigidbody, sabot.ArticulationBody, sabot.ConstantForce, sabot.MeshFilter, sabot.SoftBody]
# These belong to the machine, to the last step's log, or lead back to the owner.
NOT_REPORTED = {"threads", "simd_target", "broadphase", "last_step", "world", "transform"}
READINGS = [
    "is_sleeping",
    "get_accumulated_force",
    "get_accumulated_torque",
    "get_ground_hit",
    "get_world_pose",
    "vertices",
]


def property_names(thing):
    kind = type(thing)
    return [name for name in dir(kind) if name[0] != "_" and isinstance(getattr(kind, name), property)]


def field_names(struct):
    return [name for name in dir(struct) if name[0] != "_" and not callable(getattr(struct, name))]


def body(world, name, position, collider=sabot.BoxCollider, shape=None, parent=None, **properties):
    thing = world.create_object(name, position=position, parent=parent)
    thing.add_component(collider, **(shape or {}))
    return thing.add_component(sabot.Rigidbody, **properties)


def get(world, name, kind=sabot.Rigidbody):
    return world.find(name, include_inactive=True).get_component(kind)


def other_value(value, rng):
    if isinstance(value, bool):
        return rng.random() < 0.5
    if isinstance(value, enum.Enum):
        return rng.choice(list(type(value)))
    if isinstance(value, sabot.LayerMask):
        return sabot.LayerMask(rng.getrandbits(32))
    if isinstance(value, int):
        return rng.randrange(3)
    if isinstance(value, float):
        return rng.randrange(1, 256) / 256
    if isinstance(value, sabot.Quaternion):
        return sabot.Quaternion.euler(tuple(rng.uniform(0, 90) for _ in range(3)))
    if isinstance(value, sabot.Vector3):
        return tuple(other_value(0.0, rng) for _ in range(3))
    if isinstance(value, sabot._structs.Struct):
        return type(value)(**{name: other_value(getattr(value, name), rng) for name in field_names(value)})
    return value


def scramble(thing, rng):
    """Gives each property a value of its own, so that no two can be mistaken for each other."""
    for name in property_names(thing):
        if getattr(type(thing), name).fset is None or name == "solver_iterations":
            continue
        for _ in range(20):
            try:
                setattr(thing, name, other_value(getattr(thing, name), rng))
                break
            except (sabot.InvalidValueError, sabot.InvalidOperationError):
                continue


def add_catalogue(world, rng):
    shelf = world.create_object("Catalogue", position=(0, 50, 0), active=False)
    for kind in JOINTS + COLLIDERS + OTHERS:
        thing = world.create_object(kind.__name__, parent=shelf, scale=(1, 2, -3), layer=rng.randrange(32))
        thing.tag = rng.choice(["Player", "Prop", ""])
        thing.reported_events = rng.choice(list(sabot.EventFlags))
        component = thing.add_component(kind)
        scramble(component, rng)
        if kind is sabot.SphereCollider:
            component.material = sabot.PhysicsMaterial(name="Scrambled")
            scramble(component.material, rng)
    finger = world.create_object("Finger", position=(1, 0, 0), parent=world.find("ArticulationBody", True))
    scramble(finger.add_component(sabot.ArticulationBody), rng)


def add_ground(world):
    world.create_object("Floor", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(80, 1, 80))
    field = sabot.HeightField(np.full((3, 4), 0.25), holes=[[True, False, False], [False, False, False]])
    terrain = world.create_object("Terrain", position=(20, 0, 20))
    terrain.add_component(sabot.TerrainCollider, height_field=field, heightmap_scale=(2, 2, 2))
    body(world, "On terrain", (24.5, 1, 22.5))
    deck = meshgen.plane(3, 3, 1, 1)
    world.create_object("Deck", position=(20, 1, 10)).add_component(sabot.MeshCollider, mesh=deck)
    world.find("Deck").add_component(sabot.MeshFilter, mesh=deck)
    body(world, "On deck", (20, 1.5, 10))


def add_bodies(world):
    ice = sabot.PhysicsMaterial(name="Ice", dynamic_friction=0.01, static_friction=0.02)
    for level, name in enumerate(["Bottom", "Middle", "Top"]):
        body(world, name, (-10, 0.5 + level, 0))
    world.create_object("Shelf", position=(-14, 2, 0)).add_component(sabot.BoxCollider)
    body(world, "On shelf", (-14, 3, 0))
    world.create_object("Zone", position=(-10, 0.5, 0)).add_component(
        sabot.SphereCollider, radius=0.4, is_trigger=True
    )
    gate = world.create_object("Gate", position=(0, 0.5, -10))
    gate.add_component(sabot.BoxCollider, size=(1, 2, 2), is_trigger=True)
    body(world, "Puck", (0, 0.5, -10), shape={"material": ice})
    body(world, "Twin", (0, 0.5, -13), shape={"material": ice})
    get(world, "Twin", sabot.Collider).material.friction_combine = sabot.PhysicsMaterialCombine.MINIMUM

    wedge = meshgen.pyramid()
    wedge = sabot.Mesh(
        wedge.vertices, wedge.triangles, wedge.normals, wedge.tangents, wedge.uvs, np.ones((16, 4)) / 2
    )
    for place, name in enumerate(["Wedge", "Other wedge"]):
        body(world, name, (4 + 2 * place, 0.5, 4), sabot.MeshCollider, {"mesh": wedge, "convex": True})
    body(world, "Cylinder", (8, 1, 4), sabot.CylinderCollider)
    body(world, "Cone", (10, 0.5, 4), sabot.ConeCollider)
    compound = body(world, "Compound", (12, 0.5, 4), center_of_mass=(0, -0.2, 0))
    compound.game_object.add_component(sabot.CapsuleCollider, center=(0, 1, 0))
    world.create_object("Knob", position=(0, 0, 1), parent=compound.transform).add_component(
        sabot.SphereCollider
    )
    body(world, "Rider", (0, 3, 0), parent=compound.transform, is_kinematic=True)

    body(world, "Ghost", (-18, 0.5, 0), use_gravity=False)
    body(world, "Host", (-18, 0.7, 0), use_gravity=False)
    world.ignore_collision(get(world, "Ghost", sabot.Collider), get(world, "Host", sabot.Collider))
    body(world, "Lift", (0, 0.5, 10), is_kinematic=True)
    body(world, "On lift", (0, 1.5, 10))
    for place, mode in enumerate(["INTERPOLATE", "EXTRAPOLATE"]):
        flier = body(world, mode.title(), (3 * place, 20, 0), use_gravity=False, linear_velocity=(0, 0, 1))
        flier.interpolation = sabot.RigidbodyInterpolation[mode]
        flier.angular_velocity = (0, 1, 0)
    rocket = body(world, "Rocket", (10, 20, 0), gravity=(0, -1, 0))
    rocket.game_object.add_component(sabot.ConstantForce, force=(0, 1.5, 0))
    for place, name in enumerate(
        ["Pushed", "Teleported", "Dragged", "Doomed", "Gone", "Switched off", "Resized"]
    ):
        body(world, name, (-20 + 3 * place, 0.5, -20))
    body(world, "Pooled", (0, 5, -25)).game_object.active = False
    get(world, "Pooled").linear_velocity = (1, 2, 3)


def add_joints(world):
    for place, kind in enumerate(JOINTS):
        hook = body(world, "Hook", (3 * place - 10, 8, -30), is_kinematic=True)
        bob = body(world, f"On {kind.__name__}", (3 * place - 10, 6.5, -30), mass=2)
        bob.game_object.add_component(kind, connected_body=hook, anchor=(0, 1, 0))
    drawer = get(world, "On ConfigurableJoint", sabot.Joint)
    drawer.y_motion = sabot.ConfigurableJointMotion.LOCKED
    body(world, "Snapped", (15, 0.6, -30)).game_object.add_component(sabot.FixedJoint, break_force=1)
    body(world, "Strained", (18, 5, -30)).game_object.add_component(sabot.FixedJoint, break_force=100)
    body(world, "Winch", (21, 5, -30)).game_object.add_component(
        sabot.HingeJoint,
        extended_limits=True,
        use_limits=True,
        limits=sabot.JointLimits(min=-340, max=340),
        use_motor=True,
        motor=sabot.JointMotor(target_velocity=100, force=50),
    )


def add_articulations(world):
    link = None
    drive = sabot.ArticulationDrive(stiffness=300, damping=30, target=0.3, target_velocity=0.1)
    for place, kind in enumerate(sabot.ArticulationJointType):
        position = (0, 0, 1.2) if link else (-25, 5, 10)
        link = world.create_object(f"Arm {place}", position=position, parent=link)
        link.add_component(sabot.BoxCollider, size=(0.5, 0.5, 0.5))
        link.add_component(
            sabot.ArticulationBody, joint_type=kind, immovable=True, x_drive=drive, sleep_threshold=0
        )
    get(world, "Arm 2", sabot.ArticulationBody).joint_force = (0.5, 0, 0)
    if hasattr(sabot, "JointCoupling"):
        leader = get(world, "Arm 1", sabot.ArticulationBody)
        follower = get(world, "Arm 2", sabot.ArticulationBody).game_object
        follower.add_component(sabot.JointCoupling, connected_articulation_body=leader, multiplier=0.5)
    load = body(world, "On arm", (-25, 4, 10), shape={"size": (0.3, 0.3, 0.3)})
    load.game_object.add_component(
        sabot.BallJoint, connected_articulation_body=get(world, "Arm 0", sabot.ArticulationBody)
    )
    for name, height, use_gravity in [("Resting", 0.5, True), ("Drifting", 10, False)]:
        root = world.create_object(name, position=(-30, height, 10))
        tail = world.create_object(f"{name} tail", position=(0, 0, 1.2), parent=root)
        for part in (tail, root):
            part.add_component(sabot.BoxCollider)
            part.add_component(
                sabot.ArticulationBody,
                joint_type=sabot.ArticulationJointType.REVOLUTE_JOINT,
                use_gravity=use_gravity,
            )
    get(world, "Drifting", sabot.ArticulationBody).linear_velocity = (0.5, 0, 0)


def add_vehicles(world):
    body(world, "Ferry", (30, 0.25, -10), shape={"size": (4, 0.5, 6)}, mass=5000)
    for name, position in [("Car", (30, 0.7, -30)), ("Parked", (36, 0.7, -10)), ("On ferry", (30, 1.2, -10))]:
        car = body(world, name, position, shape={"size": (1.5, 0.4, 3)}, mass=1200).game_object
        for x, z in [(-1, -1), (1, -1), (-1, 1), (1, 1)]:
            wheel = car.add_component(sabot.WheelCollider, center=(x, 0, z))
            if name == "Car":
                wheel.motor_torque = 100
            else:
                wheel.brake_torque = 500
    get(world, "Parked", sabot.WheelCollider).sprung_mass = 300


def add_soft_bodies(world):
    flag = world.create_object("Flag", position=(-25, 5, 25))
    flag.add_component(sabot.SoftBody, mesh=meshgen.plane(1, 1, 2, 2), wind=(1, 0, 0)).pin([0, 2])
    line = sabot.Mesh([(0, -0.25 * i, 0) for i in range(5)])
    rope = world.create_object("Rope", position=(-20, 5, 25)).add_component(sabot.SoftBody, mesh=line)
    rope.pin([0])
    rope.attach([4], body(world, "On rope", (-20, 3.5, 25)))
    tether = world.create_object("Tether", position=(-25, 5.5, 10)).add_component(sabot.SoftBody, mesh=line)
    tether.attach([0], get(world, "Arm 0", sabot.ArticulationBody))
    cushion = world.create_object("Cushion", position=(-15, 0.52, 25))
    cushion.add_component(sabot.SoftBody, mesh=meshgen.box(), shape_stiffness=2000, internal_damping=20)


def build(solver, seed):
    world = sabot.World(
        threads=1, solver=solver, reported_events=sabot.EventFlags.ALL, send_exit_on_destroy=True
    )
    world.default_material = sabot.PhysicsMaterial(name="Default", static_friction=0.7)
    world.bounce_threshold = 1.5
    world.default_solver_iterations = 8
    world.queries_hit_backfaces = seed % 2 == 0
    world.queries_hit_triggers = seed % 3 == 0
    world.set_layer_name(9, "Débris")
    world.ignore_layer_collision(9, 31)
    for add in (add_ground, add_bodies, add_joints, add_articulations, add_vehicles, add_soft_bodies):
        add(world)
    world.create_object("Walker", position=(10, 1.1, -10)).add_component(sabot.CharacterController)
    world.create_object("Jumper", position=(14, 200, -10)).add_component(sabot.CharacterController)
    body(world, "", (14, 0.5, -14))
    add_catalogue(world, random.Random(seed))
    return world


def play(world, steps):
    for _ in range(steps):
        get(world, "Lift").move_position(get(world, "Lift").position + sabot.Vector3(0, 0.005, 0))
        get(world, "Walker", sabot.CharacterController).simple_move((0.5, 0, 0), 0.02)
        get(world, "Jumper", sabot.CharacterController).simple_move((0, 0, 0), 0.02)
        if world.step_count == 115:
            get(world, "Puck").linear_velocity = (6, 0, 0)
        world.step()


def leave_edits(world):
    """Leaves every kind of thing waiting for the next step."""
    get(world, "Lift").move_position(get(world, "Lift").position + sabot.Vector3(0, 0.005, 0))
    world.advance(0.03)
    get(world, "Teleported").position = (-17, 3, -20)
    get(world, "Lift").move(
        get(world, "Lift").position + sabot.Vector3(0.01, 0, 0), sabot.Quaternion.euler((0, 1, 0))
    )
    get(world, "Rocket").sleep()
    get(world, "Drifting tail", sabot.ArticulationBody).add_torque((1, 0, 0))
    get(world, "Pushed").add_force((0, 4, 0), sabot.ForceMode.IMPULSE)
    get(world, "Pushed").add_torque((0, 30, 0))
    get(world, "Strained").add_force((0, -500, 0))
    get(world, "Flag", sabot.SoftBody).add_force((0, 0, 3))
    get(world, "Flag", sabot.SoftBody).add_force((0.1, 0, 0), sabot.ForceMode.IMPULSE)
    world.find("Gone").destroy()
    world.find("Snapped").add_component(sabot.SphereCollider, radius=0.1)
    world.find("Switched off").active = False
    world.find("Doomed").destroy_after_step()
    world.find("Dragged").transform.position = (-14, 3, -20)
    world.find("Shelf").transform.position = (-14, 2, 5)
    get(world, "Resized", sabot.BoxCollider).size = (0.5, 0.5, 0.5)
    get(world, "Twin", sabot.Collider).material.bounciness = 0.25


def plain(value, shared):
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, (int, np.integer, np.bool_)):
        return int(value)
    if isinstance(value, (float, np.floating)):
        return float(value)
    if isinstance(value, (sabot.Component, sabot.GameObject)):
        return value.id
    if isinstance(value, (sabot.Mesh, sabot.HeightField, sabot.PhysicsMaterial)):
        if value not in shared:
            shared.append(value)
        return {"number": shared.index(value), **report_of(value, shared)}
    if isinstance(value, (list, tuple, np.ndarray, sabot.Vector3, sabot.Quaternion)):
        return [plain(item, shared) for item in value]
    return {name: plain(getattr(value, name), shared) for name in field_names(value)}


def report_of(thing, shared):
    names = [name for name in property_names(thing) if name not in NOT_REPORTED]
    values = {name: getattr(thing, name) for name in names}
    values |= {name: getattr(thing, name)() for name in READINGS if callable(getattr(thing, name, None))}
    return {name: plain(value, shared) for name, value in values.items()}


def report(world):
    """Every property, reading and id, by the name of its owner."""
    shared = []
    found = {"World": report_of(world, shared)}
    layers = range(32)
    colliders = world.find_components(sabot.Collider, include_inactive=True)
    found["World"] |= {
        "state_hash": world.state_hash(),
        "layer_names": [world.layer_name(layer) for layer in layers],
        "ignored_layers": [[a, b] for a in layers for b in layers if world.get_ignore_layer_collision(a, b)],
        "ignored_pairs": [
            [a.id, b.id] for a in colliders for b in colliders if world.get_ignore_collision(a, b)
        ],
        "objects": [thing.id for thing in world.objects(include_inactive=True)],
    }
    for thing in world.objects(include_inactive=True):
        name = f"{thing.name} {thing.id:x}"
        found[name] = report_of(thing, shared)
        for place, component in enumerate(thing.get_components(sabot.Component)):
            found[f"{name}: {place} {type(component).__name__}"] = report_of(component, shared)
    return found


def outcomes(world):
    """Takes the support from under some sleepers, and tells what follows."""
    found = {"events": [], "breaks": []}
    for _ in range(3):
        world.step()
        events = world.events()
        found["events"].append([[int(pair["kind"]), *map(int, pair["colliders"])] for pair in events.pairs])
        found["breaks"].append([int(joint) for joint in events.joint_breaks["joint"]])
    things = world.find_components(sabot.Rigidbody) + world.find_components(sabot.ArticulationBody)
    things += world.find_components(sabot.SoftBody)
    found["sleepers"] = [thing.game_object.name for thing in things if thing.is_sleeping()]
    found["new_ids"] = [
        component.id
        for component in body(world, "New", (0, 40, 0)).game_object.get_components(sabot.Component)
    ]
    for name in ("Bottom", "Deck", "Ferry"):
        world.find(name).destroy()
    world.step(40)
    found["places"] = {
        f"{thing.game_object.name} {thing.id:x}": plain(thing.world_center_of_mass, [])
        for thing in things
        if thing.alive
    }
    return found


def store(path, data, world):
    path.write_bytes(data)
    expected = {"report": report(world.clone()), "outcomes": outcomes(world)}
    path.with_name(f"{path.name}.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode(), mtime=0))


def store_samples(folder):
    for seed, solver in enumerate(["substep", "sequential_impulse"]):
        world = build(solver, seed)
        play(world, 120)
        leave_edits(world)
        store(folder / f"{solver}.snapshot", world.snapshot().to_bytes(), world)
    world = build("substep", 2)
    play(world, 123)
    store(folder / "world.pickle", pickle.dumps(world), world)
    world = build("sequential_impulse", 3)
    store(folder / "snapshot.pickle", pickle.dumps(world.snapshot()), world)


if __name__ == "__main__":
    store_samples(Path(sys.argv[1]))

"""Poses are checked against forward kinematics on the file's own axes, and motion against closed forms."""

import re
import shutil
import warnings

import numpy as np
import pytest
import trimesh
from pytest import approx

import sabot

BALL = '<collision><geometry><sphere radius="0.05"/></geometry></collision>'
TETRAHEDRON = "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"
TO_UNITY = np.array([[0, -1, 0], [0, 0, 1], [1, 0, 0]])


def words(numbers):
    return " ".join(map(str, numbers))


def inertial(mass=1, xyz=(0, 0, 0), rpy=(0, 0, 0), **moments):
    entries = " ".join(f'{k}="{v}"' for k, v in ({"ixx": 0.1, "iyy": 0.1, "izz": 0.1} | moments).items())
    origin = f'<origin xyz="{words(xyz)}" rpy="{words(rpy)}"/>'
    return f'<inertial>{origin}<mass value="{mass}"/><inertia {entries}/></inertial>'


def link(name, inside=None):
    return f'<link name="{name}">{inertial() if inside is None else inside}</link>'


def joint(kind, parent, child, inside=""):
    ends = f'<parent link="{parent}"/><child link="{child}"/>'
    return f'<joint name="to_{child}" type="{kind}">{ends}{inside}</joint>'


def mesh(role, filename, extra=""):
    return f'<{role}><geometry><mesh filename="{filename}" {extra}/></geometry></{role}>'


def matrix_of(rotation):
    return np.array([rotation * sabot.Vector3(*axis) for axis in np.eye(3)]).T


def turn(vector):
    return trimesh.transformations.rotation_matrix(np.linalg.norm(vector), vector)


@pytest.fixture
def write(tmp_path):
    """Element i is on line i + 2."""

    def write_robot(*elements, name="robot.urdf"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(['<robot name="r">', *elements, "</robot>"]), encoding="utf-8")
        return path

    return write_robot


@pytest.fixture(params=["simd", "bullet"])
def world(request):
    return sabot.World(backend=request.param, fixed_delta_time=0.002, sleep_threshold=0)


@pytest.mark.parametrize("seed", range(5))
def test_a_random_tree_of_every_joint_has_the_poses_of_forward_kinematics(write, seed):
    random = np.random.default_rng(seed)
    scale = random.uniform(0.5, 2)
    kinds = random.permutation(
        ["fixed", "revolute", "continuous", "prismatic", "spherical", "floating", "planar"] * 2
    )
    elements, poses, values = [link("0")], [np.eye(4)], {}
    shift = trimesh.transformations.translation_matrix
    for index, kind in enumerate(kinds, 1):
        parent, (xyz, rpy, axis, slide, spin) = random.integers(index), random.uniform(-1.5, 1.5, (5, 3))
        axis = np.array([0, 0, 1.0]) if kind == "planar" else axis
        unit, name = axis / np.linalg.norm(axis), f"to_{index}"
        slides = {f"{name}_{letter}": value for letter, value in zip("xyz", slide, strict=True)}
        spins = {f"{name}_rotation_{letter}": value for letter, value in zip("xyz", spin, strict=True)}
        values |= {name: spin[0]} | slides | spins
        motion = {
            "fixed": np.eye(4),
            "prismatic": shift(unit * spin[0]),
            "spherical": turn(spin),
            "floating": shift(slide) @ turn(spin),
            "planar": shift(slide * (1, 1, 0)) @ turn(unit * spin[0]),
        }.get(kind, turn(unit * spin[0]))
        poses.append(poses[parent] @ shift(xyz * scale) @ trimesh.transformations.euler_matrix(*rpy) @ motion)
        inside = f'<origin xyz="{words(xyz)}" rpy="{words(rpy)}"/><axis xyz="{words(axis)}"/>'
        elements += [link(index), joint(kind, parent, index, inside)]

    world = sabot.World()
    world.load_urdf(write(*random.permutation(elements)), scale=scale, immovable=True)
    robot = sabot.ArticulationArray(world)
    robot.joint_positions = [values[name] for name in robot.joint_names]
    for index, pose in enumerate(poses):
        transform = world.find(str(index)).transform
        assert transform.position == approx(TO_UNITY @ pose[:3, 3], abs=2e-5)
        assert matrix_of(transform.rotation) == approx(TO_UNITY @ pose[:3, :3] @ TO_UNITY.T, abs=2e-5)


def test_a_full_tensor_in_a_turned_frame_keeps_its_meaning(write):
    moments = {"ixx": 0.4, "iyy": 0.5, "izz": 0.6, "ixy": 0.05, "ixz": -0.1, "iyz": 0.02}
    body = sabot.World().load_urdf(write(link("a", inertial(3, (1, 2, 3), (0.3, -0.7, 1.1), **moments))))
    frame = TO_UNITY @ trimesh.transformations.euler_matrix(0.3, -0.7, 1.1)[:3, :3]
    expected = frame @ np.array([[0.4, 0.05, -0.1], [0.05, 0.5, 0.02], [-0.1, 0.02, 0.6]]) @ frame.T
    axes = matrix_of(body.inertia_tensor_rotation)
    assert axes @ np.diag(body.inertia_tensor) @ axes.T == approx(expected, abs=1e-5)
    assert (body.mass, body.center_of_mass) == (3, (-2, 3, 1))


def test_a_pendulum_loses_nothing_that_the_file_does_not_take(write, world):
    bob = link("bob", inertial(2, (0, 0, -1), ixx=0, iyy=0, izz=0))
    root = world.load_urdf(write(link("world", ""), bob, joint("continuous", "world", "bob")))
    assert root.immovable
    root.set_joint_positions([0.1])
    world.step(round(2 * 2 * np.pi / np.sqrt(9.81) / 0.002))
    assert root.get_joint_positions() == approx([0.1], rel=0.01)


@pytest.mark.parametrize(
    ("dynamics", "speed"), [('damping="0.05"', 3 * np.exp(-0.5)), ('friction="0.2"', 3 - 2), ("", 3)]
)
def test_a_wheel_slows_by_the_files_damping_and_friction(write, world, dynamics, speed):
    root = world.load_urdf(
        write(link("a"), link("b"), joint("continuous", "a", "b", f"<dynamics {dynamics}/>")), immovable=True
    )
    root.set_joint_velocities([3])
    world.step(500)
    assert root.get_joint_velocities() == approx([speed], rel=0.01)


def test_a_joint_starts_within_its_limits_and_keeps_to_them_and_to_its_speed(write, world):
    limit = '<axis xyz="0 0 1"/><limit lower="-2" upper="-0.5" effort="7" velocity="2"/>'
    root = world.load_urdf(write(link("a"), link("b"), joint("prismatic", "a", "b", limit)), immovable=True)
    assert (root.get_joint_positions()[0], root.links[1].x_drive.force_limit) == (-0.5, 7)
    world.step(250)
    assert root.get_joint_velocities() == approx([-2], rel=0.01)
    world.step(300)
    assert root.get_joint_positions() == approx([-2], abs=2e-3)


def test_a_mimic_joint_follows_one_that_comes_later(write, world):
    follower = joint("continuous", "a", "b", '<mimic joint="to_c" multiplier="-2" offset="0.3"/>')
    root = world.load_urdf(
        write(link("a"), link("b"), link("c"), follower, joint("continuous", "a", "c")), immovable=True
    )
    assert root.get_joint_positions() == approx([0.3, 0])
    root.set_joint_forces([0, 1])
    world.step(500)
    # The leader turns its own inertia and four times the follower's.
    assert root.get_joint_positions() == approx([0.3 - 2, 1], abs=0.02)


@pytest.mark.parametrize("kind", ["floating", "planar"])
def test_a_link_on_a_compound_joint_falls_freely(write, world, kind):
    world.load_urdf(
        write(link("a"), link("b", inertial(5, (0, 0.3, 0))), joint(kind, "a", "b")), immovable=True
    )
    world.step(250)
    assert world.find("b").transform.position == approx((0, -9.81 / 8, 0), abs=0.01)


def test_a_floating_joint_from_the_world_leaves_a_free_root(write):
    root = sabot.World().load_urdf(
        write(link("world", ""), link("b"), joint("floating", "world", "b", '<origin xyz="0 0 2"/>'))
    )
    assert (root.game_object.name, root.immovable, root.transform.position) == ("b", False, (0, 2, 0))


@pytest.mark.parametrize(("self_collision", "reached"), [(False, 2), (True, 0.9)])
def test_links_meet_only_if_asked_and_neighbours_never(write, world, self_collision, reached):
    solid, slide = inertial() + BALL, '<origin xyz="-1 0 0"/><limit lower="0" upper="2"/>'
    links = link("base"), link("post", solid), link("slider", solid), link("frame", ""), link("tool", solid)
    joints = joint("continuous", "base", "post"), joint("prismatic", "base", "slider", slide)
    path = write(*links, *joints, joint("fixed", "slider", "frame"), joint("fixed", "frame", "tool"))
    root = world.load_urdf(path, immovable=True, self_collision=self_collision)
    root.set_joint_forces([0, 10])
    world.step(600)
    assert root.get_joint_positions()[1] == approx(reached, abs=0.01)


@pytest.mark.parametrize(
    ("shape", "size"),
    [
        ('box size="1 2 3"', (3, 2, 1)),
        ('cylinder radius="1" length="5"', (5, 2, 2)),
        ('capsule radius="1" length="5"', (7, 2, 2)),
    ],
)
def test_a_primitive_looks_as_it_collides(write, shape, size):
    inside = f'<origin xyz="1 2 3" rpy="{np.pi / 2} 0 0"/><geometry><{shape}/></geometry>'
    root = sabot.World().load_urdf(
        write(link("a", f"{inertial()}<collision>{inside}</collision><visual>{inside}</visual>"))
    )
    owner = root.game_object
    for bounds in (
        owner.get_components_in_children(sabot.Collider)[0].bounds,
        owner.get_component(sabot.MeshFilter).mesh.bounds,
    ):
        assert bounds.center == approx((-2, 3, 1), abs=1e-5)
        assert bounds.size == approx(size, abs=1e-5)


@pytest.mark.parametrize("extension", ["obj", "stl", "ply"])
def test_a_mesh_is_scaled_on_the_files_axes_and_faces_outward_in_a_mirror(write, tmp_path, extension):
    (tmp_path / "source.obj").write_text(TETRAHEDRON)
    trimesh.load(tmp_path / "source.obj").export(tmp_path / f"part.{extension}")
    shapes = "".join(mesh(role, f"part.{extension}", 'scale="2 -1 0.5"') for role in ("collision", "visual"))
    owner = sabot.World().load_urdf(write(link("a", inertial() + shapes))).game_object
    for kind in sabot.MeshCollider, sabot.MeshFilter:
        found = owner.get_component(kind).mesh
        assert np.array([found.bounds.min, found.bounds.max]) == approx(
            np.array([(0, 0, 0), (2, 1.5, 2)]), abs=1e-6
        )
        assert sabot.meshgen.volume(found) == approx(1)


def test_the_files_colour_paints_a_mesh_unless_that_has_several(write, tmp_path):
    (tmp_path / "m.mtl").write_text("newmtl r\nKd 1 0 0\nnewmtl g\nKd 0 1 0\n")
    (tmp_path / "one.obj").write_text("mtllib m.mtl\nusemtl r\n" + TETRAHEDRON)
    (tmp_path / "two.obj").write_text(
        "mtllib m.mtl\nusemtl r\n" + TETRAHEDRON.replace("f 2", "usemtl g\nf 2")
    )

    def colors(filename):
        visual = mesh("visual", filename).replace("</visual>", '<material name="blue"/></visual>')
        path = write(link("a", visual), '<material name="blue"><color rgba="0 0 1 1"/></material>')
        look = sabot.World().load_urdf(path).game_object.get_component(sabot.MeshFilter).mesh
        return {tuple(color[:3]) for color in look.colors}

    assert (colors("one.obj"), colors("two.obj")) == ({(0, 0, 1)}, {(1, 0, 0), (0, 1, 0)})


@pytest.mark.parametrize(
    ("urdf", "stored", "written"),
    [
        ("bot/urdf/r.urdf", "bot/meshes/p.obj", "package://bot/meshes/p.obj"),
        ("bot-main/urdf/r.urdf", "bot-main/meshes/p.obj", "package://bot/meshes/p.obj"),
        ("src/bot/urdf/r.urdf", "src/hand/p.obj", "package:///hand/p.obj"),
        ("bot/r.urdf", "ros/hand/p.obj", "package://hand/p.obj"),
        ("bot/r.urdf", "given/p.obj", "package://named/p.obj"),
        ("робот/urdf/r.urdf", "робот/my meshes/p.obj", "..\\my meshes\\p.obj"),
        ("bot/r.urdf", "far/p.obj", "file://{}/far/p.obj"),
    ],
)
def test_a_mesh_is_found(write, tmp_path, monkeypatch, urdf, stored, written):
    monkeypatch.setenv("ROS_PACKAGE_PATH", str(tmp_path / "ros"))
    (tmp_path / stored).parent.mkdir(parents=True)
    (tmp_path / stored).write_text(TETRAHEDRON)
    path = write(link("a", inertial() + mesh("collision", written.format(tmp_path))), name=urdf)
    root = sabot.World().load_urdf(path, packages={"named": tmp_path / "given"})
    assert root.game_object.get_component(sabot.Collider).bounds.size == approx((2, 3, 1), abs=1e-5)


def test_a_concave_mesh_of_an_immovable_root_stays_hollow(write, tmp_path, world):
    trimesh.creation.annulus(0.5, 1, height=0.2).export(tmp_path / "ring.stl")
    ring = mesh("collision", "ring.stl").replace("<collision>", '<collision concave="yes">')
    root = world.load_urdf(write(link("ring", inertial(0) + ring)))
    root.teleport_root((5, 0, 0), (0, 0, 0, 1))
    balls = world.create_bodies(sabot.SphereCollider, [(5, 0.3, 0), (5.75, 0.3, 0)], radius=0.1)
    world.step(250)
    assert balls.positions[0, 1] < -0.5
    assert balls.positions[1, 1] == approx(0.2, abs=0.01)


PAIR = link("a"), link("b")


@pytest.mark.parametrize(
    ("elements", "line", "message"),
    [
        (
            [link("a", mesh("collision", "package://bot/gone.stl"))],
            2,
            'link "a": the mesh "package://bot/gone.stl" is missing',
        ),
        ([link("a", mesh("visual", "https://example.invalid/a.stl"))], 2, "not a local file"),
        ([*PAIR, joint("hinge", "a", "b")], 4, 'of link "b": the type "hinge" is unknown'),
        ([*PAIR, joint("fixed", "a", "b"), joint("fixed", "b", "a")], 5, 'link "a": the joints make a cycle'),
        ([*PAIR, joint("fixed", "a", "b"), joint("fixed", "a", "b")], 5, 'link "b": .* makes a cycle'),
        ([*PAIR, joint("fixed", "a", "c")], 4, 'there is no link "c"'),
        ([*PAIR], 3, 'link "b": .* one root'),
        ([link("a"), link("a")], 3, "line 2 has a link of the same name"),
        (
            [*PAIR, link("c"), joint("fixed", "a", "b"), joint("fixed", "a", "c").replace("to_c", "to_b")],
            6,
            'the joint of link "b" has the same name',
        ),
        ([link("a", inertial("inf"))], 2, "must be a finite number"),
        ([link("a", inertial(iyy=-0.1))], 2, 'link "a": the inertia is impossible'),
        ([link("a", inertial(-1))], 2, 'link "a": value of <mass> must not be negative'),
        ([link("a", inertial(1e20))], 2, 'link "a": .*mass'),
        ([link("a", inertial("nan"))], 2, "must be a finite number"),
        ([link("a", inertial("1,5"))], 2, "write decimal points"),
        ([link("a", inertial("${m}"))], 2, "with xacro first"),
        ([link("a"), '<xacro:include filename="x"/>'], 3, "this is a xacro file"),
        ([*PAIR, joint("revolute", "a", "b", '<axis xyz="0 0 0"/>')], 4, "the axis has no direction"),
        ([*PAIR, joint("revolute", "a", "b", '<mimic joint="to_b"/>')], 4, "mimics itself"),
        ([*PAIR, joint("revolute", "a", "b", '<mimic joint="other"/>')], 4, "which does not exist"),
        ([link("a"), "<link>"], 4, "not valid XML"),
        ([link("a"), "<<<<<<< HEAD"], 3, "merge-conflict"),
        ([], 1, "has no <link>"),
    ],
)
def test_a_fault_is_named_with_its_place_and_adds_nothing(write, elements, line, message):
    world, path = sabot.World(), write(*elements)
    with pytest.raises(sabot.FileError, match=message) as raised:
        world.load_urdf(path)
    assert (raised.value.file, raised.value.line, world.counts.objects) == (path, line, 0)


@pytest.mark.parametrize("entity", ['x SYSTEM "other.txt"', 'w "ha"><!ENTITY x "&w;&w;&w;"'])
def test_entities_are_never_expanded(write, entity):
    path = write(link("&x;"))
    path.write_text(f"<!DOCTYPE robot [<!ENTITY {entity}>]>\n" + path.read_text())
    with pytest.raises(sabot.FileError, match="declares XML entities"):
        sabot.load(path)


@pytest.mark.parametrize("moments", [{"ixx": 1}, {"ixy": 0.5}])
def test_an_inertia_that_no_solid_has_gives_way_to_the_colliders(write, moments):
    world, path = sabot.World(), write(link("a", inertial(2, **moments) + BALL))
    with pytest.warns(sabot.LoadWarning, match=re.escape(f"{path}:2: a: the inertia is impossible")):
        assert world.load_urdf(path).inertia_tensor == approx([0.4 * 2 * 0.05**2] * 3)
    with warnings.catch_warnings(action="error"), pytest.raises(sabot.LoadWarning):
        world.load_urdf(path)
    assert world.counts.objects == 1


def test_a_damaged_mesh_counts_as_a_lost_collider(write, tmp_path):
    (tmp_path / "p.obj").write_text("v nan nan nan\n")
    scene = sabot.load_scene(write(link("a", inertial() + mesh("collision", "p.obj"))))
    assert scene.summary.lost_colliders == 1
    assert "p.obj:1" in scene.warnings[0].reason


@pytest.mark.parametrize("inside", ["", "<geometry/>", '<geometry><mesh filename=""/></geometry>'])
def test_a_shape_that_an_exporter_left_empty_is_left_out(write, inside):
    shapes = f"<visual>{inside}</visual><collision>{inside}</collision>{BALL}"
    scene = sabot.load_scene(write(link("a", inertial() + shapes)))
    assert (scene.summary.lost_colliders, len(scene.world.find_components(sabot.Collider))) == (1, 1)
    assert ["names no shape" in warning.reason for warning in scene.warnings] == [True, True]


@pytest.mark.parametrize(("stored", "written"), [("a ü", "a%20%C3%BC"), ("a%20", "a%20"), ("5%", "5%")])
def test_a_url_may_have_escapes(write, tmp_path, stored, written):
    (tmp_path / f"{stored}.obj").write_text(TETRAHEDRON)
    world = sabot.load(write(link("a", inertial() + mesh("collision", f"package://bot/{written}.obj"))))
    assert len(world.find_components(sabot.MeshCollider)) == 1


def test_a_mesh_in_other_capitals_is_pointed_out(write, tmp_path):
    (tmp_path / "Part.OBJ").write_text(TETRAHEDRON)
    with pytest.raises(sabot.FileError, match=r"Part\.OBJ differs only in its capitals"):
        sabot.load(write(link("a", mesh("collision", "package://bot/part.obj"))))


def test_infinite_limits_are_no_limits(write, world):
    limit = '<limit lower="-inf" upper="inf" effort="inf" velocity="Infinity"/>'
    hinges = [
        world.load_urdf(write(*PAIR, joint("revolute", "a", "b", inside))).links[1] for inside in (limit, "")
    ]
    endless, plain = [(each.twist_lock, each.x_drive, each.max_joint_velocity) for each in hinges]
    assert endless == plain


def test_a_robot_has_the_same_joints_wherever_it_stands(write, world):
    origins = '<origin xyz="0 0.004 0"/>', '<origin xyz="0.3 0.1 0.0002" rpy="1 2 3"/>'
    path = write(
        *PAIR, link("c"), joint("continuous", "a", "b", origins[0]), joint("fixed", "b", "c", origins[1])
    )
    robots = world.load_urdf_copies(path, [(0, 0, 0), (500, 0, 0), (-7000, 30, 9000)], immovable=True)
    world.step()
    for root in robots:
        anchors = np.array([each.parent_anchor_position for each in root.links[1:]])
        assert anchors == approx(np.array([(-0.004, 0, 0), (-0.1, 0.0002, 0.3)]), abs=1e-7)


@pytest.mark.parametrize("xyz", ["1, 2, 3", "+1.0. 2e0\t3.", "$(optenv PLACE 1 2 3)"])
def test_numbers_are_read_as_people_write_them(write, xyz):
    world = sabot.load(write(*PAIR, joint("fixed", "a", "b", f'<origin xyz="{xyz}"/>')))
    assert world.find("b").transform.position == (-2, 3, 1)


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("latin-1", "\r")]
)
def test_names_and_lines_survive_other_editors(write, encoding, newline):
    path = write(link("a"), link("Gelenk ü"))
    path.write_bytes(path.read_text(encoding="utf-8").replace("\n", newline).encode(encoding))
    with pytest.raises(sabot.FileError, match=':3: link "Gelenk ü"'):
        sabot.load(path)


def test_a_robot_outlives_its_file_in_a_scene_and_a_snapshot(project_root, tmp_path):
    path = shutil.copy(project_root / "examples/robots/arm.urdf", tmp_path / "arm.URDF")
    world = sabot.load(path)
    path.unlink()
    world.save(tmp_path / "arm.json")
    assert world.diff(sabot.load(tmp_path / "arm.json")) is None
    copy = world.clone()
    assert sabot.ArticulationArray(copy).joint_names[6:8] == ["pan", "shoulder"]

import itertools
import math

import numpy as np
import pytest
from pytest import approx

import sabot
from sabot import Quaternion, conversions
from sabot.conversions import AngleUnit, CoordinateSystem, FrameConversion, LengthUnit, MassUnit, convert


def rotation_matrix(axis, radians):
    i, j = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3)
    matrix[[i, i, j, j], [i, j, i, j]] = (
        math.cos(radians),
        -math.sin(radians),
        math.sin(radians),
        math.cos(radians),
    )
    return matrix


def apply(matrices, points):
    moved = np.einsum("nij,nj->ni", matrices, np.c_[points, np.ones(len(points))])
    return moved[:, :3] / moved[:, 3:]


def test_euler_angles_turn_in_their_own_orders():
    angles = np.array([0.3, -1.1, 2.5])
    x, y, z = (rotation_matrix(axis, angles[axis]) for axis in range(3))
    unity, bullet = conversions.from_euler(np.degrees(angles)), conversions.from_roll_pitch_yaw(angles)
    assert conversions.trs(rotation=unity)[:3, :3] == approx(y @ x @ z, abs=1e-6)
    assert conversions.trs(rotation=bullet)[:3, :3] == approx(z @ y @ x, abs=1e-6)
    assert conversions.to_euler(unity) == approx(np.degrees(angles) % 360, abs=1e-3)
    assert conversions.to_roll_pitch_yaw(bullet) == approx(angles, abs=1e-5)


def test_arrays_of_any_shape_give_the_bits_of_single_values():
    degrees = np.random.default_rng(1).uniform(-400, 400, (3, 4, 5)).T
    rotations = conversions.from_euler(degrees)
    assert rotations.shape == (5, 4, 4)
    assert rotations[3, 2].tobytes() == np.float32(Quaternion.euler(degrees[3, 2])).tobytes()
    assert conversions.to_euler(np.empty((0, 4))).shape == (0, 3)


def test_a_matrix_moves_points_as_a_transform_does_and_comes_apart():
    parts = (1, 2, 3), Quaternion.euler(10, 20, 30), (-2, 3, 4)
    transform = sabot.World().create_object("Box", *parts).transform
    matrices = conversions.trs([parts[0]] * 2, *parts[1:])
    assert (matrices[1] @ (5, 6, 7, 1))[:3] == approx(transform.transform_point((5, 6, 7)), abs=1e-4)
    for found, given in zip(conversions.decompose(matrices), parts, strict=True):
        assert found[1] == approx(given, abs=1e-5)


@pytest.mark.parametrize(
    ("name", "point"),
    [
        ("OPENGL", (1, 2, -3)),
        ("GLTF", (-1, 2, 3)),
        ("BLENDER", (1, 3, 2)),
        ("ROS", (3, -1, 2)),
        ("UNREAL", (300, 100, 200)),
    ],
)
def test_other_programs_put_right_up_and_forward_elsewhere(name, point):
    conversion = FrameConversion(CoordinateSystem.UNITY, getattr(CoordinateSystem, name))
    assert tuple(conversion.point(sabot.Vector3(1, 2, 3))) == point
    assert conversion.changes_handedness == (name != "UNREAL")
    assert conversion.torque(np.float32(point)).dtype == np.float32


def test_the_laws_of_motion_hold_in_every_frame():
    arms, others, angles = np.random.default_rng(2).uniform(-1, 1, (3, 5, 3))
    rotations = conversions.from_roll_pitch_yaw(angles)
    matrices = conversions.trs(others, rotations, (1, 2, 3))
    lenses = matrices.copy()
    lenses[:, 3, 0] = 0.2
    for axes, signs in itertools.product(itertools.permutations("xyz"), itertools.product("+-", repeat=3)):
        system = CoordinateSystem(*map(str.__add__, signs, axes), LengthUnit.FOOT)
        c = FrameConversion(CoordinateSystem.ROS, system)
        assert np.cross(c.angular_velocity(others), c.point(arms)) == approx(c.point(np.cross(others, arms)))
        assert np.cross(c.point(arms), c.point(others)) == approx(c.torque(np.cross(arms, others)))
        assert apply(c.matrix(lenses), c.point(arms)) == approx(c.point(apply(lenses, arms)), abs=1e-5)
        from_parts = conversions.trs(c.point(others), c.rotation(rotations), c.scale((1, 2, 3)))
        assert from_parts == approx(c.matrix(matrices), abs=1e-5)
        first, second, third = c.point([(0, 0, 0), (1, 0, 0), (0, 1, 0)])[c.triangle([0, 1, 2])]
        assert np.cross(second - first, third - first) @ c.direction((0, 0, 1)) > 0


def test_units_follow_their_definitions():
    assert convert(1, LengthUnit.FOOT, LengthUnit.INCH) == 12
    assert isinstance(convert(1, LengthUnit.FOOT, LengthUnit.FOOT), float)
    assert convert([1, 2], LengthUnit.MILE, LengthUnit.YARD).tolist() == [1760, 3520]
    assert convert(1, LengthUnit.INCH, LengthUnit.MILLIMETER) == 25.4
    assert convert(2, LengthUnit.KILOMETER, LengthUnit.METER) == 2000
    assert convert(16, MassUnit.OUNCE, MassUnit.KILOGRAM) == 0.45359237
    assert convert(1, MassUnit.TONNE, MassUnit.GRAM) == 1e6
    assert convert(1, MassUnit.SLUG, MassUnit.POUND) == approx(32.17405)
    assert convert(0.5, AngleUnit.TURN, AngleUnit.RADIAN) == approx(math.pi)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: convert(1, LengthUnit.FOOT, MassUnit.POUND), "alike"),
        (lambda: convert("1", LengthUnit.FOOT, LengthUnit.INCH), "must be numbers"),
        (lambda: conversions.to_euler([1, 2, 3]), r"shape \(\.\.\., 4\), not \(3,\)"),
        (lambda: conversions.from_euler([[0, 0, 0], [0, 1e99, 0]]), r"1e\+99 at \[1, 1\]"),
        (lambda: conversions.trs(np.zeros((2, 3)), scale=np.ones((3, 3))), "differ in number"),
        (lambda: CoordinateSystem(up="-x"), "three different axes"),
        (lambda: FrameConversion("unity", "ros"), "two CoordinateSystems"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(sabot.SabotError, match=message):
        call()

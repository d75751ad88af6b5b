import json
import pickle

import numpy as np
import pytest
from pytest import approx

import sabot
from sabot import Quaternion, Vector3


@pytest.mark.parametrize(
    "value",
    [(1, 2, 3), [1.0, 2.0, 3.0], range(1, 4), np.arange(1, 4), np.float32([3, 2, 1])[::-1], Vector3(1, 2, 3)],
)
def test_any_sequence_goes_in(ball, value):
    ball.transform.position = value
    assert ball.transform.position == (1, 2, 3)


def test_vectors_come_out_ready_for_numpy_and_json(ball):
    position = ball.transform.position
    assert np.linalg.norm(position) == 5
    assert np.array([position, position]).shape == (2, 3)
    assert (np.ones((4, 3)) + position).tolist() == [[1, 6, 1]] * 4
    assert (position - np.ones((4, 3))).tolist() == [[-1, 4, -1]] * 4
    assert json.loads(json.dumps(position)) == [0, 5, 0]
    assert repr(pickle.loads(pickle.dumps(position))) == "Vector3(0.0, 5.0, 0.0)"


def test_editing_a_copy_is_an_error_that_shows_the_way(ball):
    with pytest.raises(sabot.InvalidTypeError, match=r"replace\(y=3\)"):
        ball.transform.position[1] = 3
    with pytest.raises(sabot.InvalidAttributeError, match=r"replace\(y=3\)"):
        ball.transform.position.y = 3
    with pytest.raises(sabot.InvalidAttributeError):
        ball.transform.rotation.w = 0
    ball.transform.position = ball.transform.position.replace(y=3)
    ball.transform.position += (1, 1, 0)
    assert ball.transform.position == (1, 4, 0)


def test_arithmetic_is_a_vectors_and_not_a_tuples():
    v = Vector3(1, 2, 2)
    assert v + (1, 1, 1) == (1, 1, 1) + v == (2, 3, 3)  # noqa: RUF005
    assert (3, 3, 3) - v == (2, 1, 1)
    assert 2 * v == v * 2 == v / 0.5 == (2, 4, 4)
    assert (v.magnitude, v.dot((1, 1, 0))) == (3, 3)
    assert v.normalized == approx((1 / 3, 2 / 3, 2 / 3))
    assert Vector3().normalized == (0, 0, 0)
    assert Vector3(1, 0, 0).cross((0, 1, 0)) == (0, 0, 1)
    with pytest.raises(sabot.InvalidValueError):
        v.dot((1, 2))
    with pytest.raises(sabot.InvalidTypeError):
        2 * Quaternion()


def test_rotations_follow_unity():
    yaw, pitch = Quaternion.euler(0, 90, 0), Quaternion.angle_axis(90, (1, 0, 0))
    assert yaw * (0, 0, 1) == approx((1, 0, 0), abs=1e-6)
    assert pitch * (0, 0, 1) == approx((0, -1, 0), abs=1e-6)
    assert yaw * pitch == approx(Quaternion.euler((90, 90, 0)), abs=1e-6)
    assert yaw * yaw.inverse == approx(Quaternion(), abs=1e-6)
    assert Quaternion.euler(10, -20, 30).euler_angles == approx((10, 340, 30), abs=1e-3)
    with pytest.raises(sabot.InvalidValueError, match="degrees"):
        Quaternion.euler(0, float("nan"), 0)


def test_vectors_have_unitys_helpers():
    v, up = Vector3(3, -4, 0), (0, 1, 0)
    assert (v.project(up), v.project_on_plane(up), v.reflect(up)) == ((0, -4, 0), (3, 0, 0), (3, 4, 0))
    assert v.distance((3, 0, 3)) == 5
    assert v.clamp_magnitude(2.5) == approx((1.5, -2, 0))
    assert v.move_towards((3, 9, 0), 1) == (3, -3, 0)
    assert Vector3.lerp(v, up, 0.5) == (1.5, -1.5, 0)
    assert Vector3(2, 0, 0).slerp((0, 2, 0), 1 / 3) == approx((3**0.5, 1, 0))
    assert (Vector3(1, 0, 0).angle((0, 0, 2)), Vector3(1, 0, 0).signed_angle((0, 0, 2), up)) == (90, -90)


def test_rotations_aim_and_interpolate():
    def yaw(degrees):
        return Quaternion.euler(0, degrees, 0)

    for rotation, degrees in [
        (Quaternion.look_rotation((1, 0, 1)), 45),
        (Quaternion.from_to_rotation((1, 0, 0), (0, 0, -2)), 90),
        (Quaternion.slerp(yaw(350), yaw(70), 0.25), 10),
        (yaw(350).slerp_unclamped(yaw(70), 1.5), 110),
        (yaw(350).lerp(yaw(70), 0.5), 30),
        (yaw(350).rotate_towards(yaw(70), 30), 20),
    ]:
        assert rotation.angle(yaw(degrees)) < 1e-3
    assert yaw(350).angle(yaw(70)) == approx(80)
    assert yaw(-30).to_angle_axis() == (approx(30), (0, -1, 0))
    with pytest.raises(sabot.InvalidValueError, match="t must be finite"):
        yaw(0).slerp(yaw(9), float("nan"))


def test_decimals_come_back_as_written_and_no_bit_is_lost(ball):
    transform = ball.transform
    transform.local_position = (0.1, -9.81, 1e-5)
    assert transform.local_position == (0.1, -9.81, 1e-5)
    for position in np.random.default_rng(1).normal(scale=100, size=(300, 3)).astype(np.float32):
        transform.local_position = position
        assert np.float32(transform.local_position).tobytes() == position.tobytes()

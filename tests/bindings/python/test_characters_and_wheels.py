import runpy

import pytest

import sabot


@pytest.fixture
def floor():
    ground = sabot.World().create_object("Floor", position=(0, -0.5, 0))
    return ground.add_component(sabot.BoxCollider, size=(200, 1, 200))


def test_a_move_returns_flags_and_calls_its_handlers(floor):
    player = floor.world.create_object("Player", position=(0, 3, 0))
    controller = player.add_component(sabot.CharacterController, skin_width=0.1)
    hits = []
    player.on_controller_collider_hit(hits.append)

    assert controller.move((1, -5, 0), delta_time=0.5) is sabot.CollisionFlags.BELOW
    assert tuple(controller.velocity) == pytest.approx((2, -3.8, 0), abs=1e-4)
    (hit,) = hits
    assert (hit.controller, hit.collider, hit.rigidbody, hit.transform) == (
        controller,
        floor,
        None,
        floor.transform,
    )
    assert hit.move_length == pytest.approx(1.9, abs=1e-4)
    assert player.get_component(sabot.Collider) == controller


def test_a_handlers_exception_comes_out_of_the_finished_move(floor):
    player = floor.world.create_object("Player", position=(0, 3, 0))
    controller = player.add_component(sabot.CharacterController)
    player.on_controller_collider_hit(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        controller.move((0, -5, 0))
    assert controller.is_grounded


def test_a_wheel_takes_structs_and_reports_its_load(floor):
    cart = floor.world.create_object("Cart", position=(0, 0.8, 0))
    cart.add_component(sabot.Rigidbody, mass=100, freeze_rotation=True)
    wheel = cart.add_component(
        sabot.WheelCollider,
        suspension_spring=sabot.JointSpring(spring=9000, damper=900),
        forward_friction=sabot.WheelFrictionCurve(stiffness=2),
    )
    assert wheel.get_ground_hit() is None
    floor.world.step(50)
    hit = wheel.get_ground_hit()
    assert hit.collider == floor
    assert hit.force == pytest.approx(981, rel=0.01)
    assert wheel.get_world_pose().position.y == pytest.approx(0.5, abs=1e-3)
    assert wheel.forward_friction.stiffness == 2


def test_the_obstacle_course_is_finished_in_order(project_root):
    course = runpy.run_path(project_root / "examples/obstacle_course.py")
    assert course["met"] == ["Floor", "Stairs", "Ramp", "Wall", "Crate", "Goal"]
    assert course["world"].find("Crate").transform.position.x > 20.5


def test_the_car_finishes_its_lap_and_parks(project_root):
    lap = runpy.run_path(project_root / "examples/car_on_terrain.py")
    assert lap["world"].time < 30
    assert lap["body"].is_sleeping()
    assert lap["grounded"] == 4

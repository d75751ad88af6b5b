"""Lets the pointer pull bodies."""

import numpy as np

from sabot._core import ArticulationBody, ForceMode, Rigidbody, SoftBody
from sabot._math import Vector3

# A dragged point closes this share of its distance to the pointer per second, at no more than this speed in
# m/s and this acceleration in m/s^2.
DRAG_RATE, DRAG_SPEED, DRAG_ACCELERATION = 12.0, 40.0, 500.0
# Per second. Without it a body would swing from its grip for ever.
SPIN_DAMPING = 4.0


def pull(body: Rigidbody | ArticulationBody, grip: Vector3, target: Vector3) -> None:
    """For one step, at `grip` on the body's own axes. An impulse lets it turn, collide and keep to joints."""
    seconds = body.world.fixed_delta_time
    point = body.transform.position + body.transform.rotation * grip
    wanted = ((target - point) * (_share(seconds) / seconds)).clamp_magnitude(DRAG_SPEED)
    if isinstance(body, Rigidbody) and body.is_kinematic:
        body.move_position(body.position + wanted * seconds)
        return
    impulse = _impulse_for(body, point, wanted - body.get_point_velocity(point))
    body.add_force_at_position(
        impulse.clamp_magnitude(body.mass * DRAG_ACCELERATION * seconds), point, ForceMode.IMPULSE
    )
    body.add_torque(body.angular_velocity * -min(SPIN_DAMPING * seconds, 1), ForceMode.VELOCITY_CHANGE)


def _share(seconds: float) -> float:
    return min(DRAG_RATE * seconds, 1)


def _impulse_for(body: Rigidbody | ArticulationBody, point: Vector3, change: Vector3) -> Vector3:
    """What would change the velocity of that point by so much, if nothing held the body."""
    arm = point - body.world_center_of_mass
    principal_axes = body.transform.rotation * body.inertia_tensor_rotation
    response = np.identity(3) / body.mass
    for axis, moment in zip(np.identity(3), body.inertia_tensor, strict=True):
        # A moment of zero stands for an infinite one.
        if moment > 0:
            swing = (principal_axes * Vector3(*axis)).cross(arm)
            response += np.outer(swing, swing) / moment
    return Vector3(*np.linalg.lstsq(response, np.asarray(change), rcond=None)[0])


class VertexGrip:
    """Pins the free vertex that is nearest to a point, until `release`."""

    def __init__(self, body: SoftBody, point: Vector3) -> None:
        self.body = body
        self._mesh = body.mesh
        distances = np.linalg.norm(body.vertices()[:, :3] - np.asarray(point), axis=1)
        for pin in body.pins:
            distances[(self._mesh.vertices == self._mesh.vertices[pin.vertex]).all(axis=1)] = np.inf
        self._vertex = int(distances.argmin()) if np.isfinite(distances).any() else None

    def pull(self, target: Vector3) -> None:
        if self._vertex is not None and self._holds():
            position = Vector3(*self.body.vertices()[self._vertex, :3].tolist())
            share = _share(self.body.world.fixed_delta_time)
            self.body.move_pin(self._vertex, position + (target - position) * share)

    def release(self) -> None:
        if self._vertex is not None and self._holds():
            self.body.unpin(self._vertex)

    def _holds(self) -> bool:
        return bool(self.body) and self.body.mesh == self._mesh

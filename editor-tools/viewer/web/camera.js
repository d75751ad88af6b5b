// Places on the screen are given in half heights from its middle, with Y up.

import { Box, CORNERS, add, clamp, cross, dot, multiply, subtract, times, unit } from "./vectors.js";

const FOCAL_LENGTH = 2.6;
const [MARGIN, LEAST_FRAMING_METRES] = [1.06, 0.1];

export function axesFacing(forward) {
  const right = unit(cross([0, 1, 0], forward));
  return { right, up: cross(forward, right), forward };
}

/** A column-major matrix whose rows each measure a point along a vector from `origin`, plus a constant. */
export function matrixOf(origin, rows) {
  const full = rows.map(([vector, constant = 0]) => [...vector, constant - dot(vector, origin)]);
  return [0, 1, 2, 3].flatMap((column) => full.map((row) => row[column]));
}

export class Camera {
  target = [0, 0, 0];
  /** The place at which the target shows. */
  shift = [0, 0];
  roomCenter = [0, 0];
  distance = 10;
  yaw = -0.45;
  pitch = 0.42;

  get axes() {
    const level = Math.cos(this.pitch);
    return axesFacing([level * Math.sin(this.yaw), -Math.sin(this.pitch), level * Math.cos(this.yaw)]);
  }
  get eye() {
    return subtract(this.target, times(this.axes.forward, this.distance));
  }
  get near() {
    return this.distance / 50;
  }

  /** The far plane is at infinity. */
  matrix(aspect) {
    const { right, up, forward } = this.axes;
    const [x, y] = [right, up].map((axis, i) =>
      add(times(axis, FOCAL_LENGTH), times(forward, this.shift[i])),
    );
    return matrixOf(this.eye, [[times(x, 1 / aspect)], [y], [forward, -2 * this.near], [forward]]);
  }

  /** From the eye through a place, so long that it goes one metre into the picture. */
  rayAt([x, y]) {
    return add(this.axes.forward, this.across([x - this.shift[0], y - this.shift[1]]));
  }

  across([x, y]) {
    const { right, up } = this.axes;
    return times(add(times(right, x), times(up, y)), 1 / FOCAL_LENGTH);
  }

  orbit([dx, dy]) {
    this.yaw += 2 * dx;
    this.pitch = clamp(this.pitch - 2 * dy, -1.55, 1.55);
  }
  pan(moved) {
    this.target = subtract(this.target, times(this.across(moved), this.distance));
  }
  zoom(factor) {
    this.distance = clamp(this.distance * factor, 0.01, 1e6);
  }

  /** Comes as near as it can with the whole box within the `center` and `half` of a room on the screen. */
  frame(box, room) {
    if (box.isEmpty) return;
    const { right, up, forward } = this.axes;
    const corners = CORNERS.map((signs) => multiply(signs, box.half));
    const outlineFrom = (distance) =>
      corners.reduce((outline, corner) => {
        const scale = FOCAL_LENGTH / (distance + dot(corner, forward));
        return outline.include(times([dot(corner, right), dot(corner, up), 0], scale));
      }, new Box());
    const fits = ({ half }) => room.half.every((side, axis) => MARGIN * half[axis] <= side);

    const radius = box.diagonal / 2;
    let near = Math.max(radius, LEAST_FRAMING_METRES);
    let far = near + (MARGIN * radius * FOCAL_LENGTH) / Math.min(...room.half);
    while (far > 1.001 * near) {
      const between = (near + far) / 2;
      if (fits(outlineFrom(between))) far = between;
      else near = between;
    }
    // The near side of a box looks larger, so its centre is not the middle of its outline.
    const { center } = outlineFrom(far);
    Object.assign(this, { target: box.center, distance: far, roomCenter: room.center });
    this.shift = room.center.map((value, axis) => value - center[axis]);
  }

  /** Moves the picture along with the room that it was framed in. */
  follow(room) {
    this.shift = this.shift.map((value, axis) => value + room.center[axis] - this.roomCenter[axis]);
    this.roomCenter = room.center;
  }
}

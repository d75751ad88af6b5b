// Places on the screen are given in half heights from its middle, with Y up.

import { CORNERS, add, clamp, cross, dot, multiply, subtract, times, unit } from "./vectors.js";

const FOCAL_LENGTH = 2.6;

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

  /** Backs off until every corner of the box is within the `center` and `half` of a room on the screen. */
  frame(box, room) {
    if (box.isEmpty) return;
    const { right, up, forward } = this.axes;
    const distanceFor = (corner) => {
      const reach = Math.max(
        Math.abs(dot(corner, right)) / room.half[0],
        Math.abs(dot(corner, up)) / room.half[1],
      );
      return 1.06 * reach * FOCAL_LENGTH - dot(corner, forward);
    };
    this.target = box.center;
    this.shift = room.center;
    this.distance = Math.max(0.1, ...CORNERS.map((signs) => distanceFor(multiply(signs, box.half))));
  }
}

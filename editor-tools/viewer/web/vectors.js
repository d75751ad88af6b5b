// Everything is in the world's own left-handed axes: X right, Y up and Z away from the camera.

export const add = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const multiply = (a, b) => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
export const times = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const unit = (a) => times(a, 1 / Math.hypot(...a));
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const rotate = (q, v) => add(v, times(cross(q, add(cross(q, v), times(v, q[3]))), 2));
export const inverse = (q) => [-q[0], -q[1], -q[2], q[3]];

// A stretch is a matrix of scale and shear: three columns of three.
export const columnsOf = (stretch) => [0, 3, 6].map((at) => stretch.slice(at, at + 3));
export const stretched = (m, [x, y, z]) =>
  [0, 1, 2].map((axis) => m[axis] * x + m[3 + axis] * y + m[6 + axis] * z);
export const mirrors = (m) =>
  m[0] * (m[4] * m[8] - m[5] * m[7]) +
    m[1] * (m[5] * m[6] - m[3] * m[8]) +
    m[2] * (m[3] * m[7] - m[4] * m[6]) <
  0;

/** In degrees, applied about Z, then X, then Y, as in Unity. */
export function eulerAngles([x, y, z, w]) {
  const sine = clamp(2 * (w * x - y * z), -1, 1);
  const angles =
    Math.abs(sine) > 0.999999
      ? [Math.sign(sine) * (Math.PI / 2), Math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z)), 0]
      : [
          Math.asin(sine),
          Math.atan2(2 * (w * y + x * z), 1 - 2 * (x * x + y * y)),
          Math.atan2(2 * (w * z + x * y), 1 - 2 * (x * x + z * z)),
        ];
  return times(angles, 180 / Math.PI);
}

export const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [1, 2, 4].map((bit) => (bits & bit ? 1 : -1)));

export class Box {
  min = [Infinity, Infinity, Infinity];
  max = [-Infinity, -Infinity, -Infinity];

  /** Of a flat list of points. */
  static around(vertices) {
    const box = new Box();
    for (let at = 0; at < vertices.length; at += 3)
      box.include([vertices[at], vertices[at + 1], vertices[at + 2]]);
    return box;
  }

  include(point) {
    for (let axis = 0; axis < 3; axis++) {
      this.min[axis] = Math.min(this.min[axis], point[axis]);
      this.max[axis] = Math.max(this.max[axis], point[axis]);
    }
    return this;
  }
  merge(other) {
    return other.isEmpty ? this : this.include(other.min).include(other.max);
  }
  get isEmpty() {
    return this.min[0] > this.max[0];
  }
  get center() {
    return times(add(this.min, this.max), 0.5);
  }
  get half() {
    return times(subtract(this.max, this.min), 0.5);
  }
  get diagonal() {
    return Math.hypot(...subtract(this.max, this.min));
  }
  get corners() {
    return CORNERS.map((signs) => signs.map((sign, axis) => (sign > 0 ? this.max : this.min)[axis]));
  }
}

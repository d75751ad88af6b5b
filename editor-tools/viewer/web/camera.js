// Everything is drawn in the world's own left-handed axes: X right, Y up and Z away from the camera.

const add = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
const subtract = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const multiply = (a, b) => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
const times = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const unit = (a) => times(a, 1 / Math.hypot(...a));
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const rotate = (q, v) => add(v, times(cross(q, add(cross(q, v), times(v, q[3]))), 2));
const inverse = (q) => [-q[0], -q[1], -q[2], q[3]];

class Box {
  min = [Infinity, Infinity, Infinity];
  max = [-Infinity, -Infinity, -Infinity];

  include(point) {
    for (let axis = 0; axis < 3; axis++) {
      this.min[axis] = Math.min(this.min[axis], point[axis]);
      this.max[axis] = Math.max(this.max[axis], point[axis]);
    }
    return this;
  }
  get isEmpty() { return this.min[0] > this.max[0]; }
  get center() { return times(add(this.min, this.max), 0.5); }
  get half() { return times(subtract(this.max, this.min), 0.5); }
}

function axesFacing(forward) {
  const right = unit(cross([0, 1, 0], forward));
  return { right, up: cross(forward, right), forward };
}

/** A column-major matrix whose rows each measure a point along a vector from `origin`, plus a constant. */
function matrixOf(origin, rows) {
  const full = rows.map(([vector, constant = 0]) => [...vector, constant - dot(vector, origin)]);
  return [0, 1, 2, 3].flatMap((column) => full.map((row) => row[column]));
}

class Camera {
  static FOCAL_LENGTH = 2.6;
  target = [0, 0, 0];
  distance = 10;
  yaw = -0.45;
  pitch = 0.42;

  get axes() {
    const level = Math.cos(this.pitch);
    return axesFacing([level * Math.sin(this.yaw), -Math.sin(this.pitch), level * Math.cos(this.yaw)]);
  }
  get eye() { return subtract(this.target, times(this.axes.forward, this.distance)); }

  /** The far plane is at infinity. */
  matrix(aspect) {
    const { right, up, forward } = this.axes;
    const zoom = Camera.FOCAL_LENGTH;
    const near = this.distance / 50;
    return matrixOf(this.eye, [[times(right, zoom / aspect)], [times(up, zoom)], [forward, -2 * near], [forward]]);
  }

  /** The point at some depth behind a place on the screen, given in half heights from its middle. */
  pointAt(x, y, depth) {
    const { right, up, forward } = this.axes;
    const aside = times(add(times(right, x), times(up, y)), 1 / Camera.FOCAL_LENGTH);
    return add(this.eye, times(add(forward, aside), depth));
  }

  orbit(dx, dy) {
    this.yaw += 2 * dx;
    this.pitch = clamp(this.pitch - 2 * dy, -1.55, 1.55);
  }
  pan(dx, dy) { this.target = this.pointAt(-dx, -dy, this.distance); }
  zoom(factor) { this.distance = clamp(this.distance * factor, 0.01, 1e6); }

  /** Backs off until every corner of the box is in view. */
  frame(box, aspect) {
    if (box.isEmpty) return;
    const { right, up, forward } = this.axes;
    const distanceFor = (corner) => {
      const reach = Math.max(Math.abs(dot(corner, right)) / aspect, Math.abs(dot(corner, up)));
      return 1.1 * reach * Camera.FOCAL_LENGTH - dot(corner, forward);
    };
    this.target = box.center;
    this.distance = Math.max(0.1, ...CORNERS.map((signs) => distanceFor(multiply(signs, box.half))));
  }
}

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [1, 2, 4].map((bit) => (bits & bit ? 1 : -1)));

// Finds the parts that a ray goes through.

import { POSE_WIDTH } from "./poses.js";
import { add, columnsOf, cross, dot, inverse, rotate, subtract, times } from "./vectors.js";

/** One for each object, with a `part`, a `depth` and a `point`. Nearest first, but outlines come last. */
export function hitsAt(scene, camera, place) {
  const [origin, direction] = [camera.eye, camera.rayAt(place)];
  const hits = [];
  for (const part of scene.shownParts) {
    if (!passesNear(scene.poses, part, origin, direction)) continue;
    const { position, rotation } = scene.poseOf(part);
    const [back, unstretch] = [inverse(rotation), undoing(part.stretch)];
    const from = unstretch(subtract(rotate(back, subtract(origin, position)), part.offset));
    const along = unstretch(rotate(back, direction));
    const depth = meetsBox(part.box, from, along) ? depthOfMesh(part, from, along, camera.near) : Infinity;
    if (depth < Infinity) hits.push({ part, depth, point: add(origin, times(direction, depth)) });
  }
  hits.sort((a, b) => (a.part.style === "outline") - (b.part.style === "outline") || a.depth - b.depth);
  const seen = new Set();
  return hits.filter(({ part }) => !seen.has(part.node) && seen.add(part.node));
}

/** By a ball about the part's pose, which rules out most parts quickly. */
function passesNear(poses, { index, box: { min, max }, stretch, offset }, origin, direction) {
  let reach = Math.hypot(...offset);
  for (let i = 0; i < 9; i++) reach += Math.abs(stretch[i]) * Math.max(-min[(i / 3) | 0], max[(i / 3) | 0]);
  const aside = cross(subtract(poses.subarray(index * POSE_WIDTH), origin), direction);
  return dot(aside, aside) <= reach * reach * dot(direction, direction);
}

function undoing(stretch) {
  // A flat part gets a little thickness.
  const [x, y, z] = columnsOf(stretch).map((column, axis) =>
    column[axis] ? column : column.with(axis, 1e-6),
  );
  const rows = [cross(y, z), cross(z, x), cross(x, y)];
  const determinant = dot(x, rows[0]);
  return (point) => rows.map((row) => dot(row, point) / determinant);
}

function meetsBox({ min, max }, from, along) {
  let [enter, leave] = [0, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    const ends = [min[axis] - 1e-5, max[axis] + 1e-5].map((side) => (side - from[axis]) / along[axis]);
    enter = Math.max(enter, Math.min(...ends));
    leave = Math.min(leave, Math.max(...ends));
  }
  return enter <= leave;
}

/** Of the nearest triangle that is drawn: any that faces the ray, or either side of a soft body's. */
function depthOfMesh({ mesh, vertices: deformed }, from, along, least) {
  const [vertices, stride] = deformed ? [deformed, 6] : [mesh.vertices, 3];
  const { triangles } = mesh;
  const corner = (i) => {
    const at = stride * triangles[i];
    return [vertices[at], vertices[at + 1], vertices[at + 2]];
  };
  let nearest = Infinity;
  for (let i = 0; i < triangles.length; i += 3) {
    const first = corner(i);
    const edge = subtract(corner(i + 1), first);
    const otherEdge = subtract(corner(i + 2), first);
    const side = cross(along, otherEdge);
    const facing = dot(edge, side);
    if (facing <= 0 && !deformed) continue;
    const start = subtract(from, first);
    const u = dot(start, side) / facing;
    if (!(u >= -1e-6 && u <= 1 + 1e-6)) continue;
    const otherSide = cross(start, edge);
    const v = dot(along, otherSide) / facing;
    const depth = dot(otherEdge, otherSide) / facing;
    if (v >= -1e-6 && u + v <= 1 + 1e-6 && depth > least) nearest = Math.min(nearest, depth);
  }
  return nearest;
}

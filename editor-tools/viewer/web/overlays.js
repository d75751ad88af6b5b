// Lines and dots that explain a frame.
// Each has `points` as a flat list and a `color`, and may be `dots` or `onTop`.

import { ABSENT } from "./poses.js";
import { Box, add, inverse, rotate, stretched, times } from "./vectors.js";

const BOX_EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];
const AXIS_COLORS = [
  [0.9, 0.2, 0.2],
  [0.2, 0.7, 0.15],
  [0.15, 0.4, 0.95],
];

export const edgesOf = (corners) => BOX_EDGES.flatMap((corner) => corners[corner]);

export function boundsOverlay(scene) {
  const colliders = scene.parts.filter(
    (part) => part.role !== "look" && scene.stateOf(part) !== ABSENT && part.node.isShown,
  );
  return [
    { points: colliders.flatMap((part) => edgesOf(scene.boundsOf(part).corners)), color: [0.45, 0.25, 0.75] },
  ];
}

/** The object's axes, and a box on those axes around its `parts`. Both show through anything. */
export function selectionOverlay(scene, node, parts, length) {
  const { position, rotation } = scene.timeline.motionOf(node);
  const axes = AXIS_COLORS.map((color, axis) => {
    const tip = add(position, rotate(rotation, [0, 0, 0].with(axis, length)));
    return { points: [...position, ...tip], color, onTop: true };
  });
  if (!parts.length) return axes;
  const back = inverse(rotation);
  const box = new Box();
  for (const part of parts) {
    for (const corner of scene.cornersOf(part)) box.include(rotate(back, corner));
  }
  return [
    { points: edgesOf(box.corners.map((corner) => rotate(rotation, corner))), color: [1, 1, 1], onTop: true },
    ...axes,
  ];
}

export function contactsOverlay(contacts, length) {
  const dots = [];
  const normals = [];
  for (let at = 0; at < contacts.length; at += 6) {
    const point = contacts.subarray(at, at + 3);
    dots.push(...point);
    normals.push(...point, ...add(point, times(contacts.subarray(at + 3, at + 6), length)));
  }
  const style = { color: [0.9, 0.05, 0.15], onTop: true };
  return [
    { points: normals, ...style },
    { points: dots, dots: true, ...style },
  ];
}

/** From each body to its anchor, to the other anchor, and to the other body. */
export function jointsOverlay(scene) {
  const { timeline } = scene;
  const pointOn = (node, point) => {
    if (!node) return point;
    const { position, rotation } = timeline.motionOf(node);
    return add(position, rotate(rotation, stretched(node.thing.stretch, point)));
  };
  const arms = [];
  const anchors = [];
  for (const node of scene.order) {
    if (!node.bodyKey || !node.isShown) continue;
    for (const { key } of node.components) {
      const ends = endsOfJoint(scene, node, scene.thing(key));
      if (!ends || timeline.motionOf(node).state === ABSENT) continue;
      const [near, far] = [pointOn(node, ends.anchor), pointOn(ends.other, ends.otherAnchor)];
      arms.push(
        ...pointOn(node, [0, 0, 0]),
        ...near,
        ...near,
        ...far,
        ...far,
        ...(ends.other ? pointOn(ends.other, [0, 0, 0]) : far),
      );
      anchors.push(...near, ...far);
    }
  }
  const style = { color: [0.12, 0.16, 0.3], onTop: true };
  return [
    { points: arms, ...style },
    { points: anchors, dots: true, ...style },
  ];
}

function endsOfJoint(scene, node, component) {
  const value = (name) => scene.timeline.valueOf(component, name);
  if (component.kind === "ArticulationBody") {
    const other = scene.parentLinkOf(node);
    return other && { anchor: value("anchor_position"), other, otherAnchor: value("parent_anchor_position") };
  }
  if (!component.kind.endsWith("Joint")) return null;
  const other = scene.nodeOfComponent((value("connected_body") ?? value("connected_articulation_body"))?.key);
  return { anchor: value("anchor"), other, otherAnchor: value("connected_anchor") };
}

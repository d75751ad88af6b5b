// Chooses what the camera looks at.

import { ABSENT, STATIC } from "./poses.js";
import { Box, add, subtract } from "./vectors.js";

/** A body has fallen away once it is falling, in m/s, and this many metres below all that is not. */
const [FALLING_SPEED, FALLEN_METRES] = [1, 5];
const MOST_BACKDROPS = 8;

/** Where physics happens: without what has fallen away, or backdrops such as a vast floor or clouds. */
export function boxOfScene(scene) {
  const parts = scene.parts.filter((part) => part.node.isShown && scene.stateOf(part) !== ABSENT);
  const physical = parts.filter((part) => part.role !== "look" || part.node.body);
  const items = withoutTheFallen((physical.length > 0 ? physical : parts).map((part) => itemOf(scene, part)));
  const scenery = items.filter(({ isStatic }) => isStatic).sort((a, b) => b.size - a.size);
  const suspects = scenery.splice(0, Math.min(MOST_BACKDROPS, Math.floor(items.length / 2)));
  const box = [...items.filter(({ isStatic }) => !isStatic), ...scenery].reduce(
    (all, item) => all.merge(item.box),
    new Box(),
  );
  while (suspects.length > 0 && suspects.at(-1).size < 3 * box.diagonal + 3) box.merge(suspects.pop().box);

  // What is in the air is shown with the ground that it will land on.
  const { center } = box;
  const ground = Math.max(...suspects.map((item) => item.box.max[1]).filter((top) => top < center[1]));
  return center[1] - ground < 25 * (box.diagonal + 2) ? box.include([center[0], ground, center[2]]) : box;
}

/** An object and all below it. One that shows nothing is framed by where it is. */
export function boxOfNode(scene, node) {
  const items = scene.parts
    .filter((part) => scene.contains(node, part.node))
    .map((part) => itemOf(scene, part));
  const box = withoutTheFallen(items).reduce((all, item) => all.merge(item.box), new Box());
  const [center, half] = box.isEmpty
    ? [scene.timeline.motionOf(node).position, [0.5, 0.5, 0.5]]
    : [box.center, box.half];
  // Some of its surroundings tell where it is.
  const reach = half.map((side) => side + 0.3 * Math.max(...half));
  return new Box().include(add(center, reach)).include(subtract(center, reach));
}

function itemOf(scene, part) {
  const box = scene.boundsOf(part);
  const isFalling = part.node.body && scene.timeline.motionOf(part.node.body).linear[1] < -FALLING_SPEED;
  return { box, size: box.diagonal, isStatic: scene.stateOf(part) === STATIC, isFalling };
}

function withoutTheFallen(items) {
  const lowest = items.reduce(
    (low, { box, isFalling }) => (isFalling ? low : Math.min(low, box.min[1])),
    Infinity,
  );
  return lowest === Infinity ? items : items.filter(({ box }) => box.max[1] > lowest - FALLEN_METRES);
}

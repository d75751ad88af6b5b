// Sorts a moment's things into a tree of nodes, one for each object, and a list of the parts to draw.

import { ABSENT, MOTION_WIDTH, POSE_WIDTH, STATE, STATIC, readPose } from "./poses.js";
import { Box, add, rotate, stretched, subtract } from "./vectors.js";

export const PALETTE = [
  [0.95, 0.45, 0.2],
  [0.98, 0.74, 0.24],
  [0.27, 0.7, 0.56],
  [0.24, 0.56, 0.87],
  [0.58, 0.45, 0.83],
  [0.9, 0.35, 0.45],
  [0.36, 0.76, 0.84],
];
// Scenery takes its colour from its size, so that what stands on a floor differs from it.
export const FLOOR_COLOR = [0.72, 0.75, 0.79];
const PROP_COLOR = [0.93, 0.87, 0.76];
const [LEAST_FLOOR_METRES, GRID_METRES] = [20, 12];

const isBody = ({ kind }) => kind === "Rigidbody" || kind === "ArticulationBody";
const metresOf = ({ stretch, box }) => 2 * Math.hypot(...stretched(stretch, box.half));
const byOrder = (a, b) => a.order - b.order;

const meshBoxes = new WeakMap();
function boxOfMesh(mesh) {
  if (!meshBoxes.has(mesh)) meshBoxes.set(mesh, Box.around(mesh.vertices));
  return meshBoxes.get(mesh);
}

export class Scene {
  /** By key. */
  nodes = new Map();
  /** All the nodes, depth first. */
  order = [];
  roots = [];
  parts = [];
  /** For each part. */
  poses = new Float32Array();
  /** Keys of objects, which count for all below them. */
  hidden = new Set();
  isolated = null;
  showsMeshes = true;
  showsColliders = true;
  /** Rises whenever the nodes and the parts are made anew. */
  version = 0;

  constructor(timeline) {
    this.timeline = timeline;
  }

  /** Call after changing what is shown. */
  invalidate() {
    this.revision = null;
  }

  /** Catches up with the timeline. */
  update() {
    if (this.revision !== this.timeline.revision) {
      this.revision = this.timeline.revision;
      this.version++;
      this.buildTree();
      this.buildParts();
    }
    this.placeParts();
  }

  thing(key) {
    return this.timeline.things.get(key);
  }
  nodeOfComponent(key) {
    return this.nodes.get(this.thing(key)?.object);
  }
  poseOf(part) {
    return readPose(this.poses, part.index * POSE_WIDTH);
  }
  stateOf(part) {
    return this.poses[part.index * POSE_WIDTH + STATE];
  }
  get shownParts() {
    return this.parts.filter((part) => part.style && this.stateOf(part) !== ABSENT);
  }

  /** The node and all below it, parents first. */
  subtreeOf(node) {
    return this.order.slice(node.place, node.end);
  }
  contains(top, node) {
    return node.place >= top.place && node.place < top.end;
  }

  isLink(node) {
    return this.thing(node.bodyKey)?.kind === "ArticulationBody";
  }

  parentLinkOf(node) {
    let above = node.parent?.body;
    while (above && !this.isLink(above)) above = above.parent?.body;
    return above;
  }

  pathOf(node) {
    const names = [];
    for (let at = node; at; at = at.parent) names.push(at.name);
    return names.reverse().join("/");
  }

  /** In the world. */
  cornersOf(part) {
    const { position, rotation } = this.poseOf(part);
    return part.box.corners.map((corner) =>
      add(position, rotate(rotation, add(part.offset, stretched(part.stretch, corner)))),
    );
  }

  /** A ball's bounds do not turn with it. */
  boundsOf(part) {
    if (!part.mesh.isBall)
      return this.cornersOf(part).reduce((box, corner) => box.include(corner), new Box());
    const { position, rotation } = this.poseOf(part);
    const [center, half] = [
      add(position, rotate(rotation, part.offset)),
      stretched(part.stretch, [0.5, 0.5, 0.5]),
    ];
    return new Box().include(add(center, half)).include(subtract(center, half));
  }

  buildTree() {
    const all = new Map();
    const components = [];
    for (const [key, thing] of this.timeline.things) {
      if (thing.kind === "GameObject") {
        const { name, row, order } = thing;
        all.set(key, { key, thing, name, row, order, children: [], components: [] });
      } else if (thing.object) {
        components.push({ key, kind: thing.kind, order: thing.order, thing });
      }
    }
    for (const component of components.sort(byOrder))
      all.get(component.thing.object).components.push(component);
    this.roots = [];
    for (const node of [...all.values()].sort(byOrder)) {
      node.parent = all.get(node.thing.parent) ?? null;
      (node.parent?.children ?? this.roots).push(node);
    }

    this.nodes = all;
    this.passDown();
    this.passUp();
  }

  /** Puts the nodes in order, and gives each what it has from its parent. */
  passDown() {
    this.order = [];
    for (const waiting = this.roots.toReversed(); waiting.length > 0; ) {
      const node = waiting.pop();
      const { parent } = node;
      node.place = this.order.push(node) - 1;
      node.end = node.place + 1;
      node.depth = parent ? parent.depth + 1 : 0;
      node.bodyKey = node.components.find(isBody)?.key ?? null;
      node.body = node.bodyKey ? node : (parent?.body ?? null);
      const isAmongTheShown =
        node.key === this.isolated || (parent ? parent.isShown : !this.nodes.has(this.isolated));
      node.isShown = isAmongTheShown && !this.hidden.has(node.key);
      for (let i = node.children.length - 1; i >= 0; i--) waiting.push(node.children[i]);
    }
  }

  /** Gives each node the `end` of its subtree, and whether that `hasLook` without counting other bodies. */
  passUp() {
    for (const node of this.order.toReversed()) {
      node.hasLook ||= node.components.some(
        ({ thing }) => this.isDrawable(thing) && thing.shape[0] === "look",
      );
      if (!node.parent) continue;
      node.parent.end = Math.max(node.parent.end, node.end);
      if (node.body === node.parent.body) node.parent.hasLook ||= node.hasLook;
    }
  }

  isDrawable({ shape }) {
    return Boolean(shape) && this.thing(shape[1]).triangles.length > 0;
  }

  buildParts() {
    this.parts = [];
    for (const node of this.order) {
      for (const { key, thing } of node.components) {
        if (!this.isDrawable(thing)) continue;
        const [role, meshKey, stretch, offset] = thing.shape;
        const mesh = this.thing(meshKey);
        const part = {
          index: this.parts.length,
          key,
          node,
          role,
          mesh,
          stretch,
          offset,
          box: boxOfMesh(mesh),
          style: node.isShown ? this.styleOf(role, thing.kind, node) : null,
          hasOwnPose: "pose" in thing,
          vertices: null,
        };
        this.parts.push(part);
      }
    }
    const { motions } = this.timeline;
    const floorMetres = this.parts
      .filter(({ role, node }) => role === "solid" && motions[node.row * MOTION_WIDTH + STATE] === STATIC)
      .reduce((most, part) => Math.max(most, metresOf(part)), LEAST_FLOOR_METRES);
    for (const part of this.parts) Object.assign(part, this.paintOf(part, floorMetres));
    this.poses = new Float32Array(this.parts.length * POSE_WIDTH);
  }

  /** A collider is an outline if a MeshFilter stands for it: one of its body, or of a static one's group. */
  styleOf(role, kind, node) {
    if (role === "look") return this.showsMeshes ? "solid" : null;
    if (role === "trigger") return this.showsColliders ? "trigger" : null;
    const isStoodFor =
      role === "solid" && kind !== "TerrainCollider" && (node.body ?? node.parent ?? node).hasLook;
    if (!isStoodFor || !this.showsMeshes) return "solid";
    return this.showsColliders ? "outline" : null;
  }

  paintOf(part, floorMetres) {
    const { node, role, key } = part;
    const thing = this.thing(key);
    const mover = role === "soft" ? thing : node.body && this.thing(node.body.bodyKey);
    if (mover) return { color: PALETTE[mover.color % PALETTE.length], isScenery: false, hasGrid: false };
    if (thing.kind === "CharacterController") return { color: PALETTE[3], isScenery: false, hasGrid: false };
    const metres = metresOf(part);
    const share = Math.min(Math.log1p(metres) / Math.log1p(floorMetres), 1) ** 3;
    const color = PROP_COLOR.map((value, i) => value + share * (FLOOR_COLOR[i] - value));
    return { color, isScenery: true, hasGrid: metres > GRID_METRES };
  }

  placeParts() {
    const {
      poses,
      timeline: { motions },
    } = this;
    for (const part of this.parts) {
      const [from, to] = [part.node.row * MOTION_WIDTH, part.index * POSE_WIDTH];
      for (let i = 0; i < POSE_WIDTH; i++) poses[to + i] = motions[from + i];
      if (!part.hasOwnPose || poses[to + STATE] === ABSENT) continue;
      const { pose, half, vertices } = this.thing(part.key);
      poses.set(pose, to);
      if (vertices)
        Object.assign(part, { vertices, box: new Box().include(half).include(subtract([0, 0, 0], half)) });
    }
  }
}

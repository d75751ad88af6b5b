// Keeps meshes on the GPU, with a batch for each way in which parts use them. A batch is one instanced call.

import { ATTRIBUTES } from "./shaders.js";
import { Box, mirrors } from "./vectors.js";

/** An offset and a row of the poses, a stretch, and a colour with a flag for the grid. */
const INSTANCE_WIDTH = 17;

export function pointAttribute(gl, location, size, stride = 0, offset = 0, divisor = 0) {
  gl.enableVertexAttribArray(location);
  gl.vertexAttribPointer(location, size, gl.FLOAT, false, 4 * stride, 4 * offset);
  gl.vertexAttribDivisor(location, divisor);
}

/** A soft body's vertices at rest, in checks of which six span its longest side. */
function checksOf(vertices) {
  const { center, half } = Box.around(vertices);
  const size = Math.max(...half) / 2.99;
  return vertices.map((value, i) => (half[i % 3] > size / 100 ? (value - center[i % 3]) / size : 0.5));
}

class Batch {
  parts = [];
  arrays = new Map();

  constructor(stored, { style, isScenery }, isMirrored) {
    Object.assign(this, { stored, mesh: stored.mesh, style, isScenery, isMirrored });
    this.instances = stored.gl.createBuffer();
  }

  upload() {
    const { gl } = this.stored;
    const data = new Float32Array(this.parts.length * INSTANCE_WIDTH);
    this.parts.forEach(({ offset, index, stretch, color, hasGrid }, i) => {
      const at = i * INSTANCE_WIDTH;
      data.set(offset, at);
      data[at + 3] = index;
      data.set(stretch, at + 4);
      data.set(color, at + 13);
      data[at + 16] = hasGrid ? 1 : 0;
    });
    gl.bindBuffer(gl.ARRAY_BUFFER, this.instances);
    gl.bufferData(gl.ARRAY_BUFFER, data, gl.DYNAMIC_DRAW);
  }

  /** Draws the mesh's "triangles", "creases" or "wires" for each part. */
  draw(what) {
    const {
      stored,
      stored: { gl },
      mesh,
      parts,
    } = this;
    if (!mesh[what]?.length) return;
    if (!this.arrays.has(what)) this.arrays.set(what, this.describe(what));
    gl.bindVertexArray(this.arrays.get(what));
    if (what !== "triangles") return gl.drawArraysInstanced(gl.LINES, 0, mesh[what].length / 3, parts.length);

    const [{ vertices: deformed }] = parts;
    if (deformed && deformed !== stored.deformed) stored.deform(deformed);
    // Cloth has two sides. Culling the backs of the rest lets the camera see into a level from outside.
    gl[deformed ? "disable" : "enable"](gl.CULL_FACE);
    gl.frontFace(this.isMirrored ? gl.CCW : gl.CW);
    return gl.drawElementsInstanced(gl.TRIANGLES, mesh.triangles.length, gl.UNSIGNED_INT, 0, parts.length);
  }

  describe(what) {
    const {
      stored,
      stored: { gl },
    } = this;
    const arrays = gl.createVertexArray();
    gl.bindVertexArray(arrays);
    if (what === "triangles") stored.describeFaces();
    else stored.describe(what, ATTRIBUTES.vertex);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.instances);
    pointAttribute(gl, ATTRIBUTES.offsetAndRow, 4, INSTANCE_WIDTH, 0, 1);
    for (const column of [0, 1, 2])
      pointAttribute(gl, ATTRIBUTES.stretch + column, 3, INSTANCE_WIDTH, 4 + 3 * column, 1);
    pointAttribute(gl, ATTRIBUTES.paint, 4, INSTANCE_WIDTH, 13, 1);
    return arrays;
  }

  free() {
    this.stored.gl.deleteBuffer(this.instances);
    for (const arrays of this.arrays.values()) this.stored.gl.deleteVertexArray(arrays);
  }
}

class StoredMesh {
  buffers = new Map();
  batches = new Map();

  constructor(gl, mesh) {
    Object.assign(this, { gl, mesh });
  }

  batchFor(part) {
    const isMirrored = mirrors(part.stretch);
    const key = `${part.style} ${part.isScenery} ${isMirrored}`;
    if (!this.batches.has(key)) this.batches.set(key, new Batch(this, part, isMirrored));
    return this.batches.get(key);
  }

  /** Uploads it the first time. */
  bind(name, make = () => this.mesh[name]) {
    const { gl, buffers } = this;
    const target = name === "triangles" ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER;
    const isNew = !buffers.has(name);
    if (isNew) buffers.set(name, gl.createBuffer());
    gl.bindBuffer(target, buffers.get(name));
    if (isNew) gl.bufferData(target, make(), gl.STATIC_DRAW);
  }

  describe(name, location, stride = 0) {
    this.bind(name);
    pointAttribute(this.gl, location, 3, stride);
  }

  describeFaces() {
    const { gl, mesh } = this;
    this.bind("triangles");
    if (mesh.normals) {
      this.describe("vertices", ATTRIBUTES.vertex);
      this.describe("vertices", ATTRIBUTES.pattern);
      this.describe("normals", ATTRIBUTES.normal);
      if (mesh.colors?.length) this.describe("colors", ATTRIBUTES.tint, 4);
      return;
    }
    this.bind("checks", () => checksOf(mesh.vertices));
    pointAttribute(gl, ATTRIBUTES.pattern, 3);
    this.bind("deformed", () => new Float32Array(2 * mesh.vertices.length));
    pointAttribute(gl, ATTRIBUTES.vertex, 3, 6, 0);
    pointAttribute(gl, ATTRIBUTES.normal, 3, 6, 3);
  }

  deform(vertices) {
    this.deformed = vertices;
    this.bind("deformed");
    this.gl.bufferData(this.gl.ARRAY_BUFFER, vertices, this.gl.STREAM_DRAW);
  }

  free() {
    for (const batch of this.batches.values()) batch.free();
    for (const buffer of this.buffers.values()) this.gl.deleteBuffer(buffer);
  }
}

export class Batches {
  list = [];
  meshes = new Map();

  constructor(gl) {
    this.gl = gl;
  }

  /** Each part has a `mesh`, a `stretch`, an `offset`, a `style`, a `color` and the `index` of its pose. */
  fill(parts) {
    for (const batch of this.list) batch.parts = [];
    this.list = [];
    for (const part of parts) {
      if (!part.style) continue;
      if (!this.meshes.has(part.mesh)) this.meshes.set(part.mesh, new StoredMesh(this.gl, part.mesh));
      const batch = this.meshes.get(part.mesh).batchFor(part);
      if (batch.parts.push(part) === 1) this.list.push(batch);
    }
    for (const batch of this.list) batch.upload();
    const used = new Set(this.list.map((batch) => batch.stored));
    for (const [mesh, stored] of this.meshes) {
      if (used.has(stored)) continue;
      stored.free();
      this.meshes.delete(mesh);
    }
  }
}

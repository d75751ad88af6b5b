// Draws parts with WebGL 2: their shadows, their faces, their lines, and then the overlays.

import { Batches, pointAttribute } from "./batches.js";
import { axesFacing, matrixOf } from "./camera.js";
import { POSE_WIDTH, STATE } from "./poses.js";
import {
  ATTRIBUTES,
  EMPHASIS,
  INKED_FRAGMENT,
  LINE_FRAGMENT,
  LINE_VERTEX,
  PART_VERTEX,
  POSES_PER_ROW,
  SHADED_FRAGMENT,
  SHADOW_SIZE,
  SKY,
  SUN,
} from "./shaders.js";
import { times } from "./vectors.js";

const CREASE_INK = [0.16, 0.2, 0.28, 0.38];
const OUTLINE_INK = [0.02, 0.55, 0.25, 0.6];
const TRIGGER_INK = [0.05, 0.55, 0.9, 0.6];
const TRIGGER_FILL = [0.15, 0.65, 0.95, 0.13];

export class Renderer {
  poses = new Float32Array();

  constructor(canvas) {
    const gl = (this.gl = canvas.getContext("webgl2", { alpha: false }));
    if (!gl) throw new Error("This browser has no WebGL 2.");
    this.batches = new Batches(gl);
    this.shaded = this.program(PART_VERTEX, SHADED_FRAGMENT);
    this.inked = this.program(PART_VERTEX, INKED_FRAGMENT);
    this.depthOnly = this.program(PART_VERTEX, "void main() {}");
    this.plain = this.program(LINE_VERTEX, LINE_FRAGMENT);

    this.texture(gl.TEXTURE1, gl.LINEAR);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, SHADOW_SIZE, SHADOW_SIZE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    this.shadowTarget = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowTarget);
    gl.framebufferTexture2D(
      gl.FRAMEBUFFER,
      gl.DEPTH_ATTACHMENT,
      gl.TEXTURE_2D,
      gl.getParameter(gl.TEXTURE_BINDING_2D),
      0,
    );
    this.texture(gl.TEXTURE0, gl.NEAREST);

    this.lineBuffer = gl.createBuffer();
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthFunc(gl.LEQUAL);
    // Faces give way to the lines along them.
    gl.polygonOffset(1, 1);
  }

  program(vertex, fragment) {
    const { gl } = this;
    const program = gl.createProgram();
    for (const [type, source] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, `#version 300 es\nprecision highp float; precision highp int;\n${source}`);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    return program;
  }

  texture(slot, filter) {
    const { gl } = this;
    gl.activeTexture(slot);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  }

  use(program, uniforms) {
    const { gl } = this;
    gl.useProgram(program);
    for (const [name, value] of Object.entries(uniforms)) {
      const place = gl.getUniformLocation(program, name);
      if (value.length === 16) gl.uniformMatrix4fv(place, false, value);
      else if (value.length === 4) gl.uniform4fv(place, value);
      else if (value.length === 3) gl.uniform3fv(place, value);
      else gl.uniform1f(place, value);
    }
  }

  /** `poses` are by the index of a part. `hovered` and `selected` are lists of parts. */
  draw(camera, poses, { hovered = [], selected = [], showSleep, overlays }) {
    const { gl } = this;
    const { width, height } = gl.canvas;
    this.uploadPoses(poses, [...hovered, ...selected, ...selected]);
    const inStyle = (style) => this.batches.list.filter((batch) => batch.style === style);
    const solids = inStyle("solid");

    const range = camera.distance;
    const { right, up } = axesFacing(SUN);
    const sunRows = [
      [times(right, 1 / range)],
      [times(up, 1 / range)],
      [times(SUN, 0.25 / range)],
      [[0, 0, 0], 1],
    ];
    const sunProjection = matrixOf(camera.target, sunRows);
    gl.enable(gl.DEPTH_TEST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowTarget);
    gl.viewport(0, 0, SHADOW_SIZE, SHADOW_SIZE);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    this.use(this.depthOnly, { projection: sunProjection });
    for (const batch of solids) batch.draw("triangles");

    const view = { projection: camera.matrix(width / height), eye: camera.eye, range };
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
    gl.clearColor(...SKY, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.use(this.shaded, { ...view, sunProjection, showSleep });
    gl.uniform1i(gl.getUniformLocation(this.shaded, "shadows"), 1);
    gl.enable(gl.POLYGON_OFFSET_FILL);
    for (const batch of solids) {
      const { isBall = false, normals, colors } = batch.mesh;
      this.use(this.shaded, { isBall, deforms: !normals, isTinted: colors?.length > 0 });
      batch.draw("triangles");
    }
    gl.disable(gl.POLYGON_OFFSET_FILL);

    gl.enable(gl.BLEND);
    gl.depthMask(false);
    const ink = (color, batches, what) => {
      this.use(this.inked, { ...view, ink: color });
      for (const batch of batches) batch.draw(batch.mesh[what] ? what : "creases");
    };
    ink(
      CREASE_INK,
      solids.filter((batch) => batch.isScenery),
      "creases",
    );
    ink(OUTLINE_INK, inStyle("outline"), "wires");
    ink(TRIGGER_FILL, inStyle("trigger"), "triangles");
    ink(TRIGGER_INK, inStyle("trigger"), "wires");
    gl.depthMask(true);
    gl.disable(gl.BLEND);
    for (const overlay of overlays) this.drawOverlay(view.projection, overlay);
  }

  uploadPoses(poses, emphasised) {
    const { gl } = this;
    const rows = Math.floor(poses.length / POSE_WIDTH / POSES_PER_ROW) + 1;
    if (this.poses.length !== rows * POSES_PER_ROW * POSE_WIDTH)
      this.poses = new Float32Array(rows * POSES_PER_ROW * POSE_WIDTH);
    this.poses.set(poses);
    for (const { index } of emphasised) this.poses[index * POSE_WIDTH + STATE] += EMPHASIS;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, 2 * POSES_PER_ROW, rows, 0, gl.RGBA, gl.FLOAT, this.poses);
  }

  drawOverlay(projection, { points, color, dots, onTop }) {
    const { gl } = this;
    if (!points.length) return;
    if (onTop) gl.disable(gl.DEPTH_TEST);
    gl.bindVertexArray(null);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.lineBuffer);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(points), gl.STREAM_DRAW);
    pointAttribute(gl, ATTRIBUTES.vertex, 3);
    this.use(this.plain, { projection, color, dotSize: dots ? 7 * devicePixelRatio : 1 });
    gl.drawArrays(dots ? gl.POINTS : gl.LINES, 0, points.length / 3);
    gl.enable(gl.DEPTH_TEST);
  }
}

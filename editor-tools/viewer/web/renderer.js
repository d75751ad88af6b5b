// Draws with WebGL 2: one instanced call for each mesh, however many colliders use it.

const SUN = unit([0.45, -0.8, 0.55]);
const SKY = [0.79, 0.85, 0.91];
const SHADOW_SIZE = 2048;
const POSES_PER_ROW = 1024;
const PALETTE = [
  [0.95, 0.45, 0.2], [0.98, 0.74, 0.24], [0.27, 0.7, 0.56], [0.24, 0.56, 0.87], [0.58, 0.45, 0.83],
  [0.9, 0.35, 0.45], [0.36, 0.76, 0.84],
];

// Poses arrive as a texture, in the very layout in which Python reads them.
const PART_VERTEX = `
  layout(location = 0) in vec3 vertex;
  layout(location = 1) in vec3 vertexNormal;
  layout(location = 2) in vec4 offsetAndRow;
  layout(location = 3) in vec3 scale;
  layout(location = 4) in vec3 bodyColor;
  layout(location = 5) in vec3 pattern;
  uniform highp sampler2D poses;
  uniform mat4 projection;
  out vec3 point, normal, local;
  flat out vec3 color;
  flat out int row, state;
  vec3 rotate(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
  void main() {
    row = int(offsetAndRow.w);
    ivec2 at = ivec2(row % ${POSES_PER_ROW} * 2, row / ${POSES_PER_ROW});
    vec4 first = texelFetch(poses, at, 0), second = texelFetch(poses, at + ivec2(1, 0), 0);
    vec4 rotation = vec4(first.w, second.xyz);
    state = int(second.w);
    color = bodyColor;
    local = pattern;
    point = first.xyz + rotate(rotation, vertex * scale + offsetAndRow.xyz);
    normal = rotate(rotation, vertexNormal);
    gl_Position = state == ${ABSENT} ? vec4(2, 2, 2, 1) : projection * vec4(point, 1);
  }`;

const PART_INPUTS = `
  in vec3 point, normal, local;
  flat in vec3 color;
  flat in int row, state;`;

const SHADED_FRAGMENT = `${PART_INPUTS}
  uniform highp sampler2DShadow shadows;
  uniform mat4 sunProjection;
  uniform vec3 eye;
  uniform float range, opacity, selected, showSleep, isBall, deforms;
  out vec4 pixel;
  float sunlight(vec3 n) {
    vec3 at = (sunProjection * vec4(point + n * range * 0.003, 1)).xyz * 0.5 + 0.5;
    if (any(greaterThan(abs(at - 0.5), vec3(0.499)))) return 1.0;
    float sum = 0.0;
    for (int i = 0; i < 4; i++)
      sum += texture(shadows, at + vec3(vec2(i & 1, i >> 1) - 0.5, -0.1) * 1.4 / ${SHADOW_SIZE}.0);
    return sum / 4.0;
  }
  float gridLines() {
    vec2 width = fwidth(point.xz) + 1e-6;
    vec2 gap = abs(fract(point.xz + 0.5) - 0.5) / width;
    return (1.0 - min(min(gap.x, gap.y), 1.0)) * max(0.0, 1.0 - 4.0 * max(width.x, width.y));
  }
  void main() {
    vec3 n = normalize(normal), toEye = normalize(eye - point), toSun = -vec3(${SUN});
    if (!gl_FrontFacing) n = -n;
    float grid = gridLines();
    vec3 base = color;
    if (state == ${STATIC}) base = vec3(0.72, 0.75, 0.79) * (1.0 - 0.16 * grid * step(0.7, n.y));
    if (showSleep > 0.0 && state == ${AWAKE}) base = vec3(0.98, 0.55, 0.2);
    if (showSleep > 0.0 && state == ${ASLEEP}) base = vec3(0.33, 0.42, 0.62);
    if (opacity < 1.0) base = vec3(0.3, 0.9, 0.5);
    // Two tones show a ball's spin.
    if (isBall > 0.0 && local.x * local.y * local.z > 0.0) base *= 0.88;
    // And checks show a soft body's stretch.
    if (deforms > 0.0 && mod(dot(floor(local), vec3(1)), 2.0) > 0.5) base = mix(base, vec3(1), 0.3);
    float sun = max(dot(n, toSun), 0.0) * sunlight(n);
    vec3 ambient = mix(vec3(0.24, 0.22, 0.22), vec3(0.44, 0.48, 0.56), 0.5 + 0.5 * n.y - 0.15 * n.z);
    float gloss = state == ${STATIC} ? 0.0 : 0.25 * pow(max(dot(n, normalize(toSun + toEye)), 0.0), 50.0);
    vec3 lit = pow(pow(base, vec3(2.2)) * (ambient + sun * vec3(0.85, 0.79, 0.68)) + gloss * sun, vec3(1.0 / 2.2));
    if (row == int(selected)) lit = mix(lit, vec3(1), 0.25);
    pixel = vec4(mix(lit, vec3(${SKY}), 0.85 * smoothstep(1.5 * range, 8.0 * range, distance(eye, point))), opacity);
  }`;

const PICK_FRAGMENT = `${PART_INPUTS}
  out uvec4 pixel;
  void main() { pixel = uvec4(floatBitsToUint(point), row + 1); }`;

const LINE_VERTEX = `
  layout(location = 0) in vec3 vertex;
  uniform mat4 projection;
  void main() { gl_Position = projection * vec4(vertex, 1); gl_PointSize = 6.0; }`;

const LINE_FRAGMENT = "uniform vec3 color; out vec4 pixel; void main() { pixel = vec4(color, 1); }";

/** A soft body's vertices at rest, in checks of which six span its longest side. */
function checksOf(vertices) {
  const box = new Box();
  for (let i = 0; i < vertices.length; i += 3) box.include(vertices.subarray(i, i + 3));
  const size = Math.max(...box.half) / 2.99;
  return vertices.map((value, i) => (box.half[i % 3] > size / 100 ? (value - box.center[i % 3]) / size : 0.5));
}

class Renderer {
  batches = [];
  buffers = [];
  softBuffers = new Map();

  constructor(canvas) {
    const gl = (this.gl = canvas.getContext("webgl2", { alpha: false }));
    if (!gl) throw new Error("This browser has no WebGL 2.");
    this.shaded = this.program(PART_VERTEX, SHADED_FRAGMENT);
    this.depthOnly = this.program(PART_VERTEX, "void main() {}");
    this.picking = this.program(PART_VERTEX, PICK_FRAGMENT);
    this.plain = this.program(LINE_VERTEX, LINE_FRAGMENT);

    this.texture(gl.TEXTURE1, gl.LINEAR);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, SHADOW_SIZE, SHADOW_SIZE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    this.shadowTarget = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowTarget);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, gl.getParameter(gl.TEXTURE_BINDING_2D), 0);
    this.texture(gl.TEXTURE0, gl.NEAREST);

    this.pickTarget = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.pickTarget);
    for (const [attachment, format] of [[gl.COLOR_ATTACHMENT0, gl.RGBA32UI], [gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24]]) {
      const storage = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
      gl.renderbufferStorage(gl.RENDERBUFFER, format, 1, 1);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, storage);
    }
    this.lineBuffer = gl.createBuffer();
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    // As in Unity. Culling the backs also lets the camera see into a level from outside.
    gl.frontFace(gl.CW);
  }

  program(vertex, fragment) {
    const { gl } = this;
    const program = gl.createProgram();
    for (const [type, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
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
      else if (value.length === 3) gl.uniform3fv(place, value);
      else gl.uniform1f(place, value);
    }
  }

  upload(target, data) {
    this.buffers.push(this.gl.createBuffer());
    this.gl.bindBuffer(target, this.buffers.at(-1));
    this.gl.bufferData(target, data, this.gl.STATIC_DRAW);
  }

  attribute(location, size, stride = 0, offset = 0, divisor = 0) {
    this.gl.enableVertexAttribArray(location);
    this.gl.vertexAttribPointer(location, size, this.gl.FLOAT, false, 4 * stride, 4 * offset);
    this.gl.vertexAttribDivisor(location, divisor);
  }

  setScene({ meshes, parts }) {
    const { gl } = this;
    for (const buffer of this.buffers.splice(0)) gl.deleteBuffer(buffer);
    for (const batch of this.batches) gl.deleteVertexArray(batch.arrays);
    const groups = new Map();
    parts.forEach(({ mesh, isTrigger, offset, scale, color, deforms = false }, row) => {
      const key = `${mesh} ${isTrigger}`;
      if (!groups.has(key)) groups.set(key, { mesh, isTrigger, deforms, row, instances: [] });
      groups.get(key).instances.push(...offset, row, ...scale, ...PALETTE[color % PALETTE.length]);
    });
    this.batches = [...groups.values()].map(({ mesh, isTrigger, deforms, row, instances }) => {
      const { vertices, normals, triangles } = meshes[mesh];
      const arrays = gl.createVertexArray();
      gl.bindVertexArray(arrays);
      this.upload(gl.ELEMENT_ARRAY_BUFFER, triangles);
      this.upload(gl.ARRAY_BUFFER, deforms ? checksOf(vertices) : vertices);
      this.attribute(5, 3);
      if (deforms) {
        this.upload(gl.ARRAY_BUFFER, new Float32Array(2 * vertices.length));
        this.softBuffers.set(row, this.buffers.at(-1));
        this.attribute(0, 3, 6, 0);
        this.attribute(1, 3, 6, 3);
      } else {
        this.attribute(0, 3);
        this.upload(gl.ARRAY_BUFFER, normals);
        this.attribute(1, 3);
      }
      this.upload(gl.ARRAY_BUFFER, new Float32Array(instances));
      this.attribute(2, 4, 10, 0, 1);
      this.attribute(3, 3, 10, 4, 1);
      this.attribute(4, 3, 10, 7, 1);
      return { arrays, isTrigger, deforms, isBall: mesh === 1, indices: triangles.length, count: instances.length / 10 };
    });
    this.poseRows = Math.floor(parts.length / POSES_PER_ROW) + 1;
    this.poses = new Float32Array(this.poseRows * POSES_PER_ROW * POSE_WIDTH);
  }

  deform(shapes) {
    const { gl } = this;
    for (const [row, , vertices] of shapes) {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.softBuffers.get(row));
      gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    }
  }

  drawParts(triggers, prepare) {
    const { gl } = this;
    for (const batch of this.batches.filter((each) => each.isTrigger === triggers)) {
      prepare?.(batch);
      // Cloth has two sides.
      gl[batch.deforms ? "disable" : "enable"](gl.CULL_FACE);
      gl.bindVertexArray(batch.arrays);
      gl.drawElementsInstanced(gl.TRIANGLES, batch.indices, gl.UNSIGNED_INT, 0, batch.count);
    }
  }

  /** Each of `overlays` has `points` as a flat list, a `color`, and may be `dots` or drawn `onTop`. */
  draw(camera, poses, { selected, showSleep, overlays }) {
    const { gl } = this;
    const { width, height } = gl.canvas;
    this.poses.fill(0, poses.length).set(poses);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, 2 * POSES_PER_ROW, this.poseRows, 0, gl.RGBA, gl.FLOAT, this.poses);

    const range = camera.distance;
    const { right, up } = axesFacing(SUN);
    const sunRows = [[times(right, 1 / range)], [times(up, 1 / range)], [times(SUN, 0.25 / range)], [[0, 0, 0], 1]];
    const sunProjection = matrixOf(camera.target, sunRows);
    gl.enable(gl.DEPTH_TEST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowTarget);
    gl.viewport(0, 0, SHADOW_SIZE, SHADOW_SIZE);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    this.use(this.depthOnly, { projection: sunProjection });
    this.drawParts(false);

    const projection = camera.matrix(width / height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
    gl.clearColor(...SKY, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.use(this.shaded, { projection, sunProjection, eye: camera.eye, range, selected, showSleep, opacity: 1 });
    gl.uniform1i(gl.getUniformLocation(this.shaded, "shadows"), 1);
    this.drawParts(false, ({ isBall, deforms }) => this.use(this.shaded, { isBall, deforms }));
    gl.enable(gl.BLEND);
    gl.depthMask(false);
    this.use(this.shaded, { opacity: 0.22, isBall: false, deforms: false });
    this.drawParts(true);
    gl.depthMask(true);
    gl.disable(gl.BLEND);
    for (const overlay of overlays) this.drawOverlay(projection, overlay);
  }

  drawOverlay(projection, { points, color, dots, onTop }) {
    const { gl } = this;
    if (!points.length) return;
    if (onTop) gl.disable(gl.DEPTH_TEST);
    gl.bindVertexArray(null);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.lineBuffer);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(points), gl.STREAM_DRAW);
    this.attribute(0, 3);
    this.use(this.plain, { projection, color });
    gl.drawArrays(dots ? gl.POINTS : gl.LINES, 0, points.length / 3);
    gl.enable(gl.DEPTH_TEST);
  }

  /** The part last drawn at a place, in half heights from the middle, and the point on it. Solids come first. */
  pick(camera, x, y) {
    const { gl } = this;
    const ray = subtract(camera.pointAt(x, y, 1), camera.eye);
    const { right, up, forward } = camera.axes;
    const zoom = gl.canvas.height * Camera.FOCAL_LENGTH;
    const across = (axis) => [times(subtract(axis, times(forward, dot(ray, axis))), zoom)];
    const rows = [across(right), across(up), [forward, -camera.distance / 25], [forward]];
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.pickTarget);
    gl.viewport(0, 0, 1, 1);
    this.use(this.picking, { projection: matrixOf(camera.eye, rows) });
    const pixel = new Uint32Array(4);
    for (const triggers of [false, true]) {
      gl.clearBufferuiv(gl.COLOR, 0, pixel);
      gl.clear(gl.DEPTH_BUFFER_BIT);
      this.drawParts(triggers);
      gl.readPixels(0, 0, 1, 1, gl.RGBA_INTEGER, gl.UNSIGNED_INT, pixel);
      if (pixel[3]) return { row: pixel[3] - 1, point: [...new Float32Array(pixel.buffer, 0, 3)] };
    }
    return null;
  }
}

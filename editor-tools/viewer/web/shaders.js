// The renderer's GLSL.

import { ABSENT, ASLEEP, AWAKE } from "./poses.js";
import { unit } from "./vectors.js";

export const SUN = unit([0.45, -0.8, 0.55]);
export const SKY = [0.79, 0.85, 0.91];
export const SHADOW_SIZE = 2048;
export const POSES_PER_ROW = 1024;
/** Added to a state, once for what is under the pointer and twice for what is selected. */
export const EMPHASIS = 8;
export const ATTRIBUTES = {
  vertex: 0,
  normal: 1,
  pattern: 2,
  tint: 3,
  offsetAndRow: 4,
  stretch: 5,
  paint: 8,
};

// Poses arrive as a texture, two texels each.
export const PART_VERTEX = `
  layout(location = ${ATTRIBUTES.vertex}) in vec3 vertex;
  layout(location = ${ATTRIBUTES.normal}) in vec3 vertexNormal;
  layout(location = ${ATTRIBUTES.pattern}) in vec3 pattern;
  layout(location = ${ATTRIBUTES.tint}) in vec3 tint;
  layout(location = ${ATTRIBUTES.offsetAndRow}) in vec4 offsetAndRow;
  layout(location = ${ATTRIBUTES.stretch}) in mat3 stretch;
  layout(location = ${ATTRIBUTES.paint}) in vec4 paint;
  uniform highp sampler2D poses;
  uniform mat4 projection;
  uniform float isTinted;
  out vec3 point, normal, local, color;
  flat out float hasGrid;
  flat out int state, emphasis;
  vec3 rotate(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
  void main() {
    int row = int(offsetAndRow.w);
    ivec2 at = ivec2(row % ${POSES_PER_ROW} * 2, row / ${POSES_PER_ROW});
    vec4 first = texelFetch(poses, at, 0), second = texelFetch(poses, at + ivec2(1, 0), 0);
    vec4 rotation = vec4(first.w, second.xyz);
    state = int(second.w) % ${EMPHASIS};
    emphasis = int(second.w) / ${EMPHASIS};
    color = isTinted > 0.0 ? tint : paint.rgb;
    hasGrid = paint.a;
    local = pattern;
    point = first.xyz + rotate(rotation, stretch * vertex + offsetAndRow.xyz);
    mat3 cofactors = mat3(
      cross(stretch[1], stretch[2]), cross(stretch[2], stretch[0]), cross(stretch[0], stretch[1]));
    vec3 across = cofactors * vertexNormal * (dot(stretch[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
    normal = rotate(rotation, across / max(length(across), 1e-18));
    gl_Position = state == ${ABSENT} ? vec4(2, 2, 2, 1) : projection * vec4(point, 1);
  }`;

const PART_INPUTS = `
  in vec3 point, normal, local, color;
  flat in float hasGrid;
  flat in int state, emphasis;
  uniform vec3 eye;
  uniform float range;
  out vec4 pixel;
  float haze() { return 0.85 * smoothstep(1.5 * range, 8.0 * range, distance(eye, point)); }`;

export const SHADED_FRAGMENT = `${PART_INPUTS}
  uniform highp sampler2DShadow shadows;
  uniform mat4 sunProjection;
  uniform float showSleep, isBall, deforms;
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
    vec3 base = color * (1.0 - 0.16 * hasGrid * gridLines() * step(0.7, n.y));
    if (showSleep > 0.0 && state == ${AWAKE}) base = vec3(0.98, 0.55, 0.2);
    if (showSleep > 0.0 && state == ${ASLEEP}) base = vec3(0.33, 0.42, 0.62);
    // Two tones show a ball's spin.
    if (isBall > 0.0 && local.x * local.y * local.z > 0.0) base *= 0.88;
    // And checks show a soft body's stretch.
    if (deforms > 0.0 && mod(dot(floor(local), vec3(1)), 2.0) > 0.5) base = mix(base, vec3(1), 0.3);
    float sun = max(dot(n, toSun), 0.0) * sunlight(n);
    vec3 ambient = mix(vec3(0.24, 0.22, 0.22), vec3(0.44, 0.48, 0.56), 0.5 + 0.5 * n.y - 0.15 * n.z);
    float gloss = state < ${AWAKE} ? 0.0 : 0.25 * pow(max(dot(n, normalize(toSun + toEye)), 0.0), 50.0);
    vec3 light = ambient + sun * vec3(0.85, 0.79, 0.68);
    vec3 lit = pow(pow(base, vec3(2.2)) * light + gloss * sun, vec3(1.0 / 2.2));
    lit = mix(lit, vec3(1), 0.09 * float(emphasis));
    pixel = vec4(mix(lit, vec3(${SKY}), haze()), 1);
  }`;

export const INKED_FRAGMENT = `${PART_INPUTS}
  uniform vec4 ink;
  void main() { pixel = vec4(ink.rgb, ink.a * (1.0 + 0.4 * float(emphasis)) * (1.0 - haze())); }`;

export const LINE_VERTEX = `
  layout(location = ${ATTRIBUTES.vertex}) in vec3 vertex;
  uniform mat4 projection;
  uniform float dotSize;
  void main() { gl_Position = projection * vec4(vertex, 1); gl_PointSize = dotSize; }`;

export const LINE_FRAGMENT = `
  uniform vec3 color;
  uniform float dotSize;
  out vec4 pixel;
  void main() {
    if (dotSize > 1.0 && distance(gl_PointCoord, vec2(0.5)) > 0.5) discard;
    pixel = vec4(color, 1);
  }`;

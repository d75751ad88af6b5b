// Reads what _page.py packs and _drawn_world.py and _poses.py describe.

const POSE_WIDTH = 8;
const STATE = 7;
const [ABSENT, STATIC, AWAKE, ASLEEP] = [0, 1, 2, 3];
const STATE_NAMES = ["absent", "static", "awake", "asleep", "kinematic"];

function unpack(buffer) {
  const length = new DataView(buffer).getUint32(0, true);
  const text = new TextDecoder().decode(new Uint8Array(buffer, 4, length));
  return JSON.parse(text, (_, value) => {
    if (!value?.$array) return value;
    const [kind, offset, count] = value.$array;
    return new (kind === "f4" ? Float32Array : Uint32Array)(buffer, 4 + length + offset, count);
  });
}

async function askServer(request) {
  const response = await fetch("advance", { method: "POST", body: JSON.stringify(request) }).catch(() => null);
  if (!response?.ok) throw new Error("The viewer was closed.");
  const answer = unpack(await response.arrayBuffer());
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** Names each part's fields, and gives it the centre and half size of its box on its Transform's axes. */
function readScene({ meshes, parts, stepSeconds }) {
  const boxes = meshes.map(({ vertices }) => {
    const box = new Box();
    for (let i = 0; i < vertices.length; i += 3) box.include(vertices.subarray(i, i + 3));
    return vertices.length ? box : new Box().include([0, 0, 0]);
  });
  const readPart = ([path, mesh, offset, scale, isTrigger, color, deforms]) => {
    const center = add(offset, multiply(boxes[mesh].center, scale));
    return { path, mesh, offset, scale, isTrigger, color, deforms, center, half: multiply(boxes[mesh].half, scale) };
  };
  return { meshes, parts: parts.map(readPart), stepSeconds };
}

/** The box of a soft body changes with each frame. */
function fitSoftParts({ parts }, { shapes }) {
  for (const [row, half] of shapes) Object.assign(parts[row], { center: [0, 0, 0], half });
}

function poseOf(poses, row) {
  const at = row * POSE_WIDTH;
  const state = poses[at + STATE] ?? ABSENT;
  return { position: [...poses.subarray(at, at + 3)], rotation: [...poses.subarray(at + 3, at + 7)], state };
}

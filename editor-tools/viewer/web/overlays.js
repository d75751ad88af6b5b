// Lines and dots that explain a frame.

const BOX_EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];

function cornersOf(part, { position, rotation }) {
  return CORNERS.map((signs) => add(position, rotate(rotation, add(part.center, multiply(signs, part.half)))));
}

/** Grows `box` to hold a part. A ball's bounds do not turn with it. */
function includePart(box, part, pose) {
  if (part.mesh !== 1) return cornersOf(part, pose).reduce((grown, corner) => grown.include(corner), box);
  const center = add(pose.position, rotate(pose.rotation, part.center));
  return box.include(add(center, part.half)).include(subtract(center, part.half));
}

function boundsOverlay(parts, poses) {
  const points = [];
  parts.forEach((part, row) => {
    const pose = poseOf(poses, row);
    if (pose.state === ABSENT) return;
    const { min, max } = includePart(new Box(), part, pose);
    for (const corner of BOX_EDGES) {
      points.push((corner & 1 ? max : min)[0], (corner & 2 ? max : min)[1], (corner & 4 ? max : min)[2]);
    }
  });
  return [{ points, color: [0.05, 0.5, 0.25] }];
}

function selectionOverlay(part, pose) {
  const corners = cornersOf(part, pose);
  return [{ points: BOX_EDGES.flatMap((corner) => corners[corner]), color: [1, 1, 1], onTop: true }];
}

function contactsOverlay(contacts, length) {
  const dots = [];
  const normals = [];
  for (let at = 0; at < contacts.length; at += 6) {
    const point = contacts.subarray(at, at + 3);
    dots.push(...point);
    normals.push(...point, ...add(point, times(contacts.subarray(at + 3, at + 6), length)));
  }
  const style = { color: [0.9, 0.05, 0.15], onTop: true };
  return [{ points: normals, ...style }, { points: dots, dots: true, ...style }];
}

function jointsOverlay(joints) {
  const arms = [];
  const anchors = [];
  for (let at = 0; at < joints.length; at += 12) {
    for (const from of [0, 3, 6]) arms.push(...joints.subarray(at + from, at + from + 6));
    anchors.push(...joints.subarray(at + 3, at + 9));
  }
  const style = { color: [0.12, 0.16, 0.3], onTop: true };
  return [{ points: arms, ...style }, { points: anchors, dots: true, ...style }];
}

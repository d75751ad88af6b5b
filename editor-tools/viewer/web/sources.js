// Where frames come from. Both kinds have a `scene`, `frames`, `posesAt` and `propertiesOf`.

class Replay {
  isLive = false;

  constructor({ scene, start, rows, frames, properties }) {
    Object.assign(this, { scene: readScene(scene), poses: start, rows, frames, properties });
  }

  /** A frame holds only the rows that ever move. The result is valid until the next call. */
  posesAt(index) {
    fitSoftParts(this.scene, this.frames[index]);
    const moved = this.frames[index].poses;
    this.rows.forEach((row, i) => {
      for (let j = 0; j < POSE_WIDTH; j++) this.poses[row * POSE_WIDTH + j] = moved[i * POSE_WIDTH + j];
    });
    return this.poses;
  }

  propertiesOf(row) { return this.properties[row]; }
}

class LiveWorld {
  static HISTORY_BYTES = 256e6;
  static HISTORY_FRAMES = 15000;
  isLive = true;
  scene = null;
  frames = [];

  posesAt(index) {
    fitSoftParts(this.scene, this.frames[index]);
    return this.frames[index].poses;
  }

  propertiesOf(row) { return row === this.inspected ? this.properties : undefined; }

  /** Takes steps, or with none just looks. Returns how many of the oldest frames made room. */
  async advance(request) {
    const { scene, frames, properties } = await askServer({ ...request, knownParts: this.scene?.parts.length ?? -1 });
    if (!frames.length) return 0;
    if (scene) this.scene = readScene(scene);
    Object.assign(this, { properties, inspected: request.selected });
    if (frames[0].step === this.frames.at(-1)?.step) this.frames.pop();
    this.frames.push(...frames);
    const { poses, contacts, joints, shapes } = frames[0];
    const floats = [poses, contacts, joints, ...shapes.map((shape) => shape[2])].reduce((sum, { length }) => sum + length, 1);
    const room = Math.ceil(LiveWorld.HISTORY_BYTES / (4 * floats));
    return this.frames.splice(0, Math.max(0, this.frames.length - Math.min(room, LiveWorld.HISTORY_FRAMES))).length;
  }
}

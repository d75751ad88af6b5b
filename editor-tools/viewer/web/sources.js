// Where frames come from. Both kinds have a `scene`, `frames`, `posesAt` and `propertiesOf`.

class Source {
  /** The rows and poses that hold in every frame. */
  still = [[], []];
  poses = new Float32Array();

  /** A pose for each part, though a frame lists only some. The result is valid until the next call. */
  posesAt(index) {
    const frame = this.frames[index];
    fitSoftParts(this.scene, frame);
    const length = this.scene.parts.length * POSE_WIDTH;
    this.poses = this.poses.length === length ? this.poses.fill(ABSENT) : new Float32Array(length);
    for (const [rows, values] of [this.still, frame.poses]) {
      rows.forEach((row, i) => {
        for (let j = 0; j < POSE_WIDTH; j++) this.poses[row * POSE_WIDTH + j] = values[i * POSE_WIDTH + j];
      });
    }
    return this.poses;
  }
}

class Replay extends Source {
  isLive = false;

  constructor({ scene, still, frames, properties }) {
    super();
    Object.assign(this, { scene: readScene(scene), still, frames, properties });
  }

  propertiesOf(row) { return this.properties[row]; }
}

class LiveWorld extends Source {
  static HISTORY_BYTES = 256e6;
  static HISTORY_FRAMES = 15000;
  isLive = true;
  scene = null;
  frames = [];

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
    const floats = [...poses, contacts, joints, ...shapes.map((shape) => shape[2])].reduce((sum, { length }) => sum + length, 1);
    const room = Math.ceil(LiveWorld.HISTORY_BYTES / (4 * floats));
    return this.frames.splice(0, Math.max(0, this.frames.length - Math.min(room, LiveWorld.HISTORY_FRAMES))).length;
  }
}

// The world at any of its frames. A frame holds only what changed, as _drawn_world.py describes it.
//
// Going through a frame swaps what it holds with what the world held. So going through it again, backward,
// undoes it, and whatever was destroyed is freed with the last frame that could bring it back.

import { askServer } from "./packet.js";
import { MOTION_WIDTH, readPose } from "./poses.js";

export class Timeline {
  /** Objects, components, classes, materials and meshes, by key. An edit makes a new one. */
  things = new Map();
  /** By the row of an object. */
  motions = new Float32Array();
  frames = [];
  index = -1;
  /** Rises when anything comes, goes, or gets another name, parent or shape. */
  revision = 0;
  isLive = false;

  constructor(frames = []) {
    this.frames = frames;
    this.seek(0);
  }

  get last() {
    return this.frames.length - 1;
  }
  get frame() {
    return this.frames[this.index];
  }

  /** The simulated time from this frame to the next, which a live world may not have yet. */
  get secondsToNext() {
    const { frame } = this;
    const next = this.frames[this.index + 1];
    if (next?.step === frame.step) return 0;
    return next?.step === frame.step + 1 && next.time > frame.time
      ? next.time - frame.time
      : frame.stepSeconds;
  }

  seek(index) {
    while (this.index < Math.min(index, this.last)) this.swap(this.frames[++this.index]);
    while (this.index > Math.max(index, 0)) this.swap(this.frames[this.index--]);
  }

  /** A component's own values over those of its class. */
  valuesOf({ kind, values }) {
    return { ...this.things.get(kind).values, ...values };
  }
  valueOf({ kind, values }, name) {
    return name in values ? values[name] : this.things.get(kind).values[name];
  }

  motionOf({ row }) {
    const at = row * MOTION_WIDTH;
    const velocity = (from) => Array.from(this.motions.subarray(at + from, at + from + 3));
    return { ...readPose(this.motions, at), linear: velocity(8), angular: velocity(11) };
  }

  swap(frame) {
    const isFirstTime = frame.reshapes === undefined;
    frame.reshapes ??= frame.edits.some(([, fields]) => !fields || "kind" in fields || "shape" in fields);
    if (frame.reshapes) this.revision++;
    for (const edit of frame.edits) {
      const [key, given] = edit;
      const old = this.things.get(key);
      if (!given) this.things.delete(key);
      else if (isFirstTime && old)
        this.things.set(key, { ...old, ...given, values: { ...old.values, ...given.values } });
      else this.things.set(key, given);
      edit[1] = old;
    }
    frame.edits.reverse();
    this.swapMotions(frame);
  }

  swapMotions({ moved, motions: held }) {
    const needed = MOTION_WIDTH * (moved.reduce((most, row) => Math.max(most, row), 0) + 1);
    if (needed > this.motions.length) {
      const grown = new Float32Array(2 * needed);
      grown.set(this.motions);
      this.motions = grown;
    }
    const { motions } = this;
    for (let from = 0, i = 0; i < moved.length; i++) {
      for (let to = moved[i] * MOTION_WIDTH, j = 0; j < MOTION_WIDTH; j++, from++, to++) {
        const value = held[from];
        held[from] = motions[to];
        motions[to] = value;
      }
    }
  }
}

export class LiveTimeline extends Timeline {
  isLive = true;
  mostBytes = 256e6;
  mostFrames = 15000;
  bytes = 0;
  page = null;

  /** Takes steps, or with none just looks. Says whether anything `changed`, and gives a hook's `failure`. */
  async advance(request) {
    const page = this.page ?? `${Date.now()} ${Math.random()}`;
    // Under another name the page gets the whole world again, as it must if it misses this answer.
    this.page = null;
    const { frames, isFresh, failure, bytes } = await askServer({ ...request, page });
    this.page = page;
    if (!frames.length) return { changed: false };
    if (isFresh)
      Object.assign(this, {
        things: new Map(),
        frames: [],
        index: -1,
        bytes: 0,
        revision: this.revision + 1,
      });

    const [{ step, stepSeconds, edits, moved }] = frames;
    if (step === this.frames.at(-1)?.step && !edits.length && !moved.length) {
      this.frames.at(-1).stepSeconds = stepSeconds;
      return { changed: false, failure };
    }
    const follows = this.index === this.last;
    for (const frame of frames) this.keep(frame, bytes / frames.length);
    if (follows) this.seek(this.last);
    this.dropOldest();
    return { changed: true, failure };
  }

  keep(frame, bytesSent) {
    // Once parsed, an edit takes about this much more.
    frame.bytes = bytesSent + 300 * frame.edits.length;
    this.bytes += frame.bytes;
    this.frames.push(frame);
  }

  dropOldest() {
    let count = 0;
    while (
      count < this.last &&
      (this.bytes > this.mostBytes || this.frames.length - count > this.mostFrames)
    ) {
      this.bytes -= this.frames[count++].bytes;
    }
    this.seek(Math.max(this.index, count));
    this.frames.splice(0, count);
    this.index -= count;
  }
}

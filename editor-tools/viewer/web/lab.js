// The page of the broad-phase lab. The server holds the setup, and the controls show what it last said.

import { Camera } from "./camera.js";
import {
  fillTable,
  fitCanvas,
  freeRoom,
  listenToKeys,
  milliseconds,
  report,
  startsPlaying,
  ui,
} from "./controls.js";
import { listenToGestures } from "./gestures.js";
import { edgesOf } from "./overlays.js";
import { askServer } from "./packet.js";
import { ASLEEP, AWAKE, POSE_WIDTH, STATE, STATIC } from "./poses.js";
import { Renderer } from "./renderer.js";
import { FLOOR_COLOR } from "./scene.js";
import { Box, subtract } from "./vectors.js";

const FRAME_MILLISECONDS = 20;
const counted = (number) => number.toLocaleString("en");
const CHOICE_LABELS = {
  scenario: (name) => name.replace("_", " "),
  algorithm: (name) => name,
  count: counted,
  threads: (count) => count || "one per core",
};

class Lab {
  camera = new Camera();
  renderer = new Renderer(ui.view);
  /** What the next request will ask for. */
  wish = { steps: 0, setup: null, restart: false };

  constructor(state) {
    for (const [name, label] of Object.entries(CHOICE_LABELS)) {
      ui[name].append(...state.choices[name].map((value) => new Option(label(value), value)));
    }
    this.accept(state);
    this.setPlaying(startsPlaying());
    this.listenToControls();
    listenToGestures(this.camera, { onMove: () => (this.stale = true) });
    requestAnimationFrame((now) => this.tick(now, now));
  }

  setPlaying(playing) {
    this.playing = playing;
    this.wish.steps = 0;
    ui.play.textContent = playing ? "Pause" : "Play";
  }

  accept(state) {
    const before = this.state;
    Object.assign(this, { state, stale: true });
    if (state.run !== before?.run) this.buildScene();
    if (state.side !== before?.side) this.frameRoom();
    // Writing to a list would undo what the user is choosing in it.
    const isNews = state.problem || JSON.stringify(state.setup) !== JSON.stringify(before?.setup);
    if (!isNews || this.wish.setup) return;
    for (const [name, value] of Object.entries(state.setup)) ui[name].value = value;
    Object.assign(ui.problem, { textContent: state.problem ?? "", hidden: !state.problem });
  }

  /** A part for each box, whose size never changes, and a last one for the floor. */
  buildScene() {
    const {
      boxes,
      side,
      cube,
      setup: { count },
    } = this.state;
    const part = (index, [x, y, z]) => ({
      index,
      mesh: cube,
      stretch: [x, 0, 0, 0, y, 0, 0, 0, z],
      offset: [0, 0, 0],
      style: "solid",
      color: FLOOR_COLOR,
      hasGrid: index === count,
    });
    const sizeOf = (at) => subtract(boxes.subarray(at + 3, at + 6), boxes.subarray(at, at + 3));
    const parts = Array.from({ length: count }, (_, row) => part(row, sizeOf(6 * row)));
    this.renderer.batches.fill([...parts, part(count, [side, side / 50, side])]);
    this.poses = new Float32Array((count + 1) * POSE_WIDTH);
    this.poses.set([side / 2, -side / 100, side / 2, 0, 0, 0, 1, STATIC], count * POSE_WIDTH);
  }

  get room() {
    return new Box().include([0, 0, 0]).include(Array(3).fill(this.state.side));
  }

  frameRoom() {
    this.showFigures();
    this.camera.frame(this.room, freeRoom());
    this.stale = true;
  }

  tick(now, before) {
    requestAnimationFrame((next) => this.tick(next, now));
    // A lab that cannot keep up runs slowly, and does not pile up a debt.
    if (this.playing) this.wish.steps = Math.min(this.wish.steps + (now - before) / FRAME_MILLISECONDS, 1.99);
    const { steps, setup, restart } = this.wish;
    if (!this.waiting && (steps >= 1 || setup || restart)) this.ask();
    if (this.stale) this.draw();
  }

  async ask() {
    const { wish } = this;
    Object.assign(this, { waiting: true, wish: { steps: wish.steps % 1, setup: null, restart: false } });
    try {
      this.accept(await askServer(wish));
      this.waiting = false;
    } catch (error) {
      report(error);
    }
  }

  draw() {
    const {
      poses,
      state: { boxes, overlapping },
    } = this;
    // The renderer's colours for awake and asleep are the orange and the blue wanted here.
    overlapping.forEach((overlaps, row) => {
      const at = row * POSE_WIDTH;
      for (let axis = 0; axis < 3; axis++)
        poses[at + axis] = (boxes[6 * row + axis] + boxes[6 * row + axis + 3]) / 2;
      poses[at + STATE - 1] = 1;
      poses[at + STATE] = overlaps ? AWAKE : ASLEEP;
    });
    const points = edgesOf(this.room.corners);
    fitCanvas();
    this.renderer.draw(this.camera, poses, {
      showSleep: true,
      overlays: [{ points, color: [0.45, 0.52, 0.62] }],
    });
    this.showFigures();
    this.stale = false;
  }

  showFigures() {
    const { frame, pairs, overlapping, memory, first, recent, timings, setup } = this.state;
    const touching = overlapping.reduce((sum, each) => sum + each, 0);
    fillTable(ui.figures, [
      ["Overlapping boxes", counted(touching)],
      ["Free boxes", counted(setup.count - touching)],
      ["Pairs", counted(pairs)],
      ["Memory", `${counted(Math.round(memory / 1000))} kB`],
      ["Frame", counted(frame)],
    ]);
    // One stall would flatten the rest of the curve.
    const top = 2.5 * [...recent].sort((a, b) => a - b)[recent.length >> 1];
    ui.curve.setAttribute(
      "points",
      recent.map((seconds, x) => `${x},${100 - 98 * Math.min(seconds / top, 1)}`).join(" "),
    );
    fillTable(ui.times, [
      ["This frame", milliseconds(recent.at(-1) ?? first)],
      ["First frame", milliseconds(first)],
    ]);

    const ranked = [...timings].sort((a, b) => a.mean - b.mean);
    const rows = ranked.map(({ algorithm, mean, worst }) => [
      algorithm,
      ...[mean, worst].map((each) => (1000 * each).toFixed(3)),
    ]);
    fillTable(ui.ranking, [["", "mean", "worst"], ...rows]);
    ui.ranking.rows[1 + ranked.findIndex(({ algorithm }) => algorithm === setup.algorithm)].className =
      "chosen";
  }

  listenToControls() {
    ui.play.onclick = () => this.setPlaying(!this.playing);
    ui.step.onclick = () => {
      this.setPlaying(false);
      this.wish.steps = 1;
    };
    ui.restart.onclick = () => (this.wish.restart = true);
    ui.frame.onclick = () => this.frameRoom();
    ui.choices.onchange = () => {
      this.wish.setup = {
        scenario: ui.scenario.value,
        count: +ui.count.value,
        assorted: ui.assorted.value === "true",
        algorithm: ui.algorithm.value,
        threads: +ui.threads.value,
      };
    };
    addEventListener("resize", () => (this.stale = true));
    listenToKeys({ " ": ui.play.onclick, ArrowRight: ui.step.onclick, f: ui.frame.onclick });
  }
}

askServer({ steps: 0, setup: null, restart: false })
  .then((state) => (window.app = new Lab(state)))
  .catch(report);

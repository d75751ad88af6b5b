// Moves through a timeline at the pace of the clock, and asks a live world for the steps to come.

import { report, startsPlaying, ui } from "./controls.js";
import { clamp } from "./vectors.js";

const IDLE_MILLISECONDS = 250;

export class Player {
  /** Simulated seconds that the clock or the user has asked for, and that have not been shown yet. */
  owed = 0;
  lastRequest = -Infinity;

  /** `wishes` gives what else to ask a live world for, and `onChange` is told when there is more to show. */
  constructor(timeline, { wishes, onChange }) {
    Object.assign(this, { timeline, wishes, onChange });
    this.setPlaying(startsPlaying());
    ui.play.onclick = () => this.setPlaying(!this.playing);
    ui.back.onclick = () => this.seek(timeline.index - 1);
    ui.step.onclick = () => this.seek(timeline.index + 1);
    ui.slider.oninput = () => this.seek(ui.slider.valueAsNumber);
  }

  /** Only then can bodies and joints be moved. */
  get isInThePresent() {
    return this.timeline.isLive && this.timeline.index === this.timeline.last;
  }

  setPlaying(playing) {
    const { timeline } = this;
    if (playing && !timeline.isLive && timeline.index === timeline.last) timeline.seek(0);
    if (playing) this.recover();
    Object.assign(this, { playing, owed: 0 });
    ui.play.textContent = playing ? "Pause" : "Play";
    this.onChange();
  }

  seek(index) {
    const { timeline } = this;
    this.setPlaying(false);
    timeline.seek(clamp(index, 0, timeline.last));
    if (index <= timeline.last || !timeline.isLive) return;
    this.owed = timeline.secondsToNext;
    this.recover();
  }

  recover() {
    this.failed = false;
    ui.message.hidden = true;
  }

  /** Without waiting for the next idle look. */
  askSoon() {
    this.lastRequest = -Infinity;
  }

  tick(now, seconds) {
    const { timeline } = this;
    // A world that cannot keep up runs slowly, and does not pile up a debt.
    if (this.playing)
      this.owed = Math.min(this.owed + seconds * ui.speed.value, Math.max(2 * timeline.secondsToNext, 0.25));
    while (this.playing && timeline.index < timeline.last && this.owed >= timeline.secondsToNext) {
      this.owed -= timeline.secondsToNext;
      timeline.seek(timeline.index + 1);
      this.onChange();
    }
    if (timeline.index < timeline.last) return;
    if (timeline.isLive) this.ask(now);
    else if (this.playing) this.setPlaying(false);
  }

  async ask(now) {
    const { stepSeconds } = this.timeline.frame;
    const steps = Math.floor(this.owed / stepSeconds);
    if (this.waiting || this.failed || (steps === 0 && now - this.lastRequest < IDLE_MILLISECONDS)) return;
    Object.assign(this, { waiting: true, lastRequest: now, owed: this.owed - steps * stepSeconds });
    try {
      const { changed, failure } = await this.timeline.advance({
        steps,
        isPlaying: this.playing,
        ...this.wishes(),
      });
      if (changed) this.onChange();
      if (failure) this.stopFor(new Error(`${failure}\nThe world is paused. Play goes on from here.`));
    } catch (error) {
      this.stopFor(error);
      this.failed = true;
    }
    this.waiting = false;
  }

  stopFor(error) {
    this.setPlaying(false);
    report(error);
  }
}

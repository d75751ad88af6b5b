// The page of a world.

const IDLE_MILLISECONDS = 250;

class App {
  camera = new Camera();
  index = 0;
  selected = -1;
  /** Steps that the clock or the user has asked for, and that have not been shown yet. */
  owed = 0;
  drag = null;
  stale = true;
  lastRequest = 0;

  constructor(source) {
    this.source = source;
    this.renderer = new Renderer(ui.view);
    this.setPlaying(startsPlaying());
    this.frameScene();
    this.listenToControls();
    this.listenToPointer();
    requestAnimationFrame((now) => this.tick(now, now));
  }

  get last() { return this.source.frames.length - 1; }

  setPlaying(playing) {
    if (playing && !this.source.isLive && this.index === this.last) this.index = 0;
    this.playing = playing;
    this.owed = 0;
    ui.play.textContent = playing ? "Pause" : "Play";
  }

  seek(index) {
    this.setPlaying(false);
    this.index = clamp(index, 0, this.last);
    if (index > this.last) this.owed = 1;
    this.stale = true;
  }

  /** Looks at the selection, or else at what moves and the scenery of its size, but not at a vast floor. */
  frameScene() {
    const { source, selected } = this;
    const boundsOf = (index, wanted, box = new Box()) => {
      const poses = source.posesAt(index);
      source.scene.parts.forEach((part, row) => {
        const pose = poseOf(poses, row);
        if (pose.state !== ABSENT && wanted(pose, part, row)) includePart(box, part, pose);
      });
      return box;
    };
    let box = boundsOf(this.index, ({ state }, _, row) => (selected < 0 ? state !== STATIC : row === selected));
    if (selected < 0) {
      if (box.isEmpty) box = boundsOf(this.index, () => true);
      const { center } = box;
      const reach = 2 * Math.hypot(...box.half) + 2;
      const isNear = ({ position }, { half }) => Math.hypot(...subtract(position, center)) + Math.hypot(...half) < reach;
      boundsOf(this.last, (pose, part) => pose.state !== STATIC && isNear(pose, part), box);
      boundsOf(this.index, (pose, part) => pose.state === STATIC && isNear(pose, part), box);
      const ground = boundsOf(this.index, ({ state }) => state === STATIC).max[1];
      if (center[1] - ground < 25 * reach && ground < center[1]) box.include([center[0], ground, center[2]]);
    }
    this.camera.frame(box, aspectOfWindow());
    this.stale = true;
  }

  tick(now, before) {
    requestAnimationFrame((next) => this.tick(next, now));
    const { source } = this;
    if (this.playing) {
      const steps = ((now - before) / 1000 / source.scene.stepSeconds) * ui.speed.value;
      // A world that cannot keep up runs slowly, and does not pile up a debt.
      this.owed = Math.min(this.owed + steps, Math.max(2, 0.25 / source.scene.stepSeconds));
    }
    const known = Math.min(Math.floor(this.owed), this.last - this.index);
    if (known > 0) {
      this.index += known;
      this.owed -= known;
      this.stale = true;
    }
    if (this.index === this.last) {
      if (source.isLive && !this.failed) this.askForSteps(now);
      else if (this.playing) this.setPlaying(false);
    }
    if (this.stale) this.draw();
  }

  async askForSteps(now) {
    const steps = Math.floor(this.owed);
    if (this.waiting || (steps === 0 && now - this.lastRequest < IDLE_MILLISECONDS)) return;
    Object.assign(this, { waiting: true, lastRequest: now, owed: this.owed - steps });
    const { selected, index } = this;
    const drag = this.drag?.target ? [this.drag.grip, this.drag.target] : null;
    try {
      const dropped = await this.source.advance({ steps, selected, drag, contacts: ui.contacts.checked });
      this.index = this.index === index ? this.last : Math.max(0, this.index - dropped);
    } catch (error) {
      this.failed = true;
      report(error);
    }
    Object.assign(this, { waiting: false, stale: true });
  }

  draw() {
    const { source, selected, renderer } = this;
    const { scene } = source;
    const frame = source.frames[this.index];
    const poses = source.posesAt(this.index);
    if (scene !== this.drawnScene) renderer.setScene((this.drawnScene = scene));
    fitCanvas();

    const pose = selected < 0 ? null : poseOf(poses, selected);
    const overlays = [
      ui.bounds.checked ? boundsOverlay(scene.parts, poses) : [],
      ui.contacts.checked ? contactsOverlay(frame.contacts, this.camera.distance / 50) : [],
      ui.joints.checked ? jointsOverlay(frame.joints) : [],
      pose?.state ? selectionOverlay(scene.parts[selected], pose) : [],
    ].flat();
    renderer.deform(frame.shapes);
    renderer.draw(this.camera, poses, { selected, showSleep: ui.sleep.checked, overlays });
    this.showStatus(frame, poses);
    this.showSelection(pose);
    this.stale = false;
  }

  showStatus({ time, step, profile }, poses) {
    const counts = STATE_NAMES.map(() => 0);
    for (let at = STATE; at < poses.length; at += POSE_WIDTH) counts[poses[at]]++;
    const tally = counts.map((count, state) => count && state && `${count.toLocaleString("en")} ${STATE_NAMES[state]}`);
    ui.counts.textContent = `Colliders: ${tally.filter(Boolean).join(", ") || "none"}`;
    ui.time.textContent = `${time.toFixed(2)} s`;
    Object.assign(ui.slider, { max: this.last, value: this.index });
    const { total, ...stages } = profile;
    ui.total.textContent = `Step ${step} took ${milliseconds(total)}`;
    fillTable(ui.stages, Object.entries(stages).map(([name, spent]) => [name.replace("_", " "), milliseconds(spent)]));
  }

  showSelection(pose) {
    ui.inspector.hidden = !pose;
    if (!pose) return;
    const listed = (numbers) => numbers.map((number) => +number.toFixed(3)).join(", ");
    ui.selection.textContent = this.source.scene.parts[this.selected].path;
    const place = pose.state ? [["position", listed(pose.position)], ["rotation", listed(pose.rotation)]] : [];
    fillTable(ui.pose, [["state", STATE_NAMES[pose.state]], ...place]);
    const sections = this.source.propertiesOf(this.selected) ?? [];
    const section = ([title, rows]) => [element("h2", title), fillTable(element("table", ""), rows)];
    ui.properties.replaceChildren(...sections.flatMap(section));
  }

  listenToControls() {
    ui.play.onclick = () => this.setPlaying(!this.playing);
    ui.back.onclick = () => this.seek(this.index - 1);
    ui.step.onclick = () => this.seek(this.index + 1);
    ui.frame.onclick = () => this.frameScene();
    ui.slider.oninput = () => this.seek(ui.slider.valueAsNumber);
    for (const event of ["resize", "change"]) addEventListener(event, () => (this.stale = true));
    listenToKeys({ " ": ui.play, ArrowLeft: ui.back, ArrowRight: ui.step, f: ui.frame });
  }

  listenToPointer() {
    const { camera } = this;
    let press = null;
    ui.view.onpointerdown = (event) => {
      ui.view.setPointerCapture(event.pointerId);
      const place = placeOf(event);
      const pans = event.button !== 0 || event.shiftKey;
      press = { start: place, place, pans, hit: pans ? null : this.renderer.pick(camera, ...place) };
      if (press.hit && !event.altKey) this.grab(press.hit);
    };
    ui.view.onpointermove = (event) => {
      if (!press) return;
      const [x, y] = placeOf(event);
      const moved = [x - press.place[0], y - press.place[1]];
      press.place = [x, y];
      press.isDrag ||= Math.hypot(x - press.start[0], y - press.start[1]) > 0.01;
      if (!this.drag) camera[press.pans ? "pan" : "orbit"](...moved);
      else if (press.isDrag) this.pullTo(camera.pointAt(x, y, this.drag.depth));
      this.stale = true;
    };
    ui.view.onpointerup = ui.view.onpointercancel = () => {
      if (press && !press.isDrag && !press.pans) this.selected = press.hit?.row ?? -1;
      press = null;
      Object.assign(this, { drag: null, stale: true, lastRequest: 0 });
    };
    listenToWheel(camera, () => (this.stale = true));
  }

  /** Only a body of a live world can be moved, and only in the present. */
  grab({ row, point }) {
    const { position, rotation, state } = poseOf(this.source.posesAt(this.index), row);
    if (!this.source.isLive || this.index !== this.last || state <= STATIC) return;
    const depth = dot(subtract(point, this.camera.eye), this.camera.axes.forward);
    this.selected = row;
    this.drag = { grip: rotate(inverse(rotation), subtract(point, position)), depth };
  }

  pullTo(target) {
    this.drag.target = target;
    if (!this.playing) this.setPlaying(true);
  }
}

async function openSource() {
  if (ui.replay.textContent) return new Replay(unpack(await inflate(ui.replay.textContent)));
  const world = new LiveWorld();
  while (!world.scene) await world.advance({ steps: 0, selected: -1, drag: null, contacts: false });
  return world;
}

openSource().then((source) => (window.app = new App(source))).catch(report);

// The page of a world.

import { Camera } from "./camera.js";
import { fitCanvas, freeRoom, listenToKeys, pixelsBetween, report, setText, ui } from "./controls.js";
import { boxOfNode, boxOfScene } from "./framing.js";
import { CLICK_PIXELS, listenToGestures } from "./gestures.js";
import { Hierarchy } from "./hierarchy.js";
import { Inspector } from "./inspector.js";
import { boundsOverlay, contactsOverlay, jointsOverlay, selectionOverlay } from "./overlays.js";
import { inflate, unpack } from "./packet.js";
import { hitsAt } from "./picking.js";
import { Player } from "./player.js";
import { STATIC } from "./poses.js";
import { Renderer } from "./renderer.js";
import { Scene } from "./scene.js";
import { JointSliders } from "./sliders.js";
import { showStatus } from "./status.js";
import { LiveTimeline, Timeline } from "./timeline.js";
import { add, inverse, rotate, subtract, times } from "./vectors.js";

// As in style.css. Such a window has room for only one of the two side panels.
const NARROW = matchMedia("(max-width: 640px)");
const LEAST_WIDTH_FOR_OBJECTS = 900;
/** How often to look again at what is under a mouse that rests. */
const HOVER_MILLISECONDS = 200;

class App {
  camera = new Camera();
  renderer = new Renderer(ui.view);
  /** Keys of objects. */
  selected = null;
  hovered = null;
  /** The place that the mouse rests on. */
  pointer = null;
  /** The key of a body, a point on its own axes, and where in the world to pull that. */
  drag = null;
  stale = true;

  constructor(timeline) {
    const onChange = () => (this.stale = true);
    const scene = new Scene(timeline);
    scene.update();
    Object.assign(this, { timeline, scene });
    this.player = new Player(timeline, {
      wishes: () => ({ drag: this.drag, sliders: this.sliders.takeWishes() }),
      onChange,
    });
    this.hierarchy = new Hierarchy(scene, {
      onChoose: ({ key }) => this.choose(key),
      onToggle: ({ key }) => this.toggleHidden(key),
      onChange,
    });
    this.inspector = new Inspector(scene, (key) => this.select(key));
    this.sliders = new JointSliders(scene, () => this.player.askSoon());
    this.listenToControls();
    listenToGestures(this.camera, {
      onMove: onChange,
      onHover: (place) => Object.assign(this, { pointer: place, pointerMoved: true }),
      onClick: (place) => this.click(place),
      onGrab: (place) => this.grab(place),
    });
    this.showObjects(innerWidth >= LEAST_WIDTH_FOR_OBJECTS);
    showStatus(scene);
    this.frame();
    requestAnimationFrame((now) => this.tick(now, now));
  }

  tick(now, before) {
    requestAnimationFrame((next) => this.tick(next, now));
    this.player.tick(now, (now - before) / 1000);
    if (this.pointerMoved || (this.stale && this.pointer && now - this.hoveredAt > HOVER_MILLISECONDS))
      this.hover(now);
    if (this.stale) this.draw();
  }

  draw() {
    const { scene, camera, renderer } = this;
    scene.update();
    if (this.drawnVersion !== scene.version) renderer.batches.fill(scene.parts);
    this.drawnVersion = scene.version;
    fitCanvas();

    const node = scene.nodes.get(this.selected);
    const selected = node ? scene.shownParts.filter((part) => scene.contains(node, part.node)) : [];
    const hovered = this.hovered ? scene.parts.filter((part) => part.node.key === this.hovered) : [];
    const overlays = [
      ui.bounds.checked ? boundsOverlay(scene) : [],
      ui.joints.checked ? jointsOverlay(scene) : [],
      ui.contacts.checked ? contactsOverlay(scene.thing("contacts")?.points ?? [], camera.distance / 50) : [],
      node ? selectionOverlay(scene, node, selected, camera.distance / 20) : [],
    ].flat();
    renderer.draw(camera, scene.poses, { hovered, selected, showSleep: ui.sleep.checked, overlays });
    this.showPanels();
    this.stale = false;
  }

  showPanels() {
    const node = this.scene.nodes.get(this.selected);
    showStatus(this.scene);
    this.hierarchy.show(this.selected);
    ui.inspector.hidden = !node || !this.inspects;
    if (ui.inspector.hidden) return;
    this.inspector.show(node);
    this.sliders.show(node, this.player.isInThePresent);
  }

  showObjects(shown) {
    ui.objects.hidden = !shown;
    ui.list.ariaPressed = shown;
    if (shown && NARROW.matches) this.inspects = false;
    this.stale = true;
  }

  select(key) {
    this.scene.update();
    Object.assign(this, { selected: key, inspects: true, stale: true });
    if (!this.scene.nodes.has(key)) return;
    this.hierarchy.reveal(this.scene.nodes.get(key));
    if (NARROW.matches) this.showObjects(false);
  }

  choose(key) {
    this.select(key);
    this.frame();
  }

  /** Looks at the selection, or else at everything. */
  frame() {
    const { scene } = this;
    scene.update();
    this.showPanels();
    const node = scene.nodes.get(this.selected);
    this.camera.frame(node ? boxOfNode(scene, node) : boxOfScene(scene), freeRoom());
    this.stale = true;
  }

  /** Changes what the scene shows. */
  filter(changes) {
    Object.assign(this.scene, changes).invalidate();
    this.stale = true;
  }

  toggleHidden(key) {
    const hidden = new Set(this.scene.hidden);
    if (key && !hidden.delete(key)) hidden.add(key);
    this.filter({ hidden });
  }

  hitsAt(place) {
    this.scene.update();
    return hitsAt(this.scene, this.camera, place);
  }

  hover(now) {
    const { pointer } = this;
    const node = pointer && this.hitsAt(pointer)[0]?.part.node;
    this.stale ||= (node?.key ?? null) !== this.hovered;
    Object.assign(this, { hovered: node?.key ?? null, hoveredAt: now, pointerMoved: false });
    ui.tooltip.hidden = !node;
    if (!node) return;
    setText(ui.tooltip, node.name);
    const [x, y] = [(innerWidth + pointer[0] * innerHeight) / 2, ((1 - pointer[1]) * innerHeight) / 2];
    ui.tooltip.style.translate = `${Math.min(x + 12, innerWidth - ui.tooltip.offsetWidth - 4)}px ${y + 16}px`;
  }

  /** Selects what is in front. Another click in the same place selects what is behind that. */
  click(place) {
    const keys = this.hitsAt(place).map(({ part }) => part.node.key);
    const isAgain = this.clicked && pixelsBetween(place, this.clicked) < 2 * CLICK_PIXELS;
    this.clicked = place;
    this.select(keys[isAgain && this.inspects ? (keys.indexOf(this.selected) + 1) % keys.length : 0] ?? null);
  }

  /** The body at a place, through any static triggers. */
  grab(place) {
    const { scene, camera, player } = this;
    if (!player.isInThePresent) return null;
    const hit = this.hitsAt(place).find(
      ({ part }) => part.style === "solid" || scene.stateOf(part) !== STATIC,
    );
    if (!hit || scene.stateOf(hit.part) === STATIC) return null;
    const { part, point, depth } = hit;
    const isSoft = part.role === "soft";
    const { position, rotation } = isSoft ? scene.poseOf(part) : this.timeline.motionOf(part.node.body);
    const grip = rotate(inverse(rotation), subtract(point, position));
    const pull = (to) => {
      if (!this.drag) Object.assign(this, { selected: part.node.key, stale: true });
      if (!this.drag && !player.playing) player.setPlaying(true);
      this.drag = [
        isSoft ? part.key : part.node.body.bodyKey,
        grip,
        add(camera.eye, times(camera.rayAt(to), depth)),
      ];
    };
    const release = () => {
      this.drag = null;
      player.askSoon();
    };
    return { pull, release };
  }

  listenToControls() {
    const { scene } = this;
    ui.frame.onclick = ui.focus.onclick = () => this.frame();
    ui.list.onclick = () => this.showObjects(ui.objects.hidden);
    ui.close.onclick = () => Object.assign(this, { inspects: false, stale: true });
    ui.hide.onclick = () => this.toggleHidden(this.selected);
    ui.isolate.onclick = () =>
      this.filter({ isolated: scene.isolated === this.selected ? null : this.selected });
    ui.all.onclick = () => this.filter({ hidden: new Set(), isolated: null });
    ui.meshes.onchange = ui.colliders.onchange = () =>
      this.filter({ showsMeshes: ui.meshes.checked, showsColliders: ui.colliders.checked });
    addEventListener("change", () => (this.stale = true));
    addEventListener("resize", () => {
      if (NARROW.matches) this.showObjects(false);
      this.camera.follow(freeRoom());
      this.stale = true;
    });
    const press = (button) => () => button.click();
    listenToKeys({
      " ": press(ui.play),
      ArrowLeft: press(ui.back),
      ArrowRight: press(ui.step),
      f: press(ui.frame),
      h: press(ui.hide),
      i: press(ui.isolate),
      "/": () => {
        this.showObjects(true);
        ui.search.select();
      },
      Escape: () => {
        document.activeElement.blur();
        this.select(null);
      },
    });
  }
}

async function openTimeline() {
  if (ui.replay.textContent) return new Timeline(unpack(await inflate(ui.replay.textContent)));
  const timeline = new LiveTimeline();
  while (!timeline.frame) await timeline.advance({ steps: 0 });
  return timeline;
}

openTimeline()
  .then((timeline) => (window.app = new App(timeline)))
  .catch(report);

// The list of objects. Only the rows in view exist, so a level of any size scrolls and searches quickly.

import { element, setText, ui } from "./controls.js";
import { ABSENT } from "./poses.js";
import { PALETTE } from "./scene.js";

/** A world of no more objects starts unfolded. */
const FEW_OBJECTS = 40;
const MOST_INDENTS = 10;

export class Hierarchy {
  /** The keys of those that are folded the other way than they start. */
  toggled = new Set();
  listed = [];
  /** Until something is chosen, the keys start from the best match and not from the selection. */
  isNewSearch = false;

  /** `onChoose` and `onToggle` take a node, and `onChange` asks to be shown again. */
  constructor(scene, { onChoose, onToggle, onChange }) {
    Object.assign(this, { scene, startsOpen: scene.order.length <= FEW_OBJECTS });
    ui.tree.onscroll = () => this.show(this.selected);
    ui.search.oninput = () => {
      ui.tree.scrollTop = 0;
      Object.assign(this, { version: null, isNewSearch: true });
      this.show(this.selected);
    };
    ui.search.onkeydown = ui.tree.onkeydown = (event) => {
      const move = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
      if (move === undefined || !this.listed.length) return;
      event.preventDefault();
      const at = this.isNewSearch ? -1 : this.listed.findIndex(({ key }) => key === this.selected);
      // So that the page's keys work again.
      if (event.key === "Enter") ui.tree.focus();
      onChoose(this.listed[at < 0 ? 0 : at + move] ?? this.listed[at]);
    };
    ui.rows.onclick = ({ target }) => {
      const node = target.closest(".row")?.node;
      if (!node) return;
      if (target.matches(".eye")) onToggle(node);
      else if (target.matches(".fold")) this.setOpen(node, !this.isOpen(node));
      else onChoose(node);
      onChange();
    };
  }

  isOpen({ key }) {
    return this.toggled.has(key) !== this.startsOpen;
  }

  setOpen({ key }, open) {
    this.toggled[open === this.startsOpen ? "delete" : "add"](key);
    this.version = null;
  }

  /** Unfolds and scrolls until it is in view. */
  reveal(node) {
    this.isNewSearch = false;
    for (let above = node.parent; above; above = above.parent) this.setOpen(above, true);
    this.list();
    const [at, { scrollTop, clientHeight }] = [this.listed.indexOf(node), ui.tree];
    const top = at * this.rowHeight;
    if (at >= 0 && (top < scrollTop || top + this.rowHeight > scrollTop + clientHeight))
      ui.tree.scrollTop = top - clientHeight / 2;
  }

  get rowHeight() {
    return parseFloat(getComputedStyle(ui.tree).lineHeight);
  }

  list() {
    const { order, version } = this.scene;
    if (version === this.version) return;
    const words = ui.search.value.toLowerCase().split(" ").filter(Boolean);
    Object.assign(this, { version, listed: [], isSearching: words.length > 0 });
    if (this.isSearching) {
      this.listed = matching(order, words);
    } else {
      for (let at = 0; at < order.length; at = this.isOpen(order[at]) ? at + 1 : order[at].end)
        this.listed.push(order[at]);
    }
    ui.rows.style.height = `${this.listed.length * this.rowHeight}px`;
    ui.unmatched.hidden = !this.isSearching || this.listed.length > 0;
  }

  show(selected) {
    this.selected = selected;
    if (ui.objects.hidden) return;
    this.list();
    const { rowHeight } = this;
    const first = Math.floor(ui.tree.scrollTop / rowHeight);
    const inView = this.listed.slice(first, first + Math.ceil(innerHeight / rowHeight) + 1);
    // Rows are used again, so that one is still there when a click on it ends.
    const rows = ui.rows.children;
    while (rows.length > inView.length) ui.rows.lastChild.remove();
    while (rows.length < inView.length) ui.rows.append(emptyRow());
    for (const [i, node] of inView.entries()) this.fill(rows[i], node, (first + i) * rowHeight);
  }

  fill(row, node, top) {
    const { scene, isSearching } = this;
    const [fold, mark, name, place, eye] = row.children;
    const body = scene.thing(node.bodyKey);
    const folds = node.children.length > 0 && !isSearching;
    row.node = node;
    row.style.top = `${top}px`;
    row.style.paddingLeft = `${isSearching ? 0 : 11 * Math.min(node.depth, MOST_INDENTS)}px`;
    row.ariaLevel = node.depth + 1;
    row.ariaSelected = node.key === this.selected;
    row.ariaExpanded = folds ? this.isOpen(node) : null;
    row.classList.toggle("faint", !node.isShown || scene.timeline.motionOf(node).state === ABSENT);
    fold.disabled = !folds;
    const role = node.components.find(({ thing }) => thing.shape)?.thing.shape[0] ?? "";
    mark.className = `mark ${body ? "body" : role}`;
    mark.style.background = body
      ? `rgb(${PALETTE[body.color % PALETTE.length].map((value) => 255 * value)})`
      : "";
    setText(name, node.name);
    name.title = node.name;
    setText(place, isSearching && node.parent ? node.parent.name : "");
    eye.ariaPressed = scene.hidden.has(node.key);
  }
}

/** Those with each word in their name or in the class of a component. The best names come first. */
function matching(nodes, words) {
  const [named, partlyNamed, others] = [[], [], []];
  const whole = words.join(" ");
  const hasAll = (text) => words.every((word) => text.includes(word));
  for (const node of nodes) {
    const name = node.name.toLowerCase();
    const classes = node.components.map(({ kind, thing }) =>
      thing.shape?.[0] === "trigger" ? `${kind} trigger` : kind,
    );
    if (name === whole) named.push(node);
    else if (hasAll(name)) partlyNamed.push(node);
    else if (hasAll(`${name} ${classes.join(" ").toLowerCase()}`)) others.push(node);
  }
  return [...named, ...partlyNamed, ...others];
}

function emptyRow() {
  return element(
    "div",
    { className: "row", role: "treeitem" },
    element("button", { className: "icon fold", ariaLabel: "Fold or unfold", tabIndex: -1 }),
    element("span"),
    element("span", { className: "name" }),
    element("span", { className: "place" }),
    element("button", { className: "icon eye", title: "Hide or show", tabIndex: -1 }),
  );
}

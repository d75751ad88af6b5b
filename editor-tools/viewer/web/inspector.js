// The properties of the selected object, as _properties.py gives them.

import { element, setText, ui } from "./controls.js";
import { STATE_NAMES } from "./poses.js";
import { eulerAngles } from "./vectors.js";

const labelOf = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

function numberText(value) {
  if (typeof value !== "number") return value;
  const size = Math.abs(value);
  if (size >= 1e7) return value.toExponential(2).replace(/\.?0*e\+/, "e");
  return String(size >= 1000 ? Math.round(value) : +value.toPrecision(4));
}

/** Rounding noise beside the largest number is left out. */
function vectorText(numbers) {
  const noise = 1e-5 * Math.max(...numbers.map((each) => Math.abs(each) || 0));
  return numbers.map((each) => numberText(Math.abs(each) < noise ? 0 : each)).join(", ");
}

const motionText = (numbers) => numbers.map((each) => +each.toFixed(3)).join(", ");
const rotationText = (rotation) =>
  eulerAngles(rotation)
    .map((degrees) => `${+degrees.toFixed(1)}°`)
    .join(", ");

export class Inspector {
  /** The classes whose sections the user has folded. */
  folded = new Set();

  /** `onChoose` takes the key of an object that the user has followed a link to. */
  constructor(scene, onChoose) {
    Object.assign(this, { scene, onChoose });
  }

  show(node) {
    const { scene } = this;
    setText(ui.selection, node.name);
    setText(ui.path, node.parent ? scene.pathOf(node.parent) : "");
    setText(ui.hide, scene.hidden.has(node.key) ? "Show" : "Hide");
    ui.isolate.ariaPressed = scene.isolated === node.key;

    const sections = [
      this.objectSection(node),
      ...node.components.map(({ key }) => this.componentSection(key, node)),
    ];
    // A compound's collider is moved by a body above it.
    if (node.body && node.body !== node) {
      const movers = node.body.components.filter(
        ({ key, kind }) => key === node.body.bodyKey || kind.endsWith("Joint"),
      );
      sections.push(...movers.map(({ key }) => this.componentSection(key, node)));
    }
    const layout = JSON.stringify(
      sections.map(({ title, rows }) => [title, rows.map(({ label, link }) => [label, link])]),
    );
    if (layout !== this.layout) this.build(sections, layout);
    for (const [i, { text }] of sections.flatMap(({ rows }) => rows).entries()) setText(this.cells[i], text);
  }

  /** Only when the rows change, so that the panel can be used while the world plays. */
  build(sections, layout) {
    Object.assign(this, { layout, cells: [] });
    const rowOf = ({ label, link, help = "", isField }) => {
      const cell = link
        ? element("button", { className: "link", onclick: () => this.onChoose(link) })
        : element("span");
      this.cells.push(cell);
      return element(
        "tr",
        { title: help, className: isField ? "field" : "" },
        element("td", {}, label),
        element("td", {}, cell),
      );
    };
    ui.properties.replaceChildren(
      ...sections.map(({ kind, title, rows }) => {
        const ontoggle = ({ target }) => this.folded[target.open ? "delete" : "add"](kind);
        const table = element("table", {}, ...rows.map(rowOf));
        return element(
          "details",
          { open: !this.folded.has(kind), ontoggle },
          element("summary", {}, title),
          table,
        );
      }),
    );
  }

  objectSection(node) {
    const { position, rotation, state } = this.scene.timeline.motionOf(node);
    const { tag, layer, stretch } = node.thing;
    const rows = [
      { label: "State", text: STATE_NAMES[state] },
      { label: "Position", text: motionText(position), help: "In the world, in metres." },
      { label: "Rotation", text: rotationText(rotation), help: "In the world, about Z, then X, then Y." },
      { label: "Scale", text: vectorText([stretch[0], stretch[4], stretch[8]]), help: "In the world." },
      { label: "Layer", text: String(layer) },
      { label: "Tag", text: tag },
    ];
    if (node.body && node.body !== node)
      rows.push({ label: "Body", text: node.body.name, link: node.body.key });
    return { kind: "GameObject", title: "Object", rows };
  }

  componentSection(key, selected) {
    const {
      scene,
      scene: { timeline },
    } = this;
    const [component, node] = [scene.thing(key), scene.nodeOfComponent(key)];
    const { kind } = component;
    const { help } = scene.thing(kind);
    const rows = Object.entries(timeline.valuesOf(component)).flatMap(([name, value]) =>
      this.rowsOf(name, value, help[name]),
    );
    if (key === node.bodyKey) {
      const { linear, angular } = timeline.motionOf(node);
      rows.unshift(
        { label: "Linear velocity", text: motionText(linear), help: "Of the centre of mass, in m/s." },
        { label: "Angular velocity", text: motionText(angular), help: "On world axes, in rad/s." },
      );
    }
    return { kind, title: node === selected ? kind : `${kind} of ${node.name}`, rows };
  }

  /** A struct or a material has a row for each of its fields. */
  rowsOf(name, value, help) {
    const row = { label: labelOf(name), help };
    const fields =
      value?.fields ?? (value?.key?.startsWith("material") ? this.scene.thing(value.key)?.values : null);
    if (fields) {
      const fieldRows = Object.entries(fields).flatMap((field) => this.rowsOf(...field));
      return [{ ...row, text: "" }, ...fieldRows.map((each) => ({ ...each, isField: true }))];
    }
    const node = value?.key && this.scene.nodeOfComponent(value.key);
    if (node) return [{ ...row, text: node.name, link: node.key }];
    if (value === null || value.key) return [{ ...row, text: "none" }];
    if (Array.isArray(value))
      return [{ ...row, text: value.length === 4 ? rotationText(value) : vectorText(value) }];
    if (typeof value === "boolean") return [{ ...row, text: value ? "yes" : "no" }];
    return [{ ...row, text: numberText(value) }];
  }
}

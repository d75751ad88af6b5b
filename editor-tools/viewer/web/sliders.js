// A slider for each freedom of the articulation that the selected object belongs to.

import { element, setText, ui } from "./controls.js";

export class JointSliders {
  /** What the user has set and the server has not been told, by link and freedom. */
  wishes = new Map();
  /** The input that is being dragged, which must not follow the joint meanwhile. */
  held = null;

  constructor(scene, onChange) {
    Object.assign(this, { scene, onChange });
    ui.freedoms.onpointerdown = ({ target }) => (this.held = target);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (this.held = null));
  }

  takeWishes() {
    const wishes = [...this.wishes.values()];
    this.wishes.clear();
    return wishes;
  }

  /** They only show the joints unless `canMove`. */
  show(node, canMove) {
    const freedoms = this.freedomsAround(node);
    ui.articulation.hidden = freedoms.length === 0;
    const layout = JSON.stringify(freedoms.map(({ key, label, low, high }) => [key, label, low, high]));
    if (layout !== this.layout)
      ui.freedoms.replaceChildren(...freedoms.map((freedom) => this.sliderFor(freedom)));
    this.layout = layout;
    freedoms.forEach(({ link, value, slides }, i) => {
      const row = ui.freedoms.children[i];
      const [, input, output] = row.children;
      row.classList.toggle("own", link === node.body);
      input.disabled = !canMove;
      if (input !== this.held) input.value = value;
      setText(output, slides ? `${+value.toFixed(3)} m` : `${+value.toFixed(1)}°`);
    });
  }

  freedomsAround({ body }) {
    const { scene } = this;
    if (!body || !scene.isLink(body)) return [];
    let root = body;
    while (scene.parentLinkOf(root)) root = scene.parentLinkOf(root);
    return scene
      .subtreeOf(root)
      .filter((node) => node !== root && scene.isLink(node))
      .flatMap((link) => {
        const component = scene.thing(link.bodyKey);
        const position = scene.timeline.valueOf(component, "joint_position");
        return component.freedoms.map(({ axis, slides, low, high }, number, all) => ({
          link,
          key: link.bodyKey,
          number,
          slides,
          low,
          high,
          label: all.length > 1 ? `${link.name} ${axis}` : link.name,
          value: position[number] * (slides ? 1 : 180 / Math.PI),
        }));
      });
  }

  sliderFor({ key, number, label, low, high }) {
    const oninput = ({ target }) => {
      this.wishes.set(`${key} ${number}`, [key, number, target.valueAsNumber]);
      this.onChange();
    };
    const input = element("input", { type: "range", min: low, max: high, step: "any", oninput });
    return element("label", { title: label }, element("span", {}, label), input, element("output"));
  }
}

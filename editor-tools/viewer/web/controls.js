// What both pages do with their controls. Text from the world only ever becomes a text node or a title.

export const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map((each) => [each.id, each]));

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so that it can be selected while the world plays. */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export function fillTable(table, rows) {
  table.replaceChildren(
    ...rows.map((cells) => element("tr", {}, ...cells.map((text) => element("td", {}, text)))),
  );
}

export function report(error) {
  ui.complaint.textContent = error.message;
  ui.message.hidden = false;
}
ui.dismiss.onclick = () => (ui.message.hidden = true);

export const milliseconds = (seconds) => `${(1000 * seconds).toFixed(3)} ms`;
export const startsPlaying = () => !matchMedia("(prefers-reduced-motion)").matches;
/** In half heights from the middle of the window. */
export const placeOf = ({ clientX, clientY }) => [
  (2 * clientX - innerWidth) / innerHeight,
  1 - (2 * clientY) / innerHeight,
];
export const pixelsBetween = (a, b) => (Math.hypot(a[0] - b[0], a[1] - b[1]) * innerHeight) / 2;

export function fitCanvas() {
  const [width, height] = [innerWidth, innerHeight].map((size) => Math.round(size * devicePixelRatio) || 1);
  if (ui.view.width !== width || ui.view.height !== height) Object.assign(ui.view, { width, height });
}

/** The largest part of the window that no panel covers, as a `center` and a `half` size in half heights. */
export function freeRoom() {
  const area = ({ left, top, right, bottom }) => Math.max(right - left, 0) * Math.max(bottom - top, 0);
  let rooms = [{ left: 0, top: 0, right: innerWidth || 1, bottom: innerHeight || 1 }];
  for (const panel of document.querySelectorAll(".panel:not([hidden], #message)")) {
    const { left, top, right, bottom } = panel.getBoundingClientRect();
    const beside = rooms
      .flatMap((room) => [
        { ...room, left: Math.max(room.left, right) },
        { ...room, right: Math.min(room.right, left) },
        { ...room, top: Math.max(room.top, bottom) },
        { ...room, bottom: Math.min(room.bottom, top) },
      ])
      .filter((room) => area(room) > 0);
    if (beside.length > 0) rooms = beside;
  }
  const { left, top, right, bottom } = rooms.reduce((best, room) => (area(room) > area(best) ? room : best));
  const height = innerHeight || 1;
  return {
    center: [(left + right - innerWidth) / height, 1 - (top + bottom) / height],
    half: [(right - left) / height, (bottom - top) / height],
  };
}

/** Whatever has the focus, Space does the same, but for the space between two words of a search. */
export function listenToKeys(actions) {
  const actionFor = ({ key, target, ctrlKey, metaKey, altKey }) => {
    const isTyped = target.type === "search" && (key === " " ? target.value !== "" : key !== "Escape");
    const movesAJoint = target.type === "range" && target !== ui.slider && key.startsWith("Arrow");
    return ctrlKey || metaKey || altKey || isTyped || movesAJoint
      ? null
      : actions[key.length === 1 ? key.toLowerCase() : key];
  };
  addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || event.key !== " ") action();
  });
  // Some browsers press the focused button when Space comes up.
  addEventListener("keyup", (event) => event.key === " " && actionFor(event) && event.preventDefault());
}

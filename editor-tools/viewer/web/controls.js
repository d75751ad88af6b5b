// What both pages do with their controls. Text from the world is only ever assigned to textContent.

const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map((element) => [element.id, element]));
ui.view.oncontextmenu = (event) => event.preventDefault();

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function fillTable(table, rows) {
  table.replaceChildren();
  for (const cells of rows) table.insertRow().append(...cells.map((text) => element("td", text)));
  return table;
}

function report(error) {
  Object.assign(ui.message, { textContent: error.message, hidden: false });
}

const milliseconds = (seconds) => `${(1000 * seconds).toFixed(3)} ms`;
const startsPlaying = () => !matchMedia("(prefers-reduced-motion)").matches;
const aspectOfWindow = () => (innerWidth || 1) / (innerHeight || 1);
/** In half heights from the middle of the window. */
const placeOf = ({ clientX, clientY }) => [(2 * clientX - innerWidth) / innerHeight, 1 - (2 * clientY) / innerHeight];

function fitCanvas() {
  const [width, height] = [innerWidth, innerHeight].map((size) => Math.round(size * devicePixelRatio) || 1);
  if (ui.view.width !== width || ui.view.height !== height) Object.assign(ui.view, { width, height });
}

function listenToKeys(buttonsByKey) {
  addEventListener("keydown", (event) => {
    const button = buttonsByKey[event.key];
    if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && event.target.matches("input[type=checkbox], select, summary, button")) return;
    event.preventDefault();
    button.click();
  });
}

function listenToWheel(camera, onZoom) {
  ui.view.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(Math.exp(event.deltaY * (event.deltaMode ? 0.04 : 0.0012)));
    onZoom();
  }, { passive: false });
}

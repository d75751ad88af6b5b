// The figures of the frame that is shown.

import { fillTable, milliseconds, setText, ui } from "./controls.js";
import { ABSENT, STATE_NAMES } from "./poses.js";

export function showStatus(scene) {
  const {
    frame: {
      time,
      step,
      profile: { total, ...stages },
    },
    index,
    last,
  } = scene.timeline;
  const counts = STATE_NAMES.map(() => 0);
  for (const part of scene.parts) {
    if (part.role !== "look") counts[scene.stateOf(part)]++;
  }
  const tally = counts.flatMap((count, state) =>
    count && state !== ABSENT ? `${count.toLocaleString("en")}\u00a0${STATE_NAMES[state]}` : [],
  );
  setText(ui.counts, `Colliders: ${tally.join(", ") || "none"}`);
  setText(ui.time, `${time.toFixed(2)} s`);
  Object.assign(ui.slider, { max: last, value: index });
  setText(ui.total, `Step ${step} took ${milliseconds(total)}`);
  fillTable(
    ui.stages,
    Object.entries(stages).map(([name, spent]) => [name.replace("_", " "), milliseconds(spent)]),
  );

  const isolated = scene.nodes.get(scene.isolated);
  const hidden = [...scene.hidden].filter((key) => scene.nodes.has(key)).length;
  ui.filtered.hidden = !isolated && !hidden;
  setText(ui.filter, isolated ? `Only ${isolated.name}` : `${hidden} hidden`);
}

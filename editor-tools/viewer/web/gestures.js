// Turns the mouse and fingers on the canvas into moves of the camera, and into clicks, hovers and drags.

import { pixelsBetween, placeOf, ui } from "./controls.js";

/** A press that moves farther is no click. */
export const CLICK_PIXELS = 4;

/**
 * `onMove` is told when the camera has moved. The rest are optional and take a place: `onHover` (null on
 * leaving), `onClick`, and `onGrab`, which may return what to `pull` to other places and then `release`.
 */
export function listenToGestures(camera, { onMove, onHover, onClick, onGrab }) {
  const places = new Map();
  let press = null;
  const letGo = () => press?.grip?.release();
  const span = () => pixelsBetween(...places.values()) + 1;

  ui.view.onpointerdown = (event) => {
    ui.view.setPointerCapture(event.pointerId);
    const start = placeOf(event);
    places.set(event.pointerId, start);
    letGo();
    const pans = event.button !== 0 || event.shiftKey || places.size > 1;
    press = { start, pans, isClick: !pans, grip: pans || event.altKey ? null : onGrab?.(start) };
  };
  const follow = (id, place) => {
    const moved = place.map((value, axis) => (value - places.get(id)[axis]) / places.size);
    const spanBefore = places.size > 1 && span();
    places.set(id, place);
    press.isClick &&= pixelsBetween(place, press.start) < CLICK_PIXELS;
    if (press.isClick) return;
    onHover?.(null);
    if (press.grip) {
      press.grip.pull(place);
      return;
    }
    if (spanBefore) camera.zoom(spanBefore / span());
    camera[press.pans ? "pan" : "orbit"](moved);
    onMove();
  };
  ui.view.onpointermove = (event) => {
    if (places.has(event.pointerId)) follow(event.pointerId, placeOf(event));
    else if (event.pointerType !== "touch") onHover?.(placeOf(event));
  };
  ui.view.onpointerup = ui.view.onpointercancel = (event) => {
    if (!places.delete(event.pointerId) || places.size > 0) return;
    letGo();
    if (press.isClick && event.type === "pointerup") onClick?.(press.start);
    press = null;
  };
  ui.view.onpointerleave = () => onHover?.(null);
  ui.view.oncontextmenu = (event) => event.preventDefault();
  ui.view.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.zoom(Math.exp(event.deltaY * (event.deltaMode ? 0.04 : 0.0012)));
      onMove();
    },
    { passive: false },
  );
}

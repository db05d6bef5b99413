// A control that has just appeared under a finger takes no tap. It was meant for what was there.

import { el } from "./dom.js";
import { redraw } from "./ui.js";

const SHIELD_MILLISECONDS = 500;

/** @type {{control: Element, x: number, y: number, area: DOMRect} | null} */
let touched = null;
/** @type {DOMRect | null} */
let shielded = null;
let timer = 0;

/** The keyboard counts as one control, since a finger roams over it. @param {PointerEvent} event */
export function noteTouch({ target, clientX, clientY }) {
  const element = /** @type {Element} */ (target);
  const control = element.closest(".keys") ?? element.closest("button, a, label");
  touched = control && { control, x: clientX, y: clientY, area: control.getBoundingClientRect() };
}

/** Call this after drawing. It says whether a shield has gone up, which must be drawn too. */
export function raiseShieldIfNeeded() {
  if (!touched || touched.control.contains(document.elementFromPoint(touched.x, touched.y))) {
    return false;
  }
  shielded = touched.area;
  touched = null;
  keepShieldUp();
  return true;
}

/** It lies over the place that was touched, until the tapping there has paused. */
export function shield() {
  if (!shielded) return null;
  return el("div.shield", {
    "--left": `${shielded.left}px`,
    "--top": `${shielded.top}px`,
    "--width": `${shielded.width}px`,
    "--height": `${shielded.height}px`,
    onpointerdown: keepShieldUp,
  });
}

function keepShieldUp() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    shielded = null;
    redraw();
  }, SHIELD_MILLISECONDS);
}

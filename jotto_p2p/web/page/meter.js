// How close a player is to the word, in five steps.

import { el } from "./dom.js";

const STEPS = [1, 2, 3, 4, 5];

/** @param {number} step @param {string} label For a screen reader. */
export function meter(step, label) {
  const bars = STEPS.map((each) => el(`i.${each <= step ? "on" : ""}`, { "--at": each }));
  return el(`span.closeness.step${step}`, { role: "img", "aria-label": label }, bars);
}

// The frame around every screen, and the screen that is only a few words.

import { el, paragraphs } from "./dom.js";
import { logo } from "./tiles.js";

/** @param {string} name @param {Child[]} header @param {Child[]} main */
export function frame(name, header, main) {
  return el(`div.frame.${name}`, {}, el("header", {}, logo(), header), el("main", {}, main));
}

/** @param {string[]} lines The first is the heading. @param {Child[]} controls */
export function notice([heading, ...lines], ...controls) {
  const words = el("div", { role: "status" }, el("h2", {}, heading), paragraphs(lines, "p.quiet"));
  return frame("notice", [], [el("section.middle", {}, words, controls)]);
}

/** @param {string} title */
export function setTitle(title) {
  const whole = title ? `${title} · Jotto` : "Jotto";
  if (document.title !== whole) document.title = whole;
}

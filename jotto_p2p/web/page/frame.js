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

/** @param {State | null} state @param {Trouble | null} trouble */
export function pauseBanner(state, trouble) {
  return state?.paused && !trouble && el("aside.paused", { role: "alert" }, state.paused);
}

let titleSet = "";

/** A translator may have changed it since. @param {string} title */
export function setTitle(title) {
  if (title !== titleSet) document.title = title ? `${title} · Jotto` : "Jotto";
  titleSet = title;
}

// Words as tiles. They are hidden from screen readers, which are given a sentence instead.

import { el } from "./dom.js";
import { onLift } from "./touch.js";

/**
 * @param {string} letters As they are shown.
 * @param {(at: number) => string} styleAt
 * @param {(at: number) => void} [onTap]
 */
export function tiles(letters, styleAt, onTap) {
  const made = [...letters].map((letter, at) =>
    el(`span.tile.${styleAt(at)}`, { "--at": at, ...(onTap && onLift(() => onTap(at))) }, letter),
  );
  return el("span.word", { "aria-hidden": "true", translate: "no" }, made);
}

/** @param {Score | null} said @param {boolean | null} right Known once the word is open. */
export function countTile(said, right = null) {
  if (!said) return null;
  const check = right === null ? "" : right ? "right" : "wrong";
  const shown = said.solved ? "★" : `${said.count}`;
  return el(`b.count.${check}`, { "aria-hidden": "true", translate: "no" }, shown);
}

/** For screen readers alone. @param {string} text */
export function spoken(text) {
  return el("span.unseen", {}, text);
}

export function logo() {
  const styles = ["blue", "circled", "theirs", "found", "blue"];
  return el(
    "h1.logo",
    { "aria-label": "Jotto" },
    tiles("JOTTO", (at) => styles[at]),
  );
}

// The review: for each player, a chart of how many words each guess left.

import { el, paragraphs } from "./dom.js";
import { capitals, terms } from "./terms.js";
import { link } from "./ui.js";

/** @param {Game} game */
export function review({ review: shown }) {
  if (!shown) return [!link.trouble && el("p", {}, terms.text.thinking)];
  const players = shown.players.flatMap(({ heading, rows, lines }) => [
    el("h3", {}, heading),
    chart(shown.columns, rows),
    ...paragraphs(lines),
  ]);
  return [...players, el("p.quiet", {}, shown.note)];
}

/** @param {string[]} columns @param {ReviewRow[]} rows */
function chart(columns, rows) {
  const headings = columns.map((name) => el("th", { scope: "col" }, name));
  return el(
    "table.chart",
    {},
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, rows.map(row)),
  );
}

/** @param {ReviewRow} shown @param {number} at */
function row({ guess, said, left, bar, skill, luck, better }, at) {
  const word = el("b", { translate: "no" }, capitals(guess));
  return el(
    "tr",
    {},
    el("td", {}, el("small", {}, `${at + 1} `), word, ` ${said}`),
    el("td", {}, el("span.meter", { "--filled": `${bar}%` }), left),
    el("td", {}, `${skill ?? ""}`),
    el("td", {}, luck),
    el("td", { translate: "no" }, capitals(better)),
  );
}

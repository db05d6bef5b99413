// The lists that a room's lobby and its wall both show.

import { el } from "./dom.js";
import { terms } from "./terms.js";

/** @param {string} title @param {Child[]} content */
export function section(title, content) {
  return el("section.list", {}, el("h2", {}, title), content);
}

/** @param {Room} room @param {string} [me] */
export function standings({ standings: rows, columns }, me) {
  const { text } = terms;
  if (!rows.length) return section(text.standings, [el("p.quiet", {}, text.noResults)]);
  const headings = [text.rank, text.name, ...columns].map((name) =>
    el("th", { scope: "col" }, name),
  );
  const lines = rows.map(({ rank, name, figures }) =>
    row([`${rank}`, name, ...figures.map(String)], name === me),
  );
  const head = el("thead", {}, el("tr", {}, headings));
  return section(text.standings, [el("table.standings", {}, head, el("tbody", {}, lines))]);
}

/** @param {Room["solves"]} found */
export function solves(found) {
  const lines = found.map(({ rank, name, effort }) => row([`${rank}`, name, effort], false));
  return section(terms.text.solves, [el("table", {}, el("tbody", {}, lines))]);
}

/** @param {string[]} cells @param {boolean} isMine */
function row([rank, name, ...rest], isMine) {
  return el(
    `tr.${isMine ? "mine" : ""}`,
    {},
    el("td", {}, rank),
    el("td.name", { translate: "no" }, name),
    rest.map((cell) => el("td", {}, cell)),
  );
}

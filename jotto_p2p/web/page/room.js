// A room's lists and winners.

import { el } from "./dom.js";
import { terms } from "./terms.js";

const WINNERS_NAMED = 4;

/** @param {string} title @param {Child[]} content */
export function section(title, content) {
  return el("section.list", {}, el("h2", {}, title), content);
}

/** @param {Room} room @param {string} me */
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

/** @param {Room} room @param {string} me */
export function solves({ solves: found, solvesHeading }, me) {
  const lines = found.map(({ rank, name, effort }) => row([`${rank}`, name, effort], name === me));
  return section(solvesHeading, [el("table.solves", {}, el("tbody", {}, lines))]);
}

/** @param {Winners} winners */
export function winnersCard({ title, names }) {
  const shown = names.slice(0, WINNERS_NAMED).map((name) => el("bdi", { translate: "no" }, name));
  const more = names.length > WINNERS_NAMED && el("small", {}, `+${names.length - WINNERS_NAMED}`);
  return el(
    "section.winners",
    {},
    el("h2", {}, title),
    el("p", { "--names": shown.length }, shown, more),
  );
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

// The two columns and the result, which players and watchers see alike.

import { $, el, paragraphs, show, showEach } from "./dom.js";

export const FEWEST_ROWS = 8;

/** A word as tiles. @param {Tiles} word */
export function tiles({ letters, looks, marks }) {
  const made = [...letters].map((letter, at) => {
    const onTap = marks ? { "data-do": "mark", "data-value": marks[at] } : undefined;
    const tile = el(`span.tile.${looks[at] ?? looks[0]}`, onTap, letter);
    tile.style.setProperty("--at", `${at}`);
    return tile;
  });
  return el("span.word", { "aria-hidden": "true" }, ...made);
}

/** @param {Row} row */
function drawRow(row) {
  const count = el(`b.count.right-${row.right}`, { "aria-hidden": "true" }, row.count ?? "");
  const parts = [tiles(row), row.count ? count : "", el("span.spoken", {}, row.spoken ?? "")];
  return el(`li.${row.kind ?? "turn"}`, { "aria-hidden": `${!row.spoken}` }, ...parts);
}

/** @param {Turn} turn @param {Own} [own] @returns {Row} */
function rowOf({ guess, shown, said, right, spoken }, own) {
  const looks = [...guess].map((letter, at) => {
    const look = said?.solved ? "found" : own ? (own.looks[letter] ?? "used") : "theirs";
    return said?.placed?.includes(at + 1) ? `${look}.placed` : look;
  });
  const count = said?.solved ? "★" : said?.count.toString();
  return { letters: shown, looks, marks: own && guess, count, right, spoken };
}

/** The word that a column hunts. @param {Column} column @param {string} hidden Until it opens. */
function drawHunted({ hunted, word, found }, hidden) {
  const [letters, mine] = [word ?? hidden, !word && !hidden.includes("?")];
  const look = word ? `turning.${found ? "found" : "blue"}` : "sealed";
  return el(
    mine ? "button.hunted" : "p.hunted",
    mine ? { "data-do": "peek" } : {},
    el("small", {}, hunted),
    tiles({ letters, looks: [look] }),
    el("span.spoken", {}, /[?●]/.test(letters) ? ", hidden" : [...letters].join(" ")),
  );
}

const sections = [0, 1].map(() => {
  const [top, list] = [el("div"), el("ol", { tabindex: "0" })];
  $("sheet").append(el("section.column", {}, top, list));
  return { top, list };
});

/** @param {Sheet} sheet @param {Own} [own] What only a player has. */
export function drawSheet({ columns, length, outcome, score }, own) {
  document.body.style.setProperty("--length", `${length}`);
  $("sheet").classList.toggle("long", length > 7);
  columns.forEach((column, at) => {
    const { top, list } = sections[at];
    const rows = column.turns.map((turn) => rowOf(turn, at ? undefined : own));
    if (own && !at && !outcome) rows.push(own.draft);
    while (!outcome && rows.length < FEWEST_ROWS) {
      rows.push({ kind: "unused", letters: " ".repeat(length), looks: ["ghost"] });
    }
    const title = el(column.active ? "h2.active" : "h2", { id: `title${at}` }, column.title);
    show(top, drawHunted(column, (at && own?.secret) || "?".repeat(length)), title);
    list.setAttribute("aria-labelledby", title.id);
    showEach(list, rows, drawRow);
  });
  const latest = columns.map(({ title, turns }) => `${title}: ${turns.at(-1)?.spoken ?? "none"}.`);
  show($("latest"), ...paragraphs(latest));
  if ($("score").textContent !== score) $("score").textContent = score;
  const { headline, how = "", findings = [] } = outcome ?? {};
  show($("outcome"), headline ? el("h2", {}, headline) : "", ...paragraphs([how, ...findings]));
}

export function scrollToLatest() {
  for (const { list } of sections) {
    [...list.querySelectorAll("li:not(.unused)")].at(-1)?.scrollIntoView({ block: "nearest" });
  }
}

show($("logo"), tiles({ letters: "JOTTO", looks: ["blue", "circled", "theirs", "found"] }));
addEventListener("resize", scrollToLatest);

// The columns of guesses and the result, which players and watchers see alike.

import { el, onlyWhenChanged, paragraphs } from "./dom.js";
import { meter } from "./meter.js";
import { follow } from "./scrolling.js";
import { capitals, terms } from "./terms.js";
import { countTile, spoken, tiles } from "./tiles.js";

const FEWEST_ROWS = 8;
const ROWS_ON_A_WALL = 11; // Past this, a wide screen continues a column beside itself.

/** @param {Board} board @param {Own} [own] What only a player has. */
export function sheet(board, own) {
  const length = own?.spelling ? longestRow(board, own) : terms.rules.length;
  const most = Math.max(FEWEST_ROWS, ...board.columns.map(({ turns }) => turns.length));
  const parts = Math.ceil(most / ROWS_ON_A_WALL);
  const shape = { "--length": length, "--parts": parts, "--rows": Math.ceil(most / parts) };
  return el(
    `div.sheet.${board.columns.length === 1 ? "alone" : length > (innerWidth < 360 ? 6 : 7) ? "long" : ""}`,
    shape,
    board.columns.map((each, at) => column(each, at, board, own)),
  );
}

/** A guess at a spelling word may be longer than the word. @param {Board} board @param {Own} own */
function longestRow(board, own) {
  const guesses = board.columns[0].turns.map(({ guess }) => guess.length);
  return Math.max(terms.rules.length, board.outcome ? 0 : own.draftLength, ...guesses);
}

/** @param {Column} shown @param {number} at @param {Board} board @param {Own} [own] */
function column(shown, at, board, own) {
  const mine = at === 0 ? own : undefined;
  const rows = shown.turns.map((turn, index) => guessRow(turn, index + 1, mine));
  const hasMoreGuesses = shown.active || !board.columns.some(({ found }) => found);
  if (mine && !board.outcome && hasMoreGuesses)
    rows.push(el("li.draft", {}, number(rows.length + 1), mine.draft));
  const filled = rows.length;
  while (!board.outcome && rows.length < FEWEST_ROWS) rows.push(onlyWhenChanged([], emptyRow));
  const heading = `heading${at}`;
  return el(
    `section.column.${shown.active ? "active" : ""}`,
    {},
    mine?.spelling && !shown.target.word
      ? shownSoFar(shown.target.heading, mine.spelling)
      : target(shown, at === 1 ? own : undefined),
    el(
      "h2",
      {},
      el("span", { id: heading }, shown.heading),
      shown.meter && meter(shown.meter.step, shown.meter.spoken),
    ),
    el(
      "ol",
      { tabindex: 0, "aria-labelledby": heading, after: follow(filled, Boolean(mine)) },
      rows,
    ),
  );
}

/** @param {Turn} turn @param {number} position @param {Own} [own] */
function guessRow(turn, position, own) {
  const { guess, said } = turn;
  const row = own?.counted?.typed?.rows[position - 1];
  const isFlagged = Boolean(own?.counted?.flags[position - 1]);
  const wasInWord = own?.spelling?.counted[position - 1];
  /** @param {string} letter @param {number} at */
  function markOf(letter, at) {
    if (said?.solved) return "found";
    if (own?.spelling?.tooMany[position - 1].includes(at)) return "contradicted";
    if (wasInWord) return wasInWord[at] ? "circled" : "crossed";
    return own ? own.styleOf(letter) : "theirs";
  }
  const styles = [...guess].map((letter, at) => {
    const style = markOf(letter, at);
    return `${style}.${said?.placed?.includes(at + 1) ? "placed" : ""}.${row?.lit[at] ? "lit" : ""}`;
  });
  const onTap = own?.onTap;
  const name = `li.${row?.clash ? "disagrees" : ""}`;
  return onlyWhenChanged([turn, styles, name, isFlagged, Boolean(onTap)], () => {
    const word = tiles(capitals(guess), (at) => styles[at], onTap && ((at) => onTap(guess[at])));
    const count = countTile(said, turn.right);
    const label = isFlagged ? flag() : number(position);
    return el(name, { key: guess }, label, word, count, spoken(turn.spoken));
  });
}

/** It stands in place of the number of a row whose answer the marks don't fit. */
export function flag() {
  return el("span.number.flag", { "aria-hidden": "true" }, "!");
}

function emptyRow() {
  const word = tiles(" ".repeat(terms.rules.length), () => "ghost");
  return el("li", { "aria-hidden": "true" }, el("span.number"), word);
}

/** @param {number} position */
function number(position) {
  return el("span.number", { "aria-hidden": "true" }, `${position}`);
}

/** The word that a column's guesses are trying to find. @param {Column} shown @param {Own} [own] */
function target({ target: { heading, word, link }, found }, own) {
  const label = el("small", {}, heading);
  if (word) {
    const letters = capitals(word);
    const parts = [
      tiles(letters, () => `turning.${found ? "found" : "blue"}`),
      spoken([...letters].join(" ")),
    ];
    if (!link) return el("p.target", {}, label, parts);
    const props = { href: link, target: "_blank", rel: "noreferrer", title: terms.text.lookUp };
    return el("a.target", props, label, parts);
  }
  const letters = own?.secret ?? "?".repeat(terms.rules.length);
  const reading = /[?●]/.test(letters) ? terms.text.hidden : [...letters].join(" ");
  const parts = [tiles(letters, () => "sealed"), spoken(` ${reading}`)];
  if (own) return el("button.target", { onclick: own.onPeek }, label, parts);
  return el("p.target.unknown", {}, label, parts);
}

/** A spelling word, with its gaps. @param {string} heading @param {Spelling} spelling */
function shownSoFar(heading, { shown, spoken: reading }) {
  const word = tiles(capitals(shown).replaceAll("_", " "), (at) =>
    shown[at] === "_" ? "sealed" : "blue",
  );
  return el("p.target", {}, el("small", {}, heading), word, spoken(` ${reading}`));
}

/** @param {Outcome} outcome */
export function outcomeOf({ headline, how, findings, mood }) {
  const lines = [...paragraphs([how]), ...paragraphs(findings, "p.quiet")];
  return el(`div.outcome.${mood}`, {}, el("h2", {}, headline), lines);
}

/** Each column's latest guess, for a screen reader to announce. @param {Board} board */
export function latestGuesses(board) {
  const lines = board.columns.map(({ heading, turns }) =>
    turns.length ? `${heading}: ${turns.at(-1)?.spoken}.` : "",
  );
  return el(
    "div.unseen",
    { id: "latest" },
    lines.map((line) => el("p", {}, line)),
  );
}

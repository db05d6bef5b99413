// The review: a table of each player's guesses. One row is open, and shows what could be proved.

import { el, paragraphs } from "./dom.js";
import { capitals, terms } from "./terms.js";
import { countTile, spoken, tiles } from "./tiles.js";
import { doing, link, ui } from "./ui.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };
const LONGEST_IN_TILES = 6;

/** @param {Game} game */
export function review({ review: shown }) {
  if (!shown) return [!link.trouble && el("p", {}, terms.text.thinking)];
  const players = shown.players.flatMap((player) => [
    el("h3", {}, player.heading),
    player.warning && el("p.warning", {}, player.warning),
    chart(shown, player),
    el("p.quiet", {}, player.legend),
  ]);
  return [el("p.quiet", {}, shown.note), ...players];
}

/** Both players' rows are counted as one list. @param {Review} shown */
function allRows(shown) {
  return shown.players.flatMap((player) => player.rows);
}

/** @param {Review} shown */
function chosenIn(shown) {
  return ui.reviewRow ?? shown.players[0].opensAt;
}

/** @param {KeyboardEvent} event @param {Review | null | undefined} shown */
export function stepThroughReview(event, shown) {
  if (!shown?.players.length || !STEPS[event.key]) return;
  event.preventDefault();
  const next = chosenIn(shown) + STEPS[event.key];
  if (allRows(shown)[next]) doing(() => (ui.reviewRow = next))();
}

/** @param {Review} shown @param {ReviewedPlayer} player */
function chart(shown, player) {
  const { labels } = shown;
  const headings = [labels.guess, player.countHeading, labels.skill, labels.luck];
  const head = headings.map((name) => el("th", { scope: "col" }, name));
  return el(
    `table.chart.${terms.rules.length > LONGEST_IN_TILES ? "long" : ""}`,
    { "--length": terms.rules.length },
    el("thead", {}, el("tr", {}, head)),
    player.rows.map((each, at) => row(shown, each, at + 1)),
  );
}

/** @param {Review} shown @param {ReviewRow} reviewed @param {number} number */
function row(shown, reviewed, number) {
  const { labels } = shown;
  const { guess, said, left, skill, luck, better, proofs } = reviewed;
  const place = allRows(shown).indexOf(reviewed);
  const isOpen = place === chosenIn(shown);
  const sign = el("b.proof-sign", { role: "img", "aria-label": labels.proof }, labels.sign);
  const opener = el(
    "button.answered",
    { type: "button", "aria-expanded": `${isOpen}` },
    answered(number, guess, said, () => (said.solved ? "found" : "used")),
    proofs.length > 0 && sign,
  );
  const betterWord = el("b", { translate: "no" }, capitals(better));
  const figures = el(
    "tr",
    { onclick: doing(() => (ui.reviewRow = place)) },
    el("td", {}, opener, better && el("small.better", {}, `${labels.better}: `, betterWord)),
    [left, `${skill}`, luck].map((figure) => el("td", {}, figure)),
  );
  const opened = el(
    "tr",
    { after: bringIntoView },
    el("td", { colspan: 4 }, details(shown, reviewed)),
  );
  return el(`tbody.${isOpen ? "open" : ""}`, {}, figures, isOpen && opened);
}

/** @param {HTMLElement} element The details of a row. @param {boolean} isNew */
function bringIntoView({ parentElement: wholeRow }, isNew) {
  if (!isNew || !wholeRow) return;
  wholeRow.querySelector("button")?.focus({ preventScroll: true });
  wholeRow.scrollIntoView({ block: "nearest" });
}

/**
 * @param {number} number @param {string} guess @param {Score} said
 * @param {(at: number) => string} styleAt
 */
function answered(number, guess, said, styleAt) {
  return [
    el("small.position", {}, `${number}`),
    tiles(capitals(guess), styleAt),
    countTile(said),
    spoken(`${capitals(guess)} ${said.count}`),
  ];
}

/** @param {Review} shown @param {ReviewRow} reviewed */
function details({ labels }, { proofs, known, aboutKnown, remarks }) {
  const letters = Object.keys(terms.letters);
  const alphabet = tiles(capitals(letters.join("")), (at) => styleOf(known[letters[at]]));
  return el(
    "div.details",
    {},
    proofs.map(proof),
    Object.keys(known).length
      ? el("div.known", {}, el("small", {}, labels.alphabet), alphabet, spoken(aboutKnown))
      : el("p.quiet", {}, aboutKnown),
    paragraphs(remarks),
  );
}

/** @param {Proof} shown */
function proof({ rows, text }) {
  const quoted = rows.map(({ number, guess, said, letters }) => {
    /** @param {number} at */
    const styleAt = (at) => (letters[at] === null ? "used" : `${styleOf(letters[at])}.lit`);
    return el("div.answered", { "aria-hidden": "true" }, answered(number, guess, said, styleAt));
  });
  return el("div.proof", {}, quoted, el("p", {}, text));
}

/** @param {boolean | null | undefined} isIn */
function styleOf(isIn) {
  if (isIn === true) return "circled";
  return isIn === false ? "crossed" : "used";
}

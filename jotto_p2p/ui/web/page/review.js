// The review: for each player, how many words each guess left, and what could have gone better.

import { el, paragraphs } from "./dom.js";
import { capitals, terms } from "./terms.js";
import { countTile, spoken, tiles } from "./tiles.js";
import { link } from "./ui.js";

/** @param {Game} game */
export function review({ review: shown }) {
  if (!shown) return [!link.trouble && el("p", {}, terms.text.thinking)];
  const players = shown.players.flatMap((player) => [
    el("h3", {}, player.heading),
    chart(shown.columns, player.rows),
    el("p.quiet", {}, player.counted),
    ...paragraphs(player.remarks),
    ...player.few.flatMap(({ text, splits }) => [el("p", {}, text), ...splits.map(split)]),
    player.way.length > 0 && el("h4", {}, shown.ownWay),
    el(
      "div.reviewed",
      size(),
      player.way.map(({ guess, said }) => answered(guess, said, "theirs")),
    ),
  ]);
  return [...players, el("p.quiet", {}, shown.note)];
}

function size() {
  return { "--length": terms.rules.length };
}

/** @param {string} guess @param {Score} said @param {string} style */
function answered(guess, said, style) {
  const word = tiles(capitals(guess), () => (said.solved ? "found" : style));
  return el("div.answered", {}, word, countTile(said), spoken(`${capitals(guess)} ${said.count}`));
}

/** @param {Review["columns"]} names @param {ReviewRow[]} rows */
function chart(names, rows) {
  const headings = [names.guess, names.wordsLeft, names.skill, names.luck];
  const head = el(
    "tr",
    {},
    headings.map((name) => el("th", { scope: "col" }, name)),
  );
  const body = rows.map((shown, at) => row(shown, at + 1, names.better));
  return el(
    `table.chart.reviewed.${terms.rules.length > 5 ? "long" : ""}`,
    size(),
    el("thead", {}, head),
    el("tbody", {}, body),
  );
}

/** @param {ReviewRow} shown @param {number} position @param {string} betterLabel */
function row({ guess, said, left, unlikely, bar, skill, luck, better }, position, betterLabel) {
  const betterWord = el("b", { translate: "no" }, capitals(better));
  return el(
    "tr",
    {},
    el(
      "td",
      {},
      el(
        "div.answered",
        {},
        el("small.position", {}, `${position}`),
        answered(guess, said, "used"),
      ),
      better && el("small.better", {}, `${betterLabel}: `, betterWord),
    ),
    el(
      "td",
      {},
      left && el("span.meter", { "--filled": `${bar}%` }),
      left,
      unlikely && el("small.unlikely", {}, unlikely),
    ),
    el("td", {}, `${skill}`),
    el("td", {}, luck),
  );
}

/** @param {Split} shown @param {number} at The player's guess comes first, then the better one. */
function split({ guess, groups }, at) {
  const word = tiles(capitals(guess), () => (at ? "blue" : "used"));
  const parts = groups.map(({ said, words }) =>
    el("span.group", { translate: "no" }, el("b", {}, said), ` ${words.map(capitals).join(" ")}`),
  );
  return el("div.split.reviewed", size(), word, spoken(capitals(guess)), parts);
}

// The rules with examples, the key to every sign, and the ways to stop.

import { button, opens } from "./controls.js";
import { el, paragraphs } from "./dom.js";
import { confirmed, waysOut } from "./moves.js";
import { sealList } from "./seals.js";
import { sealsSeen } from "./secret.js";
import { flag } from "./sheet.js";
import { terms } from "./terms.js";
import { countTile, spoken, tiles } from "./tiles.js";

const STAR = { count: 0, placed: null, solved: true };
const CHECKS = ["right", "wrong"]; // Only an opponent's answers are checked.
const TWO = { count: 2, placed: null, solved: false };

/** @param {Game} game */
export function help(game) {
  const { text } = terms;
  const buttons = el(
    "div.buttons",
    {},
    terms.secrets.length > 0 && button(text.secrets, opens("secrets")),
    terms.custom && button(text.words, opens("words")),
    waysOut(game).map((type) => button(text[type], () => confirmed(type, game))),
  );
  return [
    ...terms.howToPlay.map(step),
    ...paragraphs(terms.variant),
    game.match && el("p", {}, text.aboutSeals),
    sealList(sealsSeen(game)),
    game.counts && el("p", {}, text.counting),
    ...(game.counts ? terms.countingSigns : []).map(explained),
    el("h3", {}, text.signs),
    ...(game.hasAssist ? terms.assistSigns : []).map(explained),
    ...terms.signs.filter(([style]) => game.match || !CHECKS.includes(style)).map(explained),
    buttons,
  ];
}

/** @param {RuleLine} step */
function step({ text, guess, said }) {
  if (!guess || !said) return el("p", {}, text);
  const word = tiles(guess.toUpperCase(), (at) =>
    said.placed?.includes(at + 1) ? "used.placed" : "used",
  );
  const reading = spoken(`${guess}: ${said.count}`);
  return el("p.example", {}, word, countTile(said), reading, el("small", {}, text));
}

/** @param {[string, string]} pair A style, and what it means. */
function explained([style, meaning]) {
  return el("p.sign", {}, sign(style), el("span", {}, meaning));
}

/** @param {string} style */
function sign(style) {
  if (style === "star") return countTile(STAR);
  if (CHECKS.includes(style)) return countTile(TWO, style === "right");
  if (style === "disagrees") return el("span.disagrees", {}, countTile(TWO));
  if (style === "flag") return flag();
  if (style === "used") return el("span.key.used.button", { "aria-hidden": "true" }, "A");
  return tiles("A", () => (["placed", "lit"].includes(style) ? `used.${style}` : style));
}

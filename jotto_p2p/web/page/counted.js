// What the sheet's counting finds for the typed letters and the marks, and the line that says it.

import { clashWithMarks, count } from "./counting.js";
import { el } from "./dom.js";
import { marksNow } from "./marks.js";
import { isOutOfSight } from "./scrolling.js";
import { capitals, terms } from "./terms.js";
import { spoken } from "./tiles.js";
import { ui } from "./ui.js";
import { meantBy } from "./word.js";

/** @param {Game} game @returns {Counted | null} Null where the sheet doesn't count. */
export function counted(game) {
  const { turns } = game.board.columns[0];
  const answers = turns.flatMap(({ guess, said }) => (said ? [{ guess, said }] : []));
  if (!game.counts || !answers.length) return null;
  const marks = marksNow();
  const flags = answers.map(({ guess, said }) => clashWithMarks(guess, said, marks));
  const word = wordTyped();
  return { answers, flags, typed: count(word || ui.draft, answers, terms, Boolean(word)) };
}

/** The word that Enter would send, if any. Only in a language with accents can that differ. */
function wordTyped() {
  const hasAccents = Object.entries(terms.letters).some(([letter, { bare }]) => letter !== bare);
  const meant = hasAccents && ui.draft.length >= terms.rules.length ? meantBy(ui.draft, terms) : [];
  return meant.length === 1 ? meant[0] : "";
}

/** A screen reader hears it only once the word is full, and not at every key. @param {Counted} found */
export function countLine({ answers, flags, typed }) {
  const clashes = about(typed?.rows.map((row) => row.clash) ?? [], answers);
  const agreement = typed && terms.counting[typed.word];
  const aboutWord = agreement ? [agreement] : clashes;
  const aboutMarks = about(flags, answers);
  const [sentence, more] = aboutWord.length ? aboutWord : aboutMarks;
  const style = agreement ? "agrees" : sentence && !clashes.length ? "warning" : "";
  const heard = typed?.word === "unfinished" ? [] : aboutWord;
  return el(
    "div.count-line",
    {},
    el("p", { "aria-hidden": "true" }, el(`span.${style}`, {}, sentence), el("small", {}, more)),
    el("div", { "aria-live": "polite" }, spoken(heard.join(" ")), spoken(aboutMarks.join(" "))),
  );
}

/**
 * A sentence about one row, and another if there are more. A row that is out of sight comes first.
 * @param {(Clash | null)[]} clashes @param {Counted["answers"]} answers
 */
function about(clashes, answers) {
  const rows = clashes.flatMap((clash, at) => (clash ? [{ clash, at }] : []));
  const first = rows.find(({ at }) => isOutOfSight(at)) ?? rows[0];
  if (!first) return [];
  const { guess, said } = answers[first.at];
  const details = { guess: capitals(guess), would: first.clash.would, said: said.count };
  const sentence = filledIn(terms.counting[first.clash.kind], details);
  if (rows.length === 1) return [sentence];
  return [sentence, filledIn(terms.counting.several, { rows: rows.length })];
}

/** @param {string} template @param {Record<string, string | number>} details */
function filledIn(template, details) {
  return template.replace(/{(\w+)}/g, (_, name) => `${details[name]}`);
}

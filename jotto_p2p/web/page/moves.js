// What the player's keys and buttons do in a game.

import { mark } from "./marks.js";
import { keptFor, seal } from "./secret.js";
import { capitals, terms } from "./terms.js";
import { ask, currentGame, entered, link, refuse, send, sendInTurn, ui } from "./ui.js";
import { meantBy } from "./word.js";

/** @param {Game} game */
export function stepOf(game) {
  if (game.ended) return "end";
  if (game.match?.choosing) return "choose";
  return game.allowed.answer && terms.rules.answers === "hand" ? "answer" : "guess";
}

/** Whether a move is on its way. It may already have arrived, so the keys are off. */
export function hasMoved() {
  const byHand = terms.rules.answers === "hand" && entered("answer");
  return Boolean(ui.sealing || byHand || entered("seal", "guess", "resign"));
}

/** The next word may be typed while a guess is on its way, but not while that is stuck. */
export function mayType() {
  const isOnItsWay = entered("guess") && !link.trouble && !link.state?.paused;
  return Boolean(isOnItsWay) || !hasMoved();
}

/** @param {string} letter */
export function typeLetter(letter) {
  if (ui.pencil) return mark(letter, ui.pencil);
  if (!mayType()) return;
  // A word may run over, so that one too long is refused and not silently cut short.
  const longest = currentGame()?.spelling?.longest ?? terms.rules.length;
  ui.draft = ((ui.spent ? "" : ui.draft) + letter).slice(0, longest + 2);
  ui.spent = false;
}

export function deleteLetter() {
  if (ui.pencil || (hasMoved() && ui.spent) || !mayType()) return;
  ui.draft = ui.draft.slice(0, -1);
  ui.spent = false;
}

/** @param {Game} game */
export function enter(game) {
  if (ui.pencil) {
    ui.pencil = "";
    return;
  }
  if (!ui.draft || hasMoved()) return;
  ui.spent = Boolean(game.spelling) || ui.draft.length >= terms.rules.length;
  if (game.allowed.seal) seal(game);
  else if (game.allowed.guess) guess(game);
  else refuse(link.trouble ? terms.text.mayBeTheirTurn : terms.text.notYourTurn);
}

/** @param {Game} game */
function guess(game) {
  const action = { type: "guess", word: ui.draft };
  const go = () => send(action, game.allowed.guess);
  if (meantBy(ui.draft, terms).join() === keptFor(game)?.word) ask(terms.text.ownWord, go);
  else go();
}

/** @param {number | "yes" | null} count */
export function chooseCount(count) {
  if (!hasMoved()) ui.count = count;
}

/** @param {Game} game */
export function answerByHand(game) {
  const { length, placement } = terms.rules;
  /** @param {Partial<Score>} said */
  const go = (said) => send({ type: "answer", ...said }, game.allowed.answer);
  if (hasMoved()) return;
  if (ui.count === null) refuse(terms.text.chooseCount);
  else if (ui.count === "yes") go({ count: length, solved: true });
  else if (ui.count < length || !placement) go({ count: ui.count });
  else if (ui.places.length) go({ count: length, placed: ui.places });
  else ask(terms.text.noneInPlace, () => go({ count: length, placed: [] }));
}

/**
 * Giving up and closing, where they are allowed. Out of reach, the page can't know what closing
 * would count as. Once the link has ended, nothing can be sent.
 * @param {Game} game
 */
export function waysOut(game) {
  if (link.trouble?.kind === "ended") return [];
  return Object.keys(game.questions).filter((type) => type !== "close" || !link.trouble);
}

/** Ask first. The yes holds only while the question does. @param {string} type @param {Game} game */
export function confirmed(type, game) {
  ask(game.questions[type], () => send({ type }, game.allowed[type]));
}

/** Send what is in a text box. @param {"note" | "say"} type */
export function write(type) {
  sendInTurn({ type, text: ui.written[type] });
  ui.written[type] = "";
}

/** Tell the player of whatever the host didn't take. @param {Entry} entry @param {Reply} reply */
export function followReply({ action, isHeld }, { refused, stale }) {
  if (stale && isHeld) refuse(`${terms.text.notPlayed}: ${capitals(action.word ?? "")}`);
  if (refused) ui.refusal = refused;
  if (refused && action.type === "guess") Object.assign(ui, { draft: action.word, spent: true });
  if (action.text !== undefined) {
    ui.notSent.push(action);
    if (stale) refuse(`${terms.text.notSent}: ${action.text}`);
  }
  const wasAsked = action.type === "resign" || action.type === "close";
  if (stale && wasAsked && link.state?.allowed[action.type]) refuse(terms.text.movedOn);
}

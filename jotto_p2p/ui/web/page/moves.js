// What the player's keys and buttons do in a game.

import { NOT_SENT } from "./offline.js";
import { keptFor, seal } from "./secret.js";
import { terms } from "./terms.js";
import { ask, currentGame, link, redraw, refuse, send, sendNow, ui } from "./ui.js";
import { meantBy } from "./word.js";

/** @type {Record<string, Mark | "none">} */
const NEXT_MARK = { none: "crossed", crossed: "circled", circled: "none" };

/** @param {Game} game */
export function stepOf(game) {
  if (game.ended) return "end";
  if (game.choosing) return "choose";
  return game.allowed.answer && terms.rules.answers === "hand" ? "answer" : "guess";
}

/** @param {string} letter */
export function typeLetter(letter) {
  if (ui.pencil) return mark(letter, ui.pencil);
  // A word may run over, so that one too long is refused and not silently cut short.
  ui.draft = ((ui.spent ? "" : ui.draft) + letter).slice(0, terms.rules.length + 2);
  ui.spent = false;
}

export function deleteLetter() {
  if (ui.pencil) return;
  ui.draft = ui.draft.slice(0, -1);
  ui.spent = false;
}

/** @param {Game} game */
export function enter(game) {
  if (ui.pencil) {
    ui.pencil = "";
    return;
  }
  if (!ui.draft || ui.sealing || link.isSending("seal", "guess")) return;
  ui.spent = ui.draft.length >= terms.rules.length;
  if (game.allowed.seal) seal(game);
  else if (game.allowed.guess) guess(game);
  else refuse(terms.text.notYourTurn);
}

/** @param {Game} game */
function guess(game) {
  const action = { type: "guess", word: ui.draft };
  const go = () => sendNow(action, game.allowed.guess);
  if (meantBy(ui.draft, terms).join() === keptFor(game)?.word) ask(terms.text.ownWord, go);
  else go();
}

/** The marks that the host has yet to acknowledge. @returns {Record<string, Mark | null>} */
export function unsentMarks() {
  return Object.assign({}, ...link.unsent.map(({ action }) => action.changes));
}

/** @param {string} letter @param {"next" | Mark | "none"} how */
export function mark(letter, how = "next") {
  const marks = { ...currentGame()?.marks, ...unsentMarks() };
  const to = how === "next" ? NEXT_MARK[marks[letter] ?? "none"] : how;
  send({ type: "markletters", changes: { [letter]: to === "none" ? null : to } });
}

/** @param {Game} game */
export function answerByHand(game) {
  const { length, placement } = terms.rules;
  /** @param {Partial<Score>} said */
  const go = (said) => sendNow({ type: "answer", ...said }, game.allowed.answer);
  if (ui.count === null) refuse(terms.text.chooseCount);
  else if (ui.count === "yes") go({ count: length, solved: true });
  else if (ui.count < length || !placement) go({ count: ui.count });
  else if (ui.places.length) go({ count: length, placed: ui.places });
  else ask(terms.text.noneInPlace, () => go({ count: length, placed: [] }));
}

/** Ask first. The yes holds only while the question does. @param {string} type @param {Game} game */
export function confirmed(type, game) {
  ask(game.questions[type], async () => {
    const reply = await sendNow({ type }, game.allowed[type]);
    if (reply?.stale && link.state?.allowed[type]) {
      refuse(terms.text.movedOn);
      redraw();
    }
  });
}

/** Send what is in a text box, and put it back if it isn't taken. @param {"note" | "say"} type */
export async function write(type) {
  const text = ui.written[type];
  ui.written[type] = "";
  const reply = await send({ type, text });
  // A host that has restarted no longer knows what was said.
  const lastSaid = currentGame()?.chat.findLast((line) => line.mine)?.text;
  const isLost = type === "say" && reply.stale && !lastSaid?.endsWith(text.trim());
  if (isLost) refuse(NOT_SENT);
  if (isLost || reply.refused) ui.written[type] ||= text;
  redraw();
}

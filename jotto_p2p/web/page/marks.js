// Marking letters, and taking marks back.

import { currentGame, outbox, sendInTurn, ui } from "./ui.js";

/** @type {Record<string, Mark | "none">} */
const NEXT_MARK = { none: "crossed", crossed: "circled", circled: "none" };

/** The marks that the host has yet to acknowledge. @returns {Marks} */
export function unsentMarks() {
  const moment = currentGame()?.allowed.markletters;
  const entries = outbox.entries.filter((entry) => entry.moment === moment);
  return Object.assign({}, ...entries.map(({ action }) => action.changes));
}

/** @returns {Marks} */
export function marksNow() {
  return { ...currentGame()?.marks, ...unsentMarks() };
}

/** @param {string} letter @param {"next" | Mark | "none"} how */
export function mark(letter, how = "next") {
  const before = marksNow()[letter] ?? null;
  const chosen = how === "next" ? NEXT_MARK[before ?? "none"] : how;
  const to = chosen === "none" ? null : chosen;
  if (to === before) return;
  ui.undo.push({ [letter]: before });
  sendInTurn({ type: "markletters", changes: { [letter]: to } });
}

export function undo() {
  const changes = ui.undo.pop();
  if (changes) sendInTurn({ type: "markletters", changes });
}

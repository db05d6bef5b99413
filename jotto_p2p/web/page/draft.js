// The letters that are typed and not sent outlast a reload. Each tab has its own.

import { hasMoved } from "./moves.js";
import { ui } from "./ui.js";

/** A secret has another key than the guesses that follow its seal. @param {Game} game */
function keyOf({ id, match }) {
  return `draft ${document.baseURI} ${id} ${match?.commitment}`;
}

/** @param {Game} game */
export function keepDraft(game) {
  if (ui.draft && !(ui.spent && hasMoved())) sessionStorage.setItem(keyOf(game), ui.draft);
  else sessionStorage.removeItem(keyOf(game));
}

/** @param {Game | null} game */
export function recallDraft(game) {
  return (game && sessionStorage.getItem(keyOf(game))) ?? "";
}

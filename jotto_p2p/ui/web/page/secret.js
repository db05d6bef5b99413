// The player's word: sealing it, keeping it, and the moves that the page makes with it unasked.

import { pause } from "./link.js";
import { keep, recall } from "./store.js";
import { terms } from "./terms.js";
import { link, redraw, refuse, sendNow, ui } from "./ui.js";
import { commitment, meantBy, objection, random, score } from "./word.js";

/** @type {Map<string, Kept | null | undefined>} By seal. Null is lost; undefined is being read. */
const words = new Map();
const refusedMoments = new Set();

/** @param {Sealed} sealed */
export function keptFor(sealed) {
  return sealed.commitment ? words.get(sealed.commitment) : undefined;
}

/** The word is on the disk first, since a seal without it can't be answered for. @param {Game} game */
export async function seal(game) {
  const problem = objection(ui.draft, terms);
  if (problem) return refuse(terms.text[problem], problem === "notASecret" ? ["secrets"] : []);
  const kept = { word: meantBy(ui.draft, terms)[0], salt: random() };
  const sealed = commitment(game.id, game.seat, kept.salt, kept.word);
  ui.accentsAdded = kept.word !== ui.draft;
  ui.sealing = true;
  try {
    await keep(sealed, JSON.stringify(kept));
    words.set(sealed, kept);
    sendNow({ type: "seal", commitment: sealed }, game.allowed.seal);
  } catch {
    refuse(terms.text.notStored);
  }
  ui.sealing = false;
  redraw();
}

/** Open any word that is owed, whatever the page is showing. @param {PlayerState} state */
export function openOwedWord(state) {
  const owed = state.owed ?? (state.screen === "game" ? [state] : []);
  const kept = state.allowed.open && owed.map(fetchWord).find(Boolean);
  if (kept) sendUnasked({ type: "open", word: kept.word, salt: kept.salt }, state.allowed.open);
}

/** Note the opponent's seal, and answer their guess. @param {Game} game */
export function followGame(game) {
  const kept = fetchWord(game);
  if (!kept || !game.commitment) return;
  if (!kept.theirs && game.opponent?.commitment) {
    kept.theirs = game.opponent.commitment;
    keep(game.commitment, JSON.stringify(kept)).catch(() => {}); // Only the last check needs it.
  }
  if (game.allowed.answer && terms.rules.answers === "auto") {
    const guess = game.board.columns[1].turns.at(-1)?.guess ?? "";
    const said = score(guess, kept.word, terms.rules.placement);
    sendUnasked({ type: "answer", ...said }, game.allowed.answer);
  }
}

/** @param {Action} action @param {string} moment */
async function sendUnasked(action, moment) {
  const name = `${action.type} ${moment}`;
  if (!refusedMoments.has(name) && (await sendNow(action, moment))?.refused) {
    refusedMoments.add(name);
  }
}

/** Starts to read the word from the disk, if that hasn't been done. @param {Sealed} sealed */
function fetchWord(sealed) {
  if (sealed.commitment && !words.has(sealed.commitment)) {
    words.set(sealed.commitment, undefined);
    readWord(sealed, sealed.commitment);
  }
  return keptFor(sealed);
}

/** A failure to read isn't a lost word, so it is tried again. @param {Sealed} sealed @param {string} key */
async function readWord({ id, seat }, key) {
  try {
    /** @type {Kept | null} */
    const kept = JSON.parse((await recall(key)) ?? "null");
    const fits = kept && commitment(id, seat, kept.salt, kept.word) === key;
    words.set(key, fits ? kept : null);
  } catch {
    await pause(1000);
    words.delete(key);
  }
  link.onChange();
}

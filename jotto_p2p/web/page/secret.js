// The player's word: sealing it, keeping it, and the moves that the page makes with it unasked.

import { pause } from "./link.js";
import { keep, recall } from "./store.js";
import { terms } from "./terms.js";
import { link, redraw, refuse, send, ui } from "./ui.js";
import { commitment, meantBy, objection, random, score } from "./word.js";

/** @type {Map<string, Kept | null | undefined>} By seal. Null is lost; undefined is being read. */
const words = new Map();
const momentsRefused = new Set();

/**
 * The player's word in this game, whether its seal has arrived or is on its way.
 * @param {Game} game @param {string | null} [sealed]
 */
export function keptFor({ id, match }, sealed = match?.commitment) {
  return match && sealed ? fetchWord({ id, seat: match.seat, commitment: sealed }) : undefined;
}

/** The game's seals. The opponent's is the one that this page saw first. @param {Game} game */
export function sealsSeen(game) {
  const theirs = keptFor(game)?.theirs;
  return game.board.seals.map((seal) =>
    theirs && seal.seat !== game.match?.seat ? { ...seal, commitment: theirs } : seal,
  );
}

/** The word is on the disk first, since a seal without it can't be answered for. @param {Game} game */
export async function seal(game) {
  const problem = objection(ui.draft, terms);
  if (problem) return refuse(terms.text[problem], problem === "notASecret" ? ["secrets"] : []);
  const kept = { word: meantBy(ui.draft, terms)[0], salt: random() };
  const sealed = commitment(game.id, game.match?.seat ?? "", kept.salt, kept.word);
  ui.accentsAdded = kept.word !== ui.draft;
  ui.sealing = true;
  try {
    await keep(sealed, JSON.stringify(kept));
    words.set(sealed, kept);
    send({ type: "seal", commitment: sealed }, game.allowed.seal);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    refuse(isFull ? terms.text.noSpace : terms.text.notStored);
  }
  ui.sealing = false;
  redraw();
}

/** Open any word that is owed, whatever the page is showing. @param {State} state */
export function openOwedWord({ owed, allowed }) {
  const kept = owed.map(fetchWord).find(Boolean);
  if (kept) sendUnasked({ type: "open", word: kept.word, salt: kept.salt }, allowed.open);
}

/** Note the opponent's seal, and answer their guess. @param {Game} game */
export function followGame(game) {
  const kept = keptFor(game);
  const { match } = game;
  if (!kept || !match?.commitment) return;
  const theirs = game.board.seals.find(({ seat }) => seat !== match.seat);
  if (!kept.theirs && theirs) {
    kept.theirs = theirs.commitment;
    keep(match.commitment, JSON.stringify(kept)).catch(() => {}); // Only the last check needs it.
  }
  if (game.allowed.answer && terms.rules.answers === "auto") {
    const guess = game.board.columns[1].turns.at(-1)?.guess ?? "";
    const said = score(guess, kept.word, terms.rules.placement);
    sendUnasked({ type: "answer", ...said }, game.allowed.answer);
  }
}

/** What was refused once would be again. @param {Entry} entry */
export function noteRefusal({ moment }) {
  momentsRefused.add(moment);
}

/** @param {Action} action @param {string} moment */
function sendUnasked(action, moment) {
  if (!momentsRefused.has(moment)) send(action, moment);
}

/** Starts to read the word from the disk, if that hasn't been done. @param {Sealed} sealed */
function fetchWord(sealed) {
  if (!words.has(sealed.commitment)) {
    words.set(sealed.commitment, undefined);
    readWord(sealed);
  }
  return words.get(sealed.commitment);
}

/** A failure to read isn't a lost word, so it is tried again. @param {Sealed} sealed */
async function readWord({ id, seat, commitment: key }) {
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

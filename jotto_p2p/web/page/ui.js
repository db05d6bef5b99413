// All that a player's page remembers besides the host's state. Change it, then call `redraw`.

import { Link } from "./link.js";
import { Outbox } from "./outbox.js";

export const link = new Link();
export const outbox = new Outbox(link);

export const ui = {
  draft: "",
  spent: false, // The draft has been entered. It stays until it is taken, or typing replaces it.
  sealing: false, // The word is on its way to the disk.
  /** @type {Message | null} */
  refusal: null,
  /** @type {"" | "next" | Mark | "none"} While keys mark and don't type: the mark that they give. */
  pencil: "",
  /** @type {Marks[]} What takes back each change of marks, the latest last. */
  undo: [],
  peeking: false,
  accentsAdded: false,
  /** @type {number | "yes" | null} In an answer by hand. */
  count: null,
  /** @type {number[]} */
  places: [],
  panel: "",
  /** @type {number | null} The open row of the review. Null until the player chooses one. */
  reviewRow: null,
  question: { text: "", onYes() {} },
  /** @type {Record<string, string>} What stands in each text box, by the action that it sends. */
  written: { givename: "", note: "", say: "" },
  /** @type {Action[]} Notes and lines of chat that the host didn't take. */
  notSent: [],
  chatRead: 0, // The number of the latest line that has been seen.
  copied: false,
  muted: false,
  allStandings: false,
  level: "medium", // Of the computer, in a room.
  draw() {},
};

export function redraw() {
  ui.draw();
}

/** The game that is showing, if one is. */
export function currentGame() {
  return link.state?.screen === "game" ? link.state : null;
}

/** @param {string} text @param {string[]} buttons */
export function refuse(text, buttons = []) {
  ui.refusal = { text, buttons };
}

/**
 * Wrap what a control does, so that the page is redrawn after it.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => unknown} deed
 */
export function doing(deed) {
  return (/** @type {Arguments} */ ...given) => {
    ui.refusal = null;
    deed(...given);
    redraw();
  };
}

/**
 * Send an action that is meant for one moment alone. The first for that moment stands.
 * @param {Action} action
 */
export function send(action, moment = link.state?.allowed[action.type]) {
  const isTaken = outbox.entries.some((entry) => entry.moment === moment);
  if (moment && !isTaken) outbox.add(() => action, moment);
}

/** Send a mark, a note or a line of chat. Any number of those may wait. @param {Action} action */
export function sendInTurn(action) {
  const game = currentGame();
  const moment = game?.allowed[action.type];
  if (moment) outbox.add((serial) => ({ ...action, serial }), moment, game.serial);
}

/**
 * The action of one of these types that has been entered for the present moment, and is fixed.
 * @param {string[]} types
 */
export function entered(...types) {
  const allowed = link.state?.allowed ?? {};
  return outbox.entries.find(
    ({ action, moment }) => types.includes(action.type) && allowed[action.type] === moment,
  )?.action;
}

/** @param {string} text @param {() => void} onYes */
export function ask(text, onYes) {
  ui.panel = "question";
  ui.question = { text, onYes };
}

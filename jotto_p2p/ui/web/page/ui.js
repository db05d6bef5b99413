// All that a player's page remembers besides the host's state. Change it, then call `redraw`.

import { Link } from "./link.js";

/** @type {Link<PlayerState>} */
export const link = new Link();

export const ui = {
  draft: "",
  spent: false, // The draft has been entered. It stays until it is taken, or typing replaces it.
  sealing: false, // The word is on its way to the disk.
  /** @type {Message | null} */
  refusal: null,
  /** @type {"" | "next" | Mark | "none"} While keys mark and don't type: the mark that they give. */
  pencil: "",
  peeking: false,
  accentsAdded: false,
  /** @type {number | "yes" | null} In an answer by hand. */
  count: null,
  /** @type {number[]} */
  places: [],
  panel: "",
  question: { text: "", onYes() {} },
  /** @type {Record<string, string>} What stands in each text box, by the action that it sends. */
  written: { givename: "", note: "", say: "" },
  chatRead: 0, // How many lines.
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

/** Send an action, and show any refusal. @param {Action} action @param {string} [moment] */
export async function send(action, moment) {
  const reply = await link.send(action, moment);
  if (reply.refused) {
    ui.refusal = reply.refused;
    redraw();
  }
  return reply;
}

/**
 * Send an action that is meant for this moment alone, unless one like it is on its way.
 * @param {Action} action
 */
export async function sendNow(action, moment = link.state?.allowed[action.type]) {
  const isOnItsWay = link.unsent.some(
    (each) => each.action.type === action.type && each.moment === moment,
  );
  return moment && !isOnItsWay ? send(action, moment) : null;
}

/** @param {string} text @param {() => void} onYes */
export function ask(text, onYes) {
  ui.panel = "question";
  ui.question = { text, onYes };
}

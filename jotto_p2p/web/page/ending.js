// The end of a game: the result, what can be done next, and the lines to share.

import { button, lobbyButton, messageLine, warnings } from "./controls.js";
import { el } from "./dom.js";
import { saveLog } from "./log.js";
import { confirmed } from "./moves.js";
import { sealList } from "./seals.js";
import { keptFor, sealsSeen } from "./secret.js";
import { latestGuesses, outcomeOf } from "./sheet.js";
import { terms } from "./terms.js";
import { link, send, ui } from "./ui.js";
import { bearsOut } from "./word.js";

/** @param {Game} game @param {Part} sheet */
export function ending(game, sheet) {
  const isWaiting = game.phase !== "over" && game.phase !== "closed";
  const messages = link.trouble && game.phase !== "closed" ? [] : game.messages;
  const result = el(
    "div",
    { role: "status" },
    latestGuesses(game.board),
    game.board.outcome && outcomeOf(game.board.outcome),
    sealList(sealsSeen(game)),
    ownCheck(game),
    isWaiting && !link.trouble && el("p.status", {}, game.status),
    el(
      "div",
      {},
      messages.map((each) => messageLine(each, "p")),
    ),
  );
  const share = game.share.length > 0 && linesToShare(game.share);
  return [el("div.result", {}, result, warnings(), nextSteps(game)), sheet, share];
}

/** @param {Game} game */
function ownCheck(game) {
  const theirs = sealsSeen(game).find(({ seat }) => seat !== game.match?.seat);
  if (!keptFor(game) || !theirs?.word) return null;
  if (bearsOut(theirs, game.board.columns[0].turns, terms))
    return el("p.quiet", {}, terms.text.checked);
  return el("p.warning", {}, terms.text.checkFailed);
}

/** Only what can be done is offered. @param {Game} game */
function nextSteps(game) {
  const { text } = terms;
  const allowed = link.trouble ? {} : game.allowed;
  const rematch = game.match?.rematchOffered ? text.acceptRematch : text.rematch;
  function review() {
    ui.panel = "review";
    ui.reviewRow = null;
    if (!game.review) send({ type: "review" });
  }
  const theyOweTheirWord = game.phase === "their_reveal" && allowed.close;
  return el(
    "div.buttons",
    {},
    allowed.solve && button(text.nextWord, () => send({ type: "solve" }), { class: "primary" }),
    allowed.leave && lobbyButton({ class: allowed.solve ? "" : "primary" }),
    allowed.rematch && button(rematch, () => send({ type: "rematch" }), { class: "primary" }),
    (game.review || allowed.review) && button(text.review, review),
    game.match && button(text.saveLog, () => saveLog(game)),
    theyOweTheirWord && button(text.close, () => confirmed("close", game)),
  );
}

/** @param {string[]} lines */
function linesToShare(lines) {
  // A page without HTTPS isn't given `navigator.clipboard`.
  function copy() {
    getSelection()?.selectAllChildren(/** @type {Element} */ (document.querySelector("pre")));
    ui.copied = document.execCommand("copy");
  }
  return el(
    "section.share",
    { "aria-label": terms.text.share },
    el("pre", { translate: "no" }, lines.join("\n")),
    button(ui.copied ? terms.text.copied : terms.text.copy, copy, { class: "small" }),
  );
}

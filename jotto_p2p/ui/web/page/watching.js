// Someone else's game, on a watcher's page or from a room's lobby.

import { el, paragraphs } from "./dom.js";
import { frame } from "./frame.js";
import { latestGuesses, outcomeOf, sheet } from "./sheet.js";

/** @param {Watched} watched @param {Trouble | null} trouble @param {Child} [wayBack] */
export function watchScreen({ board, status, messages }, trouble, wayBack) {
  const stopped = trouble && !board.outcome;
  const news = el(
    "div.news",
    { role: "status" },
    latestGuesses(board),
    board.outcome && outcomeOf(board.outcome),
    el("p.status", {}, stopped ? trouble.lines[0] : status),
    el("div", {}, paragraphs(messages.map(({ text }) => text))),
  );
  return frame("watching", [el("p.score", {}, board.score), wayBack], [sheet(board), news]);
}

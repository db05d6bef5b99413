// Someone else's game, on a watcher's page or from a room's lobby.

import { el, paragraphs } from "./dom.js";
import { frame } from "./frame.js";
import { sealList } from "./seals.js";
import { latestGuesses, outcomeOf, sheet } from "./sheet.js";

/** @param {Watched} watched @param {Trouble | null} trouble @param {Child} [wayBack] */
export function watchScreen({ board, status, messages }, trouble, wayBack) {
  const stopped = trouble && !board.outcome;
  const lines = stopped ? trouble.lines.slice(1) : messages.map(({ text }) => text);
  const news = el(
    "div.news",
    { role: "status" },
    latestGuesses(board),
    board.outcome && outcomeOf(board.outcome),
    sealList(board.seals),
    el("p.status", {}, stopped ? trouble.lines[0] : status),
    el("div", {}, paragraphs(lines)),
  );
  return frame(
    `watching.scored.${trouble ? "out-of-reach" : ""}`,
    [el("p.score", {}, board.score), wayBack],
    [sheet(board), news],
  );
}

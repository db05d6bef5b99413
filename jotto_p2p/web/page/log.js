// Saving a game's log. It is fetched as the game ends, since the host may leave at any moment.

import { NO_LOG } from "./offline.js";
import { currentGame, link, redraw, refuse } from "./ui.js";

let held = { game: "", isFinal: false, text: "" };

/** @type {Promise<void>} Fetches take turns, so that an older log never replaces a newer. */
let fetching = Promise.resolve();

export function fetchLog() {
  fetching = fetching.then(fetchIfNeeded);
  return fetching;
}

async function fetchIfNeeded() {
  const game = currentGame();
  const isInReach = !link.trouble || link.trouble.kind === "left"; // A host lingers for this.
  if (!game?.ended || !game.match || !isInReach) return;
  if (held.game === game.id && held.isFinal) return;
  const text = await link.log();
  if (text) held = { game: game.id, isFinal: game.match.log === "final", text };
}

/** Chrome won't take a file that ends in .jsonl from a page without HTTPS. @param {Game} game */
export async function saveLog(game) {
  await fetchLog();
  if (held.game !== game.id) {
    refuse(NO_LOG);
    return redraw();
  }
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([held.text], { type: "text/plain" }));
  anchor.download = `jotto-${game.id.slice(0, 12)}.txt`;
  anchor.click();
}

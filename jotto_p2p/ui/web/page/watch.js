// A watcher's page, which is large enough for a projector.

import { el, paragraphs, show } from "./dom.js";
import { frame, notice } from "./frame.js";
import { Link } from "./link.js";
import { CONNECTING, TROUBLE } from "./offline.js";
import { latestGuesses, outcomeOf, sheet } from "./sheet.js";
import { loadTerms } from "./terms.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {Link<Watched | Entrance>} */
const link = new Link();

function screen() {
  const { state, trouble } = link;
  if (state?.screen === "watch") return watchScreen(state, trouble);
  return notice(trouble?.lines ?? [state?.heading ?? CONNECTING]);
}

/** @param {Watched} watched @param {Trouble | null} trouble */
function watchScreen({ board, status, messages }, trouble) {
  const stopped = trouble && !board.outcome;
  const news = el(
    "div.news",
    { role: "status" },
    latestGuesses(board),
    board.outcome && outcomeOf(board.outcome),
    el("p.status", {}, stopped ? trouble.lines[0] : status),
    el("div", {}, paragraphs(messages.map(({ text }) => text))),
  );
  return frame("watching", [el("p.score", {}, board.score)], [sheet(board), news]);
}

async function start() {
  document.documentElement.classList.add("wall");
  await loadTerms(() => show(page, notice(TROUBLE.unreachable)));
  link.onChange = () => show(page, screen());
  link.run();
}

if (!document.documentElement.classList.contains("too-old")) start();

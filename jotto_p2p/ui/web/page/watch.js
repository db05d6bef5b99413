// A watcher's page, which is large enough for a projector.

import { show } from "./dom.js";
import { notice } from "./frame.js";
import { Link } from "./link.js";
import { CONNECTING, TROUBLE } from "./offline.js";
import { loadTerms } from "./terms.js";
import { wallScreen } from "./wall.js";
import { watchScreen } from "./watching.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {Link<Watched | Entrance | Wall>} */
const link = new Link();

function screen() {
  const { state, trouble } = link;
  if (state?.screen === "watch") return watchScreen(state, trouble);
  if (state?.screen === "wall") return wallScreen(state, trouble);
  return notice(trouble?.lines ?? [state?.heading ?? CONNECTING]);
}

async function start() {
  document.documentElement.classList.add("wall");
  await loadTerms(() => show(page, notice(TROUBLE.unreachable)));
  link.onChange = () => show(page, screen());
  setInterval(link.onChange, 1000); // A room's wall turns its own pages.
  link.run();
}

if (!document.documentElement.classList.contains("too-old")) start();

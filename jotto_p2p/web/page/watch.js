// A watcher's page, which is large enough for a projector.

import { keepAwake } from "./awake.js";
import { show } from "./dom.js";
import { notice, pauseBanner } from "./frame.js";
import { Link } from "./link.js";
import { CONNECTING, UNREACHABLE } from "./offline.js";
import { allowSound, silence } from "./sound.js";
import { loadTerms } from "./terms.js";
import { keepVerbatim } from "./verbatim.js";
import { wallScreen } from "./wall.js";
import { watchScreen } from "./watching.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const link = new Link();

function screen() {
  const { state, trouble } = link;
  if (state?.screen === "watch") return watchScreen(state, trouble);
  if (state?.screen === "wall") return wallScreen(state, trouble);
  return notice(trouble?.lines ?? [state?.screen === "entrance" ? state.heading : CONNECTING]);
}

function draw() {
  const { state, trouble } = link;
  keepVerbatim(state?.names ?? []);
  show(page, pauseBanner(state, trouble), screen());
  const isOver = trouble?.kind === "left" || trouble?.kind === "ended";
  keepAwake(Boolean(state?.keepsAwake) && !isOver, silence());
}

async function start() {
  document.documentElement.classList.add("wall");
  await loadTerms(() => show(page, notice(UNREACHABLE.lines)));
  link.onChange = draw;
  addEventListener("click", allowSound);
  addEventListener("click", draw); // WebKit starts a video only after a tap.
  setInterval(draw, 1000); // A room's wall turns its own pages.
  link.run();
}

if (!document.documentElement.classList.contains("too-old")) start();

// The time that is left for a move, in a room with a clock.

import { el } from "./dom.js";
import { link } from "./ui.js";

const HURRY_SECONDS = 10;

/** @param {Countdown} shown */
export function countdown({ label, seconds, running, mine }) {
  const left = Math.max(0, Math.ceil(running ? seconds - link.hostsTime : seconds));
  const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  const style = mine && running && left <= HURRY_SECONDS ? "warning" : "";
  return el(
    `p.score.countdown.${style}`,
    { role: "timer" },
    el("span", {}, label),
    el("b", { translate: "no" }, time),
  );
}

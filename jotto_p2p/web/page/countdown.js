// The time that is left for a move, in a room with a clock.

import { el } from "./dom.js";
import { link } from "./ui.js";

const HURRY_SECONDS = 10;

/** @param {Countdown} shown */
export function countdown({ label, time, mine }) {
  const isRunning = time.type === "running";
  const left = Math.max(0, Math.ceil(isRunning ? time.endsAt - link.hostsTime : time.secondsLeft));
  const digits = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  const style = mine && isRunning && left <= HURRY_SECONDS ? "warning" : "";
  return el(
    `p.score.countdown.${style}`,
    { role: "timer" },
    el("span", {}, label),
    el("b", { translate: "no" }, digits),
  );
}

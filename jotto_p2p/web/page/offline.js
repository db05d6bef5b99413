// The only sentences that the page holds itself. It needs them when the host can't supply any.

export const CONNECTING = "Connecting";
export const NO_LOG = "The log is on the host's computer, which can't be reached.";

/** @type {Trouble} */
export const UNREACHABLE = {
  kind: "unreachable",
  lines: [
    "No connection",
    "The Wi-Fi may be down, or the host may have left or closed the game. This page keeps trying.",
  ],
};

/** @type {Trouble} */
export const ENDED = {
  kind: "ended",
  lines: ["This link has ended", "The host has started something else. Ask them for the new link."],
};

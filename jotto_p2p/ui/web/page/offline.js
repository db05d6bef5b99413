// The only sentences that the page holds itself. It needs them when the host can't supply any.

export const CONNECTING = "Connecting";
export const NOT_SENT_YET = "Not sent yet.";
export const NOT_SENT = "That wasn't sent.";
export const NO_LOG = "The log is on the host's computer, which can't be reached.";

/** A heading and advice, for each way of losing the host. */
export const TROUBLE = {
  unreachable: [
    "The host can't be reached",
    "This page keeps trying. Check your Wi-Fi, or ask the host whether they have left.",
  ],
  ended: [
    "This invitation has ended",
    "The host has started something else. Ask them for the new link, or to resume this game.",
  ],
};

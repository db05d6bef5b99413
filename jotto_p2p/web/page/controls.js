// The buttons and text boxes that several screens use.

import { el } from "./dom.js";
import { terms } from "./terms.js";
import { currentGame, doing, link, outbox, send, ui } from "./ui.js";

const ICONS = {
  notes: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  chat: "M3 4h18v13H10l-4 4v-4H3z",
  help: "M12 2a10 10 0 1 0 .01 0zM9 9.5a3 3 0 1 1 3 3v1M12 17v.1",
  sound: "M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5M22 9.5l-5 5",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return el("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, el("path", { d: ICONS[name] }));
}

/**
 * A button is never redrawn as another, so that a tap can be matched to what it was meant for.
 * @param {string} label @param {() => unknown} deed @param {Props} props
 */
export function button(label, deed, props = {}) {
  return el("button", { type: "button", key: label, onclick: doing(deed), ...props }, label);
}

/** In a room, the way back. @param {Props} props */
export function lobbyButton(props = { class: "small" }) {
  return (
    link.state?.allowed.leave && button(terms.text.lobby, () => send({ type: "leave" }), props)
  );
}

/** @param {string} panel */
export function opens(panel) {
  return () => (ui.panel = panel);
}

/** A text box whose text outlives it. @param {string} name @param {Props} props */
export function textBox(name, props) {
  /** @param {Event} event */
  function oninput({ target }) {
    ui.written[name] = /** @type {HTMLInputElement} */ (target).value;
  }
  return el("input", { value: ui.written[name], autocomplete: "off", oninput, ...props });
}

/** @param {string} name @param {() => unknown} deed @param {Child[]} children */
export function form(name, deed, ...children) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    doing(deed)();
  }
  return el(`form.${name}`, { onsubmit }, children);
}

/** A message, with a button for each action that it suggests. @param {Message} message */
export function messageLine({ text, buttons }, name = "p.quiet") {
  return el(name, {}, text, buttons.map(suggestedButton));
}

/** @param {string} name */
function suggestedButton(name) {
  const inline = { class: "inline" };
  if (name === "secrets") return button(terms.text.seeSecrets, opens("secrets"), inline);
  if (name === "showwords" && terms.custom) return button(terms.text.words, opens("words"), inline);
  if (name === "showwordsleft") return button(terms.text[name], opens("wordsLeft"), inline);
  if (name === "showsecret") return button(terms.text[name], () => (ui.peeking = true), inline);
  if (name === "startclock")
    return button(terms.text[name], () => send({ type: name }), { class: "own-line" });
  return null;
}

/** What has gone wrong, if anything: a refusal, the link, or an action that is still to be sent. */
export function warnings() {
  const isOutOfReach = link.trouble && link.trouble.kind !== "refused";
  return el(
    "div.warnings",
    { role: "alert" },
    ui.refusal && messageLine(ui.refusal, "p.warning"),
    outbox.late.length > 0 &&
      el("p.warning", {}, `${terms.text.waiting}${isOutOfReach ? terms.text.ifHostIsBack : ""}.`),
    link.trouble && troubleLine(link.trouble),
  );
}

/** @param {Trouble} trouble */
function troubleLine({ kind, lines: [heading, ...rest] }) {
  const game = currentGame();
  // Once a game has ended, it is usual for the host to leave.
  if (game?.ended && !game.allowed.leave) return el("p.quiet", {}, `${heading}.`);
  const isStatus = game && !game.ended && !ui.panel && kind !== "refused"; // The bar has it.
  const lines = isStatus ? rest : [heading.replace(/\.?$/, "."), ...rest];
  if (game?.ifAway && kind === "unreachable") lines.unshift(game.ifAway);
  return el("p.warning", {}, lines.join(" "));
}

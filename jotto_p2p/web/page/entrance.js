// The screen before a game: giving a name, and waiting to be let in.

import { button, form, textBox, warnings } from "./controls.js";
import { el, paragraphs } from "./dom.js";
import { frame } from "./frame.js";
import { keep } from "./store.js";
import { terms } from "./terms.js";
import { send, ui } from "./ui.js";

/** @param {Entrance} entrance */
export function entranceScreen({
  heading,
  about,
  lines,
  problem,
  code,
  defaultName,
  wayBack,
  watchLink,
  allowed,
}) {
  const { text } = terms;
  const content = el(
    "section.middle",
    {},
    el("h2", { "aria-live": "polite" }, heading),
    about && el("p", {}, about),
    code && el("p.number-to-show", { translate: "no" }, code),
    allowed.givename && nameForm(defaultName),
    problem && el("p.warning", { role: "alert" }, problem),
    warnings(),
    el("div", {}, paragraphs(lines, "p.quiet")),
    allowed.leave && button(wayBack, () => send({ type: "leave" })),
    watchLink && el("a.button.primary", { href: watchLink }, text.watch),
  );
  return frame("notice", [], [content]);
}

/** @param {string} defaultName */
function nameForm(defaultName) {
  function giveName() {
    const name = ui.written.givename;
    send({ type: "givename", name });
    keep("name", name).catch(() => {}); // It can be typed again.
  }
  const box = textBox("givename", {
    id: "name",
    maxlength: 32,
    placeholder: defaultName,
    autocomplete: "nickname",
    after(element, isNew) {
      if (!isNew) return;
      element.focus();
      /** @type {HTMLInputElement} */ (element).select();
    },
  });
  const label = el("label", { for: "name" }, terms.text.yourName);
  return form("name", giveName, label, box, el("button.primary", {}, terms.text.givename));
}

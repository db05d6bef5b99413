// The form for an answer by hand.

import { form } from "./controls.js";
import { el } from "./dom.js";
import { answerByHand } from "./moves.js";
import { capitals, terms } from "./terms.js";
import { doing, ui } from "./ui.js";

/** @param {Game} game */
export function answerForm(game) {
  const { text, rules } = terms;
  const counts = Array.from({ length: rules.length + 1 }, (_, count) => countChoice(count));
  const guess = capitals(game.board.columns[1].turns.at(-1)?.guess ?? "");
  const needsPlaces = rules.placement && ui.count === rules.length;
  return form(
    "answer",
    () => answerByHand(game),
    el("fieldset", { "aria-label": text.howMany }, counts, countChoice("yes")),
    needsPlaces && el("p.quiet", {}, text.whichInPlace),
    needsPlaces &&
      el("fieldset.places", { "aria-label": text.whichInPlace }, [...guess].map(place)),
    el("button.primary", {}, text.answer),
  );
}

/** @param {number | "yes"} count */
function countChoice(count) {
  const label = count === "yes" ? terms.text.thatsMyWord : `${count}`;
  const props = { type: "radio", name: "count", onchange: doing(() => (ui.count = count)) };
  return choice(label, ui.count === count, props, { class: count === "yes" && "wide" });
}

/** @param {string} letter @param {number} at */
function place(letter, at) {
  const chosen = ui.places.includes(at + 1);
  function toggle() {
    const others = ui.places.filter((each) => each !== at + 1);
    ui.places = chosen ? others : [...others, at + 1].sort((a, b) => a - b);
  }
  return choice(letter, chosen, { type: "checkbox", onchange: doing(toggle) }, { translate: "no" });
}

/** @param {string} label @param {boolean} checked @param {Props} props @param {Props} labelProps */
function choice(label, checked, props, labelProps) {
  const face = el(`span.button.${checked ? "primary" : ""}`, {}, label);
  return el("label", labelProps, el("input", { ...props, checked }), face);
}

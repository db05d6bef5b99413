// The form for an answer by hand.

import { form } from "./controls.js";
import { el } from "./dom.js";
import { answerByHand, chooseCount, hasMoved } from "./moves.js";
import { capitals, terms } from "./terms.js";
import { doing, entered, ui } from "./ui.js";

/** An answer that has been entered is what shows. @param {Game} game */
export function answerForm(game) {
  const { text, rules } = terms;
  const sent = entered("answer");
  const chosen = !sent ? ui.count : sent.solved ? "yes" : sent.count;
  const places = sent ? (sent.placed ?? []) : ui.places;
  /** @type {(number | "yes")[]} */
  const counts = [...Array(rules.length + 1).keys(), "yes"];
  const guess = capitals(game.board.columns[1].turns.at(-1)?.guess ?? "");
  const needsPlaces = rules.placement && chosen === rules.length;
  const disabled = hasMoved();
  return form(
    "answer",
    () => answerByHand(game),
    el(
      "fieldset",
      { "aria-label": text.howMany, disabled },
      counts.map((count) => countChoice(count, count === chosen)),
    ),
    needsPlaces && el("p.quiet", {}, text.whichInPlace),
    needsPlaces &&
      el(
        "fieldset.places",
        { "aria-label": text.whichInPlace, disabled },
        [...guess].map((letter, at) => place(letter, at + 1, places)),
      ),
    el("button.primary", { disabled }, text.answer),
  );
}

/** @param {number | "yes"} count @param {boolean} isChosen */
function countChoice(count, isChosen) {
  const label = count === "yes" ? terms.text.thatsMyWord : `${count}`;
  const props = { type: "radio", name: "count", onchange: doing(() => chooseCount(count)) };
  return choice(label, isChosen, props, { class: count === "yes" && "wide" });
}

/** @param {string} letter @param {number} position @param {number[]} places */
function place(letter, position, places) {
  const chosen = places.includes(position);
  function toggle() {
    const others = places.filter((each) => each !== position);
    ui.places = chosen ? others : [...others, position].sort((a, b) => a - b);
  }
  return choice(letter, chosen, { type: "checkbox", onchange: doing(toggle) }, { translate: "no" });
}

/** @param {string} label @param {boolean} checked @param {Props} props @param {Props} labelProps */
function choice(label, checked, props, labelProps) {
  const face = el(`span.button.${checked ? "primary" : ""}`, {}, label);
  return el("label", labelProps, el("input", { ...props, checked }), face);
}

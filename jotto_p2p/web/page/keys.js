// The keyboard on the screen.

import { el } from "./dom.js";
import { deleteLetter, enter, mayType, typeLetter } from "./moves.js";
import { capitals, terms } from "./terms.js";
import { onTouch } from "./touch.js";
import { doing, outbox, ui } from "./ui.js";

/** @param {Game} game @param {(letter: string) => string} styleOf */
export function keyboard(game, styleOf) {
  const { text } = terms;
  // The keys look off only once the move that holds them up is late.
  const disabled = !mayType() && outbox.late.length > 0 && !ui.pencil;
  /** @param {string} letter */
  function letterKey(letter) {
    const style = styleOf(letter);
    const props = {
      value: letter,
      disabled,
      translate: "no",
      "aria-label": `${capitals(letter)} ${style.replace(".", " ")}`.trim(),
      ...onTouch(doing(() => typeLetter(letter))),
    };
    return el(`button.key.${style}`, props, capitals(letter));
  }
  const rows = terms.keys.map((row) => [...row].map(letterKey));
  const enterProps = { value: "Enter", disabled, ...onTouch(doing(() => enter(game))) };
  const deleteProps = { "aria-label": text.delete, disabled, ...onTouch(doing(deleteLetter)) };
  rows
    .at(-1)
    ?.unshift(el("button.key.enter.primary", enterProps, ui.pencil ? text.done : text.enter));
  rows.at(-1)?.push(el("button.key.delete", deleteProps, "⌫"));
  return el(
    `div.keys.${rows.length > 4 ? "many" : ""}`,
    { role: "group", "aria-label": text.keyboard },
    rows.map((row) => el("div", {}, row)),
  );
}

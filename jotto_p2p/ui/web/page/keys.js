// The keyboard on the screen.

import { el } from "./dom.js";
import { deleteLetter, enter, typeLetter } from "./moves.js";
import { capitals, terms } from "./terms.js";
import { doing, ui } from "./ui.js";

/** @param {Game} game @param {(letter: string) => string} styleOf */
export function keyboard(game, styleOf) {
  const { text } = terms;
  /** @param {string} letter */
  function letterKey(letter) {
    const style = styleOf(letter);
    const props = {
      value: letter,
      translate: "no",
      "aria-label": `${capitals(letter)} ${style.replace(".", " ")}`.trim(),
      onclick: doing(() => typeLetter(letter)),
    };
    return el(`button.key.${style}`, props, capitals(letter));
  }
  const rows = terms.keys.map((row) => [...row].map(letterKey));
  const enterProps = { value: "Enter", onclick: doing(() => enter(game)) };
  const deleteProps = { "aria-label": text.delete, onclick: doing(deleteLetter) };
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

// The rules, the words and the labels. They are fetched once, and never change while a link lasts.

import { pause } from "./link.js";

/** @type {OpenTerms} */
export let terms;

/** @param {() => void} onFailure Is called after each attempt that fails. */
export async function loadTerms(onFailure) {
  while (!terms) {
    try {
      const told = await (await fetch("terms.json")).json();
      terms = { ...told, words: told.words.split(" ") };
    } catch {
      onFailure();
      await pause(1000);
    }
  }
}

/** @param {string} word */
export function capitals(word) {
  return [...word].map((letter) => terms.letters[letter]?.capital ?? letter.toUpperCase()).join("");
}

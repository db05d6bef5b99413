// The rules, the words and the labels. They are fetched once, but a room's word has its own length.

import { pause } from "./link.js";

/** @type {OpenTerms} Those of what is showing. */
export let terms;
/** @type {OpenTerms} Those of every game under this link. */
let usual;

/** @param {() => void} onFailure Is called after each attempt that fails. */
export async function loadTerms(onFailure) {
  while (!usual) {
    try {
      const told = await (await fetch("terms.json")).json();
      terms = usual = { ...told, words: told.words.split(" ") };
    } catch {
      onFailure();
      await pause(1000);
    }
  }
}

/** @param {WordTerms | null | undefined} own Those of a room's word, if one is showing. */
export function useTerms(own) {
  if (!own) {
    terms = usual;
    return;
  }
  const { length, ...rest } = own;
  terms = { ...usual, ...rest, rules: { ...usual.rules, length }, secrets: [] };
}

/** @param {string} word */
export function capitals(word) {
  return [...word].map((letter) => terms.letters[letter]?.capital ?? letter.toUpperCase()).join("");
}

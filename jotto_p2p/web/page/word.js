// All that takes the secret word, and so can't be left to the host. These are pure functions.

import { hex, sha256 } from "./sha256.js";

export const random = () => hex(crypto.getRandomValues(new Uint32Array(8)));

/** @param {string} game @param {string} seat @param {string} salt @param {string} word */
export function commitment(game, seat, salt, word) {
  return sha256(["jotto-p2p/1/word", game, seat, salt, word, ""].join("\n"));
}

/** @param {string} guess @param {string} secret @param {boolean} placement @returns {Score} */
export function score(guess, secret, placement) {
  const unpaired = [...guess].reduce((rest, letter) => rest.replace(letter, ""), secret);
  const count = secret.length - unpaired.length;
  const solved = guess === secret;
  const isAnagram = count === guess.length && !solved;
  const places = [...guess].flatMap((letter, at) => (letter === secret[at] ? [at + 1] : []));
  return { count, placed: placement && isAnagram ? places : null, solved };
}

/**
 * The word that is spelt so; failing that, those that are but for missing accents.
 * @param {string} typed @param {OpenTerms} terms
 */
export function meantBy(typed, { words, letters }) {
  if (words.includes(typed)) return [typed];
  /** @param {string} word */
  function isMeant(word) {
    let rest = typed;
    for (const letter of word) {
      const spelling = [letter, letters[letter].bare].find((each) => rest.startsWith(each));
      if (!spelling) return false;
      rest = rest.slice(spelling.length);
    }
    return rest === "";
  }
  return words.filter(isMeant);
}

/**
 * The name of the sentence that says why this can't be the secret, or "" if it can.
 * @param {string} typed @param {OpenTerms} terms
 */
export function objection(typed, terms) {
  const [word, another] = meantBy(typed, terms);
  const { length, distinct } = terms.rules;
  if (another) return "ambiguous";
  if (!word) return typed.length === length ? "notInList" : "wrongLength";
  if (distinct && new Set(word).size < length) return "repeats";
  if (terms.secrets.length && !terms.secrets.includes(word)) return "notASecret";
  return terms.refusedSecrets.includes(word) ? "vulgar" : "";
}

/** Whether the opened word and salt give the whole commitment. @param {Seal} seal */
export function fitsSeal(seal) {
  return commitment(seal.game, seal.seat, seal.salt ?? "", seal.word ?? "") === seal.commitment;
}

/**
 * Whether the opponent's word fits its seal, and each answer that they gave.
 * @param {Seal} theirs @param {Turn[]} turns @param {OpenTerms} terms
 */
export function bearsOut(theirs, turns, { rules }) {
  /** @param {Turn} turn */
  function isRight({ guess, said }) {
    const truth = score(guess, theirs.word ?? "", rules.placement);
    return !said || JSON.stringify(said) === JSON.stringify(truth);
  }
  return fitsSeal(theirs) && turns.every(isRight);
}

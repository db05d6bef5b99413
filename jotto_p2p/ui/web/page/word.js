// All that takes the secret word, and so can't be left to the host.

import { hex, sha256 } from "./sha256.js";

export const random = () => hex(crypto.getRandomValues(new Uint32Array(8)));

/** @param {string} game @param {string} seat @param {string} salt @param {string} word */
export const commitment = (game, seat, salt, word) =>
  sha256(["jotto-p2p/1/word", game, seat, salt, word, ""].join("\n"));

/** @param {string} guess @param {string} secret @param {boolean} placement @returns {Score} */
export function score(guess, secret, placement) {
  const unpaired = [...guess].reduce((rest, letter) => rest.replace(letter, ""), secret);
  const [count, solved] = [secret.length - unpaired.length, guess === secret];
  const places = [...guess].flatMap((letter, at) => (letter === secret[at] ? [at + 1] : []));
  return { count, placed: placement && !solved && count === guess.length ? places : null, solved };
}

/**
 * The word that is spelt so; failing that, those that are but for missing accents.
 * @param {string} typed @param {Terms} terms
 */
export function meantBy(typed, { words, letters }) {
  if (words.includes(typed)) return [typed];
  /** @type {(rest: string | undefined, letter: string) => string | undefined} */
  const consume = (rest, letter) => {
    const start = [letter, letters[letter].bare].find((spelling) => rest?.startsWith(spelling));
    return start && rest?.slice(start.length);
  };
  return words.filter((word) => [...word].reduce(consume, typed) === "");
}

/** Why this can't be the secret, or "" if it can. @param {string} typed @param {Terms} terms */
export function objection(typed, terms) {
  const [word, another] = meantBy(typed, terms);
  const { length, distinct } = terms.rules;
  if (another) return "That could be more than one word. Type it with its accents.";
  if (!word && typed.length !== length) return `Words in this game have ${length} letters.`;
  if (!word) return "That isn't in the word list.";
  if (terms.secrets?.includes(word) === false) return "That isn't on this game's list of secrets.";
  return distinct && new Set(word).size < length
    ? "In this game a secret can't repeat a letter."
    : "";
}

/**
 * A word is stored under its commitment, so that no tab can overwrite another's.
 * @param {string} sealed @param {Kept} kept
 */
export const keep = (sealed, kept) => localStorage.setItem(sealed, JSON.stringify(kept));

/** The word that this game's commitment seals, if it is still here. @param {Game} game */
export function recall({ game, commitment: sealed }) {
  try {
    const kept = /** @type {Kept} */ (JSON.parse(localStorage.getItem(sealed ?? "") ?? ""));
    return commitment(game, "guest", kept.salt, kept.word) === sealed ? kept : null;
  } catch {
    return null;
  }
}

/**
 * Whether the host's word fits its seal and each answer.
 * @param {Game} game @param {Kept} kept @param {Terms} terms
 */
export function bearsOut({ game, host, columns }, { theirs }, { rules }) {
  const word = host.word ?? "";
  /** @param {Turn} turn */
  const right = ({ guess, said }) =>
    !said || JSON.stringify(said) === JSON.stringify(score(guess, word, rules.placement));
  return (
    commitment(game, "host", host.salt ?? "", word) === theirs && columns[0].turns.every(right)
  );
}

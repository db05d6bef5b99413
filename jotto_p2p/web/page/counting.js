// The counting that the sheet does, as pure functions. `game/counting.py` explains it, and the two
// are tested against the same vectors.

import { score } from "./word.js";

/** @typedef {string[]} Reading For each place, the letters that it could be. */

/**
 * @param {string} typed @param {{guess: string, said: Score}[]} answers
 * @param {Pick<OpenTerms, "rules" | "letters">} terms
 * @param {boolean} isAWord Then it is counted exactly as it is spelt.
 * @returns {Count | null} Null if nothing is typed, or more than a word has room for.
 */
export function count(typed, answers, { rules, letters }, isAWord = false) {
  const readings = isAWord ? [[...typed]] : readingsOf(typed, rules.length, letters);
  if (!typed || !readings.length) return null;
  const rows = answers.map(({ guess, said }) => ({
    lit: lit(readings, guess),
    clash: clash(typed, readings, guess, said, rules),
  }));
  if (readings.every((each) => each.length < rules.length)) return { rows, word: "unfinished" };
  if (rows.some((row) => row.clash)) return { rows, word: "disagrees" };
  const fitsAsTyped =
    typed.length === rules.length &&
    answers.every(({ guess, said }) => isAnswer(said, guess, typed, rules));
  return { rows, word: fitsAsTyped ? "agrees" : "needs-accents" };
}

/**
 * @param {string} guess @param {Score} said @param {Marks} marks
 * @returns {Clash | null}
 */
export function clashWithMarks(guess, said, marks) {
  const circled = [...new Set(guess)].filter((letter) => marks[letter] === "circled").length;
  const left = [...guess].filter((letter) => marks[letter] !== "crossed").length;
  if (circled > said.count) return { kind: "circled", would: circled };
  return left < said.count ? { kind: "crossed", would: left } : null;
}

/** @param {string} typed @param {number} room @param {Terms["letters"]} letters @returns {Reading[]} */
function readingsOf(typed, room, letters) {
  if (!typed) return [[]];
  if (!room) return [];
  /** @param {string} place @param {number} keys */
  const startingWith = (place, keys) =>
    readingsOf(typed.slice(keys), room - 1, letters).map((rest) => [place, ...rest]);
  const all = Object.keys(letters);
  const forms = all.filter((letter) => [letter, letters[letter].bare].includes(typed[0]));
  const ligatures = all.filter((letter) => {
    const { bare } = letters[letter];
    return bare.length > 1 && bare.startsWith(typed.slice(0, 2));
  });
  return [
    ...startingWith(forms.join("") || typed[0], 1),
    ...ligatures.flatMap((letter) => startingWith(letter, 2)),
  ];
}

/**
 * @param {string} typed @param {Reading[]} readings @param {string} guess @param {Score} said
 * @param {Rules} rules @returns {Clash | null}
 */
function clash(typed, readings, guess, said, rules) {
  if (readings.some((reading) => mayGet(said, guess, reading, rules))) return null;
  if (typed === guess) return { kind: "itself", would: guess.length };
  const ranges = readings.map((reading) => counts(reading, guess));
  const least = Math.min(...ranges.map((range) => range.least));
  const most = Math.max(...ranges.map((range) => range.most));
  if (least <= said.count && said.count <= most) {
    return { kind: said.placed ? "places" : "itself", would: said.count };
  }
  if (least === most) return { kind: "exactly", would: least };
  return least > said.count ? { kind: "at-least", would: least } : { kind: "at-most", would: most };
}

/** @param {Score} said @param {string} guess @param {Reading} reading @param {Rules} rules */
function mayGet(said, guess, reading, rules) {
  if (said.count === guess.length && reading.length === guess.length) {
    return anagrams(reading, guess).some((word) => isAnswer(said, guess, word, rules));
  }
  const { least, most } = counts(reading, guess);
  return least <= said.count && said.count <= most;
}

/** @param {Score} said @param {string} guess @param {string} word @param {Rules} rules */
function isAnswer(said, guess, word, { placement }) {
  return JSON.stringify(said) === JSON.stringify(score(guess, word, placement));
}

/** @param {Reading} reading @param {string} guess */
function counts(reading, guess) {
  const unpaired = timesOf([...guess]);
  let least = 0;
  let most = guess.length - reading.length;
  for (const [place, times] of exactFirst(reading)) {
    const tiles = [...place].map((letter) => unpaired.get(letter) ?? 0);
    const all = tiles.reduce((sum, each) => sum + each);
    least += Math.min(times, ...tiles);
    most += Math.min(times, all);
    if (place.length === 1) unpaired.set(place, Math.max(0, all - times));
  }
  return { least, most };
}

/** @param {string[]} items */
function timesOf(items) {
  /** @type {Map<string, number>} */
  const times = new Map();
  for (const item of items) times.set(item, (times.get(item) ?? 0) + 1);
  return times;
}

/** @param {Reading} reading */
function exactFirst(reading) {
  return [...timesOf(reading)].sort(([one], [other]) => one.length - other.length);
}

/** @param {Reading} reading @param {string} letters @returns {string[]} */
function anagrams([place, ...rest], letters) {
  if (!place) return [""];
  const choices = [...place].filter((letter) => letters.includes(letter));
  return choices.flatMap((letter) =>
    anagrams(rest, letters.replace(letter, "")).map((ending) => letter + ending),
  );
}

/** @param {Reading[]} readings @param {string} guess */
function lit(readings, guess) {
  const paired = readings.map((reading) => pairedTiles(reading, guess));
  const most = paired.reduce((best, each) => (each.size > best.size ? each : best));
  return [...guess].map((_, at) => most.has(at));
}

/** @param {Reading} reading @param {string} guess */
function pairedTiles(reading, guess) {
  const paired = new Set();
  for (const [place, times] of exactFirst(reading)) {
    const tiles = [...place].flatMap((letter) =>
      [...guess].flatMap((tile, at) => (tile === letter && !paired.has(at) ? [at] : [])),
    );
    tiles.slice(0, times).forEach((at) => paired.add(at));
  }
  return paired;
}

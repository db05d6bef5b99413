// Letters, words and names in a sentence, which a browser must not translate.

// The game's words and letters are written in capitals.
const CAPITALS = "\\p{Lu}+(?: \\p{Lu}(?!\\p{L}))*";
// As in "A guess is told", and unlike "A is in".
const STARTS_A_SENTENCE = /^[AI] (?!is |and |or |was |in |with |against )\p{Ll}/u;

let pattern = patternFor([]);

/** @param {string[]} names Those that the sentences may hold from now on. */
export function keepVerbatim(names) {
  pattern = patternFor(names);
}

/** @param {string[]} names */
function patternFor(names) {
  const escaped = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const longestFirst = escaped.sort((a, b) => b.length - a.length);
  return new RegExp(`(^|[^\\p{L}-])(${[...longestFirst, CAPITALS].join("|")})(?!\\p{L})`, "gu");
}

/** @param {string} text @returns {ChildNode} */
export function withVerbatimParts(text) {
  /** @type {(string | Node)[]} */
  const parts = [];
  let done = 0;
  for (const { 1: lead, 2: found, index } of text.matchAll(pattern)) {
    const start = index + lead.length;
    if (STARTS_A_SENTENCE.test(text.slice(start))) continue;
    const verbatim = document.createElement("span");
    verbatim.setAttribute("translate", "no");
    verbatim.append(found);
    parts.push(text.slice(done, start), verbatim);
    done = start + found.length;
  }
  if (!parts.length) return new Text(text);
  const whole = document.createElement("span");
  whole.append(...parts, text.slice(done));
  return whole;
}

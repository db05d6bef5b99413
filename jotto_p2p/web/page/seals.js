// The seals, which the page checks by itself and doesn't take on the host's word.
import { el } from "./dom.js";
import { capitals, terms } from "./terms.js";
import { fitsSeal } from "./word.js";

/** Each seal and, once its word is opened, whether that fits. @param {Seal[]} seals */
export function sealList(seals) {
  return seals.length > 0 && el("div.seals", {}, seals.map(sealLine));
}

/** @param {Seal} seal */
function sealLine(seal) {
  const { text } = terms;
  const short = `${seal.commitment.slice(0, 4)}-${seal.commitment.slice(4, 8)}`;
  const digits = el("code", { translate: "no" }, short);
  if (!seal.word) return el("p.quiet", {}, `${seal.heading} ${text.isSealed}: `, digits);
  const word = el("strong", { translate: "no" }, capitals(seal.word));
  const [look, finding] = fitsSeal(seal) ? ["p.quiet", text.fits] : ["p.warning", text.doesNotFit];
  return el(look, {}, `${seal.heading}: `, word, `, ${text.seal} `, digits, `, ${finding}`);
}

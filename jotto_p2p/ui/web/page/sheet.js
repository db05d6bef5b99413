// The two columns and the result, which players and watchers see alike.

import { $, el, paragraphs, show } from "./dom.js";

const FEWEST_ROWS = 7;

/** A word as tiles. @param {string} shown @param {(at: number) => string} look */
export function tiles(shown, look) {
  const word = [...shown].map((letter, at) => el(`span.tile.${look(at)}`, {}, letter));
  word.forEach((tile, at) => tile.style.setProperty("--at", `${at}`));
  return el("span.word", { "aria-hidden": "true" }, ...word);
}

/** @param {string} text */
export const spoken = (text) => el("span.spoken", {}, text);

/** @param {Turn} turn @param {Record<string, string>} [looks] Only the player's own column has them. */
function row({ guess, shown, said, right, spoken: text }, looks) {
  const word = tiles(shown, (at) => {
    const look = said?.solved ? "found" : looks ? (looks[guess[at]] ?? "used") : "theirs";
    return said?.placed?.includes(at + 1) ? `${look}.placed` : look;
  });
  word.childNodes.forEach((tile, at) => {
    if (looks && tile instanceof HTMLElement) Object.assign(tile.dataset, { do: "mark", value: guess[at] });
  });
  const count = said ? el(`b.count.right-${right}`, {}, said.solved ? "★" : `${said.count}`) : el("b");
  count.setAttribute("aria-hidden", "true");
  return el("li", {}, word, count, spoken(text));
}

/**
 * @param {Sheet} sheet
 * @param {{looks: Record<string, string>, draft: Node[], secret: string}} [own] What only a player has.
 */
export function drawSheet({ columns, length, outcome, score }, own) {
  const rows = Math.max(FEWEST_ROWS, ...columns.map(({ turns }) => turns.length + 1));
  const drawn = columns.map(({ title, active, turns, hunted, word, found }, at) => {
    const lines = turns.map((turn) => row(turn, at ? undefined : own?.looks));
    if (own && !at && !outcome) lines.push(el("li.draft", {}, ...own.draft));
    lines.at(-1)?.classList.add("latest");
    while (!outcome && lines.length < FEWEST_ROWS) {
      lines.push(el("li", { "aria-hidden": "true" }, tiles(" ".repeat(length), () => "ghost")));
    }
    const mayPeek = own && at && !word;
    const letters = word ?? (mayPeek ? own.secret : "?".repeat(length));
    const look = word ? (found ? "found.turning" : "blue.turning") : "sealed";
    const target = [el("small", {}, hunted), tiles(letters, () => look)];
    target.push(spoken(/[?•]/.test(letters) ? ", hidden" : [...letters].join(" ")));
    return el(
      `section.column.${active ? "active" : "idle"}`,
      {},
      mayPeek ? el("button.hunted", { "data-do": "peek" }, ...target) : el("p.hunted", {}, ...target),
      el("h2", {}, title),
      el("ol", { tabindex: "0", "aria-label": title }, ...lines),
    );
  });
  document.body.style.setProperty("--length", `${length}`);
  document.body.style.setProperty("--rows", `${rows}`);
  $("sheet").classList.toggle("long", length > 7);
  show($("sheet"), ...drawn);
  show($("score"), score);
  const latest = columns.map(({ title, turns }) => turns.length && `${title}: ${turns.at(-1)?.spoken}.`);
  show($("latest"), ...latest.map((text) => el("span", {}, text || "")));
  const told = outcome ? [el("h2", {}, outcome.headline), ...paragraphs([outcome.how, ...outcome.findings])] : [];
  show($("outcome"), ...told);
}

export function scrollToLatest() {
  for (const line of document.querySelectorAll(".latest")) line.scrollIntoView({ block: "nearest" });
}

show($("logo"), tiles("JOTTO", (at) => ["blue", "circled", "theirs", "found", "blue"][at]));
addEventListener("resize", scrollToLatest);

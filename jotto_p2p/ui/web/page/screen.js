// Draws the player's page from the game and from `ui`, which is all that the page itself remembers.

import { $, el, paragraphs, show, showEach } from "./dom.js";
import { drawSheet, scrollToLatest, tiles } from "./sheet.js";
import { bearsOut } from "./word.js";

export const ui = {
  /** @type {Game | null} */ game: null,
  /** @type {Kept | null} */ kept: null,
  /** @type {string[]} What is shown in place of a game. */ waiting: [],
  /** @type {string[][]} */ review: [],
  draft: "",
  spent: false, // The draft has been entered. It stays until it is taken, or typing replaces it.
  moved: "", // The moment at which a move was last sent.
  refusal: "",
  offline: "",
  pencil: "", // While letters mark and don't type: "next", or the mark that they get.
  peeking: false,
  accentsAdded: false, // To the word that was last sealed.
  panel: "",
  question: "",
  read: 0, // How many lines of chat have been seen.
};

/** @type {Record<string, string>} */
const TITLES = { my_word: "Your word", my_answer: "Your answer" };
const HOW_TO_MARK = "Tap a letter of a guess to cross it out, and again to circle it.";
let [drawnAt, scrolledFor] = ["", ""];

/** Names one point of a game, at which at most one move is wanted. @param {Game} game */
export const moment = ({ game, phase, columns }) =>
  [game, phase, ...columns.map(({ turns }) => turns.length)].join();

/** @param {Game | null} game @param {Terms} terms */
export function screenOf(game, terms) {
  if (!game || ui.waiting.length) return "wait";
  if (game.outcome || game.phase === "closed") return "end";
  if (!game.commitment) return "choose";
  return game.phase === "my_answer" && terms.rules.answers === "hand" ? "answer" : "guess";
}

/** @param {string} screen */
export function turnTo(screen) {
  if (document.body.dataset.screen !== screen) document.body.dataset.screen = screen;
  for (const part of document.querySelectorAll("[data-on]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-on")?.split(" ").includes(screen));
  }
  if (screen === "wait") document.title = "Jotto";
  const [heading = "", ...rest] = ui.waiting;
  show($("waiting"), el("h2", {}, heading), ...paragraphs(rest));
}

/** @param {Terms} terms */
export function draw(terms) {
  const { game, kept } = ui;
  const screen = screenOf(game, terms);
  turnTo(screen);
  if (!game || screen === "wait") return;
  /** @param {string} word */
  const upper = (word) => [...word].map((c) => terms.letters[c]?.capital ?? c).join("");
  /** @param {string} word */
  const masked = (word) => (ui.peeking ? upper(word) : "●".repeat(word.length));

  const typed = screen === "choose" ? masked(ui.draft) : upper(ui.draft);
  const letters = typed.padEnd(game.length);
  const looks = [...letters].map((c, at) =>
    c === " " ? "empty" : at < game.length ? "typed" : "contradicted",
  );
  const draft = { kind: "draft", letters, looks, spoken: `Typed: ${[...typed].join(" ")}` };
  drawSheet(game, { looks: game.looks, draft, secret: masked(kept?.word ?? "") });
  if (screen === "choose") show($("secret"), tiles(draft), el("span.spoken", {}, draft.spoken));
  show($("variant"), ...paragraphs(terms.variant));
  drawKeys(game, terms);
  drawBar(game, terms, screen);
  drawPanel(game, terms);
  if (screen === "answer" && drawnAt !== moment(game)) drawAnswer(game);
  drawnAt = moment(game);
  // Only when there is something new to see, so that earlier guesses can be read in peace.
  if (scrolledFor !== drawnAt + typed + ui.refusal) scrollToLatest();
  scrolledFor = drawnAt + typed + ui.refusal;
}

/** @param {Game} game @param {Terms} terms */
function drawKeys({ looks }, { keys, letters }) {
  const rows = keys.map((row) => [...row].map((c) => [c, letters[c].capital, looks[c] ?? ""]));
  rows.at(-1)?.unshift(["Enter", "Enter", "wide.primary", "Enter"]);
  rows.at(-1)?.push(["Backspace", "⌫", "wide", "Delete"]);
  /** @param {string[]} key */
  const button = ([value, face, look, label = `${face} ${look}`.trim()]) =>
    el(`button.key.${look}`, { "data-do": "press", value, "aria-label": label }, face);
  $("keys").classList.toggle("many", rows.length > 4);
  showEach($("keys"), rows, (row) => el("div", {}, ...row.map(button)));
}

/** @param {Game} game @param {Terms} terms @param {string} screen */
function drawBar(game, terms, screen) {
  const byHand = screen === "answer" || game.phase === "my_word";
  const wanted = !ui.offline && (game.guessing || byHand);
  const title = TITLES[game.phase] ?? "Your turn";
  document.title = wanted && ui.moved !== moment(game) ? `${title} · Jotto` : "Jotto";
  document.body.classList.toggle("wanted", wanted);
  document.body.classList.toggle("refused", Boolean(ui.refusal));

  if (ui.panel === "Chat" || ui.read > game.chat.length) ui.read = game.chat.length;
  const unread = game.chat.slice(ui.read).findLast(({ mine }) => !mine);
  const checked = ui.kept && game.host.word && bearsOut(game, ui.kept, terms);
  const news = [
    checked === false && "By this page's own check, their word doesn't fit the seal and answers.",
    ui.pencil && "Tap a key to cross it out, and again to circle it.",
    screen === "answer" && "How many letters match? Tap your word to see it.",
    ui.accentsAdded && screen === "guess" && !game.columns[0].turns.length && terms.accentsAdded,
    game.news,
    checked && "This page has checked their word too.",
    game.columns[0].turns.length === 1 && screen === "guess" && HOW_TO_MARK,
  ].find(Boolean);
  const warning = ui.refusal || ui.offline;
  show($("status"), game.outcome ? "" : ui.offline ? "Waiting for the host" : game.status);
  show($("news"), warning || news || "");
  show($("unread"), unread?.text ?? "");
  $("news").classList.toggle("warning", Boolean(warning) || checked === false);
  $("bell").classList.toggle("unread", Boolean(unread));
  $("pencil").setAttribute("aria-pressed", `${Boolean(ui.pencil)}`);
  $("peek").setAttribute("aria-pressed", `${ui.peeking}`);
  $("rematch").disabled = !game.rematch;
}

/** The form for an answer by hand. @param {Game} game */
function drawAnswer({ columns, length }) {
  /** @param {string} name @param {string} value @param {string} text */
  const choice = (name, value, text, type = name === "count" ? "radio" : "checkbox") =>
    el("label", {}, el("input", { type, name, value }), text);
  const counts = Array.from({ length: length + 1 }, (_, n) => choice("count", `${n}`, `${n}`));
  const places = [...(columns[1].turns.at(-1)?.shown ?? "")].map((c, at) =>
    choice("place", `${at + 1}`, c),
  );
  $("counts").replaceChildren(...counts, choice("count", "yes", "That's my word"));
  $("places").replaceChildren(el("p.quiet", {}, "Which letters are in their place?"), ...places);
  $("places").hidden = true;
}

/** @param {Game} game @param {Terms} terms */
function drawPanel(game, terms) {
  /** @param {string} name @param {string} text */
  const button = (name, text, value = "") => el("button", { "data-do": name, value }, text);
  /** @param {string} title @param {string[] | null | false} words */
  const list = (title, words) =>
    words && words.length ? [el("details", {}, el("summary", {}, title), words.join(" "))] : [];
  const rules = [...terms.help, ...terms.variant, HOW_TO_MARK];
  /** @type {Record<string, () => Node[]>} */
  const panels = {
    Chat: () => game.chat.map(({ mine, text }) => el(`p.remark.${mine ? "mine" : ""}`, {}, text)),
    Notes: () => [
      ...list("Words that still fit", game.few),
      ...game.notes.map((note, at) =>
        el("p.top", {}, note, button("unnote", "Remove", `${at + 1}`)),
      ),
    ],
    "How to play": () => [
      el("ul", {}, ...rules.map((line) => el("li", {}, line))),
      ...list("The secrets", terms.secrets),
      ...list("The words", terms.custom && terms.words),
      ...(game.resign ? [button("resign", "Resign")] : []),
      ...(game.close ? [button("close", "Stop waiting")] : []),
    ],
    Review: () =>
      ui.review.flatMap(([heading, ...lines]) => [el("h3", {}, heading), ...paragraphs(lines)]),
    "Are you sure?": () => [
      el("p", {}, ui.question),
      el("div.buttons", {}, button("shut", "No"), button("confirm", "Yes")),
    ],
  };
  const before = $("body").childElementCount;
  show($("heading"), ui.panel);
  show($("body"), ...(panels[ui.panel]?.() ?? []));
  show($("trouble"), ui.refusal || ui.offline);
  show($("send"), ui.panel === "Chat" ? "Send" : "Add");
  $("write").hidden = !["Chat", "Notes"].includes(ui.panel);
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  if (Boolean(ui.panel) !== dialog.open) dialog[ui.panel ? "showModal" : "close"]();
  if (!$("write").hidden && before !== $("body").childElementCount) $("body").scrollTop = 1e6;
}

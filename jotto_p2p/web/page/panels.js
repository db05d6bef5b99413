// What opens over a game: notes, chat, lists of words, and questions.

import { button, form, textBox, warnings } from "./controls.js";
import { el } from "./dom.js";
import { help } from "./help.js";
import { write } from "./moves.js";
import { review } from "./review.js";
import { capitals, terms } from "./terms.js";
import { doing, outbox, sendInTurn, ui } from "./ui.js";

/** @type {Record<string, (game: Game) => Child[]>} By the name of each one's heading. */
const PANELS = {
  notes,
  chat,
  help,
  review,
  question,
  words: () => wordList(terms.words),
  secrets: () => wordList(terms.secrets),
  wordsLeft: (game) => wordList(game.few),
};
/** @type {Record<string, "note" | "say">} */
const WRITES = { notes: "note", chat: "say" };
const LONGEST = { note: 200, say: 500 };

function shut() {
  ui.panel = "";
}

/** @param {Game} game @param {Child[]} overlay What lies over everything. */
export function panel(game, overlay) {
  const body = PANELS[ui.panel](game);
  const writes = WRITES[ui.panel];
  /** @param {HTMLElement} element */
  function showNewest(element) {
    if (writes && element.dataset.lines !== `${body.length}`)
      element.scrollTop = element.scrollHeight;
    element.dataset.lines = `${body.length}`;
  }
  return el(
    "dialog",
    { key: ui.panel, "aria-labelledby": "panel", oncancel: doing(shut), after: openOnce },
    el(
      "div.top",
      {},
      el("h2", { id: "panel" }, terms.text[ui.panel]),
      button(terms.text.back, shut),
    ),
    el("div.body", { tabindex: 0, after: showNewest }, body),
    warnings(),
    writes && game.allowed[writes] && writingForm(writes),
    overlay,
  );
}

/** @param {HTMLElement} element @param {boolean} isNew */
function openOnce(element, isNew) {
  if (isNew) /** @type {HTMLDialogElement} */ (element).showModal();
}

/** @param {"note" | "say"} type */
function writingForm(type) {
  const box = textBox(type, {
    maxlength: LONGEST[type],
    required: true,
    "aria-labelledby": "panel",
  });
  return form("top", () => write(type), box, el("button.primary", {}, terms.text[type]));
}

/**
 * Those that the host refused, and those that it doesn't have yet.
 * @param {Game} game @param {string} type @param {string} name
 */
function unsentLines(game, type, name) {
  /** @param {Action[]} actions @param {string} why */
  const lines = (actions, why) =>
    actions
      .filter((action) => action.type === type)
      .map((action) => el(`${name}.pending`, {}, action.text, el("small", {}, ` (${why})`)));
  const waiting = outbox.late
    .filter(({ serial }) => serial > game.serial)
    .map(({ action }) => action);
  return [...lines(ui.notSent, terms.text.notSent), ...lines(waiting, terms.text.waiting)];
}

/** @param {Game} game */
function notes(game) {
  const rows = game.notes.map((note, at) => {
    // A note's number holds only until the sheet changes.
    const props = { key: game.serial, disabled: outbox.entries.length > 0 };
    const remove = () => sendInTurn({ type: "unnote", number: at + 1 });
    const removal = game.allowed.unnote && button(terms.text.unnote, remove, props);
    return el("p.top", {}, el("span", { translate: "no" }, note), removal);
  });
  const all = [...rows, ...unsentLines(game, "note", "p.top")];
  return all.length ? all : [el("p.quiet", {}, terms.text.noNotes)];
}

/** @param {Game} game */
function chat(game) {
  const said = game.chat?.map(({ mine, text }) => el(`p.remark.${mine ? "mine" : ""}`, {}, text));
  return [...(said ?? []), ...unsentLines(game, "say", "p.remark.mine")];
}

/** @param {string[]} words */
function wordList(words) {
  return [el("p.words", { translate: "no" }, words.map(capitals).join(" "))];
}

function question() {
  function agree() {
    shut();
    ui.question.onYes();
  }
  const answers = [button(terms.text.no, shut), button(terms.text.yes, agree)];
  return [el("p", {}, ui.question.text), el("div.buttons", {}, answers)];
}

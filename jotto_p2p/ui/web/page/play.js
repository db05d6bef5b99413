// The player's page: what the host says and what the player does each change `ui`, which is drawn.

import { $, el } from "./dom.js";
import { connect } from "./link.js";
import { draw, moment, screenOf, turnTo, ui } from "./screen.js";
import { commitment, keep, meantBy, objection, random, recall, score } from "./word.js";

const NO_STORAGE = [
  "This browser can't store anything",
  "Your word has to be kept here. Allow this site to store data, or use another browser.",
];
/** @type {Record<string, string>} */
const NEXT_MARK = { none: "crossed", crossed: "circled", circled: "none" };
/** @type {Record<string, string>} */
const PENCILS = { "-": "crossed", "+": "circled", "?": "none" };

/** @type {Terms} */
let terms;
/** @type {ReturnType<typeof connect> | undefined} */
let link;
let undo = () => {}; // Puts back a note or a line of chat that wasn't taken.
let confirmed = () => {};

async function join() {
  let id;
  try {
    id = localStorage.getItem("id") ?? random();
    const remembered = { id, name: $("name").value, joined: location.pathname, trial: random() };
    for (const [key, value] of Object.entries(remembered)) localStorage.setItem(key, value);
  } catch {
    return stop(NO_STORAGE);
  }
  stop(["Connecting"], false);
  try {
    terms ??= await (await fetch("terms.json")).json();
  } catch {
    return stop(["The host can't be reached", "Check that you are on the same network."]);
  }
  link = connect(hear, lost, { id, name: $("name").value });
}

/** Show these lines in place of the game. @param {string[]} lines */
function stop(lines, again = true) {
  link?.hangUp();
  Object.assign(ui, { waiting: lines, game: null, moved: "", panel: "" });
  document.querySelector("dialog")?.close();
  $("again").hidden = !again;
  turnTo("wait");
}

function lost() {
  ui.offline = ui.game?.outcome ? "The host has left." : "The link is down. The game is saved.";
  if (!ui.game) ui.waiting = ["Waiting for the host", "It can't be reached just now."];
  takeBack();
  draw(terms);
}

function takeBack() {
  undo();
  undo = () => {};
  ui.moved = "";
}

/** @param {Message<Game | Unseated>} message */
function hear({ state, refused, ended, review, log }) {
  if (ended) return stop(ended);
  if (refused) refuse(refused);
  if (review) ui.review = review;
  if (log) {
    const href = URL.createObjectURL(new Blob([log]));
    el("a", { href, download: `jotto-${ui.game?.game.slice(0, 12)}.jsonl` }).click();
  }
  if (state && "game" in state) take(state);
  else if (state)
    Object.assign(ui, { game: null, waiting: [state.status, `Your key is ${state.key}.`] });
  draw(terms);
}

/** Take in the game as it stands, and make any move that needs no thought. @param {Game} game */
function take(game) {
  const before = ui.game;
  if (!before || moment(before) !== moment(game)) ui.refusal = "";
  if (before?.game !== game.game || before.commitment !== game.commitment) {
    Object.assign(ui, { draft: "", peeking: false, pencil: "", panel: "", kept: recall(game) });
  }
  const guessed = before?.columns[0].turns.length !== game.columns[0].turns.length;
  if (guessed && ui.spent) ui.draft = "";
  undo = () => {};
  Object.assign(ui, { game, waiting: [], offline: "" });
  const { kept } = ui;
  const needed = game.outcome ? game.phase === "my_reveal" : game.phase !== "closed";
  if (game.commitment && needed && !kept) {
    const advice = `It can't answer without it. Ask ${game.host.name} to close the game.`;
    return stop(["This browser has lost your word", advice], false);
  }
  if (!kept || !game.commitment) return;
  if (game.phase === "my_reveal") move({ type: "open", word: kept.word, salt: kept.salt });
  if (game.phase === "my_answer" && terms.rules.answers === "auto") {
    const guess = game.columns[1].turns.at(-1)?.guess ?? "";
    move({ type: "answer", ...score(guess, kept.word, terms.rules.placement) });
  }
  if (!kept.theirs && (kept.theirs = game.host.commitment)) keep(game.commitment, kept);
}

/** @param {string} why */
function refuse(why) {
  takeBack();
  ui.refusal = why;
}

/** @param {object} action */
function send(action, putBack = () => {}) {
  undo = putBack;
  if (ui.offline) refuse("The host can't be reached, so that wasn't sent.");
  else link?.send(action);
}

/** @param {object} action */
function move(action) {
  if (!ui.game || ui.moved === moment(ui.game)) return;
  ui.moved = moment(ui.game);
  send(action);
}

/** @param {string} question @param {() => void} then */
function ask(question, then) {
  Object.assign(ui, { panel: "Are you sure?", question });
  confirmed = then;
}

/** @param {Game} game */
function seal(game) {
  if (objection(ui.draft, terms)) return refuse(objection(ui.draft, terms));
  const kept = { word: meantBy(ui.draft, terms)[0], salt: random() };
  ui.accentsAdded = kept.word !== ui.draft;
  const sealed = commitment(game.game, "guest", kept.salt, kept.word);
  try {
    keep(sealed, kept); // First, since a seal without its word can't be answered for.
  } catch {
    return stop(NO_STORAGE);
  }
  move({ type: "seal", commitment: sealed });
}

function guess() {
  const go = () => move({ type: "guess", word: ui.draft });
  if (meantBy(ui.draft, terms).join() !== ui.kept?.word) go();
  else ask("That is your own secret word. Really guess it?", go);
}

/** @param {string} letter */
function mark(letter, how = "next") {
  const to = how === "next" ? NEXT_MARK[ui.game?.marks[letter] ?? "none"] : how;
  send({ type: "markletters", changes: { [letter]: to === "none" ? null : to } });
}

/** A key of either keyboard. @param {string} key @param {Game} game */
function press(key, game) {
  if (key in PENCILS) ui.pencil = game.commitment ? PENCILS[key] : "";
  else if (key === "Enter") enter(game);
  else if (key === "Backspace") Object.assign(ui, { draft: ui.draft.slice(0, -1), spent: false });
  else if (ui.pencil) mark(key, ui.pencil);
  else {
    // A word may run over, so that one too long is refused and not silently cut short.
    const draft = ((ui.spent ? "" : ui.draft) + key).slice(0, game.length + 2);
    Object.assign(ui, { draft, spent: false });
  }
}

/** @param {Game} game */
function enter(game) {
  if (ui.pencil) return void (ui.pencil = "");
  if (!ui.draft || ui.moved === moment(game)) return;
  ui.spent = ui.draft.length >= game.length;
  if (game.phase === "my_word") seal(game);
  else if (game.guessing) guess();
  else refuse("It isn't your turn, so that wasn't sent.");
}

/** @type {Record<string, (value: string, game: Game) => unknown>} By `data-do`. */
const DEEDS = {
  press,
  mark: (letter) => mark(letter),
  peek: () => (ui.peeking = !ui.peeking),
  pencil: () => (ui.pencil = ui.pencil ? "" : "next"),
  open(panel) {
    ui.panel = panel;
    $("text").value = "";
  },
  shut: () => (ui.panel = ""),
  confirm() {
    ui.panel = "";
    confirmed();
  },
  resign: (_, game) => ask(game.resign, () => send({ type: "resign" })),
  close: (_, game) => ask(game.close, () => send({ type: "close" })),
  unnote: (number) => send({ type: "unnote", number: Number(number) }),
  rematch: () => send({ type: "rematch" }),
  log: () => send({ type: "log" }),
  review() {
    Object.assign(ui, { panel: "Review", review: [["Working it out…"]] });
    send({ type: "review" });
  },
  write() {
    const text = $("text").value;
    $("text").value = "";
    send({ type: ui.panel === "Chat" ? "say" : "note", text }, () => ($("text").value ||= text));
  },
  answer(_, { length }) {
    const form = new FormData(document.forms.namedItem("answer") ?? undefined);
    const count = form.get("count");
    const placed = $("places").hidden ? null : form.getAll("place").map(Number);
    const go = () => move({ type: "answer", count: Number(count), placed });
    if (!count) refuse("Choose how many letters match.");
    else if (count === "yes") move({ type: "answer", count: length, solved: true });
    else if (placed?.length === 0) ask("All the letters, and none of them in its place?", go);
    else go();
  },
};

/** @param {string} deed */
function act(deed, value = "") {
  if (deed === "join" || deed === "door") return void join();
  if (!ui.game) return;
  ui.refusal = "";
  DEEDS[deed](value, ui.game);
  draw(terms);
}

/** The letter of this game that a physical key stands for. @param {string} key */
function letterFor(key) {
  const small =
    Object.keys(terms.letters).find((c) => terms.letters[c].capital === key) ?? key.toLowerCase();
  return small in terms.letters ? small : small.normalize("NFD")[0];
}

/** Y is "yes", and a digit may follow a 1. @param {string} key */
function pickCount(key) {
  const choices = [...$("counts").querySelectorAll("input")];
  const longer = choices.find(({ checked }) => checked)?.value + key;
  const meant = [key.toLowerCase() === "y" ? "yes" : key, longer];
  choices.findLast(({ value }) => meant.includes(value))?.click();
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const screen = ui.panel || shortcut ? "" : screenOf(ui.game, terms);
  if (key === "Enter" && target instanceof Element && target.matches("button, summary")) return;
  if (screen === "answer") {
    if (key !== "Enter") return pickCount(key);
    act("answer");
  } else if (["choose", "guess"].includes(screen) && /^(Enter|Backspace|[-+?]|\p{L})$/u.test(key)) {
    if (target instanceof HTMLElement) target.blur(); // So that Enter sends the word.
    act("press", key.length > 1 ? key : letterFor(key));
  } else return;
  event.preventDefault();
});
addEventListener("click", ({ target, detail }) => {
  const control = target instanceof Element && target.closest("[data-do]");
  if (!(control instanceof HTMLElement)) return;
  if (detail) control.blur(); // After a tap or a click, Enter still sends the word.
  act(control.dataset.do ?? "", control.dataset.value ?? control.getAttribute("value") ?? "");
});
addEventListener("submit", (event) => {
  event.preventDefault();
  act(/** @type {HTMLElement} */ (event.target).id);
});
$("panel").addEventListener("cancel", () => act("shut"));
$("counts").addEventListener("change", ({ target }) => {
  const all = /** @type {HTMLInputElement} */ (target).value === `${terms.rules.length}`;
  $("places").hidden = !(all && terms.rules.placement);
});

try {
  $("name").value = localStorage.getItem("name") ?? "";
  $("name").select();
  if (localStorage.getItem("joined") === location.pathname) join();
} catch {
  stop(NO_STORAGE);
}

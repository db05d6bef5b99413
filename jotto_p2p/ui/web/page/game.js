// A game's screens: choosing a word, guessing, and answering by hand.

import { answerForm } from "./answer.js";
import { button, icon, lobbyButton, messageLine, opens, warnings } from "./controls.js";
import { countdown } from "./countdown.js";
import { el, paragraphs } from "./dom.js";
import { ending } from "./ending.js";
import { frame, notice } from "./frame.js";
import { keyboard } from "./keys.js";
import { confirmed, mark, stepOf, unsentMarks } from "./moves.js";
import { keptFor } from "./secret.js";
import { latestGuesses, sheet } from "./sheet.js";
import { keep } from "./store.js";
import { capitals, terms } from "./terms.js";
import { spoken, tiles } from "./tiles.js";
import { typingBox } from "./typing.js";
import { doing, link, sendNow, ui } from "./ui.js";

/** What the game wants of the player now, such as "Your turn". @param {Game} game */
export function whatIsWanted(game) {
  const hasMoved = ui.sealing || link.isSending("seal", "guess", "answer");
  return hasMoved || link.trouble || hasLostWord(game) ? "" : game.wanted;
}

/** @param {Game} game */
function hasLostWord(game) {
  const isNeeded = !game.ended || (game.phase === "my_reveal" && !game.allowed.leave);
  return keptFor(game) === null && isNeeded;
}

/** @param {Game} game */
export function gameScreen(game) {
  if (hasLostWord(game)) {
    const type = game.allowed.close ? "close" : "resign";
    const wayOut = button(terms.text[type], () => confirmed(type, game));
    return notice([terms.text.lostWord, game.prompts.lostWord], wayOut, warnings());
  }
  const step = stepOf(game);
  const states = [
    step,
    game.wanted && !link.trouble && "wanted",
    ui.refusal && "refused",
    ui.pencil && "marking",
    (game.board.score || game.countdown || game.allowed.leave || game.mayCallOff) && "scored",
  ];
  const header = [
    game.countdown && !link.trouble
      ? countdown(game.countdown)
      : el("p.score", {}, game.board.score),
    step !== "end" && lobbyButton(),
    game.mayCallOff &&
      button(terms.text.callOff, () => confirmed("resign", game), { class: "small" }),
    navigation(game),
  ];
  const name = `game.${states.filter(Boolean).join(".")}`;
  const top = step === "choose" ? choosing(game) : sheet(game.board, ownColumn(game));
  if (step === "end") return frame(name, header, ending(game, top));
  const styleOf = styleOfLetters(game);
  const input = step === "answer" ? answerForm(game) : keyboard(game, styleOf);
  return frame(name, header, [top, bar(game), input, step !== "answer" && typingBox()]);
}

/** @param {Game} game */
function navigation(game) {
  const { text } = terms;
  function toggleSound() {
    ui.muted = !ui.muted;
    keep("muted", ui.muted ? "yes" : "").catch(() => {}); // It then holds until a reload.
  }
  /** @param {"notes" | "chat" | "help"} panel @param {string} label */
  const opener = (panel, label, style = "") =>
    el(`button.${style}`, { "aria-label": label, onclick: doing(opens(panel)) }, icon(panel));
  const sound = { "aria-label": text.sound, "aria-pressed": `${!ui.muted}` };
  return el(
    "nav",
    {},
    el("button", { ...sound, onclick: doing(toggleSound) }, icon(ui.muted ? "muted" : "sound")),
    opener("notes", text.notes),
    game.hasChat && opener("chat", text.chat, unreadLine(game) ? "unread" : ""),
    opener("help", text.helpButton),
  );
}

/** @param {Game} game */
function unreadLine(game) {
  return game.chat.slice(ui.chatRead).findLast((line) => !line.mine)?.text;
}

/** @param {Game} game */
function styleOfLetters(game) {
  const unsent = unsentMarks();
  const pending = link.late.length ? "pending" : "";
  /** @param {string} letter */
  function styleOf(letter) {
    if (letter in unsent) return `${unsent[letter] ?? "used"}.${pending}`;
    return game.styles[letter] ?? "";
  }
  return styleOf;
}

/** @param {string} word */
function masked(word) {
  return ui.peeking ? capitals(word) : "●".repeat(word.length);
}

/** @param {string} typed As it is shown. */
function draft(typed) {
  const { length } = terms.rules;
  /** @param {number} at */
  const styleAt = (at) => (at >= typed.length ? "empty" : at < length ? "typed" : "contradicted");
  const reading = spoken(`${terms.text.typed}: ${[...typed].join(" ")}`);
  return [tiles(typed.padEnd(length), styleAt), reading];
}

function togglePeeking() {
  ui.peeking = !ui.peeking;
}

/** @param {Game} game @returns {Own} */
function ownColumn(game) {
  return {
    styleOf: styleOfLetters(game),
    onTap: game.allowed.markletters ? doing(mark) : undefined,
    typed: ui.draft,
    draft: draft(capitals(ui.draft)),
    secret: keptFor(game) ? masked(keptFor(game)?.word ?? "") : undefined,
    onPeek: doing(togglePeeking),
  };
}

/** @param {Game} game */
function choosing({ prompts }) {
  const { text } = terms;
  const peek = { class: "small", "aria-pressed": `${ui.peeking}` };
  return el(
    "section.middle",
    { tabindex: 0, "aria-label": prompts.choose },
    el("h2", {}, prompts.choose),
    el("div.secret", { "--length": terms.rules.length }, draft(masked(ui.draft))),
    el(
      "div.buttons",
      {},
      button(text.showLetters, togglePeeking, peek),
      terms.secrets.length > 0 && button(text.seeSecrets, opens("secrets"), { class: "small" }),
      terms.custom &&
        !terms.secrets.length &&
        button(text.words, opens("words"), { class: "small" }),
    ),
    el("div", {}, paragraphs(terms.variant, "p.rule")),
    el("p.quiet", {}, `${prompts.thenGuess} ${text.howGuessesWork}`),
  );
}

/** Between the sheet and the keys: whose turn it is, and the news. @param {Game} game */
function bar(game) {
  const { text } = terms;
  const pencil = {
    key: Boolean(ui.pencil),
    "aria-pressed": `${Boolean(ui.pencil)}`,
    onclick: doing(() => (ui.pencil = ui.pencil ? "" : "next")),
  };
  const unread = unreadLine(game);
  const words = el(
    "div",
    { role: "status" },
    latestGuesses(game.board),
    el("p.status", {}, ui.pencil ? text.markingOn : game.status),
    el("div", {}, ui.refusal || link.trouble ? [] : news(game).map((each) => messageLine(each))),
    unread && el("p.latest-chat", {}, unread),
  );
  return el(
    "div.bar",
    {},
    el("div.news", {}, words, warnings()),
    game.allowed.hint &&
      button(text.hint, () => sendNow({ type: "hint" }), {
        class: "small",
        key: game.allowed.hint,
      }),
    stepOf(game) === "guess" && el("button.small", pencil, icon("pencil"), text.mark),
  );
}

/** @param {Game} game @returns {Message[]} */
function news(game) {
  const { text } = terms;
  const guesses = game.board.columns[0].turns.length;
  if (ui.pencil) return [{ text: text.marking, buttons: [] }];
  if (stepOf(game) === "answer") return [{ text: text.howMany, buttons: [] }];
  const found = [...game.messages];
  if (ui.accentsAdded && game.commitment && !guesses) {
    found.unshift({ text: text.accentsAdded, buttons: ["showsecret"] });
  }
  if (guesses === 2 && !Object.keys(game.marks).length) {
    found.push({ text: text.howToMark, buttons: [] });
  }
  return found;
}

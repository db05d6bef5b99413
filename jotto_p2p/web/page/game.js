// A game's screens: choosing a word, guessing, and answering by hand.

import { answerForm } from "./answer.js";
import { button, icon, lobbyButton, messageLine, opens, warnings } from "./controls.js";
import { countdown } from "./countdown.js";
import { counted, countLine } from "./counted.js";
import { el, paragraphs } from "./dom.js";
import { ending } from "./ending.js";
import { frame, notice } from "./frame.js";
import { keyboard } from "./keys.js";
import { mark, undo, unsentMarks } from "./marks.js";
import { confirmed, hasMoved, stepOf, waysOut } from "./moves.js";
import { sealList } from "./seals.js";
import { keptFor, sealsSeen } from "./secret.js";
import { latestGuesses, sheet } from "./sheet.js";
import { keep } from "./store.js";
import { capitals, terms } from "./terms.js";
import { spoken, tiles } from "./tiles.js";
import { onTouch } from "./touch.js";
import { typingBox } from "./typing.js";
import { doing, entered, link, outbox, send, ui } from "./ui.js";

/** What the game wants of the player now, such as "Your turn". @param {Game} game */
export function whatIsWanted(game) {
  return hasMoved() || link.trouble || hasLostWord(game) ? "" : game.wanted;
}

/** @param {Game} game */
function hasLostWord(game) {
  const isNeeded = !game.ended || (game.phase === "my_reveal" && !game.allowed.leave);
  return keptFor(game) === null && isNeeded;
}

/** @param {Game} game */
export function gameScreen(game) {
  if (hasLostWord(game)) {
    const type = waysOut(game).at(-1);
    const wayOut = type && button(terms.text[type], () => confirmed(type, game));
    return notice([terms.text.lostWord, game.match?.prompts.lostWord ?? ""], wayOut, warnings());
  }
  const step = stepOf(game);
  const states = [
    step === "answer" ? "answering" : step,
    game.wanted && !link.trouble && "wanted",
    link.trouble && "out-of-reach",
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
  const found = counted(game);
  const top =
    step === "choose" && game.match
      ? choosing(game, game.match)
      : sheet(game.board, ownColumn(game, found));
  if (step === "end") return frame(name, header, ending(game, top));
  const styleOf = styleOfLetters(game);
  const input = step === "answer" ? answerForm(game) : keyboard(game, styleOf);
  return frame(name, header, [
    top,
    found && countLine(found),
    bar(game),
    input,
    step !== "answer" && typingBox(),
  ]);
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
    game.chat && opener("chat", text.chat, unreadLine(game) ? "unread" : ""),
    opener("help", text.helpButton),
  );
}

/** @param {Game} game */
function unreadLine(game) {
  return game.chat?.findLast((line) => !line.mine && line.number > ui.chatRead)?.text;
}

/** @param {Game} game */
function styleOfLetters(game) {
  const unsent = unsentMarks();
  const pending = outbox.late.length ? "pending" : "";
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

/** @param {string} typed As it is shown. @param {boolean} mayRunOver No letter is then marked. */
function draft(typed, mayRunOver = false) {
  const { length } = terms.rules;
  const isWaiting = entered("guess", "seal") && outbox.late.length > 0;
  /** @param {number} at */
  function styleAt(at) {
    if (isWaiting) return "typed.pending";
    return at >= typed.length ? "empty" : at < length || mayRunOver ? "typed" : "contradicted";
  }
  const label = isWaiting ? terms.text.waiting : terms.text.typed;
  const reading = spoken(`${label}: ${[...typed].join(" ")}`);
  return [tiles(typed.padEnd(length), styleAt), reading];
}

function togglePeeking() {
  ui.peeking = !ui.peeking;
}

/** @param {Game} game @param {Counted | null} found @returns {Own} */
function ownColumn(game, found) {
  return {
    styleOf: styleOfLetters(game),
    onTap: game.allowed.markletters ? doing(mark) : undefined,
    counted: found,
    spelling: game.spelling,
    draft: draft(capitals(entered("guess")?.word ?? ui.draft), Boolean(game.spelling)),
    draftLength: (entered("guess")?.word ?? ui.draft).length,
    secret: keptFor(game) ? masked(keptFor(game)?.word ?? "") : undefined,
    onPeek: doing(togglePeeking),
  };
}

/** @param {Game} game @param {Match} match */
function choosing(game, { prompts }) {
  const { text } = terms;
  const sealed = entered("seal")?.commitment;
  const word = sealed ? (keptFor(game, sealed)?.word ?? "") : ui.draft;
  const peek = { class: "small", "aria-pressed": `${ui.peeking}` };
  return el(
    "section.middle",
    { tabindex: 0, "aria-label": prompts.choose },
    el("h2", {}, prompts.choose),
    el("div.secret", { "--length": terms.rules.length }, draft(masked(word))),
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
  const look = game.showsHint ? "p.quiet.hint" : "p.quiet";
  const { text } = terms;
  const pencil = {
    key: Boolean(ui.pencil),
    "aria-pressed": `${Boolean(ui.pencil)}`,
    ...onTouch(doing(() => (ui.pencil = ui.pencil ? "" : "next"))),
  };
  const takeBack = { "aria-label": text.undo, ...onTouch(doing(undo)) };
  const unread = unreadLine(game);
  const words = el(
    "div",
    { role: "status" },
    latestGuesses(game.board),
    el("p.status", {}, status(game)),
    el(
      "div",
      {},
      ui.refusal || link.trouble ? [] : news(game).map((each) => messageLine(each, look)),
    ),
    !game.board.columns[0].turns.length && !ui.refusal && sealList(sealsSeen(game)),
    unread && el("p.latest-chat", {}, unread),
  );
  const isGuessing = stepOf(game) === "guess";
  const hint = { class: "small", key: game.allowed.hint };
  const tools = el(
    "div.tools",
    {},
    game.allowed.hint && button(text.hint, () => send({ type: "hint" }), hint),
    isGuessing && ui.undo.length > 0 && el("button.small", takeBack, icon("undo")),
    isGuessing && el("button.small", pencil, icon("pencil"), text.mark),
  );
  return el("div.bar", {}, tools, words, warnings());
}

/** Out of reach, the page can't know whose turn it is. @param {Game} game */
function status(game) {
  if (ui.pencil) return terms.text.markingOn;
  if (link.trouble && link.trouble.kind !== "refused") return link.trouble.lines[0];
  if (hasMoved() && outbox.late.length) return game.paused ? terms.text.held : terms.text.sending;
  return game.status;
}

/** @param {Game} game @returns {Message[]} */
function news(game) {
  const { text } = terms;
  const guesses = game.board.columns[0].turns.length;
  if (ui.pencil) return [{ text: text.marking, buttons: [] }];
  if (game.countdown?.notice) return [{ text: game.countdown.notice, buttons: [] }];
  if (stepOf(game) === "answer") return [{ text: text.howMany, buttons: [] }];
  const found = [...game.messages];
  if (ui.accentsAdded && game.match?.commitment && !guesses) {
    found.unshift({ text: text.accentsAdded, buttons: ["showsecret"] });
  }
  if (guesses === 2 && !game.showsHint && !Object.keys(game.marks).length) {
    found.push({ text: text.howToMark, buttons: [] });
  }
  return found;
}

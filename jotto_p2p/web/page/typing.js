// A real keyboard. Letters go through an unseen text box, so that dead keys and input methods work.

import { el } from "./dom.js";
import { answerByHand, chooseCount, deleteLetter, enter, stepOf, typeLetter } from "./moves.js";
import { stepThroughReview } from "./review.js";
import { terms } from "./terms.js";
import { currentGame, doing, ui } from "./ui.js";

/** @type {Record<string, Mark | "none">} */
const PENCILS = { "-": "crossed", "+": "circled", "?": "none" };

// A phone is left alone until a key is pressed, since a focused box could raise its own keyboard.
let hasKeyboard = matchMedia("(any-pointer: fine)").matches;

export function typingBox() {
  /** @param {InputEvent} event */
  function take(event) {
    if (event.isComposing) return;
    const box = /** @type {HTMLInputElement} */ (event.target);
    const text = box.value;
    box.value = "";
    doing(typeText)(text);
  }
  return el("input.unseen", {
    id: "typing",
    "aria-label": terms.text.keyboard,
    inputmode: "none",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: take,
    after(box, isNew) {
      if (isNew)
        box.addEventListener("compositionend", (event) => take(/** @type {any} */ (event)));
      if (hasKeyboard && document.activeElement === document.body)
        box.focus({ preventScroll: true });
    },
  });
}

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  const game = currentGame();
  const target = /** @type {Element} */ (event.target);
  const pressesControl = ["Enter", " "].includes(event.key) && target.matches("button, a");
  if (game && ui.panel === "review") stepThroughReview(event, game.review);
  if (!game || ui.panel || event.isComposing || pressesControl) return;
  const step = stepOf(game);
  if (step === "answer") answerKey(event, game);
  else if (step !== "end") wordKey(event, game);
}

/** @param {KeyboardEvent} event @param {Game} game */
function wordKey(event, game) {
  const box = document.getElementById("typing");
  if (event.key === "Enter") {
    doing(enter)(game);
  } else if (event.key === "Backspace") {
    doing(deleteLetter)();
  } else if (isShortcut(event)) {
    // Alt types a letter on a Mac, and is a shortcut elsewhere. Only the shortcut leaves A to Z.
    if (!event.altKey || !/^[a-z]$/i.test(event.key)) return;
  } else if (event.target !== box && /^(Dead|Process|.)$/u.test(event.key)) {
    hasKeyboard = true;
    box?.focus({ preventScroll: true });
    if (event.key.length > 1) return;
    doing(typeText)(event.key);
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}

/** A ligature, such as the Armenian և, types its letters. @param {string} text */
function typeText(text) {
  [...text.normalize("NFKC")].forEach(typeCharacter);
}

/** @param {string} character */
function typeCharacter(character) {
  const game = currentGame();
  if (character in PENCILS && game && stepOf(game) === "guess") {
    ui.pencil = PENCILS[character];
  } else if (/\p{L}/u.test(character)) {
    typeLetter(letterFor(character));
  }
}

/** The letter of this game that a character stands for. @param {string} character */
function letterFor(character) {
  const letters = Object.keys(terms.letters);
  /** @param {string} typed */
  const find = (typed) =>
    letters.find((letter) => letter === typed) ??
    letters.find((letter) => terms.letters[letter].capital === typed.toUpperCase());
  return find(character) ?? find(character.normalize("NFD")[0]) ?? character.toLowerCase();
}

/** Y is "yes", and a digit may follow a 1. @param {KeyboardEvent} event @param {Game} game */
function answerKey(event, game) {
  if (isShortcut(event)) return;
  if (event.key === "Enter") {
    event.preventDefault();
    doing(answerByHand)(game);
  } else if (event.key.toLowerCase() === "y") {
    doing(chooseCount)("yes");
  } else if (/^\d$/.test(event.key)) {
    const choices = [Number(`${ui.count || ""}${event.key}`), Number(event.key)];
    doing(chooseCount)(choices.find((count) => count <= terms.rules.length) ?? null);
  }
}

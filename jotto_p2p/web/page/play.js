// A player's page: starts it, follows the host's state, and picks the screen to draw.

import { keepAwake } from "./awake.js";
import { keepHistoryAt, onBack } from "./back.js";
import { button, lobbyButton } from "./controls.js";
import { show } from "./dom.js";
import { keepDraft, recallDraft } from "./draft.js";
import { entranceScreen } from "./entrance.js";
import { notice, pauseBanner, setTitle } from "./frame.js";
import { gameScreen, whatIsWanted } from "./game.js";
import { lobbyScreen } from "./lobby.js";
import { fetchLog } from "./log.js";
import { followReply } from "./moves.js";
import { CONNECTING, UNREACHABLE } from "./offline.js";
import { panel } from "./panels.js";
import { followGame, noteRefusal, openOwedWord } from "./secret.js";
import { allowSound, chime, silence } from "./sound.js";
import { keep, recall } from "./store.js";
import { noteTouch, raiseShieldIfNeeded, shield } from "./taps.js";
import { loadTerms, terms, useTerms } from "./terms.js";
import { watchFingers } from "./touch.js";
import { onKeyDown } from "./typing.js";
import { currentGame, entered, link, outbox, refuse, send, ui } from "./ui.js";
import { keepVerbatim } from "./verbatim.js";
import { watchScreen } from "./watching.js";
import { random } from "./word.js";

const CHAT_READ = `read ${document.baseURI}`;
const page = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {Game | null} As it was last drawn. */
let earlier = null;
let earlierHeading = ""; // Of the entrance.
let hadTrouble = false;
let mayLeavePage = false; // Back has been pressed once in a game, and nothing since.

function screen() {
  const { state, trouble } = link;
  if (trouble?.kind === "otherTab") {
    const playHere = button(terms.text.playHere, () => link.claim(), { class: "primary" });
    return notice(trouble.lines, playHere);
  }
  if (state?.screen === "game") return gameScreen(state);
  if (state?.screen === "lobby") return lobbyScreen(state);
  if (state?.screen === "watch") return watchScreen(state, trouble, lobbyButton());
  if (state?.screen === "problem") {
    const tryAgain = button(terms.text.tryagain, () => send({ type: "tryagain" }));
    return notice(state.lines, tryAgain, lobbyButton({}));
  }
  if (state?.screen === "entrance" && !trouble) return entranceScreen(state);
  return notice(trouble?.lines ?? [CONNECTING]);
}

function draw() {
  const state = link.trouble?.kind === "otherTab" ? null : link.state;
  const game = state && currentGame();
  if (game && ui.panel === "chat") markChatRead(game.chat?.at(-1)?.number ?? 0);
  if (game && game === earlier) keepDraft(game);
  // Nothing outside a panel can be drawn over it.
  const overlay = [pauseBanner(state, link.trouble), shield()];
  show(page, screen(), ...(game && ui.panel ? [panel(game, overlay)] : overlay));
  setTitle(game ? whatIsWanted(game) : state?.screen === "lobby" ? terms.text.lobby : "");
  if (state) keepHistoryAt((game && ui.panel ? 1 : 0) + (whatBackDoes(state) ? 1 : 0));
  const isOver = link.trouble?.kind === "left" || link.trouble?.kind === "ended";
  keepAwake(Boolean(state?.keepsAwake) && !isOver, silence());
  if (raiseShieldIfNeeded()) draw();
}

/** With no panel open. Leaving a problem may give up a game, so that takes a tap. @param {State} state */
function whatBackDoes(state) {
  if (state.allowed.leave && state.screen !== "problem") return entered("leave") ? null : "leave";
  const isPlaying = state.screen === "problem" || (state.screen === "game" && !state.ended);
  return isPlaying && !mayLeavePage ? "warn" : null;
}

function goBack() {
  const step = link.state && whatBackDoes(link.state);
  if (ui.panel) {
    ui.panel = "";
  } else if (step === "leave") {
    send({ type: "leave" });
  } else if (step === "warn") {
    mayLeavePage = true;
    refuse(terms.text.backAgain);
  }
  draw();
}

/** @param {number} number Of the latest line. */
function markChatRead(number) {
  if (number === ui.chatRead) return;
  ui.chatRead = number;
  keep(CHAT_READ, `${number}`, "relaxed").catch(() => {}); // It then holds until a reload.
}

function followState() {
  const game = currentGame();
  useTerms(game?.wordTerms);
  if (link.state) {
    keepVerbatim(link.state.names);
    openOwedWord(link.state);
  }
  if (game) followGame(game);
  forgetRefusalAtTheDoor();
  fetchLog();
  if (game !== earlier) forgetWhatIsOutdated(game, earlier);
  // What a question says may be untrue by the time that its yes arrives.
  if (link.trouble && !hadTrouble && ui.panel === "question") ui.panel = "";
  // A host that has started again, or a word that came late, has dropped the review.
  const isBack = hadTrouble && !link.trouble;
  if (ui.panel === "review" && !game?.review && (earlier?.review || isBack)) {
    send({ type: "review" });
  }
  if (game?.wanted && game.wanted !== earlier?.wanted && !ui.muted) chime();
  earlier = game;
  hadTrouble = Boolean(link.trouble);
  draw();
}

/** A refusal such as "The room is locked" holds only while the door says the same. */
function forgetRefusalAtTheDoor() {
  const heading = link.state?.screen === "entrance" ? link.state.heading : "";
  if (heading !== earlierHeading) ui.refusal = null;
  earlierHeading = heading;
}

/** @param {Game | null} game @param {Game | null} before */
function forgetWhatIsOutdated(game, before) {
  /** @param {(game: Game) => unknown} aspect */
  const changed = (aspect) => (game && aspect(game)) !== (before && aspect(before));
  if (changed(({ id }) => id)) Object.assign(ui, { panel: "", copied: false, accentsAdded: false });
  if (changed(({ id, match }) => `${id} ${match?.commitment}`)) {
    Object.assign(ui, { peeking: false, pencil: "", undo: [] });
    Object.assign(ui, { draft: recallDraft(game), spent: false });
  }
  if (changed(({ board }) => board.columns[0].turns.length) && ui.spent) ui.draft = "";
  if (changed(({ allowed }) => allowed.answer)) Object.assign(ui, { count: null, places: [] });
  if (changed(({ phase }) => phase)) ui.refusal = null;
  // Whoever left Mark on is about to type a guess.
  if (changed(({ wanted }) => wanted) && game?.wanted && ui.pencil === "next") ui.pencil = "";
  if (game?.ended) ui.pencil = "";
  if (changed(({ ended }) => ended) && ui.panel === "question") ui.panel = "";
  // A host that has started again numbers the chat afresh.
  if (game?.chat) markChatRead(Math.min(ui.chatRead, game.chat.at(-1)?.number ?? 0));
}

/** Resolves to this browser's id, once that is safely stored. */
async function loadWhatIsKept() {
  const id = (await recall("id")) ?? random();
  await keep("id", id);
  ui.written.givename = (await recall("name")) ?? "";
  ui.muted = Boolean(await recall("muted"));
  ui.chatRead = Number(await recall(CHAT_READ));
  await outbox.load();
  return id;
}

async function start() {
  show(page, notice([CONNECTING]));
  await loadTerms(() => show(page, notice(UNREACHABLE.lines)));
  const browser = await loadWhatIsKept().catch(() => null);
  if (!browser) return show(page, notice([terms.text.noStorage, terms.text.allowStorage]));
  ui.draw = draw;
  link.onChange = outbox.onChange = followState;
  link.beforeAsking = fetchLog;
  outbox.onAcknowledged = (entry, reply) => {
    if (reply.refused) noteRefusal(entry);
    followState(); // First, so that a change of phase doesn't sweep the refusal away.
    if (reply.refused || reply.stale) {
      followReply(entry, reply);
      draw();
    }
  };
  onBack(goBack);
  addEventListener("keydown", onKeyDown);
  watchFingers();
  addEventListener("pointerdown", noteTouch, { capture: true });
  addEventListener("pointerup", onGesture);
  addEventListener("click", giveFocusBack, { capture: true });
  addEventListener("click", onGesture, { capture: true });
  addEventListener("keydown", onGesture, { capture: true });
  addEventListener("resize", draw);
  setInterval(() => currentGame()?.countdown?.time.type === "running" && draw(), 500);
  link.run(browser);
}

function onGesture() {
  allowSound();
  mayLeavePage = false;
}

/** After a tap or a click on a button, Enter still sends the word. @param {MouseEvent} event */
function giveFocusBack({ detail }) {
  const focused = document.activeElement;
  if (detail && focused instanceof HTMLButtonElement) focused.blur();
}

if (!document.documentElement.classList.contains("too-old")) start();

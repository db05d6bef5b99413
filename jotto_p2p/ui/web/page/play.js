// A player's page: starts it, follows the host's state, and picks the screen to draw.

import { button, lobbyButton } from "./controls.js";
import { show } from "./dom.js";
import { entranceScreen } from "./entrance.js";
import { notice, setTitle } from "./frame.js";
import { gameScreen, whatIsWanted } from "./game.js";
import { lobbyScreen } from "./lobby.js";
import { fetchLog } from "./log.js";
import { CONNECTING, TROUBLE } from "./offline.js";
import { panel } from "./panels.js";
import { followGame, openOwedWord } from "./secret.js";
import { allowSound, chime } from "./sound.js";
import { keep, recall } from "./store.js";
import { noteTouch, raiseShieldIfNeeded, shield } from "./taps.js";
import { loadTerms, terms } from "./terms.js";
import { onKeyDown } from "./typing.js";
import { currentGame, link, sendNow, ui } from "./ui.js";
import { watchScreen } from "./watching.js";
import { random } from "./word.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {Game | null} As it was last drawn. */
let earlier = null;

function screen() {
  const { state, trouble } = link;
  if (trouble?.otherTab) {
    const playHere = button(terms.text.playHere, () => link.claim(), { class: "primary" });
    return notice(trouble.lines, playHere);
  }
  if (state?.screen === "game") return gameScreen(state);
  if (state?.screen === "lobby") return lobbyScreen(state);
  if (state?.screen === "watch") return watchScreen(state, trouble, lobbyButton());
  if (state?.screen === "problem") {
    const tryAgain = button(terms.text.tryagain, () => sendNow({ type: "tryagain" }));
    return notice([state.heading, ...state.lines], tryAgain, lobbyButton({}));
  }
  if (!state || trouble) return notice(trouble?.lines ?? [CONNECTING]);
  return entranceScreen(state);
}

function draw() {
  const game = link.trouble?.otherTab ? null : currentGame();
  if (game && ui.panel === "chat") ui.chatRead = game.chat.length;
  show(page, screen(), game && ui.panel ? panel(game) : shield());
  const isLobby = link.state?.screen === "lobby" && !link.trouble?.otherTab;
  setTitle(game ? whatIsWanted(game) : isLobby ? terms.text.lobby : "");
  if (raiseShieldIfNeeded()) draw();
}

function followState() {
  const game = currentGame();
  if (link.state) openOwedWord(link.state);
  if (game) followGame(game);
  fetchLog();
  if (game !== earlier) forgetWhatIsOutdated(game, earlier);
  if (game?.wanted && game.wanted !== earlier?.wanted && !ui.muted) chime();
  earlier = game;
  draw();
}

/** @param {Game | null} game @param {Game | null} before */
function forgetWhatIsOutdated(game, before) {
  /** @param {(game: Game) => unknown} aspect */
  const changed = (aspect) => (game && aspect(game)) !== (before && aspect(before));
  if (changed(({ id }) => id)) Object.assign(ui, { panel: "", copied: false, accentsAdded: false });
  if (changed(({ id, commitment }) => `${id} ${commitment}`)) {
    Object.assign(ui, { draft: "", peeking: false, pencil: "" });
  }
  if (changed(({ board }) => board.columns[0].turns.length) && ui.spent) ui.draft = "";
  if (changed(({ allowed }) => allowed.answer)) Object.assign(ui, { count: null, places: [] });
  if (changed(({ phase }) => phase)) ui.refusal = null;
  // Whoever left Mark on is about to type a guess.
  if (changed(({ wanted }) => wanted) && game?.wanted && ui.pencil === "next") ui.pencil = "";
  if (game?.ended) ui.pencil = "";
  if (changed(({ ended }) => ended) && ui.panel === "question") ui.panel = "";
  if (ui.panel === "review" && before?.review && !game?.review) ui.panel = "";
  ui.chatRead = Math.min(ui.chatRead, game?.chat.length ?? 0);
}

/** Resolves to this browser's id, once that is safely stored. */
async function loadWhatIsKept() {
  const id = (await recall("id")) ?? random();
  await keep("id", id);
  ui.written.givename = (await recall("name")) ?? "";
  ui.muted = Boolean(await recall("muted"));
  return id;
}

async function start() {
  show(page, notice([CONNECTING]));
  await loadTerms(() => show(page, notice(TROUBLE.unreachable)));
  const browser = await loadWhatIsKept().catch(() => null);
  if (!browser) return show(page, notice([terms.text.noStorage, terms.text.allowStorage]));
  ui.draw = draw;
  link.onChange = followState;
  link.beforeAsking = fetchLog;
  addEventListener("keydown", onKeyDown);
  addEventListener("pointerdown", noteTouch);
  addEventListener("click", giveFocusBack, { capture: true });
  addEventListener("click", allowSound);
  addEventListener("keydown", allowSound);
  addEventListener("resize", draw);
  setInterval(() => currentGame()?.countdown && draw(), 500);
  link.run(browser);
}

/** After a tap or a click on a button, Enter still sends the word. @param {MouseEvent} event */
function giveFocusBack({ detail }) {
  const focused = document.activeElement;
  if (detail && focused instanceof HTMLButtonElement) focused.blur();
}

if (!document.documentElement.classList.contains("too-old")) start();

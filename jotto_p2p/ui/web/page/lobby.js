// A room's lobby: what to do next, the standings, and who is here.

import { button, messageLine, warnings } from "./controls.js";
import { el } from "./dom.js";
import { frame } from "./frame.js";
import { section, solves, standings } from "./room.js";
import { terms } from "./terms.js";
import { doing, sendNow, ui } from "./ui.js";

const LEADERS = 10;
const LEVELS = ["easy", "medium", "hard"];

/** @param {Lobby} lobby */
export function lobbyScreen(lobby) {
  const { text } = terms;
  const { room } = lobby;
  const shown = room.standings.filter(
    (row, at) => ui.allStandings || at < LEADERS || row.name === lobby.name,
  );
  const rename = () => sendNow({ type: "changename" });
  const header = [
    el("p.score", {}, lobby.greeting),
    lobby.allowed.changename && button(text.changename, rename, { class: "small" }),
  ];
  return frame("lobby.scored", header, [
    choices(lobby),
    standings({ ...room, standings: shown }, lobby.name),
    shown.length < room.standings.length && button(text.everyone, () => (ui.allStandings = true)),
    room.tables.length > 0 && section(text.tables, room.tables.map(tableLine)),
    room.solves.length > 0 && solves(room.solves),
    section(room.here, [el("ul.people", {}, room.people.map(personLine))]),
  ]);
}

/** @param {Lobby} lobby */
function choices({ waiting, messages, room }) {
  const { text } = terms;
  const playComputer = () => sendNow({ type: "playcomputer", level: ui.level });
  return el(
    "section.choices",
    {},
    waiting
      ? button(text.stopwaiting, () => sendNow({ type: "stopwaiting" }))
      : button(text.seek, () => sendNow({ type: "seek" }), { class: "primary" }),
    el(
      "div",
      { role: "status" },
      el("p", {}, waiting),
      messages.map((each) => messageLine(each)),
    ),
    warnings(),
    el(
      "div.computer",
      {},
      button(text.playcomputer, playComputer),
      el("fieldset", { "aria-label": text.level }, LEVELS.map(levelChoice)),
    ),
    button(text.solve, () => sendNow({ type: "solve" })),
    room.clock && el("p.quiet", {}, room.clock),
  );
}

/** @param {string} level */
function levelChoice(level) {
  const checked = ui.level === level;
  const onchange = doing(() => (ui.level = level));
  const input = el("input", { type: "radio", name: "level", checked, onchange });
  return el(
    "label",
    {},
    input,
    el(`span.button.${checked ? "chosen" : ""}`, {}, terms.text[level]),
  );
}

/** @param {Room["tables"][number]} table */
function tableLine({ id, pairing }) {
  const watch = () => sendNow({ type: "watch", game: id });
  return el("p.top", { key: id }, pairing, button(terms.text.watch, watch, { class: "small" }));
}

/** @param {Room["people"][number]} person */
function personLine({ name, doing: activity }) {
  return el(
    "li",
    {},
    el("bdi", { translate: "no" }, name),
    activity && el("small", {}, ` ${activity}`),
  );
}

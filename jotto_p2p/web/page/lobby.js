// A room's lobby: what to do next, the standings, and who is here.

import { button, messageLine, warnings } from "./controls.js";
import { el, paragraphs } from "./dom.js";
import { frame } from "./frame.js";
import { section, solves, standings, winnersCard } from "./room.js";
import { terms } from "./terms.js";
import { doing, link, send, ui } from "./ui.js";

const LEADERS = 10;

/** @param {Lobby} lobby */
export function lobbyScreen(lobby) {
  const { text } = terms;
  const { room } = lobby;
  /** @type {(row: {name: string}, at: number) => boolean} */
  const isShown = (row, at) => ui.allStandings || at < LEADERS || row.name === lobby.name;
  const shown = {
    ...room,
    standings: room.standings.filter(isShown),
    solves: room.solves.filter(isShown),
  };
  const hasMore = Math.max(room.standings.length, room.solves.length) > LEADERS;
  const isLive = !link.trouble && !room.finale;
  const rename = () => send({ type: "changename" });
  const header = [
    el("p.score", {}, lobby.greeting),
    isLive && lobby.allowed.changename && button(text.changename, rename, { class: "small" }),
  ];
  return frame("lobby.scored", header, [
    room.finale ? results(room.finale, lobby) : choices(lobby),
    room.awaited && el("p.warning", {}, room.awaited),
    (shown.standings.length > 0 || !shown.solves.length) && standings(shown, lobby.name),
    shown.solves.length > 0 && solves(shown, lobby.name),
    hasMore && !ui.allStandings && button(text.everyone, () => (ui.allStandings = true)),
    isLive && room.tables.length > 0 && section(text.tables, room.tables.map(tableLine)),
    isLive && section(room.here, [el("ul.people", {}, room.members.map(personLine))]),
  ]);
}

/** @param {Finale} finale @param {Lobby} lobby */
function results({ title, winners }, { places, messages }) {
  return el(
    "section.choices",
    { role: "status" },
    el("h2", {}, title),
    warnings(),
    messages.map((each) => messageLine(each)),
    paragraphs(places, "p.place"),
    winners.map(winnersCard),
  );
}

/** In a room with a list, solving comes first. @param {Lobby} lobby */
function choices(lobby) {
  const { waiting, messages, room, solvingIsFirst, about } = lobby;
  const { text } = terms;
  if (link.trouble?.kind === "left") return el("section.choices", {}, warnings());
  const news = [
    el(
      "div",
      { role: "status" },
      el("p", {}, !link.trouble && waiting),
      messages.map((each) => messageLine(each)),
    ),
    warnings(),
  ];
  const [solve, progress] = solving(lobby);
  const [someone, computer] = games(lobby);
  const parts = solvingIsFirst
    ? [solve, progress, el("p", {}, about), ...news, el("h3", {}, text.orAGame), someone, computer]
    : [someone, ...news, computer, solve, progress, el("p.quiet", {}, about)];
  return el("section.choices", {}, parts, paragraphs([text.points, room.clock], "p.quiet"));
}

/** Nothing can be begun in a pause. @param {Lobby} lobby @param {boolean} isFirst */
function lookOf({ allowed }, isFirst) {
  return { class: isFirst ? "primary" : "", disabled: !allowed.solve };
}

/** @param {Lobby} lobby */
function solving(lobby) {
  const { solve, progress, solvingIsFirst } = lobby;
  return [
    button(solve, () => send({ type: "solve" }), lookOf(lobby, solvingIsFirst)),
    progress && el("p.quiet", {}, progress),
  ];
}

/** @param {Lobby} lobby */
function games(lobby) {
  const { text } = terms;
  const playComputer = () => send({ type: "playcomputer", level: ui.level });
  return [
    lobby.waiting
      ? button(text.stopwaiting, () => send({ type: "stopwaiting" }))
      : button(text.seek, () => send({ type: "seek" }), lookOf(lobby, !lobby.solvingIsFirst)),
    el(
      "div.computer",
      {},
      button(text.playcomputer, playComputer, lookOf(lobby, false)),
      el("fieldset", { "aria-label": text.level }, lobby.levels.map(levelChoice)),
    ),
  ];
}

/** @param {[string, string]} choice */
function levelChoice([level, label]) {
  const checked = ui.level === level;
  const onchange = doing(() => (ui.level = level));
  const input = el("input", { type: "radio", name: "level", checked, onchange });
  return el("label", {}, input, el(`span.button.${checked ? "chosen" : ""}`, {}, label));
}

/** @param {TableLine} table */
function tableLine({ id, names }) {
  const [one, other] = names.map((name) => el("bdi", { translate: "no" }, name));
  const pairing = el("span", {}, one, ` ${terms.text.against} `, other);
  const watch = () => send({ type: "watch", game: id });
  return el("p.top", { key: id }, pairing, button(terms.text.watch, watch, { class: "small" }));
}

/** @param {MemberLine} person */
function personLine({ name, doing: activity }) {
  return el(
    "li",
    {},
    el("bdi", { translate: "no" }, name),
    activity && el("small", {}, ` ${activity}`),
  );
}

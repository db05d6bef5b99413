// A room on a projector, to be read from the back. It shows no word.

import { el, paragraphs } from "./dom.js";
import { meter } from "./meter.js";
import { winnersCard } from "./room.js";
import { terms } from "./terms.js";
import { logo } from "./tiles.js";

const PAGE_SECONDS = 6; // A list that doesn't fit is shown a page at a time.
const LEADERS = 3; // They stay in sight.
const NEWCOMERS = 3;
// How many rows a list has room for. `wall.css` sizes rows by the height of the window.
const ROWS = 13;
const ROWS_UNDER_WINNERS = 8;

/** @param {Wall} wall @param {Trouble | null} trouble */
export function wallScreen(wall, trouble) {
  const { room } = wall;
  const { finale } = room;
  const shown = lists(wall, finale ? ROWS_UNDER_WINNERS : ROWS, trouble);
  if (!finale) {
    const left = trouble ? troubleOf(trouble) : invitation(wall);
    return el("main.room-wall", {}, left, el("div.lists", {}, shown));
  }
  return el(
    "main.room-wall.finale",
    {},
    el("h1", {}, finale.title, trouble && el("small", {}, trouble.lines[0])),
    room.awaited && el("p.warning", {}, room.awaited),
    el("div.podium", {}, finale.winners.map(winnersCard)),
    el("div.lists", {}, shown),
  );
}

/** @param {Trouble} trouble */
function troubleOf({ lines: [heading, ...rest] }) {
  const words = el("div", { role: "status" }, el("h2", {}, heading), paragraphs(rest, "p.quiet"));
  return el("section.invitation", {}, logo(), words);
}

/** @param {Wall} wall */
function invitation({ link, code, locked, room }) {
  const { text } = terms;
  const [address, words] = link.replace("http://", "").split("/");
  const picture = { viewBox: `0 0 ${code.size} ${code.size}`, role: "img", "aria-label": link };
  const newcomers = room.members.slice(-NEWCOMERS).reverse();
  return el(
    "section.invitation",
    {},
    el("h1", {}, locked || text.scan),
    el("svg.code", picture, el("path", { d: code.path })),
    el("p.address", { translate: "no" }, `${address}/`, el("wbr"), el("b", {}, words)),
    room.awaited && el("p.warning", {}, room.awaited),
    newcomers.length > 0 && el("h2", {}, text.justIn),
    el(
      "div.newcomers",
      { role: "status" },
      newcomers.map(({ name }) => el("p", { key: name }, fitted(name))),
    ),
  );
}

/** Those that have anything to show, or else who is here. @param {Wall} wall @param {number} rows @param {Trouble | null} trouble */
function lists({ room, meters }, rows, trouble) {
  const { text } = terms;
  const ranks = room.standings.map(({ rank, name, figures }) => row(rank, name, `${figures[0]}`));
  const solves = room.solves.map(({ rank, name, found }) => row(rank, name, found));
  const tables = room.tables.map((table) => tableOf(table, meters[table.id] ?? []));
  const found = [
    ranks.length > 0 && paged(room.columns[0], ranks, rows, LEADERS),
    solves.length > 0 && paged(room.solvesHeading, solves, rows, LEADERS),
    tables.length > 0 && !trouble && paged(text.playing, tables, Math.floor(rows / 2.2), 0),
  ].filter(Boolean);
  if (found.length > 1 || (room.finale && found.length)) return found;
  const names = room.members.map(({ name }) => el("p", {}, fitted(name)));
  const across = names.length <= rows ? 1 : found.length ? 2 : 3;
  return [...found, paged(trouble ? text.people : room.here, names, rows * across, 0, across)];
}

/**
 * @param {string} title @param {Part[]} items @param {number} room How many fit.
 * @param {number} pinned How many of the first are on every page. @param {number} across
 */
function paged(title, items, room, pinned, across = 1) {
  const size = room - pinned;
  const pages = Math.max(1, Math.ceil((items.length - pinned) / size));
  const page = Math.floor(performance.now() / 1000 / PAGE_SECONDS) % pages;
  const start = pinned + page * size;
  return el(
    "section.list",
    { key: `${title} ${across}`, "--across": across },
    el("h2", {}, el("span", {}, title), pages > 1 && el("small", {}, `${page + 1}/${pages}`)),
    el("div", {}, items.slice(0, pinned), items.slice(start, start + size)),
  );
}

/** @param {number} rank @param {string} name @param {string} figure */
function row(rank, name, figure) {
  return el("p", {}, el("small", {}, `${rank}`), fitted(name), el("b", {}, figure));
}

/** @param {TableLine} table @param {number[]} steps */
function tableOf({ id, names }, steps) {
  const players = names.map((name, at) =>
    el("p", {}, fitted(name), meter(steps[at], `${steps[at]}/5`)),
  );
  return el("div.table", { key: id }, players);
}

/** A long name is made smaller and never cut, since two may start alike. @param {string} name */
function fitted(name) {
  /** @param {HTMLElement} box */
  function shrink(box) {
    box.style.fontSize = "";
    if (box.scrollWidth <= box.clientWidth) return;
    box.style.fontSize = `${(0.97 * box.clientWidth) / box.scrollWidth}em`;
  }
  return el("bdi.name", { translate: "no", after: name.length > 6 ? shrink : undefined }, name);
}

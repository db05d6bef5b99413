// A room on a projector: the code, the standings and the live tables. It shows no word.

import { el } from "./dom.js";
import { section, solves, standings } from "./room.js";
import { terms } from "./terms.js";
import { logo } from "./tiles.js";

const PAGE_SECONDS = 8; // A list that doesn't fit is shown a page at a time.
const LEADERS = 3; // They stay in sight.
const STANDINGS_ON_A_PAGE = 10;
const TABLES_ON_A_PAGE = 6;
const SOLVES = 3;
const COUNTS = 8; // The latest of each player's.

/** @param {Wall} wall @param {Trouble | null} trouble */
export function wallScreen({ link, code, counts, locked, room }, trouble) {
  const { text } = terms;
  const [address, words] = link.replace("http://", "").split("/");
  const picture = { viewBox: `0 0 ${code.size} ${code.size}`, role: "img", "aria-label": link };
  const invitation = el(
    "section.invitation",
    {},
    logo(),
    el("svg.code", picture, el("path", { d: code.path })),
    el("p.address", { translate: "no" }, `${address}/`, el("wbr"), el("b", {}, words)),
    el("p", { role: "status" }, trouble ? trouble.lines[0] : locked || room.here),
  );
  const tables = pageOf(room.tables, TABLES_ON_A_PAGE).map(({ id, names }) =>
    el(
      "div.table",
      { key: id },
      names.map((name, at) => progress(name, counts[id]?.[at] ?? [])),
    ),
  );
  const others = pageOf(room.standings.slice(LEADERS), STANDINGS_ON_A_PAGE);
  const ranks = room.standings.length
    ? standings({ ...room, standings: [...room.standings.slice(0, LEADERS), ...others] })
    : section(text.people, [el("p", {}, room.members.map(({ name }) => name).join(", "))]);
  return el(
    "main.room-wall",
    {},
    invitation,
    ranks,
    el(
      "div",
      {},
      section(text.tables, tables.length ? tables : [el("p.quiet", {}, text.noTables)]),
      room.solves.length > 0 && solves(room.solves.slice(0, SOLVES)),
    ),
  );
}

/** @template Item @param {Item[]} items @param {number} size */
function pageOf(items, size) {
  const turns = Math.floor(performance.now() / 1000 / PAGE_SECONDS);
  const start = size * (turns % Math.max(1, Math.ceil(items.length / size)));
  return items.slice(start, start + size);
}

/** @param {string} name @param {number[]} told */
function progress(name, told) {
  const latest = told.slice(-COUNTS).map((count) => el("b", {}, `${count}`));
  return el("p", {}, el("span.name", { translate: "no" }, name), latest);
}

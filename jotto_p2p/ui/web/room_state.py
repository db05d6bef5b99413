"""A room's lobby and wall, as a page is told them. `page/types.d.ts` has the same shapes."""

from functools import lru_cache
from typing import Any

from msgspec import Raw, json

from jotto_p2p.control.page_views import RoomLobby, WallView
from jotto_p2p.control.room import Overview
from jotto_p2p.sentences import room as sentences
from jotto_p2p.sentences import standings

_QUIET_ZONE = 3  # Modules of white around the code.


def lobby_json(lobby: RoomLobby) -> dict[str, Any]:
    return {
        "screen": "lobby",
        "name": lobby.name,
        "greeting": sentences.greeting(lobby.name),
        "waiting": sentences.waiting_for_opponent(lobby.overview) if lobby.waiting else "",
        "messages": [],
        "room": _overview(lobby.overview),
    }


def wall_json(wall: WallView) -> dict[str, object]:
    return {
        "screen": "wall",
        "link": wall.link,
        "code": _code(wall.link),
        "counts": wall.counts,
        "locked": sentences.LOCKED if wall.overview.locked else "",
        "room": _overview(wall.overview),
        "allowed": {},
    }


@lru_cache(maxsize=1)  # Everyone in the lobby is sent the same.
def _overview(overview: Overview) -> Raw:
    told = {
        "here": sentences.people_heading(overview),
        "people": [
            {"name": person.name, "doing": sentences.ACTIVITIES[person.activity]}
            for person in overview.members
        ],
        "tables": [
            {"id": table.id, "names": table.names, "pairing": sentences.pairing(table)}
            for table in overview.tables
        ],
        "columns": standings.COLUMNS,
        "standings": [
            {"rank": row.rank, "name": row.name, "figures": standings.figures(row)}
            for row in overview.standings
        ],
        "solves": [
            {"rank": solve.rank, "name": solve.name, "effort": sentences.effort(solve, overview)}
            for solve in overview.solves
        ],
        "clock": sentences.clock(overview.clock) if overview.clock else "",
    }
    return Raw(json.encode(told))


@lru_cache(maxsize=1)
def _code(link: str) -> dict[str, object]:
    """The QR code's size, and its dark modules as an SVG path."""
    import segno  # Slow to import.

    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=_QUIET_ZONE)]
    dark = [(x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module]
    return {"size": len(rows), "path": "".join(f"M{x} {y}h1v1h-1z" for x, y in dark)}

"""A room's lobby and wall, as a page is told them."""

from functools import lru_cache

import segno
from msgspec import Raw, json

from jotto_p2p.room import wording as sentences
from jotto_p2p.room.games.pairing import ROOM_LEVELS
from jotto_p2p.room.overview import Overview
from jotto_p2p.room.page.shapes import (
    Code,
    Finale,
    Lobby,
    MemberLine,
    Rank,
    Room,
    SolveLine,
    TableLine,
    Wall,
    Winners,
)
from jotto_p2p.room.page.views import RoomLobby, WallView
from jotto_p2p.room.scoring import tables

_QUIET_ZONE = 3  # Modules of white around the code.


def lobby_state(lobby: RoomLobby, words_done: int, words_left: int) -> Lobby:
    return Lobby(
        name=lobby.name,
        greeting=f"You are {lobby.name}",
        waiting=sentences.waiting_for_opponent(lobby.overview) if lobby.waiting else "",
        levels=[(level, level.title()) for level in ROOM_LEVELS],
        solve=sentences.solve_button(words_done, words_left),
        solving_is_first=lobby.overview.has_a_list,
        about=sentences.about_solving(lobby.overview),
        progress=sentences.progress(words_done, words_left),
        places=sentences.places(lobby.name, lobby.overview) if lobby.overview.finale else [],
        room=_encoded(lobby.overview),
        names=[lobby.name],
    )


def wall_state(wall: WallView) -> Wall:
    return Wall(
        link=wall.link,
        code=_code(wall.link),
        meters=wall.meters,
        locked=sentences.LOCKED if wall.overview.locked else "",
        room=_encoded(wall.overview),
        keeps_awake=True,
        paused=sentences.PAUSED if wall.overview.paused else "",
    )


@lru_cache(maxsize=1)
def _encoded(overview: Overview) -> Raw:
    rankings = overview.rankings
    room = Room(
        here=sentences.people_heading(overview),
        members=[
            MemberLine(member.name, sentences.ACTIVITIES[member.activity])
            for member in overview.members
        ],
        tables=[TableLine(table.id, table.names) for table in overview.tables],
        columns=tables.COLUMNS,
        standings=[
            Rank(row.rank, row.name, tables.figures(row)) for row in rankings.games if row.rank
        ],
        awaited=tables.awaited(rankings),
        solves_heading=sentences.solves_heading(overview),
        solves=[
            SolveLine(
                solve.rank,
                solve.name,
                sentences.found(solve, overview),
                sentences.effort(solve, overview),
            )
            for solve in rankings.words
            if solve.rank
        ],
        clock=sentences.clock(overview.clock) if overview.clock else "",
        finale=_finale(overview),
    )
    return Raw(json.encode(room))


def _finale(overview: Overview) -> Finale | None:
    if not overview.finale:
        return None
    winners = [Winners(*each) for each in sentences.winners(overview).items()]
    return Finale(sentences.finale_title(overview.finale), winners)


@lru_cache(maxsize=1)
def _code(link: str) -> Code:
    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=_QUIET_ZONE)]
    dark = [(x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module]
    return Code(len(rows), "".join(f"M{x} {y}h1v1h-1z" for x, y in dark))

"""A room's lobby and wall, as a page is told them."""

from functools import lru_cache

from msgspec import Raw, json

from jotto_p2p.computer.levels import ROOM_LEVELS
from jotto_p2p.room import wording as sentences
from jotto_p2p.room.overview import Overview
from jotto_p2p.room.scoring import tables
from jotto_p2p.web import shapes
from jotto_p2p.web.views import RoomLobby, WallView

_QUIET_ZONE = 3  # Modules of white around the code.


def lobby_state(lobby: RoomLobby, words_done: int, words_left: int) -> shapes.Lobby:
    return shapes.Lobby(
        name=lobby.name,
        greeting=sentences.greeting(lobby.name),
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


def wall_state(wall: WallView) -> shapes.Wall:
    return shapes.Wall(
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
    room = shapes.Room(
        here=sentences.people_heading(overview),
        members=[
            shapes.MemberLine(member.name, sentences.ACTIVITIES[member.activity])
            for member in overview.members
        ],
        tables=[shapes.TableLine(table.id, table.names) for table in overview.tables],
        columns=tables.COLUMNS,
        standings=[
            shapes.Rank(row.rank, row.name, tables.figures(row))
            for row in rankings.games
            if row.rank
        ],
        awaited=tables.awaited(rankings),
        solves_heading=sentences.solves_heading(overview),
        solves=[
            shapes.SolveLine(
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


def _finale(overview: Overview) -> shapes.Finale | None:
    if not overview.finale:
        return None
    winners = [shapes.Winners(*each) for each in sentences.winners(overview).items()]
    return shapes.Finale(sentences.finale_title(overview.finale), winners)


@lru_cache(maxsize=1)
def _code(link: str) -> shapes.Code:
    import segno  # Slow to import.

    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=_QUIET_ZONE)]
    dark = [(x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module]
    return shapes.Code(len(rows), "".join(f"M{x} {y}h1v1h-1z" for x, y in dark))

"""Gathering what `jotto standings` shows: a room's table, or that of any logs."""

from pathlib import Path
from typing import NamedTuple

from jotto_p2p.core.errors import JottoError, UsageError
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.saved import resumable
from jotto_p2p.room.marks.workbook import Grades
from jotto_p2p.room.scoring.points import standings
from jotto_p2p.room.scoring.pooled_logs import Pool, audit_pool
from jotto_p2p.room.scoring.rankings import Rankings
from jotto_p2p.room.scoring.word_ranks import Solver, tally_of, word_standings
from jotto_p2p.room.storage.finding import latest_room, room_named
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.room.storage.record import Member


class Results(NamedTuple):
    grades: Grades
    pool: Pool
    room: RoomFolder | None = None


def gather_standings(home: Home, given: list[str]) -> Results:
    """The results of the room or the logs that are named, or else of the latest room."""
    if not given:
        if not (latest := latest_room(home)):
            raise UsageError("no room has been opened here", hint="`jotto room` opens one.")
        return of_room(latest)
    if len(given) == 1 and (room := room_named(home, given[0])):
        return of_room(room)
    pool = audit_pool(map(Path, given))
    if not pool.has_a_log:
        pool.left_out.append(
            f"no log was found in {', '.join(given)}. Folders within a folder aren't read: name a "
            "room's own folder, or one that holds .jsonl files."
        )
    return _of_logs(pool)


def of_room(room: RoomFolder) -> Results:
    logs = [room.logs] if room.logs.exists() else []
    try:
        record = room.read_record()
    except JottoError as error:
        room.warn(f"{error}. This table comes from its logs alone.")
        return _of_logs(audit_pool(logs, unopened=()), room)
    pool = audit_pool(logs, record.unopened)
    members = [member for member in record.members if not member.removed]
    puzzles = {member.key: room.puzzles_of(member) for member in members}
    solvers = []
    for member in members:
        own = puzzles[member.key].read(record.words)
        solvers.append(Solver(member.name, member.key, tally_of(own.values())))
    games = standings(pool.results.values(), record.entrants)
    awaited = sorted(member.name for member in members if _is_awaited(member, room, pool))
    rankings = Rankings(tuple(games), tuple(word_standings(solvers)), tuple(awaited))
    return Results(Grades(rankings, record.words, puzzles), pool, room)


def _is_awaited(member: Member, room: RoomFolder, pool: Pool) -> bool:
    """Whether a game has no result for want of a word that the member's phone can still open."""
    return any(
        set(keys) & set(member.keys)
        and game not in member.words_lost
        and resumable(room.home_of(member, shared=True), game)
        for game, keys in pool.sealed.items()
    )


def _of_logs(pool: Pool, room: RoomFolder | None = None) -> Results:
    return Results(Grades(Rankings(tuple(standings(pool.results.values())))), pool, room)

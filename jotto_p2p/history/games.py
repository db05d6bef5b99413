"""Past games and the score against each opponent, derived from the logs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from jotto_p2p.coach.store import coached_seats, read_hints
from jotto_p2p.computer.ladder import LevelGame
from jotto_p2p.computer.levels import levels_by_key
from jotto_p2p.core.game.rules import OTHER, SEATS, Rules, Seat
from jotto_p2p.core.log.audit import Audit, InvalidLine, audit
from jotto_p2p.core.log.closing import ClosedResult, closed_result
from jotto_p2p.core.log.position import Ending
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.saved import read_closed_result, resumable
from jotto_p2p.history.cache import cached

Result = Literal["won", "lost", "tied", "void", "unfinished"]


class PastGame(Struct, frozen=True, gc=False):
    id: str
    log: Path
    date: datetime
    rules: Rules
    seat: Seat
    opponent: Player
    against_self: bool
    result: Result
    verdict: str
    winner: Seat | None
    ending: Ending | None
    guesses: int
    entries: int
    awaiting: tuple[Seat, ...]
    found: tuple[Seat, ...]  # Who has found the other's word.
    own_word: str | None  # Only once it is open in the log.
    their_word: str | None
    closed: bool = False
    walkover: bool = False
    coached: Literal["me", "them"] | None = None


class _Reading(Struct, frozen=True, gc=False):
    """All that a log says by itself. Whether its game was closed is kept elsewhere."""

    game: PastGame | None
    flaw: str = ""  # Why there is no game.
    if_closed: ClosedResult | None = None  # By the log alone, for a game that hasn't ended.


def past_games(home: Home, logs: Iterable[Path] | None = None) -> list[PastGame]:
    """The latest first. Where both seats' logs are here, the fuller one stands for the game.

    `logs` are all the home's, from a caller who may want to stop the reading part way.
    """
    key = home.stored_key()
    readings = cached(
        home, "history", _Reading, logs or home.logs(), partial(_read, key), depends_on=key
    )
    games: dict[str, PastGame] = {}
    for game in _games(home, readings):
        other = games.get(game.id)
        if not other or (game.entries, game.closed) > (other.entries, other.closed):
            games[game.id] = game
    for id_, seat in coached_seats(home).items():
        if found := games.get(id_):
            games[id_] = replace(found, coached="me" if seat == found.seat else "them")
    return sorted(games.values(), key=lambda game: game.date, reverse=True)


def open_games(home: Home) -> list[PastGame]:
    """A game for each log of `resumable`, in its order, but for those that are damaged."""
    return list(games_in(home, home.read_logs(resumable(home))))


def games_in(home: Home, logs: Iterable[tuple[Path, bytes]]) -> Iterator[PastGame]:
    """The game in each log, with no cache. A log is audited only when its game is asked for."""
    own_key = home.stored_key()
    for log, data in logs:
        yield from _games(home, {log: _read(own_key, log, data)})


def partners(home: Home) -> dict[str, list[PastGame]]:
    """The games of each person who has shared this keyboard, by their name."""
    games = {}
    for partner in home.local_players("people"):
        if name := home.known.get(partner.stored_key()):
            games[name] = past_games(partner)
    return games


def scores(games: list[PastGame]) -> dict[Player, Counter[Result]]:
    """An opponent is a key, shown under the name that it last used."""
    latest = {game.opponent.key: game.opponent for game in reversed(games)}
    tally: dict[Player, Counter[Result]] = {}
    for game in games:
        if not game.against_self and game.result in ("won", "lost", "tied"):
            tally.setdefault(latest[game.opponent.key], Counter())[game.result] += 1
    return tally


def _games(home: Home, readings: dict[Path, _Reading]) -> Iterator[PastGame]:
    for log, reading in readings.items():
        game = reading.game
        if reading.flaw:
            home.warn_of_damage(log, reading.flaw)
        elif game and reading.if_closed and home.closed_path(game.id, game.seat).exists():
            closed = read_closed_result(home, game.id, game.seat) or reading.if_closed
            yield replace(game, result=closed.result, walkover=closed.walkover, closed=True)
        elif game:
            yield game


def _read(own_key: str, log: Path, data: bytes) -> _Reading:
    try:
        found = audit({str(log): data})
    except InvalidLine as error:
        return _Reading(None, str(error))
    if not found.referee.id:
        return _Reading(None, "nobody accepted its offer")
    # The seat is in the file's name or, if that was changed, it is the one that our key holds.
    by_key: Seat = "guest" if found.referee.players["guest"].key == own_key else "host"
    seat = next((seat for seat in SEATS if log.stem.endswith(seat)), by_key)
    if_closed = None
    if found.verdict.awaiting:
        if_closed = closed_result(found.referee, seat, own_word=None, saw_opponent_leave=False)
    return _Reading(_summarise(log, found, seat), if_closed=if_closed)


def _summarise(log: Path, found: Audit, seat: Seat) -> PastGame:
    referee = found.referee
    verdict = found.verdict
    opponent = referee.players[OTHER[seat]]
    result: Result
    if verdict.winner:
        result = "won" if verdict.winner == seat else "lost"
    elif verdict.played_clean:
        result = "tied"
    else:
        result = "unfinished" if verdict.awaiting else "void"
    return PastGame(
        id=referee.id,
        log=log,
        date=referee.date,
        rules=referee.rules,
        seat=seat,
        opponent=opponent,
        against_self=opponent.key == referee.players[seat].key,
        result=result,
        verdict=verdict.kind,
        winner=verdict.winner,
        ending=verdict.ending,
        guesses=referee.side(seat).guesses,
        entries=len(referee.entries),
        awaiting=verdict.awaiting,
        found=tuple(finder for finder in SEATS if referee.side(OTHER[finder]).word_was_found),
        own_word=referee.side(seat).secret,
        their_word=referee.side(OTHER[seat]).secret,
    )


def level_games(home: Home, games: Iterable[PastGame]) -> Iterator[LevelGame]:
    """Those of the games that were against the computer, and have a result."""
    levels = levels_by_key(home)
    for game in games:
        level = levels.get(game.opponent.key)
        if level and game.result in ("won", "lost", "tied"):
            was_aided = game.rules.assist or bool(read_hints(home, game.id))
            yield LevelGame(game.id, level, game.result, was_aided)

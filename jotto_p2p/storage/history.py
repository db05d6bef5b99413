"""Past games and the score against each opponent, derived from the logs alone."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from jotto_p2p import limits
from jotto_p2p.errors import UsageError
from jotto_p2p.game.rules import OTHER, SEATS, Rules, Seat
from jotto_p2p.log.audit import Audit, InvalidLog, audit
from jotto_p2p.log.position import Ending
from jotto_p2p.log.referee import Player
from jotto_p2p.storage.files import read_up_to
from jotto_p2p.storage.home import Home

Result = Literal["won", "lost", "tied", "void", "unfinished"]


@dataclass(frozen=True)
class PastGame:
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


def past_games(home: Home) -> list[PastGame]:
    """The latest first. Where both seats' logs are here, the fuller one stands for the game."""
    games: dict[str, PastGame] = {}
    for log in home.logs():
        try:
            found = audit({str(log): read_up_to(log, limits.LOG_BYTES)}, quick=True)
        except (UsageError, InvalidLog) as error:
            home.damaged(log, error)
            continue
        if not found.referee.id:
            home.damaged(log, "nobody accepted its offer")
            continue
        game = _summarise(log, found, _own_seat(home, log, found))
        if game.id not in games or game.entries > games[game.id].entries:
            games[game.id] = game
    return sorted(games.values(), key=lambda game: game.date, reverse=True)


def scores(games: list[PastGame]) -> dict[Player, Counter[Result]]:
    """An opponent is a key, shown under the name that it last used."""
    latest = {game.opponent.key: game.opponent for game in reversed(games)}
    tally: dict[Player, Counter[Result]] = {}
    for game in games:
        if not game.against_self and game.result in ("won", "lost", "tied"):
            tally.setdefault(latest[game.opponent.key], Counter())[game.result] += 1
    return tally


def _own_seat(home: Home, log: Path, found: Audit) -> Seat:
    """The seat in the file's name or, if it was renamed, the one that our key holds."""
    for seat in SEATS:
        if log.stem.endswith(seat):
            return seat
    home.prepare()
    return "guest" if found.referee.players["guest"].key == home.key.public else "host"


def _summarise(log: Path, found: Audit, seat: Seat) -> PastGame:
    referee, verdict = found.referee, found.verdict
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
    )

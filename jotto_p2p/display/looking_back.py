"""Looking back: the audit of a game, and the review of a game or a puzzle."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from jotto_p2p.coach.store import coached_seats, read_hints
from jotto_p2p.core.control.audit_report import headline
from jotto_p2p.core.errors import JottoError, Unfinished
from jotto_p2p.core.game.rules import Seat
from jotto_p2p.core.log.audit import Audit, InvalidLog, audit
from jotto_p2p.core.storage.home import Home, latest_first
from jotto_p2p.core.storage.logs import read_copies
from jotto_p2p.core.storage.saved import resumable
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.store import Puzzles

if TYPE_CHECKING:
    from jotto_p2p.coach.review import PlayerGuesses
    from jotto_p2p.display.review import Review

_SHORTEST_ID = 4


class InvalidLogError(JottoError):
    exit_code = 4

    def __init__(self, invalid: InvalidLog, copies: dict[str, bytes]) -> None:
        file, line = invalid.where
        hint = (
            "It may be no Jotto log, or damaged, or altered. Anyone could have done that, so "
            "nobody is blamed. Audit the other player's copy."
        )
        # A player must not be able to void a result by handing in a spoilt copy.
        for other in copies.keys() - {file}:
            with suppress(InvalidLog):
                alone = audit({other: copies[other]})
                hint = f"By itself, {other} says: {alone.verdict.kind}. {headline(alone)}"
        super().__init__(f"{file} is invalid at line {line}: {invalid}", hint)
        self.invalid = invalid


def audit_logs(home: Home, *given: str | None) -> Audit:
    copies = read_copies(home, *given)
    try:
        return audit(copies)
    except InvalidLog as invalid:
        raise InvalidLogError(invalid, copies) from None


async def review_log(home: Home, found: Audit, progress: Callable[[str], None]) -> "Review":
    from jotto_p2p.display import sharing  # These are slow to import, and an audit needs neither.
    from jotto_p2p.display.review import review

    referee = found.referee
    if referee.id and not referee.ending and resumable(home, referee.id):
        raise Unfinished(
            "that game is still being played, and a review would help you with it",
            hint="The review comes once it is over. `jotto resume` goes on with it.",
        )
    seat = coached_seats(home).get(referee.id)
    coached = referee.players[seat].name if seat else ""
    hints = len(read_hints(home, referee.id))
    names = [player.name for player in referee.players.values()]
    heading = [sharing.of_game(referee.rules, names, headline(found), hints, coached)]
    players = players_in(home, found)
    return await review(referee.terms, list(players.values()), heading, progress)


def players_in(home: Home, found: Audit) -> dict[Seat, "PlayerGuesses"]:
    """The host's guesses, and then the guest's, but not those of this machine's computer."""
    from jotto_p2p.coach.review import players_of  # Loads NumPy.

    referee = found.referee
    known = home.computer_levels()
    names = {seat: player.name for seat, player in referee.players.items()}
    levels = {seat: known[each.key] for seat, each in referee.players.items() if each.key in known}
    words = {seat: referee.side(seat).secret for seat in names}
    return players_of(found.verdict, names, levels, words)


async def review_puzzle(
    home: Home, puzzle: Puzzle, name: str, progress: Callable[[str], None]
) -> "Review":
    from jotto_p2p.display.review import review_view
    from jotto_p2p.puzzles.controller import puzzle_view  # These are slow to import.

    store = Puzzles(home)
    view = puzzle_view(puzzle, store.terms_of(puzzle), name, store.streak_beside(puzzle))
    return await review_view(view, progress)


def puzzle_named(home: Home, given: str | None) -> Puzzle | None:
    """The finished puzzle that is meant, if any. By default it must be later than any game."""
    finished = Puzzles(home).finished()
    if given is None:
        return finished.get(latest_first([*finished, *home.logs()[:1]])[0]) if finished else None
    if len(given) < _SHORTEST_ID or Path(given).exists() or home.find_logs(given):
        return None
    return next((p for p in finished.values() if p.name.lower().startswith(given.lower())), None)

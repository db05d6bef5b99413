"""Closing a game: the question before it, and what it counts as."""

from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.game.rules import OTHER, Seat
from jotto_p2p.core.grammar import listed
from jotto_p2p.core.log.closing import ClosedResult

_COUNTS = {"won": "as a win", "lost": "as a loss", "tied": "as a tie", "void": "for nothing"}


def counts(closed: ClosedResult) -> str:
    """Completes "it counts"."""
    return f"{_COUNTS[closed.result]} by walkover" if closed.walkover else _COUNTS[closed.result]


def question(columns: dict[Seat, Column], results: dict[Seat, ClosedResult]) -> str:
    game = _the_game(columns, results)
    return f"Close the {game} for good? It will count {_in_each_record(columns, results)}."


def announcement(columns: dict[Seat, Column], results: dict[Seat, ClosedResult]) -> str:
    game = _the_game(columns, results)
    return f"The {game} is closed. It counts {_in_each_record(columns, results)}."


def as_it_ended(view: GameView) -> str:
    """What a closed game counts as, who closed it, and whether the opponent knows."""
    said = [announcement(view.board.columns, view.if_closed)]
    if view.closed_by and view.link:
        closer = "you" if view.closed_by == view.seat else view.opponent.name
        said.append(f"It was closed by {closer}.")
    if view.closed_by == view.seat and view.host_info and view.host_info.browser_missed_the_end:
        said.append(unheard(view.opponent.name))
    return " ".join(said)


def unheard(name: str) -> str:
    return f"{name} hasn't heard, since their phone is away. Tell them yourself."


def _the_game(columns: dict[Seat, Column], results: dict[Seat, ClosedResult]) -> str:
    for seat in results:
        if columns[seat].is_you:
            return f"game against {columns[OTHER[seat]].name}"
    return "game"


def _in_each_record(columns: dict[Seat, Column], results: dict[Seat, ClosedResult]) -> str:
    records = []
    for seat, closed in results.items():
        whose = "your" if columns[seat].is_you else f"{columns[seat].name}'s"
        records.append(f"{counts(closed)} in {whose} record")
    return listed(records)

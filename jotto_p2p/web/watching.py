"""What a watcher sees of a player's game."""

from msgspec import Struct

from jotto_p2p.core.control.board import Board
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.game.rules import Seat
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.log.closing import ClosedResult
from jotto_p2p.display import closing
from jotto_p2p.display.news import about_turns, coin_news
from jotto_p2p.web import shapes
from jotto_p2p.web.sheet_state import board_state


class WatchView(Struct, frozen=True, kw_only=True):
    """Watching a game. It holds nothing that the logs don't show."""

    id: str
    terms: Terms
    board: Board
    to_move: Seat | None
    closed_as: dict[Seat, ClosedResult] | None


def watch_view(game: GameView) -> WatchView:
    """Guesses that a loser makes after the end are in no log, so watchers don't see them."""
    board = game.board.by_name().as_judged()
    return WatchView(
        id=game.id,
        terms=game.terms,
        board=board,
        to_move=None if board.verdict else game.to_move,
        closed_as=game.if_closed if game.phase is Phase.CLOSED else None,
    )


def news_for_watchers(view: WatchView) -> list[str]:
    return [] if view.board.verdict else coin_news(view.board) + about_turns(view.board)


def _status(view: WatchView) -> str:
    if view.board.verdict or view.closed_as:
        return ""
    if not view.board.first:
        return "The words are being chosen"
    if not view.to_move:
        return "Waiting for the players"
    return f"{view.board.columns[view.to_move].name}'s turn"


def watched_state(view: WatchView) -> shapes.Watched:
    said = list(news_for_watchers(view))
    if view.closed_as:
        said = [closing.announcement(view.board.columns, view.closed_as)]
    return shapes.Watched(
        status=_status(view),
        messages=[shapes.Message(text) for text in said],
        board=board_state(
            view.id, view.board, view.terms, view.to_move, closed=bool(view.closed_as)
        ),
        names=[column.name for column in view.board.columns.values()],
        keeps_awake=not view.board.verdict and not view.closed_as,
    )

"""What a watcher sees of a player's game."""

from msgspec.structs import replace

from jotto_p2p.core.control.parts import Board
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.game.rules import SEATS
from jotto_p2p.web.views import WatchView


def watch_view(game: GameView) -> WatchView:
    """Guesses that a loser makes after the end are in no log, so watchers don't see them."""
    board = by_name(game.board).as_judged()
    return WatchView(
        terms=game.terms,
        board=board,
        to_move=None if board.verdict else game.to_move,
        closed_as=game.if_closed if game.phase is Phase.CLOSED else None,
    )


def by_name(board: Board) -> Board:
    """The board with the host on the left, and with nobody addressed as "you"."""
    columns = {seat: replace(board.columns[seat], is_you=False) for seat in SEATS}
    return replace(board, columns=columns)

"""Telling a player what a game against the computer did to their level, and offering the next."""

from itertools import islice

from msgspec.structs import replace

from jotto_p2p.control import actions
from jotto_p2p.control.controller import Controller
from jotto_p2p.control.parts import LevelMove, Stage
from jotto_p2p.control.views import GameView, PlayerView
from jotto_p2p.game.ladder import level_after
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.ladder import latest_level_games


class OnTheLadder(Controller):
    """The level is read back from the history, so it is the one that the next game will have."""

    def __init__(self, game: Controller, home: Home) -> None:
        super().__init__(game)
        self.wants_another = False
        self._game = game
        self._home = home.quietly()
        self._moves: dict[str, LevelMove] = {}  # By the game's id.

    def _build_view(self) -> PlayerView:
        view = self._game.view
        if not isinstance(view, GameView) or view.stage < Stage.COMPLETE:
            return view
        if view.id not in self._moves:
            self._moves[view.id] = self._move_in(view)
        return replace(view, level_move=self._moves[view.id])

    def _move_in(self, view: GameView) -> LevelMove:
        latest = list(islice(latest_level_games(self._home), 2))
        others = [game for game in latest if game.id != view.id]
        won = bool(view.board.verdict and view.board.verdict.winner == view.seat)
        had_help = bool(view.hints or view.assist)
        return LevelMove(
            played=view.levels[view.their_seat],
            before=level_after(others[0] if others else None),
            now=level_after(latest[0] if latest else None),
            won_with_help=won and had_help,
            won_unaided=won and not had_help,
        )

    def _perform(self, action: actions.Action) -> None:
        if isinstance(action, actions.Another):
            self.wants_another = True
        else:
            self._game.act(action)

"""Moving a player's level by each game against the computer, and offering the next game."""

from msgspec.structs import replace

from jotto_p2p.computer.ladder import LevelMove
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import Controller
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, PlayerView
from jotto_p2p.core.peer.host import Host
from jotto_p2p.history.level_store import Ladder


class OnTheLadder(Controller):
    def __init__(self, host: Host, ladder: Ladder) -> None:
        super().__init__(host)
        self.wants_another = False
        self._host = host
        self._ladder = ladder
        self._moves: dict[str, LevelMove | None] = {}  # By the game's id.
        self.invalidate()

    def invalidate(self) -> None:
        """Count a game the moment that it ends, while a crash would still leave it resumable."""
        game = self._host.game
        has_ended = game and (game.stage >= Stage.COMPLETE or game.is_closed)
        if game and has_ended and game.referee.id not in self._moves:
            self._moves[game.referee.id] = self._ladder.count(game.saved)
        super().invalidate()

    def _build_view(self) -> PlayerView:
        view = self._host.view
        if not isinstance(view, GameView) or view.stage < Stage.COMPLETE:
            return view
        return replace(view, your_level=self._ladder.level, level_move=self._moves[view.id])

    def _perform(self, action: actions.Action) -> None:
        if isinstance(action, actions.Another):
            self.wants_another = True
        else:
            self._host.act(action)

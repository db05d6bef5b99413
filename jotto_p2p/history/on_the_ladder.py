"""Moving a player's level by each game against the computer, and offering the next game."""

from functools import cached_property

from msgspec.structs import asdict

from jotto_p2p.coach.giving import WithHints
from jotto_p2p.computer.ladder import LevelMove
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, SeatView
from jotto_p2p.core.game.rules import Level
from jotto_p2p.core.peer.host import Host
from jotto_p2p.history.level_store import Ladder


class AfterComputer(GameView, frozen=True, kw_only=True):
    """A game against the computer that is over."""

    your_level: Level
    level_move: LevelMove | None  # If the game has a result.
    never_won_unaided: bool = False  # Against this level, before this game.

    @property
    def is_a_first_win(self) -> bool:
        """Whether the player has just beaten this level unaided for the first time."""
        move = self.level_move
        return move is not None and move.game.is_unaided_win and self.never_won_unaided

    @cached_property
    def allowed(self) -> set[ActionKind]:
        return super().allowed | {actions.Another}


class OnTheLadder(SeatController):
    """A game against the computer, which moves the player's level when it ends."""

    def __init__(self, host: Host, ladder: Ladder) -> None:
        self._game = WithHints(host)
        super().__init__(self._game)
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

    def _build_view(self) -> SeatView:
        view = self._game.view
        if not isinstance(view, GameView) or view.stage < Stage.COMPLETE:
            return view
        move = self._moves[view.id]
        return AfterComputer(**asdict(view), your_level=self._ladder.level, level_move=move)

    def _perform(self, action: actions.Action) -> None:
        if isinstance(action, actions.Another):
            self.wants_another = True
        else:
            self._game.act(action)

"""Giving hints: in a puzzle, and in a game against the easier levels."""

from msgspec.structs import replace

from jotto_p2p.control import actions
from jotto_p2p.control.controller import Controller
from jotto_p2p.control.views import GameView, Phase, PlayerView, SolvingView
from jotto_p2p.game.hints import Hints
from jotto_p2p.game.levels import WordSource
from jotto_p2p.storage.hints import read_hints, write_hints
from jotto_p2p.storage.home import Home


def with_next_hint(view: SolvingView, source: WordSource) -> Hints:
    """The view's hints, and one more. One that would tell nothing new isn't counted."""
    from jotto_p2p.coach.hints import hint  # Slow to import.

    answers = view.mine.answers
    is_last_guess = isinstance(view, GameView) and view.phase is Phase.LAST_GUESS
    latest = len(answers), hint(view.terms, source, answers, view.sheet, view.hints, is_last_guess)
    return view.hints if latest in view.hints else (*view.hints, latest)


class GameWithHints(Controller):
    def __init__(self, game: Controller, home: Home) -> None:
        super().__init__(game)
        self._game = game
        self._home = home
        self._hints: dict[str, Hints] = {}  # By the game's id.

    def _build_view(self) -> PlayerView:
        view = self._game.view
        if not isinstance(view, GameView):
            return view
        if view.id not in self._hints:
            self._hints[view.id] = read_hints(self._home, view.id)
        return replace(view, gives_hints=True, hints=self._hints[view.id])

    def _perform(self, action: actions.Action) -> None:
        view = self.view
        if isinstance(action, actions.Hint) and isinstance(view, GameView):
            hints = with_next_hint(view, view.levels[view.their_seat])
            write_hints(self._home, view.id, hints)
            self._hints[view.id] = hints
        else:
            self._game.act(action)

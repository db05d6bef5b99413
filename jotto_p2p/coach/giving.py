"""Giving hints in a game: who may ask for one, and keeping those that were given."""

from msgspec.structs import replace

from jotto_p2p.coach.for_a_child import hint_for_a_child
from jotto_p2p.coach.hint_text import say_hints
from jotto_p2p.coach.hints import hint
from jotto_p2p.coach.kinds import Hint, Hints, with_hint
from jotto_p2p.coach.store import read_hints, write_hints
from jotto_p2p.coach.suspects import WordSource
from jotto_p2p.computer.levels import traits
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.views import GameView, Phase, SeatView
from jotto_p2p.core.game.rules import Seat
from jotto_p2p.core.peer.peer import Peer
from jotto_p2p.core.storage.private import Setup


def gives_hints(seat: Seat, setup: Setup) -> bool:
    """Whether a seat may ask for hints. This decides it for every way to play a game."""
    if seat == setup.coached:
        return True
    level = setup.opponent_level
    return level is not None and traits(level).allows_hints and not setup.in_a_room


class WithHints(SeatController):
    """A peer, with the hints that its player is allowed."""

    def __init__(self, peer: Peer) -> None:
        super().__init__(peer)
        self._peer = peer
        self._given: dict[str, Hints] = {}  # By the game's id.

    def _build_view(self) -> SeatView:
        view = self._peer.view
        if not isinstance(view, GameView) or not gives_hints(view.seat, self._peer.series.setup):
            return view
        hints = say_hints(self._given_in(view), view.terms.alphabet)
        return replace(view, gives_hints=True, hints=hints)

    def _perform(self, action: actions.Action) -> None:
        view = self.view
        if isinstance(action, actions.Hint) and isinstance(view, GameView):
            hints = with_hint(self._given_in(view), len(view.mine.answers), self._next_hint(view))
            write_hints(self._peer.home, view.id, hints)
            self._given[view.id] = hints
        else:
            self._peer.act(action)

    def _given_in(self, game: GameView) -> Hints:
        if game.id not in self._given:
            self._given[game.id] = read_hints(self._peer.home, game.id)
        return self._given[game.id]

    def _next_hint(self, game: GameView) -> Hint:
        answers = game.mine.answers
        earlier = self._given_in(game)
        is_last_guess = game.phase is Phase.LAST_GUESS
        if game.mine.has_coach:
            return hint_for_a_child(game.terms, answers, game.sheet, earlier, is_last_guess)
        source: WordSource = game.levels.get(game.their_seat) or "person"
        return hint(game.terms, source, answers, game.sheet, earlier, is_last_guess)

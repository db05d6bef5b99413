"""A program in a seat. The built-in computer and a user's player are driven by the same loop."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Protocol

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.views import GameView, Phase, SeatView
from jotto_p2p.core.errors import JottoError, Refused
from jotto_p2p.core.game.deduction import Candidates, after_all
from jotto_p2p.core.game.rules import Rules, Seat
from jotto_p2p.core.game.scoring import Score, score
from jotto_p2p.core.game.words import WordList
from jotto_p2p.core.jobs import in_a_thread


@dataclass(frozen=True)
class Game:
    """What one seat may know. It holds only plain values, so none leads to the other's word."""

    seat: Seat
    opponent: str
    rules: Rules
    answers: tuple[tuple[str, Score], ...]  # This player's guesses, each with its answer.
    their_answers: tuple[tuple[str, Score], ...]
    _list: WordList = field(repr=False)

    @property
    def words(self) -> tuple[str, ...]:
        """The legal guesses, sorted."""
        return self._list.words

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The legal secrets that fit `answers`, sorted."""
        return tuple(after_all(Candidates.at_start(self.rules, self._list), self.answers).words())


class Player(Protocol):
    """Each method runs on a thread of its own, and may think for as long as it likes."""

    def choose_secret(self, game: Game) -> str: ...

    def guess(self, game: Game) -> str: ...


async def make_moves(seat: SeatController, player: Player) -> None:
    """Make each move that the seat owes, until cancelled. An illegal word raises `JottoError`."""
    while True:
        view = await seat.until(_owes_a_move)
        assert isinstance(view, GameView)
        move = await in_a_thread(partial(next_move, view, player))
        now = seat.view
        # The game may have moved on meanwhile, for example by a resignation.
        if isinstance(now, GameView) and (now.id, now.phase) == (view.id, view.phase):
            try:
                seat.act(move)
            except Refused as refusal:
                assert isinstance(move, actions.Choose | actions.Guess)
                raise _illegal(move.word, refusal) from None


def next_move(view: GameView, player: Player) -> actions.Move:
    """The move that the view waits for. Answers are given for the player, and truly."""
    if view.phase is Phase.MY_ANSWER and view.secret:
        guess = view.theirs.turns[-1].guess
        return actions.Answer(*score(guess, view.secret, view.terms.rules.placement))
    rules = view.terms.rules
    answers = tuple(view.mine.answers), tuple(view.theirs.answers)
    game = Game(view.seat, view.opponent.name, rules, *answers, view.terms.words)
    word = player.choose_secret(game) if view.phase is Phase.MY_WORD else player.guess(game)
    if not isinstance(word, str):
        raise _illegal(word, "A word is a str.")
    return actions.Choose(word) if view.phase is Phase.MY_WORD else actions.Guess(word)


def _owes_a_move(view: SeatView) -> bool:
    if not isinstance(view, GameView):
        return False
    return view.is_guessing or view.phase in (Phase.MY_WORD, Phase.MY_ANSWER)


def _illegal(word: object, reason: object) -> JottoError:
    return JottoError(
        f"{word!r} can't be played. {reason}", hint="`jotto resume` goes on with the game."
    )

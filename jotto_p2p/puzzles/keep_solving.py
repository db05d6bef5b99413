"""Letting the loser go on solving before they see the word. None of it is logged or sent."""

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.parts import Assist
from jotto_p2p.core.control.views import GameView, Phase, SeatView
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.turn import Turn


class KeepSolving(SeatController):
    def __init__(self, game: SeatController) -> None:
        super().__init__(game)
        self._game = game
        self._guesses: dict[str, list[str]] = {}  # By the game's id.
        self._word_seen: set[str] = set()  # The ids of games whose word the player has seen.

    def _build_view(self) -> SeatView:
        view = self._game.view
        if not isinstance(view, GameView) or not view.their_word or not _lost_the_race(view):
            return view
        turns = list(view.mine.turns)
        for guess in self._guesses.get(view.id, ()):
            said = score(guess, view.their_word, view.terms.rules.placement)
            turns.append(Turn(len(turns) + 1, guess, said, None))
        mine = replace(view.mine, turns=tuple(turns))
        theirs = view.theirs
        if view.phase is Phase.OVER and view.id not in self._word_seen:
            theirs = replace(theirs, word=None, salt=None)
            assist = Assist.after(mine.answers, view.terms) if view.assist else None
            view = replace(view, phase=Phase.KEEP_SOLVING, assist=assist)
        board = replace(view.board, columns={view.seat: mine, view.their_seat: theirs})
        return replace(view, board=board)

    def _perform(self, action: actions.Action) -> None:
        view = self.view
        if not isinstance(view, GameView) or view.phase is not Phase.KEEP_SOLVING:
            self._game.act(action)
        elif isinstance(action, actions.Guess):
            self._guess(action.word, view)
        elif isinstance(action, actions.Resign):
            self._word_seen.add(view.id)
        elif not isinstance(action, actions.Check):  # The game itself is past counting.
            self._game.act(action)
            if isinstance(action, actions.Review | actions.Rematch):
                self._word_seen.add(view.id)

    def _guess(self, typed: str, view: GameView) -> None:
        word = view.terms.new_guess(typed, [turn.guess for turn in view.mine.turns])
        self._guesses.setdefault(view.id, []).append(word)
        real = self._game.view
        if isinstance(real, GameView) and word == real.their_word:
            self._word_seen.add(view.id)


def _lost_the_race(view: GameView) -> bool:
    verdict = view.board.verdict
    if not verdict or verdict.faults:
        return False
    return verdict.ending == "solved" and verdict.winner == view.their_seat

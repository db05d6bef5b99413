"""Letting the loser go on solving before they see the word. None of it is logged or sent."""

from msgspec.structs import replace

from jotto_p2p.game.scoring import score
from jotto_p2p.peer import actions
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.pencil import assist_after, fresh_guess
from jotto_p2p.peer.view import Phase, Turn, View


class Overtime(Chair):
    def __init__(self, chair: Chair) -> None:
        super().__init__(chair)
        self._chair = chair
        self._guesses: dict[str, list[str]] = {}  # By game.
        self._shown: set[str] = set()  # The games whose word the player has seen.

    def act(self, action: actions.Action) -> None:
        view = self.view
        if view.phase is not Phase.OVERTIME or not view.board or not view.words:
            return self._chair.act(action)
        match action:
            case actions.Guess(typed):
                earlier = (turn.guess for turn in view.mine.turns)
                word = fresh_guess(typed, earlier, view.rules, view.words)
                self._guesses.setdefault(view.board.id, []).append(word)
                if word == self._chair.view.theirs.word:
                    self._shown.add(view.board.id)
            case actions.Resign():
                self._shown.add(view.board.id)
            case _:
                self._chair.act(action)
                if isinstance(action, actions.Rematch):
                    self._shown.add(view.board.id)
        return self.touch()

    def _look(self) -> View:
        view = self._chair.view
        board, mine, theirs, word = view.board, view.mine, view.theirs, view.theirs.word
        if not (board and board.verdict and view.words and word) or board.verdict.faults:
            return view
        if (board.verdict.ending, board.verdict.winner) != ("solved", view.their_seat):
            return view
        turns = list(mine.turns)
        for guess in self._guesses.get(board.id, ()):
            said = score(guess, word, view.rules.placement)
            turns.append(Turn(view.seat, len(turns) + 1, guess, said, None, ""))
        mine, phase = replace(mine, turns=tuple(turns)), view.phase
        if phase is Phase.OVER and board.id not in self._shown:
            phase, theirs = Phase.OVERTIME, replace(theirs, word=None, salt=None)
            board = replace(board, assist=assist_after(mine.answers, view.rules, view.words))
        columns = {view.seat: mine, view.their_seat: theirs}
        return replace(view, phase=phase, board=replace(board, columns=columns))

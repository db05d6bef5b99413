"""What a person is asked before an action that can't be undone."""

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, SeatView, game_in
from jotto_p2p.core.game.rules import OTHER
from jotto_p2p.display import closing
from jotto_p2p.puzzles.view import AloneView

MOVED_ON = "Things moved on after that question was asked, so nothing was done."
GIVE_UP = "Give up, and see the word?"
GUESS_OWN_WORD = "That is your own secret word. Really guess it?"


def question_before(action: Action, view: SeatView | AloneView) -> str | None:
    """The question to ask first, or None if the action needs none or isn't allowed."""
    if type(action) not in view.allowed:
        return None
    if isinstance(view, AloneView):
        return GIVE_UP if isinstance(action, actions.Resign) else None
    game = game_in(view)
    if not game:
        return None
    match action:
        case actions.Resign() if game.stage is Stage.PLAYING:
            return _before_resigning(game)
        case actions.Close():
            return closing.question(game.board.columns, game.if_closed)
        case actions.ShowSecret() if game.shared_keyboard:
            return f"Show {game.me.name}'s word? {game.opponent.name} must look away."
        # At a shared keyboard the question itself would give the word away.
        case actions.Guess(typed) if game.stage is Stage.PLAYING and not game.shared_keyboard:
            if game.terms.legal_guess(typed) == game.secret:
                return GUESS_OWN_WORD
    return None


def _before_resigning(game: GameView) -> str:
    if not (game.mine.commitment and game.theirs.commitment):
        return "Really call the game off?"
    if game.shared_keyboard:
        loser = game.to_move or game.seat
        columns = game.board.columns
        return f"{columns[loser].name}: Really resign, and let {columns[OTHER[loser]].name} win?"
    if game.mine.has_found_word:
        return "You have found their word. Really resign, and lose?"
    return "Really resign, and lose?"


def with_choices(question: str) -> str:
    return f"{question} (yes/no)"

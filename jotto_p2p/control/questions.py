"""What a person is asked before an action that can't be undone."""

from jotto_p2p.control import actions
from jotto_p2p.control.actions import Action
from jotto_p2p.control.parts import Stage
from jotto_p2p.control.views import GameView, PlayerView, PuzzleView, game_in
from jotto_p2p.messages import Ask, Message


def question_before(action: Action, view: PlayerView) -> Message | None:
    """None if the action needs no question, or isn't allowed."""
    if type(action) not in view.allowed:
        return None
    if isinstance(view, PuzzleView):
        return Message.of(Ask.GIVE_UP_PUZZLE) if isinstance(action, actions.Resign) else None
    game = game_in(view)
    if not game:
        return None
    match action:
        case actions.Resign() if game.stage is Stage.PLAYING:
            return _before_resigning(game)
        case actions.Close():
            return Message.of(Ask.CLOSE, columns=game.board.columns, results=game.if_closed)
        case actions.ShowSecret() if game.shared_keyboard:
            return Message.of(Ask.SHOW_WORD, owner=game.me.name, other=game.opponent.name)
        # At a shared keyboard the question itself would give the word away.
        case actions.Guess(typed) if game.stage is Stage.PLAYING and not game.shared_keyboard:
            if game.terms.legal_guess(typed) == game.secret:
                return Message.of(Ask.GUESS_OWN_WORD)
    return None


def _before_resigning(game: GameView) -> Message:
    if not (game.mine.commitment and game.theirs.commitment):
        return Message.of(Ask.CALL_OFF)
    if game.shared_keyboard:
        return Message.of(Ask.RESIGN_BY_NAME, name=game.me.name)
    return Message.of(Ask.RESIGN_AFTER_FINDING if game.mine.has_found_word else Ask.RESIGN)

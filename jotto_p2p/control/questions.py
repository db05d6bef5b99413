"""What a person is asked before an action that can't be undone."""

from jotto_p2p.control import actions, room_actions
from jotto_p2p.control.actions import Action
from jotto_p2p.control.parts import Stage
from jotto_p2p.control.room import RoomView
from jotto_p2p.control.room_actions import RoomAction
from jotto_p2p.control.views import GameView, PlayerView, PuzzleView, game_in
from jotto_p2p.game.rules import OTHER
from jotto_p2p.messages import Ask, Message


def question_before(action: Action, view: PlayerView) -> Message | None:
    """The question to ask first, or None if the action needs none or isn't allowed."""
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
        loser = game.to_move or game.seat
        columns = game.board.columns
        return Message.of(
            Ask.RESIGN_BY_NAME, loser=columns[loser].name, winner=columns[OTHER[loser]].name
        )
    return Message.of(Ask.RESIGN_AFTER_FINDING if game.mine.has_found_word else Ask.RESIGN)


def question_in_a_room(action: RoomAction, view: RoomView) -> Message | None:
    """What whoever runs a room is asked first. None if the action needs no question."""
    overview = view.overview
    finale = overview.finale
    match action:
        case room_actions.Remove(name):
            return Message.of(Ask.REMOVE, name=name)
        case room_actions.Quit() if overview.tables or view.needed:
            return Message.of(Ask.QUIT_ROOM, games=len(overview.tables), needed=view.needed)
        case room_actions.End() if finale and overview.tables:
            games = len(overview.tables)
            return Message.of(
                Ask.STOP_GAMES, games=games, unanswered=view.unanswered, needed=view.needed
            )
        case room_actions.End() if finale and not finale.is_final:
            return Message.of(Ask.STOP_WAITING, needed=view.needed)
    return None

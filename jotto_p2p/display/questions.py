"""What a person is asked before an action that can't be undone."""

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, PlayerView, PuzzleView, game_in
from jotto_p2p.core.game.rules import OTHER
from jotto_p2p.core.grammar import against, counted, listed, phones_of
from jotto_p2p.display import closing
from jotto_p2p.room import orders
from jotto_p2p.room.orders import RoomAction
from jotto_p2p.room.overview import Question, RoomView

MOVED_ON = "Things moved on after that question was asked, so nothing was done."
GIVE_UP = "Give up, and see the word?"
GUESS_OWN_WORD = "That is your own secret word. Really guess it?"


def question_before(action: Action, view: PlayerView) -> str | None:
    """The question to ask first, or None if the action needs none or isn't allowed."""
    if type(action) not in view.allowed:
        return None
    if isinstance(view, PuzzleView):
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


def question_in_a_room(action: RoomAction, view: RoomView) -> Question | None:
    """What whoever runs a room is asked first. None if the action needs no question."""
    games = len(view.overview.tables)
    finale = view.overview.finale
    match action:
        case orders.Remove(name):
            return Question(
                f"Remove {name} from the room? Any game of theirs is resigned.",
                "Type yes to remove them, or no to let them stay.",
            )
        case orders.Quit() if games or view.needed:
            asked = "Games are under way. Save them and shut" if games else "Shut"
            return Question(
                f"{asked} the room now?{_wake_first(view)}",
                "Type yes to shut the room, or no to keep it open.",
            )
        case orders.End() if finale and games:
            return Question(
                _stop_games(view), "Type yes to stop those games, or no to let them go on."
            )
        case orders.End() if finale and not finale.is_final:
            return Question(
                "Make the table final, without waiting for the words that are still "
                f"sealed?{_wake_first(view)}",
                "Type yes to make the table final, or no to go on waiting.",
            )
    return None


def _wake_first(view: RoomView) -> str:
    return f" For the true result, first wake {phones_of(view.needed)}." if view.needed else ""


def _stop_games(view: RoomView) -> str:
    games = counted(len(view.overview.tables), "game")
    asked = f"Stop the {games} under way, and make the table final?{_wake_first(view)}"
    if view.unanswered:
        pairs = listed(map(against, view.unanswered))
        return f"{asked} A guess, which may be the word, is still unanswered in {pairs}."
    return asked

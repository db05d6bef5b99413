"""What whoever runs a room is asked before an order that can't be undone."""

from jotto_p2p.core.grammar import against, counted, listed
from jotto_p2p.room import orders
from jotto_p2p.room.orders import RoomAction
from jotto_p2p.room.overview import Question, RoomView
from jotto_p2p.room.scoring.rankings import phones_of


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

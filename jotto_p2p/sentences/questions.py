"""The questions that take a yes or a no."""

from collections.abc import Sequence

from jotto_p2p.messages import Ask
from jotto_p2p.sentences import closing
from jotto_p2p.sentences.grammar import Template, against, counted, listed, phones_of


def _wake_first(needed: Sequence[str]) -> list[str]:
    return [f"For the true result, first wake {phones_of(needed)}."] if needed else []


def _stop_games(games: int, unanswered: Sequence[Sequence[str]], needed: Sequence[str]) -> str:
    said = [f"Stop the {counted(games, 'game')} under way, and make the table final?"]
    said += _wake_first(needed)
    if unanswered:
        pairs = listed(map(against, unanswered))
        said.append(f"A guess, which may be the word, is still unanswered in {pairs}.")
    return " ".join(said)


def _stop_waiting(needed: Sequence[str]) -> str:
    asked = "Make the table final, without waiting for the words that are still sealed?"
    return " ".join([asked, *_wake_first(needed)])


def _quit_room(games: int, needed: Sequence[str]) -> str:
    asked = "Games are under way. Save them and shut the room now?"
    return " ".join([asked if games else "Shut the room now?", *_wake_first(needed)])


QUESTIONS: dict[Ask, Template] = {
    Ask.SEAT_GUEST: "Seat {name}?",
    Ask.RESIGN: "Really resign, and lose?",
    Ask.RESIGN_AFTER_FINDING: "You have found their word. Really resign, and lose?",
    Ask.RESIGN_BY_NAME: "{loser}: Really resign, and let {winner} win?",
    Ask.CALL_OFF: "Really call the game off?",
    Ask.GIVE_UP_PUZZLE: "Give up, and see the word?",
    Ask.CLOSE: closing.question,
    Ask.GUESS_OWN_WORD: "That is your own secret word. Really guess it?",
    Ask.SHOW_WORD: "Show {owner}'s word? {other} must look away.",
    Ask.LET_BACK_IN: (
        "A phone that shows the code {code} says that it is {name}. Give it that name and its "
        "points? Any game of theirs is resigned."
    ),
    Ask.ALLOW_NAME: "A phone that shows the code {code} wants to be called {name}. Allow that?",
    Ask.LET_REMOVED_IN: (
        "Someone whom you removed wants to come back as {name}, with their results. Their phone "
        "shows the code {code}. Let them in?"
    ),
    Ask.QUIT_ROOM: _quit_room,
    Ask.REMOVE: "Remove {name} from the room? Any game of theirs is resigned.",
    Ask.STOP_GAMES: _stop_games,
    Ask.STOP_WAITING: _stop_waiting,
    Ask.ACCEPT_MOVE: "Give up the games under way, and let everyone take their name again?",
}

_LET_IN = "Type yes to let that phone in, or no to turn it away."
HOW_TO_REPLY = {
    Ask.SEAT_GUEST: "Type yes to seat them, or no to decline.",
    Ask.LET_BACK_IN: _LET_IN,
    Ask.LET_REMOVED_IN: _LET_IN,
    Ask.ALLOW_NAME: "Type yes to allow that name, or no to have them choose another.",
    Ask.QUIT_ROOM: "Type yes to shut the room, or no to keep it open.",
    Ask.REMOVE: "Type yes to remove them, or no to let them stay.",
    Ask.STOP_GAMES: "Type yes to stop those games, or no to let them go on.",
    Ask.STOP_WAITING: "Type yes to make the table final, or no to go on waiting.",
    Ask.ACCEPT_MOVE: "Type yes to give up those games, or no to wait for the old address.",
}
YES_OR_NO = "yes or no?"


def with_choices(question: str) -> str:
    return f"{question} (yes/no)"

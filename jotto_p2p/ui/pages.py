"""The pages of text that a command can ask for, on either kind of terminal."""

from jotto_p2p.control import actions
from jotto_p2p.control.actions import Action
from jotto_p2p.control.room import RoomView
from jotto_p2p.control.views import PlayerView, PuzzleView, SolvingView
from jotto_p2p.sentences import commands, room, rules, sheet


def page_for(action: Action, view: PlayerView) -> tuple[str, list[str]] | None:
    """A title and lines. None if the action asks for no such page."""
    match action:
        case actions.Help() if isinstance(view, RoomView):
            return room.TITLE, room.HELP
        case actions.ShowSheet() if isinstance(view, RoomView):
            return room.TITLE, room.everything(view)
        case actions.Help():
            how = rules.HOW_TO_SOLVE if isinstance(view, PuzzleView) else rules.HOW_TO_PLAY
            return rules.HELP_TITLE, how + commands.TYPING_HELP
        case actions.ShowWords() if view.terms:
            return rules.WORDS_TITLE, rules.legal_words(view.terms)
        case actions.ShowSheet() if isinstance(view, SolvingView):
            return sheet.SHEET_TITLE, sheet.whole_sheet(view)
        case actions.ShowWordsLeft() if isinstance(view, SolvingView) and view.assist:
            return sheet.WORDS_LEFT_TITLE, sheet.list_of_words_left(view.assist)
    return None


def terms_in_full(view: PlayerView) -> list[str]:
    if not view.terms:
        return []
    lines = rules.in_full(view.terms)
    if view.terms.words.custom or view.terms.words.secrets:
        lines.append(commands.suggestion([actions.ShowWords]))
    return lines

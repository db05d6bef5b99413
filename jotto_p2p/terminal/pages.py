"""The pages of text that a command can ask for, on either kind of terminal."""

from collections.abc import Sequence

from jotto_p2p.core.auditing.running import audit_page
from jotto_p2p.core.auditing.text import AuditText
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.views import GameView, LobbyView
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.display import counting_text, rules, sheet
from jotto_p2p.display.counting import count_typed
from jotto_p2p.display.news import what_the_word_can_be
from jotto_p2p.display.views import PlayerView, SolvingView
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.terminal import commands, lobby_text


def page_for(
    action: Action, view: PlayerView, sees_each_key: bool = False
) -> tuple[str, Sequence[rules.TextLine | AuditText]] | None:
    """A title and lines. None if the action asks for no such page."""
    match action:
        case actions.Help():
            return rules.HELP_TITLE, _help(view, sees_each_key)
        case actions.ShowWords() if isinstance(view, PuzzleView):
            about = what_the_word_can_be(view)
            return rules.WORDS_TITLE, [*about, *rules.legal_words(view.terms, alone=True)]
        case actions.ShowWords() if view.terms:
            return rules.WORDS_TITLE, rules.legal_words(view.terms)
        case actions.Check(letters) if isinstance(view, SolvingView):
            return _checked(letters, view)
        case actions.ShowAudit() if isinstance(view, GameView):
            return "Audit", audit_page(view.log)
        case actions.ShowSheet() if isinstance(view, SolvingView):
            return "The whole sheet", sheet.whole_sheet(view)
        case actions.ShowWordsLeft() if isinstance(view, SolvingView) and view.assist:
            return sheet.WORDS_LEFT_TITLE, sheet.list_of_words_left(view.assist)
    return None


def _checked(letters: str, view: SolvingView) -> tuple[str, list[str]] | None:
    count = count_typed(letters, view)
    if not count:
        return None
    lines = counting_text.in_full(count, view)
    if not view.mine.is_you:
        lines = [sheet.for_player(view.mine, line) for line in lines]
    return counting_text.title(letters, view), lines


def _help(view: PlayerView, sees_each_key: bool) -> list[rules.TextLine]:
    how = rules.how_to_play(
        view.terms.rules if view.terms else CLASSIC, isinstance(view, PuzzleView)
    )
    if isinstance(view, LobbyView) or (isinstance(view, GameView) and view.link):
        how.append(" ".join(lobby_text.keys(view)))
    typing = list(commands.TYPING_HELP)
    if view.terms and view.terms.rules.answers == "hand":
        typing.append(commands.ANSWERING_HELP)
    elif sees_each_key:
        how += ["", commands.COUNTING_HELP]
    return [*how, "", *typing, *commands.help_lines(commands.among(view.allowed, view))]


def terms_in_full(terms: Terms, in_a_room: bool = False) -> list[str]:
    lines = rules.in_full(terms, in_a_room)
    if terms.words.custom or terms.words.secrets:
        lines.append(commands.suggestion([actions.ShowWords]))
    return lines

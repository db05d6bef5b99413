"""What goes where on the game's page. Drawing reads a view and the screen's state, and no more."""

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.outcome import Outcome
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, LobbyView, Phase
from jotto_p2p.core.game.terms import terms_in_brief
from jotto_p2p.core.grammar import counted
from jotto_p2p.display import results, seals, status
from jotto_p2p.display import sheet as sheet_sentences
from jotto_p2p.display.news import coin_news, news, warnings
from jotto_p2p.display.status import puzzle_name
from jotto_p2p.display.views import PlayerView, SolvingView, fresh_hints
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.terminal import commands
from jotto_p2p.terminal import lobby_text as lobby_sentences
from jotto_p2p.terminal.screen import columns, ending, lobby, tiles, workspace
from jotto_p2p.terminal.screen.alphabet import alphabet
from jotto_p2p.terminal.screen.canvas import (
    BLANK,
    Row,
    centred,
    cut_to,
    fit,
    indented,
    padded,
    text,
    width_of,
    wrapped,
)
from jotto_p2p.terminal.screen.count_line import count_line
from jotto_p2p.terminal.screen.page import header
from jotto_p2p.terminal.screen.state import ScreenState

_ROOMY_ROWS = 16  # With fewer, only what play can't do without is shown. /sheet has the rest.
_ROOMY_COLUMNS = 54
_TALL_ROWS = 26  # With so many, the alphabet follows the guesses, and isn't left at the bottom.
_LINK_STATES = {
    LinkState.NONE: "○ waiting",
    LinkState.SEATING: "○ waiting",
    LinkState.COMPARING: "● connected",
    LinkState.CATCHING_UP: "● connected",
    LinkState.CONNECTED: "● connected",
    LinkState.LOST: "○ reconnecting",
    LinkState.LEFT: "○ opponent left",
}


def draw(view: PlayerView, state: ScreenState, width: int, height: int) -> list[Row]:
    top = [_header(view, width)] if height > 5 else []
    bottom = _messages(view, state, width, most=min(6, height // 3))
    # A row is kept free, so that the sheet holds still.
    if height >= _ROOMY_ROWS or (height > 5 and actions.Check in view.allowed):
        bottom = bottom or [BLANK]
    room = height - len(top) - len(bottom)
    if isinstance(view, LobbyView):
        body = lobby.lobby(view, width, room)
    elif isinstance(view, GameView) and view.secret_is_next and view.stage is Stage.PLAYING:
        body = lobby.choosing(view, state, width, room)
    else:
        body = _sheet(view, state, width, room)
    return top + padded(body, room) + bottom


def _header(view: PlayerView, width: int) -> Row:
    about = terms_in_brief(view.terms, name_standard_list=False) if view.terms else []
    right: Row = []
    if isinstance(view, PuzzleView):
        about.insert(0, puzzle_name(view))
    elif isinstance(view, LobbyView):
        right = _link_state(LinkState.NONE)
    else:
        if coached := view.board.coached_name:
            about.insert(0, results.coach_for(coached))
        if score := results.series_score(view.board):
            right = text(f" {score}  ", "heading")
        if view.link:
            right += _link_state(view.link)
    return header(about, right, width)


def _link_state(link: LinkState) -> Row:
    if link.has_game:
        style = "good"
    else:
        style = "warning" if link in (LinkState.LOST, LinkState.LEFT) else "quiet"
    return text(f" {_LINK_STATES[link]} ", style)


def _sheet(view: SolvingView, state: ScreenState, width: int, height: int) -> list[Row]:
    roomy = height >= _ROOMY_ROWS and width >= _ROOMY_COLUMNS
    outcome = results.outcome(view)
    if outcome and not view.is_guessing:
        lower = ending.ending(view, state, outcome, width, roomy)
    elif roomy:
        lower = _below_the_columns(view, state, outcome, width, height)
    else:
        lower = _below_the_columns_if_cramped(view, state, outcome, width, height)
    gap = [_seals(view, width)] if roomy and not outcome else []
    room = max(1, height - len(lower) - len(gap))
    guesses = columns.columns(view, state, width, room)
    if height >= _TALL_ROWS:
        room = min(room, len(guesses) + tiles.LARGE.height)
    return gap + padded(guesses, room) + lower


def _seals(view: SolvingView, width: int) -> Row:
    said = seals.in_brief(view.board).removesuffix(".") if isinstance(view, GameView) else ""
    return fit(centred(text(said, "quiet"), width), width)


def _below_the_columns(
    view: SolvingView, state: ScreenState, outcome: Outcome | None, width: int, height: int
) -> list[Row]:
    words_left = (
        text(f"{counted(view.assist.left, 'word')} left", "accent") if view.assist else BLANK
    )
    rows = [centred(words_left, width)]
    rows += alphabet(view, state, width - 2, 9 if height >= 34 else 4)
    if outcome:
        banner = ending.banner(outcome.headline, "chosen", roomy=True)
        return rows + [centred(row, width) for row in banner]
    if isinstance(view, PuzzleView) and view.lesson:  # It has enough to take in without notes.
        return [*rows, BLANK]
    workspace_rows = 4 if height >= 30 or view.hints else 3
    return [*rows, BLANK, *workspace.workspace(view, state, width, workspace_rows)]


def _below_the_columns_if_cramped(
    view: SolvingView, state: ScreenState, outcome: Outcome | None, width: int, height: int
) -> list[Row]:
    rows: list[Row] = []
    if height > 3:
        rows += alphabet(view, state, width, 2 if height > 7 else 1)
    if height > 6:
        rows += workspace.chat_or_hints(view, width, 3 if fresh_hints(view) and height > 7 else 1)
    if state.peeking and isinstance(view, GameView):
        rows.append(workspace.secret(view, state))
    if outcome:
        rows.append(text(outcome.headline, "heading"))
    return rows


def _messages(view: PlayerView, state: ScreenState, width: int, most: int) -> list[Row]:
    """The news, then a warning or what to do. The news gives way if both don't fit."""

    def rows(said: str, style: str) -> list[Row]:
        return indented(wrapped(said, width - 2, style)) if said else []

    latest = rows(_objection(view, state), "warning")
    counted = count_line(view, state, width - 2) if isinstance(view, SolvingView) else BLANK
    if counted and not latest:
        latest = [text(" ") + fit(counted, width - 1)]
    if isinstance(view, PuzzleView) and view.lesson:  # It is what the player is here to read.
        return (rows(view.lesson, "good") + latest)[: most + 1]
    standing = rows(_problems(view), "warning")
    if not standing:
        said = [commands.with_commands(each, view) for each in news(view)]
        standing = rows(" ".join(_opening(view) + said), "")
    latest = cut_to(latest or rows(status.instruction(view), "quiet"), most, width)
    return cut_to(standing, most - len(latest), width) + latest


def _opening(view: PlayerView) -> list[str]:
    """The seals and the coin, until the player has guessed."""
    if not isinstance(view, GameView) or view.stage is not Stage.PLAYING or view.mine.turns:
        return []
    if not view.board.first:
        return [seals.when_sealed(column) for column in view.columns if column.seal]
    return [*coin_news(view.board), seals.in_brief(view.board)]


def _problems(view: PlayerView) -> str:
    said = [commands.with_commands(warning, view) for warning in warnings(view)]
    if isinstance(view, PuzzleView) and not view.mine.turns:  # It has no lobby for these.
        said += view.notices
    elif isinstance(view, GameView) and view.host_info and _guest_may_be_looking(view):
        said.append(lobby_sentences.whereabouts(view.host_info))
    return " ".join(said)


def _guest_may_be_looking(view: GameView) -> bool:
    is_listening = bool(view.host_info and view.host_info.port)
    return (
        is_listening
        and view.opponent_is_away
        and view.stage < Stage.DECIDED
        and not view.seat_is_free
    )


def _objection(view: PlayerView, state: ScreenState) -> str:
    """Whatever stands between the player and their next move."""
    said = []
    if state.refusal:
        said.append(commands.with_commands(state.refusal, view))
    if state.question:
        said.append(state.question)
    if not said and not state.count and isinstance(view, SolvingView) and not view.has_ended:
        return sheet_sentences.contradiction(view)
    return " ".join(said)


def prompt(view: PlayerView, state: ScreenState, width: int) -> Row:
    room = width * 2 // 3 - 3
    said = status.status(view)
    style = "chosen" if view.wants_input else "quiet"
    if state.question:
        said = "yes or no?"
        style = "urgent"
    elif isinstance(view, GameView) and view.phase is Phase.LAST_GUESS:
        style = "urgent"
    elif isinstance(view, GameView) and view.phase is Phase.MY_ANSWER and len(said) + 2 > room:
        said = f"{status.latest_guess(view)}?"
    label = text(f" {said} ", style)
    if state.writing_note:
        label += text(" Note", "accent")
    return fit(label, min(room, width_of(label))) + text(" › ", "accent")


def key_hints(view: PlayerView, state: ScreenState) -> list[commands.KeyHint]:
    if state.writing_note:
        return commands.NOTE_KEYS
    of_use = view.allowed
    if view.secret_is_next or view.has_ended:  # There is nothing to mark, or no longer.
        of_use = of_use - {actions.MarkLetters}
    elif view.wants_input:  # After a loss, the review would give the word away.
        of_use = of_use - {actions.Review, actions.Rematch, actions.Another}
    hints = commands.key_hints(commands.among(of_use, view), marking=actions.MarkLetters in of_use)
    return (
        [commands.BACK_KEY, *hints] if isinstance(view, LobbyView) and not view.request else hints
    )

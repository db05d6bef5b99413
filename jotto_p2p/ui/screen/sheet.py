"""What goes where on the game's page. Drawing reads a scene, and changes nothing."""

from jotto_p2p.peer.view import Board, LinkState, Phase, Stage, View
from jotto_p2p.ui import ending, narration, wording
from jotto_p2p.ui.screen import board as boards
from jotto_p2p.ui.screen import finale, lobby, workspace
from jotto_p2p.ui.screen.canvas import (
    BLANK,
    Row,
    centred,
    fit,
    indented,
    padded,
    spread,
    text,
    width_of,
    wrapped,
)
from jotto_p2p.ui.screen.scene import Scene

_ROOMY_ROWS = 16  # With fewer, only what play can't do without is shown. /sheet has the rest.
_LINK = {
    LinkState.LOST: ("○ reconnecting", "warning"),
    LinkState.LEFT: ("○ opponent left", "warning"),
    LinkState.NONE: ("○ waiting", "quiet"),
    LinkState.SEATING: ("○ waiting", "quiet"),
}


def draw(scene: Scene, width: int, height: int) -> list[Row]:
    view, board = scene.view, scene.view.board
    top = [header(view, width)] if height > 5 else []
    bottom = _message(scene, width, most=min(3, height // 3))
    if height >= _ROOMY_ROWS:  # A row is kept free, so that the sheet holds still.
        bottom = bottom or [BLANK]
    room = height - len(top) - len(bottom)
    if not board or view.phase in (Phase.LOBBY, Phase.KNOCKING):
        body = lobby.lobby(view, width, room)
    elif view.secret_is_next and board.stage is Stage.PLAYING:
        body = lobby.choosing(scene, width, room)
    else:
        body = _sheet(scene, board, width, room)
    return top + padded(body, room) + bottom


def header(view: View, width: int) -> Row:
    solo = view.board.solo if view.board else None
    rules = wording.rules_in_brief(view.rules, view.words) if view.words else []
    rules = [solo.title.removeprefix("Jotto "), *rules] if solo else rules
    state, style = _LINK.get(view.link, ("● connected", "good"))
    right = text(f" {state} ", style) if view.company == "network" else []
    right[:0] = text(f" {ending.score(view)}  ", "heading") if view.tally.rematches else []
    about = " · ".join(rule for rule in rules if rule != "standard words")
    return fit(spread(text(" JOTTO ", "chosen") + text(f"  {about}", "quiet"), right, width), width)


def _sheet(scene: Scene, board: Board, width: int, height: int) -> list[Row]:
    view, roomy = scene.view, height >= _ROOMY_ROWS and width >= 54
    told = ending.outcome(view)
    if told and view.phase is not Phase.OVERTIME:
        lower = finale.finale(scene, board, told, width, roomy)
    elif roomy:
        letters = boards.alphabet(scene, width - 2, 9 if height >= 34 else 4)
        lower = [centred(workspace.words_left(board), width), *letters]
        if told:
            lower += [centred(row, width) for row in finale.banner(told.headline, "chosen", True)]
        else:
            rows = 4 if height >= 30 or (board.solo and view.chat) else 3
            lower += [BLANK, *workspace.workspace(scene, board, width, rows)]
    else:
        lower = boards.alphabet(scene, width, 2 if height > 8 else 1) if height > 3 else []
        lower += workspace.chat(view, width, 1) if height > 6 else []
        lower += [workspace.secret(scene, board)] * scene.peeking
        lower += [text(told.headline, "heading")] if told else []
    above = [BLANK] * (roomy and not told)
    return above + boards.columns(scene, width, max(1, height - len(lower) - len(above))) + lower


def _message(scene: Scene, width: int, most: int) -> list[Row]:
    """The news, then a warning or what to do. The news gives way if both don't fit."""
    view = scene.view

    def rows(said: str, style: str) -> list[Row]:
        return indented(wrapped(said, width - 2, style)) if said else []

    problems = narration.warnings(view)
    if problems and view.board and not view.seat_is_free:
        problems.append(narration.whereabouts(view))
    if view.company == "nobody" and not view.mine.turns:  # A puzzle has no lobby for these.
        problems += view.venue.notices
    news = rows(" ".join(problems), "warning") or rows(" ".join(narration.news(view)), "")
    playing = view.stage is Stage.PLAYING
    warning = scene.question or scene.refusal or narration.contradiction(view) * playing
    instruction = "" if view.knocking else narration.instruction(view)
    latest = (rows(warning, "warning") or rows(instruction, "quiet"))[:most]
    return news[: most - len(latest)] + latest


def prompt(view: View, asking: bool, noting: bool, width: int) -> Row:
    status = narration.status(view)
    style = "urgent" if view.phase is Phase.LAST_GUESS else "chosen" if view.asked else "quiet"
    room = width * 2 // 3 - 3
    if asking:
        status, style = "yes or no?", "urgent"
    elif view.phase is Phase.MY_ANSWER and len(status) + 2 > room:
        status = f"{view.alphabet.upper(view.theirs.turns[-1].guess)}?"
    label = text(f" {status} ", style) + text(" Note" * noting, "accent")
    return fit(label, min(room, width_of(label))) + text(" › ", "accent")


def hints(view: View, noting: bool) -> list[tuple[str, str]]:
    commands, leave = ("/", "commands"), ("/quit", "leave")
    if noting:
        return [("Enter", "add the note"), ("Tab", "back to the game"), ("/unnote N", "remove one")]
    if view.stage >= Stage.STOPPED and view.phase is not Phase.OVERTIME:
        if view.company == "nobody":
            return [("Enter", "the review, and lines to paste"), leave]
        return [("F4", "rematch"), ("F3", "review"), leave, commands]
    if not view.board or view.secret_is_next:
        return [("F1", "how to play"), leave, commands]
    helping = ("/hint", "a nudge") if view.company == "nobody" else ("Tab", "notes")
    return [("F1", "help"), commands, ("-abc", "cross out"), ("+abc", "circle"), helping, leave]

"""What goes where on the game's screen. Everything is worked out from the peer as it is drawn."""

from functools import partial

from prompt_toolkit.application import get_app
from prompt_toolkit.filters import Condition
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    VSplit,
    Window,
)

from jotto_p2p.peer.events import Presence, Want
from jotto_p2p.peer.host import Host
from jotto_p2p.ui import narration, wording
from jotto_p2p.ui.line import asked
from jotto_p2p.ui.screen.canvas import (
    Canvas,
    Row,
    fit,
    indented,
    key_hints,
    spread,
    text,
    width_of,
    wrapped,
)
from jotto_p2p.ui.screen.lobby import draw_choosing, draw_lobby
from jotto_p2p.ui.screen.sheet import draw_sheet
from jotto_p2p.ui.screen.view import View

_PRESENCE = {
    Presence.AWAITED: ("○ waiting", "quiet"),
    Presence.DECIDING: ("○ waiting", "quiet"),
    Presence.CONNECTED: ("● connected", "good"),
    Presence.LOST: ("○ reconnecting", "warning"),
    Presence.LEFT: ("○ opponent left", "warning"),
}


def build_layout(view: View, typing: BufferControl) -> Layout:
    label = Window(FormattedTextControl(partial(_label, view)), dont_extend_width=True)
    hints = Window(Canvas(lambda width, _: [key_hints(_hints(view), width)]), height=1)
    roomy = Condition(lambda: get_app().output.get_size().rows > 8)
    rows = [
        Window(Canvas(partial(draw, view), view.scroll)),
        VSplit([label, Window(typing)], height=1),
        ConditionalContainer(hints, roomy),
    ]
    return Layout(HSplit(rows), focused_element=typing)


def draw(view: View, width: int, height: int) -> list[Row]:
    peer, game = view.peer, view.peer.game
    top = [_header(view, width)] if height > 5 else []
    message = _message(view, width, most=min(3, height // 3))
    kept_free = 0 if height <= 16 else 1 if game and game.over else 2  # So the sheet holds still.
    bottom = [text("")] * (kept_free - len(message)) + message
    height -= len(top) + len(bottom)
    if view.page:
        body = view.page.draw(width, height)
    elif not game or peer.in_lobby:
        body = draw_lobby(view, width, height)
    elif not game.secret and not game.over:
        body = draw_choosing(view, game, width, height)
    else:
        body = draw_sheet(view, game, width, height)
    return top + body[max(0, len(body) - height) :] + bottom


def _header(view: View, width: int) -> Row:
    peer, rules = view.peer, []
    if peer.game:
        rules = wording.rules_in_brief(peer.game.rules, peer.game.referee.words)
    elif isinstance(peer, Host):
        rules = wording.rules_in_brief(peer.rules, peer.words)
    presence, style = _PRESENCE[peer.presence]
    link = text(f" {presence} ", style) if not peer.setup.opponent_level else []
    return spread(text(" JOTTO ", "logo") + text(f"  {' · '.join(rules)}", "quiet"), link, width)


def _message(view: View, width: int, most: int) -> list[Row]:
    """The news, then a warning or what to do. The news gives way if both don't fit."""
    peer, game = view.peer, view.peer.game

    def rows(said: str, style: str) -> list[Row]:
        return indented(wrapped(said, width - 2, style)) if said else []

    warning = view.refusal or (narration.contradiction(game) if game and not game.over else "")
    instruction = "" if peer.knocking else narration.instruction(peer)
    news = rows(view.news, "" if peer.presence is Presence.CONNECTED else "warning")
    latest = (rows(warning, "warning") or rows(instruction, "quiet"))[:most]
    return news[: most - len(latest)] + latest


def _label(view: View) -> Row:
    peer, want = view.peer, asked(view.peer)
    style = "quiet" if want is Want.NOTHING else "your-move"
    if want is Want.GUESS and peer.game and peer.game.referee.side(peer.seat).found:
        style = "last-chance"
    room, status = get_app().output.get_size().columns * 2 // 3 - 3, narration.status(peer)
    if want is Want.ANSWER and peer.game and len(status) + 2 > room:
        status = f"{peer.game.their_guess.upper()}?"
    label = text(f" {status} ", style)
    if view.noting:
        label += text(" Note", "accent")
    return fit(label, min(room, width_of(label))) + text(" › ", "accent")


def _hints(view: View) -> list[tuple[str, str]]:
    peer, game = view.peer, view.peer.game
    if view.page:
        return [("Esc", "back"), ("PgUp PgDn", "scroll")]
    if view.noting:
        return [("Enter", "add the note"), ("Tab", "back to the game"), ("/unnote N", "remove one")]
    if game and game.over:
        return [("F4", "rematch"), ("F3", "review"), ("/say", "chat"), ("/quit", "leave")]
    if not game or not game.secret or peer.in_lobby:
        return [("F1", "how to play"), ("/quit", "leave")]
    marks = [("-abc", "cross out"), ("+abc", "circle"), ("Tab", "notes"), ("/say", "chat")]
    return [("F1", "help"), *marks, ("/quit", "leave")]

"""What is shown before the first guess: waiting for an opponent, and choosing a word."""

from jotto_p2p.peer.view import Phase, View
from jotto_p2p.ui import ending, narration, pages, wording
from jotto_p2p.ui.screen import tiles
from jotto_p2p.ui.screen.canvas import BLANK, Row, beside, in_the_middle, text, width_of, wrapped
from jotto_p2p.ui.screen.scene import Scene
from jotto_p2p.ui.screen.tiles import LARGE, Tile

_Lines = list[tuple[str, str]]  # Each with its style.
_GAP = "", ""
_QUIET_ZONE = 2  # Modules of white around a QR code.


def lobby(view: View, width: int, height: int) -> list[Row]:
    venue, lines = view.venue, _Lines()
    if view.knocking:
        style = "warning" if view.knocking.acquaintance == "changed" else ""
        lines = [(f"{view.knocking.name} wants to play.", "heading"), _GAP]
        lines.append((narration.instruction(view), style))
    elif venue.play_link:
        return invitation(view, width, height)
    elif venue.addresses:
        lines = [("Your opponent types:", ""), _GAP]
        lines += [(f"  jotto join {venue.addresses[0]}  ", "chosen"), _GAP]
        lines += [("or runs jotto, and picks you from the games nearby.", "")] * venue.announced
        lines.append(("Only a phone? /invite shows a code for it to scan.", ""))
        if others := venue.addresses[1:]:
            lines.append((f"Other addresses of this machine: {', '.join(others)}", "quiet"))
    elif venue.port:
        lines = [("This machine has no network.", "warning")]
        lines.append(("Join a Wi-Fi or plug in a cable, and its address will show here.", ""))
    lines += [_GAP, *((notice, "warning") for notice in venue.notices), *_own_key(view)]
    rows = _rows(lines, width)
    size = LARGE if len(rows) + 5 <= height else tiles.COMPACT
    return in_the_middle(
        [*tiles.logo(size), BLANK, *rows][-max(height, len(rows)) :], width, height
    )


def invitation(view: View, width: int, height: int) -> list[Row]:
    """The QR code, with the link beside it."""
    if not (links := narration.links(view)):
        return in_the_middle([text("There is no link yet.")], width, height)
    code = _qr_code(links[0][1])
    lines = [
        ("Point a phone's camera at the code.", "heading"),
        ("It must be on this network.", ""),
    ]
    for purpose, link in links:
        lines += [_GAP, (f"{purpose}:", "quiet"), (link, "accent")]
    if view.seat_is_free and view.venue.addresses:
        lines += [
            _GAP,
            ("Or, in a terminal:", "quiet"),
            (f"jotto join {view.venue.addresses[0]} ", ""),
        ]
        lines += [_GAP, *((notice, "warning") for notice in view.venue.notices), *_own_key(view)]
    side = width_of(code[0]) + 2
    if len(code) > height or width < side + 20:
        lines[:2] = [("Enlarge the window to see the QR code.", "quiet")]
        return in_the_middle(_rows(lines, width + 2), width, height)
    words = _rows(lines, min(48, width - side + 2))
    block = beside(
        [code, [BLANK] * ((len(code) - len(words)) // 2) + words], [side, min(46, width - side)]
    )
    return in_the_middle(block[:height], width, height)


def _qr_code(link: str) -> list[Row]:
    """Two modules to a cell. The light ones are drawn, so it is right on a dark NO_COLOR screen."""
    import segno

    code = segno.make_qr(link, error="l")
    dark = [list(row) for row in code.matrix_iter(border=_QUIET_ZONE)]
    pairs = zip(dark[::2], [*dark[1::2], [0] * len(dark)], strict=False)
    cells = (zip(upper, lower, strict=True) for upper, lower in pairs)
    return [text("".join("█▄▀ "[up + 2 * down] for up, down in row), "code") for row in cells]


def choosing(scene: Scene, width: int, height: int) -> list[Row]:
    view, length = scene.view, scene.view.rules.length
    names = " against ".join(narration.who(view, seat) for seat in narration.seats(view))
    above, below = [(names, "heading")], _Lines()
    if view.tally.rematches:
        above = [(f"Game {view.tally.rematches + 1}", "heading"), (ending.score(view), "accent")]
        if scene.last_word and view.company != "keyboard":
            below = [(f"Their last word was {view.alphabet.upper(scene.last_word)}.", "quiet")]
    elif view.words and view.opponent:
        if view.company == "network":
            style = "warning" if view.opponent.acquaintance == "changed" else "quiet"
            above += [(narration.introduction(view.opponent), style), *_own_key(view)]
        else:  # There was no wait in the lobby in which to read these.
            above += [(notice, "warning") for notice in view.venue.notices]
        below = [("Hide a word, then race to find theirs. Each guess is told", "")]
        below += [("how many letters it shares with the word, in any order.", "")]
        below += [(line, "accent") for line in wording.rules_in_full(view.rules, view.words)]
    below += [(pages.said(remark, view), "") for remark in view.chat[-2:]]
    top, bottom = _rows(above, width), _rows(below, width)
    typed = min(scene.hidden, length) if view.phase is not Phase.THEIR_WORD else length
    slots = [Tile("•", "blue")] * typed + [Tile(" ", "empty")] * (length - typed)
    size = tiles.largest(length, width, len(top) + len(bottom) + LARGE.height <= height)
    return in_the_middle([*top, BLANK, *tiles.row_of(slots, size), BLANK, *bottom], width, height)


def _own_key(view: View) -> _Lines:
    mine = f"You are {view.me.name}, with key {view.me.fingerprint}."
    return [(mine, "quiet")] * (view.company == "network")


def _rows(lines: _Lines, width: int) -> list[Row]:
    return [row for line, style in lines for row in wrapped(line, width - 2, style)]

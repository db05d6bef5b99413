"""What is shown before the first guess: waiting for an opponent, and choosing a word."""

from jotto_p2p.core.control.parts import HostInfo, Person, who
from jotto_p2p.core.control.views import GameView, LobbyView, Phase
from jotto_p2p.display import results, rules, sheet
from jotto_p2p.terminal import lobby_text as sentences
from jotto_p2p.terminal.pages import terms_in_full
from jotto_p2p.terminal.screen import tiles
from jotto_p2p.terminal.screen.canvas import (
    BLANK,
    Row,
    beside,
    in_the_middle,
    text,
    width_of,
    wrapped,
)
from jotto_p2p.terminal.screen.qr_code import qr_code
from jotto_p2p.terminal.screen.state import ScreenState
from jotto_p2p.terminal.screen.tiles import LARGE, Tile

_Lines = list[tuple[str, str]]  # Each with its style.
_GAP = "", ""


def lobby(view: LobbyView, width: int, height: int) -> list[Row]:
    info = view.host_info
    lines: _Lines = []
    if view.request:
        lines = [(f"{view.request.name} wants to play.", "heading"), _GAP, _key_of(view.request)]
    elif info and info.play_link:
        return invitation(view, width, height)
    elif info and info.port:
        lines = _how_to_join(info)
    rows = _rows([*lines, _GAP, *_notices(view)], width)
    if len(rows) + 2 <= height:
        size = LARGE if len(rows) + 5 <= height else tiles.COMPACT
        rows = [*tiles.logo(size), BLANK, *rows]
    return in_the_middle(rows, width, height)


def _how_to_join(info: HostInfo) -> _Lines:
    if not info.addresses:
        return [(sentences.NO_NETWORK, "warning"), (sentences.GET_A_NETWORK, "")]
    command = sentences.join_command(info.addresses[0])
    lines = [(sentences.OPPONENT_TYPES, ""), _GAP, (f"  {command}  ", "chosen"), _GAP]
    if info.announced:
        lines.append(('or runs jotto, and finds you under "Join a game".', ""))
    lines.append(("Only a phone? /invite shows a code for it to scan.", ""))
    if len(info.addresses) > 1:
        lines.append((sentences.other_addresses(info), "quiet"))
    return lines


def invitation(view: LobbyView | GameView, width: int, height: int) -> list[Row]:
    """The QR code, with the links below it. They get the whole width, so that they aren't split."""
    links = sentences.links(view)
    if not links:
        return in_the_middle([text("There is no link yet.")], width, height)
    lines: _Lines = []
    if isinstance(view, LobbyView) and view.host_info and view.host_info.addresses:
        command = sentences.join_command(view.host_info.addresses[0])
        lines += [_GAP, ("Or, in a terminal:", "quiet"), (f"{command} ", "")]
    if isinstance(view, LobbyView):
        lines += [_GAP, *_notices(view)]
    below = _rows([(f"{purpose}: {link}", "accent") for purpose, link in links], width + 2)

    code = qr_code(links[0][1])
    code_width = width_of(code[0]) + 2
    if len(code) + len(below) > height or width < code_width + 20:
        rows = _rows([(sentences.ENLARGE_FOR_CODE, "quiet"), _GAP], width + 2)
        return in_the_middle([*rows, *below, *_rows(lines, width + 2)], width, height)
    text_width = min(46, width - code_width)
    lines = [
        ("Point a phone's camera at the code.", "heading"),
        ("It must be on this network.", ""),
        *lines,
    ]
    rows = _rows(lines, text_width + 2)[: len(code)]
    rows = [BLANK] * ((len(code) - len(rows)) // 2) + rows
    gap = [BLANK] if len(code) + len(below) < height else []
    together = beside([code, rows], [code_width, text_width])
    return in_the_middle([*together, *gap, *below], width, height)


def choosing(view: GameView, state: ScreenState, width: int, height: int) -> list[Row]:
    above, below = _rematch_lines(view, state) if view.board.score.rematches else _first_lines(view)
    below += [(sheet.speaker(line, view) + line.text, "") for line in view.chat[-2:]]
    top = _rows(above, width)
    bottom = _rows(below, width)
    if len(top) + 1 + len(bottom) > height:  # A small window shows only what could mislead.
        key_changed = view.opponent.key_status == "changed"
        top = _rows([_key_of(view.opponent)] if key_changed else above[:1], width)
        bottom = _rows(_terms(view), width)

    length = view.terms.rules.length
    typed = length if view.phase is Phase.THEIR_WORD else min(state.secret_letters_typed, length)
    slots = [Tile("•", "blue")] * typed + [Tile(" ", "empty")] * (length - typed)
    size = tiles.largest(length, width, len(top) + len(bottom) + LARGE.height <= height)
    return in_the_middle([*top, BLANK, *tiles.row_of(slots, size), BLANK, *bottom], width, height)


def _first_lines(view: GameView) -> tuple[_Lines, _Lines]:
    above = [(" against ".join(map(who, view.columns)), "heading")]
    if view.link:
        above.append(_key_of(view.opponent))
    else:  # There was no wait in the lobby in which to read these.
        above += _notices(view)
    if all_games := results.all_time_score(view):
        above.append((all_games, "accent"))
    return above, [(line, "") for line in rules.IN_TWO_LINES] + _terms(view)


def _rematch_lines(view: GameView, state: ScreenState) -> tuple[_Lines, _Lines]:
    above = [
        (f"Game {view.board.score.rematches + 1}", "heading"),
        (results.series_score(view.board), "accent"),
    ]
    if not state.their_last_word or view.shared_keyboard:
        return above, []
    word = view.terms.alphabet.upper(state.their_last_word)
    return above, [(f"Their last word was {word}.", "quiet")]


def _terms(view: GameView) -> _Lines:
    return [(line, "accent") for line in terms_in_full(view.terms)]


def _key_of(person: Person) -> tuple[str, str]:
    return sentences.acquaintance(person), "warning" if person.key_status == "changed" else "quiet"


def _notices(view: LobbyView | GameView) -> _Lines:
    return [(notice, "warning") for notice in view.notices]


def _rows(lines: _Lines, width: int) -> list[Row]:
    return [row for line, style in lines for row in wrapped(line, width - 2, style)]

"""The ending: the words turn over, and then comes the result."""

from jotto_p2p.game.rules import OTHER, Seat
from jotto_p2p.peer.view import Board, Phase
from jotto_p2p.ui import ending, narration
from jotto_p2p.ui.screen import tiles
from jotto_p2p.ui.screen.canvas import BLANK, Row, beside, centred, text, wrapped
from jotto_p2p.ui.screen.scene import Scene
from jotto_p2p.ui.screen.tiles import Tile
from jotto_p2p.ui.screen.workspace import chat
from jotto_p2p.ui.wording import Outcome

_MOST_FINDINGS = 3


def finale(scene: Scene, board: Board, told: Outcome, width: int, roomy: bool) -> list[Row]:
    view, verdict = scene.view, board.verdict
    # Each word goes under the column that was hunting it.
    hunted = [OTHER[seat] for seat in narration.seats(view)]
    share = width // len(hunted)
    words = beside(
        [_word(scene, board, seat, share, roomy) for seat in hunted], [share] * len(hunted)
    )
    if verdict and verdict.ending == "called-off":
        words = []
    won = verdict.winner if verdict else narration.has_found(view, view.seat) and view.seat
    cheer = won == view.seat or (won and view.company == "keyboard")
    result = [banner(told.headline, "triumph" if cheer else "chosen", roomy)]
    findings = list(told.findings)
    if len(findings) > _MOST_FINDINGS:
        findings[_MOST_FINDINGS - 1 :] = ["There is more, which `jotto audit` lists."]
    style = "warning" if verdict and verdict.faults else "quiet"
    lines = wrapped(f"{told.how}   {ending.score(view)}".strip(), width - 2, "heading")
    lines += [row for finding in findings for row in wrapped(finding, width - 2, style)]
    below = [centred(row, width) for row in (*result[0], *lines * roomy)]
    if scene.turned is not None:
        below = [BLANK] * len(below)
    talk = chat(view, width - 2, 1) if roomy and view.company == "network" else []
    return [*words, *below, *(centred(row, width) for row in talk)]


def banner(headline: str, style: str, roomy: bool) -> list[Row]:
    middle = text(f"   {headline}   " if roomy else f" {headline} ", style)
    edge = "edge-circled" if style == "triumph" else "edge-blue"
    wide = sum(len(part[1]) for part in middle) if headline.isascii() else 0
    return [text("▄" * wide, edge), middle, text("▀" * wide, edge)] if roomy else [middle]


def _word(scene: Scene, board: Board, seat: Seat, width: int, roomy: bool) -> list[Row]:
    view, length = scene.view, scene.view.rules.length
    word = view.alphabet.upper(board.columns[seat].word or "")[: scene.turned]
    look = "found" if narration.has_found(view, OTHER[seat]) else "blue"
    letters = [Tile(letter, look) for letter in word] + [Tile("?", "plain")] * (length - len(word))
    label = "The word" if board.solo else f"{narration.whose(view, seat)} word"
    unopened = not board.columns[seat].word and view.phase is not Phase.OVERTIME
    rows = tiles.row_of(letters, tiles.largest(len(letters), width - 2, roomy))
    title = [text(label + ", not opened" * unopened, "quiet")] * roomy
    return [centred(row, width) for row in (*title, *rows)]

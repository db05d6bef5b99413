"""The ending: the words turn over, and then comes the result."""

from jotto_p2p.core.control.outcome import Outcome
from jotto_p2p.core.control.parts import Column, word_heading
from jotto_p2p.core.control.views import GameView
from jotto_p2p.display import results, sheet
from jotto_p2p.display.views import SolvingView
from jotto_p2p.terminal.screen import tiles
from jotto_p2p.terminal.screen.canvas import BLANK, Row, beside, centred, text, wrapped
from jotto_p2p.terminal.screen.state import ScreenState
from jotto_p2p.terminal.screen.tiles import Tile
from jotto_p2p.terminal.screen.workspace import chat

_MOST_FINDINGS = 3


def ending(
    view: SolvingView, state: ScreenState, outcome: Outcome, width: int, roomy: bool
) -> list[Row]:
    result = banner(outcome.headline, "triumph" if outcome.mood == "won" else "chosen", roomy)
    for line in results.occasion(view):
        result += wrapped(line, width, "good")
    if roomy:
        result += _explanation(view, outcome, width - 2)
    if state.letters_turned is not None:
        result = [BLANK] * len(result)
    if roomy and isinstance(view, GameView):
        result += chat(view, width - 2, 1)
    return _words(view, state, width, roomy) + [centred(row, width) for row in result]


def banner(headline: str, style: str, roomy: bool) -> list[Row]:
    if not roomy:
        return [text(f" {headline} ", style)]
    middle = f"   {headline}   "
    edge = "edge-circled" if style == "triumph" else "edge-blue"
    wide = len(middle) if headline.isascii() else 0  # Terminals disagree on other widths.
    return [text("▄" * wide, edge), text(middle, style), text("▀" * wide, edge)]


def _explanation(view: SolvingView, outcome: Outcome, width: int) -> list[Row]:
    how = outcome.how
    style = "quiet"
    if isinstance(view, GameView):
        how = f"{how}   {results.series_score(view.board)}".strip()
        if view.board.verdict and view.board.verdict.faults:
            style = "warning"
    findings = outcome.findings
    if len(findings) > _MOST_FINDINGS:
        findings = [*findings[: _MOST_FINDINGS - 1], results.MORE_FINDINGS]
    rows = wrapped(how, width, "heading")
    if isinstance(view, GameView) and (all_games := results.all_time_score(view)):
        rows += wrapped(all_games, width, "accent")
    for finding in findings:
        rows += wrapped(finding, width, style)
    return rows


def _words(view: SolvingView, state: ScreenState, width: int, roomy: bool) -> list[Row]:
    """Each word goes under the column of guesses that were made at it."""
    verdict = view.board.verdict if isinstance(view, GameView) else None
    if verdict and verdict.ending == "called-off":
        return []
    share = width // len(view.columns)
    blocks = [_word_under(column, view, state, share, roomy) for column in view.columns]
    return beside(blocks, [share] * len(blocks))


def _word_under(
    column: Column, view: SolvingView, state: ScreenState, width: int, roomy: bool
) -> list[Row]:
    if isinstance(view, GameView):
        owner = view.theirs if column is view.mine else view.mine
        word = owner.word or owner.false_word
        heading = word_heading(owner)
        below = [_seal(owner, roomy)]
    else:
        word = view.their_word
        heading = sheet.THE_WORD
        below = []
    turned = view.terms.alphabet.upper(word or "")[: state.letters_turned]
    letters = [Tile(letter, "found" if column.has_found_word else "blue") for letter in turned]
    letters += [Tile("?", "plain")] * (view.terms.rules.length - len(turned))
    rows = tiles.row_of(letters, tiles.largest(len(letters), width - 2, roomy))
    if roomy:
        rows.insert(0, text(heading if word else f"{heading}, not opened", "quiet"))
    return [centred(row, width) for row in rows + below]


def _seal(owner: Column, roomy: bool) -> Row:
    label = "seal " if roomy else ""
    if owner.word:
        return text(f"{label}{owner.seal} fits", "good")
    if owner.false_word:
        return text(f"{label}{owner.seal} NO FIT", "warning")
    return text(f"seal {owner.seal}" if owner.seal else "", "quiet")

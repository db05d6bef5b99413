"""The sheet of paper: two columns of guesses, and below them the workspace or the result."""

from functools import partial

from jotto_p2p.peer.game import Game
from jotto_p2p.text import counted
from jotto_p2p.ui import narration
from jotto_p2p.ui.screen.canvas import (
    Row,
    boxes,
    centred,
    clickable,
    fit,
    indented,
    rule,
    text,
    tiles,
    width_of,
    wrapped,
)
from jotto_p2p.ui.screen.letters import Letters
from jotto_p2p.ui.screen.view import View

_MOST_FINDINGS = 3


def draw_sheet(view: View, game: Game, width: int, height: int) -> list[Row]:
    letters = Letters(view, game)
    if width < 54 or height < 14:
        return _cramped(view, game, letters, width, height)
    inner = width - 2
    halves = [(inner - 1) // 2, inner // 2]
    if game.over:
        title, lower = [], _result(view, game, inner)
    else:
        fitting = f"{counted(len(game.candidates), 'word')} left" if game.rules.assist else ""
        title = text(fitting, "accent") if fitting else []
        lower = boxes([letters.alphabet(inner)], [inner], 2)
        lower += _workspace(view, game, inner, rows=max(1, min(6, (height - 7) // 4)))
    room = max(1, height - len(lower) - 2)
    mine, theirs, earlier = letters.columns(halves[0], room)
    seats = game.seat, game.their_seat
    headings = [text(f"{narration.whose(game, seat)} guesses", "heading") for seat in seats]
    if earlier:
        headings[0] += text(f" ↑ {earlier} more, PgUp", "quiet")
    later = text(f"↓ {view.scrolled_back} more, PgDn", "quiet") if view.scrolled_back else []
    return [
        rule("╭┬╮", headings, halves),
        *boxes([mine, theirs], halves, room),
        rule("├┴┤", [title, later], halves),
        *lower,
    ]


def _workspace(view: View, game: Game, inner: int, rows: int) -> list[Row]:
    """Notes, chat once there is any, and the folded-away secret."""
    fold = max(15, 2 * game.rules.length + 3)
    rest = inner - fold - 1
    widths = [(rest - 1) * 2 // 5, rest - 1 - (rest - 1) * 2 // 5] if view.chat else [rest]
    notes = _notes(game, widths[0] - 2)
    columns = [indented(notes[-rows:])]
    titles = [text("Notes", "heading") + text(" ↑ /sheet" * (len(notes) > rows), "quiet")]
    if view.chat:
        columns.append(indented(_chat(view, widths[1] - 2, rows)))
        titles.append(text("Chat", "heading"))
    peek = partial(view.submit, "/secret")
    secret = [_secret(view, game), text("F2 hides" if view.peeking else "F2 peeks", "quiet")]
    columns.append([clickable(centred(row, fold), peek) for row in secret])
    titles.append(text("Your word", "heading"))
    widths.append(fold)
    bottom = rule("╰┴╯", [[] for _ in widths], widths)
    return [rule("├┬┤", titles, widths), *boxes(columns, widths, rows), bottom]


def _secret(view: View, game: Game) -> Row:
    shown = game.secret.upper() if view.peeking and game.secret else "•" * game.rules.length
    return text(" ".join(shown), "accent")


def _notes(game: Game, width: int) -> list[Row]:
    if not game.sheet.notes:
        return wrapped("Type IE=1, or press Tab.", width, "quiet")
    rows: list[Row] = []
    for number, note in enumerate(game.sheet.notes, 1):
        label = text(f"{number} ", "quiet")
        first, *more = wrapped(note, width - width_of(label))
        if rows and not more and width_of(rows[-1] + label + first) + 3 <= width:
            rows[-1] += text("   ") + label + first
        else:
            rows += [label + first, *indented(more, width_of(label))]
    return rows


def _chat(view: View, width: int, rows: int) -> list[Row]:
    shown: list[Row] = []
    for name, said in list(view.chat)[-rows:]:
        first, *more = wrapped(f"{name}: {said}", width)
        start = first[0][1]
        shown += [text(start[: len(name) + 1], "accent") + text(start[len(name) + 1 :]), *more]
    return shown[-rows:]


def _result(view: View, game: Game, inner: int) -> list[Row]:
    verdict = game.verdict
    headline, how, findings = narration.outcome(game)
    banner = text(f"  {headline}  ", "found" if verdict.winner == game.seat else "tile")
    body = [centred(banner + text(f"  {how}"), inner), []]
    if verdict.ending != "called-off":
        body += [*_both_words(game, inner), []]
    if len(findings) > _MOST_FINDINGS:
        findings[_MOST_FINDINGS - 1 :] = ["There is more, which `jotto audit` lists."]
    for finding in findings:
        style = {"clean": "good", "forfeit": "warning", "unfinished": "quiet"}[verdict.kind]
        body += [centred(row, inner) for row in wrapped(finding, inner - 2, style)]
    rows = boxes([body], [inner], len(body))
    if view.chat:
        rows.append(rule("├─┤", [text("Chat", "heading")], [inner]))
        chat = indented(_chat(view, inner - 2, 2))
        rows += boxes([chat], [inner], len(chat))
    return [*rows, rule("╰─╯", [[]], [inner])]


def _both_words(game: Game, inner: int) -> list[Row]:
    """Each word under the column that was hunting it."""
    labels: Row = []
    words: Row = []
    half = inner // 2
    for seat in (game.their_seat, game.seat):
        label, secret = f"{narration.whose(game, seat)} word", game.referee.side(seat).secret
        word = tiles(secret, "tile") if secret else text("not opened", "quiet")
        if secret and width_of(word) > half - 2:
            word = text(f" {' '.join(secret.upper())} ", "tile")
        labels += fit(centred(text(label, "quiet"), half), half)
        words += fit(centred(word, half), half)
    return [labels, words]


def _cramped(view: View, game: Game, letters: Letters, width: int, height: int) -> list[Row]:
    """No frames, and only what play can't do without. /sheet shows the rest."""
    if game.over:
        lower = [text(narration.outcome(game).headline, "heading")]
        if secret := game.referee.side(game.their_seat).secret:
            lower.append(text(f"Their word: {secret.upper()}"))
    else:
        lower = letters.alphabet(width) if height > 4 else []
    if view.chat and height > 6:
        lower += _chat(view, width, 1)
    if view.peeking:
        lower.append(_secret(view, game))
    both = width >= 2 * (game.rules.length + 10)
    column = width // 2 if both else width
    room = max(0, height - len(lower))
    mine, theirs, _ = letters.columns(column, room)
    rows = [
        fit(left, column) + (right if both else [])
        for left, right in zip(mine, theirs, strict=True)
    ]
    return (rows + [[]] * room)[:room] + lower

"""Letters as the player has marked them: in the alphabet, and in the two columns of guesses."""

from functools import partial
from itertools import zip_longest
from string import ascii_lowercase

from jotto_p2p.game.rules import OTHER
from jotto_p2p.game.scoring import Score
from jotto_p2p.log.verdict import Turn
from jotto_p2p.peer.game import Game
from jotto_p2p.ui.screen.canvas import Row, centred, clickable, text, width_of
from jotto_p2p.ui.screen.view import View

# Each look has its own shape, so that none rests on colour. The second shape is for tight spaces.
_SHAPES = {
    "letter": (" {} ", str.upper),
    "circled": ("({})", str.upper),
    "crossed": ("-{}-", str.lower),
    "surely-in": ("[{}]", str.upper),
    "surely-out": ("·{}·", str.lower),
    "contradicted": ("!{}!", str.upper),
}
_NEXT_MARK = {None: "-", "crossed": "+", "circled": "?"}


class Letters:
    def __init__(self, view: View, game: Game) -> None:
        self._view, self._game = view, game
        certain = game.candidates.certain() if game.rules.assist else {}
        self._looks: dict[str, str] = {
            **{c: "surely-in" if present else "surely-out" for c, present in certain.items()},
            **game.sheet.marks,
            **dict.fromkeys(game.sheet.contradicted(certain), "contradicted"),
        }

    def alphabet(self, width: int) -> list[Row]:
        """Two rows, or one tight one on a narrow screen."""
        used = set("".join(self._game.guessed))
        if width < 13 * 4:
            return [[part for c in ascii_lowercase for part in self._marked(c, 1)]]
        rows = []
        for letters in (ascii_lowercase[:13], ascii_lowercase[13:]):
            row: Row = []
            for c in letters:
                cell = self._marked(c, 3)
                if c in used and c not in self._looks:
                    cell = self._on_click(c, text(f" {c.upper()}") + text("✓", "accent"))
                row += cell + text(" " * min(2, width // 13 - 3))
            rows.append(centred(row[:-1], width))
        return rows

    def columns(self, width: int, height: int) -> tuple[list[Row], list[Row], int]:
        """The rounds that fit, level in both columns, and how many earlier ones don't."""
        game, view = self._game, self._view
        turns = game.verdict.turns
        columns = ([t for t in turns if t.by == seat] for seat in (game.seat, game.their_seat))
        rounds = list(zip_longest(*columns))
        view.scrolled_back = max(0, min(view.scrolled_back, len(rounds) - max(1, height // 2)))
        mine: list[Row] = []
        theirs: list[Row] = []
        first = len(rounds) - view.scrolled_back
        while first and len(mine) < height:
            pair = list(
                zip_longest(*(self._turn(t, width) for t in rounds[first - 1]), fillvalue=text(""))
            )
            if mine and len(mine) + len(pair) > height:
                break
            mine[:0], theirs[:0] = zip(*pair, strict=True)
            first -= 1
        return mine, theirs, first

    def _turn(self, turn: Turn | None, width: int) -> list[Row]:
        """A guess and its answer. What doesn't fit beside the guess goes under it."""
        if not turn:
            return []
        length, said = len(turn.guess), turn.said
        cell = max(1, min(3, (width - 13) // length))
        row = text(f"{turn.number:>3} ", "quiet") + self._word(turn, cell)
        if not said:
            return [row + text("  …", "quiet")]
        row += text(_count(said).rjust(3), "accent") + text(" ✓ " if turn.right else "   ", "good")
        rows, room = [row], width - width_of(row)
        if said.placed is not None:
            placed = _placed(turn.guess, said)
            if 2 * length <= room:
                row += text(" ".join(placed), "accent")
            else:
                rows.append(text("    " + _spaced(placed, cell), "accent"))
        elif turn.right is not False and length < room:
            row += text("●" * said.count * (not said.solved), "accent")
        if turn.truth and turn.right is False:
            right = (
                _count(turn.truth) if turn.truth.placed is None else _placed(turn.guess, turn.truth)
            )
            wrong = text(f"✗ truly {right}", "wrong")
            if width_of(row + wrong) <= width:
                row += wrong
            else:
                rows.append(text("    ") + wrong)
        return rows

    def _word(self, turn: Turn, cell: int) -> Row:
        if turn.said and turn.said.solved and turn.right is not False:
            return text(_spaced(turn.guess, cell), "found")
        if secret := self._game.referee.side(OTHER[turn.by]).secret:
            return _shown_against(turn.guess, secret, cell)
        if turn.by != self._game.seat:
            return text(_spaced(turn.guess, cell), "letter")
        return [part for letter in turn.guess for part in self._marked(letter, cell)]

    def _marked(self, letter: str, cell: int) -> Row:
        look = self._looks.get(letter, "letter")
        roomy, tight = _SHAPES[look]
        if cell == 3:
            return self._on_click(letter, text(roomy.format(letter.upper()), look))
        return self._on_click(letter, text(tight(letter), look) + text(" " * (cell - 1)))

    def _on_click(self, letter: str, row: Row) -> Row:
        sign = _NEXT_MARK[self._game.sheet.marks.get(letter)]
        return clickable(row, partial(self._view.submit, sign + letter))


def _shown_against(guess: str, secret: str, cell: int) -> Row:
    """Once a word is open, the letters that counted are underlined."""
    row: Row = []
    for place, letter in enumerate(guess, 1):
        counted = guess[:place].count(letter) <= secret.count(letter)
        row += text(" " * (cell == 3)) + text(letter.upper(), "surely-in" if counted else "quiet")
        row += text(" " * (cell > 1))
    return row


def _count(said: Score) -> str:
    return "★" if said.solved else str(said.count)


def _placed(guess: str, said: Score) -> str:
    return "".join(c.upper() if at in (said.placed or ()) else "_" for at, c in enumerate(guess, 1))


def _spaced(word: str, cell: int) -> str:
    return "".join(f"{letter:^{cell}}" for letter in word.upper())

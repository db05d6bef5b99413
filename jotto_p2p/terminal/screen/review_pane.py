"""Stepping through a review with the arrow keys."""

from functools import lru_cache, partial

from prompt_toolkit.keys import Keys

from jotto_p2p.coach import review_text as sentences
from jotto_p2p.display.review import Review
from jotto_p2p.terminal.screen.canvas import BLANK, Canvas, Row, spread, text, wrapped
from jotto_p2p.terminal.screen.page import Bindings
from jotto_p2p.terminal.screen.pager import Pager, drawing_of
from jotto_p2p.terminal.screen.review import details, table

_LEAST_TABLE_ROWS = 2
_ROWS_FOR_DETAILS = 11  # The table scrolls rather than leave less than this.


class ReviewPane:
    """The table is on top. Below it are the chosen row's details, which scroll by themselves."""

    def __init__(self) -> None:
        self._review: Review | None = None
        self._rows: list[tuple[int, int]] = []  # Each is a player, and one of their guesses.
        self._chosen = 0
        self._table_of = lru_cache(maxsize=1)(self._lay_out_table)
        self.say("Thinking it over…")
        self.canvas = Canvas(self._draw)
        self.keys: Bindings = {
            Keys.Up: partial(self._step, -1),
            Keys.Down: partial(self._step, 1),
            Keys.Left: self._other_player,
            Keys.Right: self._other_player,
            Keys.PageUp: lambda: self._below.turn_page(-1),
            Keys.PageDown: lambda: self._below.turn_page(1),
        }

    def say(self, *lines: str) -> None:
        """Show these lines in place of a review."""
        self._below = Pager("Review", drawing_of(lines))

    def show(self, review: Review) -> None:
        if not review.players:
            self.say(sentences.NOTHING, "", *review.lines_to_share(charts=True))
            return
        self._review = review
        self._rows = [
            (player, row)
            for player, analysis in enumerate(review.players)
            for row in range(len(analysis.lessons))
        ]
        self._open_on(0)

    def _open_on(self, player: int) -> None:
        assert self._review
        row = self._review.players[player].most_instructive.number - 1
        self._choose(self._rows.index((player, row)))

    def _other_player(self) -> None:
        if self._review and len(self._review.players) > 1:
            self._open_on(1 - self._rows[self._chosen][0])

    def _step(self, by: int) -> None:
        if 0 <= self._chosen + by < len(self._rows):
            self._choose(self._chosen + by)

    def _choose(self, chosen: int) -> None:
        assert self._review
        review = self._review
        self._chosen = chosen
        player, row = self._rows[chosen]
        analysis = review.players[player]
        lesson = analysis.lessons[row]

        def draw(width: int, _: int) -> list[Row]:
            rows = [*details(analysis, lesson, review.terms.alphabet, width), BLANK]
            for line in review.lines_to_share(charts=True):
                rows += wrapped(line, width, "good")
            return [*rows, BLANK, *wrapped(sentences.legend(analysis), width, "quiet")]

        self._below = Pager(sentences.title(lesson, review.terms.alphabet), draw)

    def _draw(self, width: int, height: int) -> list[Row]:
        above = self._above(self._review, width, height) if self._review else []
        return above + self._below.draw(width, height - len(above))

    def _above(self, review: Review, width: int, height: int) -> list[Row]:
        """The player's summary, and as much of their table as fits around the chosen row."""
        player, chosen = self._rows[self._chosen]
        analysis = review.players[player]
        others = [each.player.name for each in review.players if each is not analysis]
        other = text(f" {others[0][: width // 4]} → ", "accent") if others else BLANK
        heading = sentences.heading(analysis, review.terms.alphabet)
        title = spread(text(f" {heading}", "heading"), other, width)

        headings, *rows = self._table_of(player, width - 1)
        room = min(len(rows), max(_LEAST_TABLE_ROWS, height - _ROWS_FOR_DETAILS - 3))
        first = max(0, min(chosen - room // 2, len(rows) - room))
        shown = [title, text(" ") + headings]
        for at in range(first, first + room):
            if at == chosen:
                number, *rest = rows[at]
                shown.append(text(f"▸{number[1]}", "chosen") + rest)
            elif at == first > 0:
                shown.append(text("↑", "accent") + rows[at])
            elif at == first + room - 1 < len(rows) - 1:
                shown.append(text("↓", "accent") + rows[at])
            else:
                shown.append(text(" ") + rows[at])
        return [*shown, BLANK] if height > _ROWS_FOR_DETAILS else shown

    def _lay_out_table(self, player: int, width: int) -> list[Row]:
        assert self._review
        return table(self._review.players[player], self._review.terms.alphabet, width)

"""Working out a review, off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from jotto_p2p.coach import review_text as sentences
from jotto_p2p.coach.analysis import Analysis, analyse
from jotto_p2p.coach.review import PlayerGuesses, Reviewer, players_in, players_of
from jotto_p2p.coach.store import coached_seats, read_hints
from jotto_p2p.core.auditing.text import audit_headline
from jotto_p2p.core.errors import Unfinished
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.log.audit import Audit
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.saved import resumable
from jotto_p2p.display import sharing
from jotto_p2p.display.views import SolvingView
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.store import Puzzles
from jotto_p2p.puzzles.view import PuzzleView, puzzle_view

Progress = Callable[[str], None]


class Review(NamedTuple):
    terms: Terms
    heading: list[str]  # The lines to share that come before each player's.
    players: list[Analysis]  # Those with an answered guess.

    def in_sentences(self) -> list[str]:
        lines = []
        for analysis in self.players:
            lines += [*sentences.in_sentences(analysis, self.terms.alphabet), ""]
        return [*(lines or [sentences.NOTHING, ""]), *self.lines_to_share(charts=False)]

    def lines_to_share(self, charts: bool) -> list[str]:
        """These lines show no word."""
        title, *rest = self.heading
        return [title, *(sentences.line_to_share(each, charts) for each in self.players), *rest]


async def review_view(view: SolvingView, progress: Progress | None = None) -> Review:
    """The view must allow a review."""
    if isinstance(view, PuzzleView):
        player = PlayerGuesses(view.mine.name, view.mine.turns, view.source, word=view.their_word)
        return await review(view.terms, [player], sharing.of_puzzle(view), progress)
    verdict = view.board.verdict
    assert verdict
    heading = [sharing.of_board(view)]
    names = {seat: column.name for seat, column in view.board.columns.items()}
    words = {seat: column.word for seat, column in view.board.columns.items()}
    players = players_of(verdict, names, view.levels, words)
    return await review(view.terms, list(players.values()), heading, progress)


async def review(
    terms: Terms,
    players: Sequence[PlayerGuesses],
    heading: list[str],
    progress: Progress | None = None,
) -> Review:
    """The work goes to a thread one guess at a time, so that the player can leave at any moment."""
    reviewer = await asyncio.to_thread(Reviewer, terms)
    total = sum(player.answered for player in players)
    done = 0
    reviewed = []
    for player in players:
        coming = reviewer.steps(player)
        steps = []
        while step := await asyncio.to_thread(next, coming, None):
            steps.append(step)
            done += 1
            if progress:
                progress(f"Reviewed {done:,} of {total:,} guesses")
        if steps:
            placement = terms.rules.placement
            reviewed.append(await asyncio.to_thread(analyse, player, steps, placement))
    return Review(terms, heading, reviewed)


async def review_log(home: Home, found: Audit, progress: Callable[[str], None]) -> Review:
    referee = found.referee
    if referee.id and not referee.ending and resumable(home, referee.id):
        raise Unfinished(
            "that game is still being played, and a review would help you with it",
            hint="The review comes once it is over. `jotto resume` goes on with it.",
        )
    seat = coached_seats(home).get(referee.id)
    coached = referee.players[seat].name if seat else ""
    hints = len(read_hints(home, referee.id))
    names = [player.name for player in referee.players.values()]
    heading = [sharing.of_game(referee.rules, names, audit_headline(found), hints, coached)]
    players = players_in(home, found)
    return await review(referee.terms, list(players.values()), heading, progress)


async def review_puzzle(
    home: Home, puzzle: Puzzle, name: str, progress: Callable[[str], None]
) -> Review:
    store = Puzzles(home)
    view = puzzle_view(puzzle, store.terms_of(puzzle), name, store.streak_beside(puzzle))
    return await review_view(view, progress)

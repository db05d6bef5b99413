"""Working out a review, off the event loop. This loads NumPy, so import it only when needed."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from jotto_p2p.bot.review import PlayerGuesses, Reviewed, Reviewer, players_of
from jotto_p2p.control.views import PuzzleView, SolvingView
from jotto_p2p.control.watching import by_name
from jotto_p2p.game.terms import Terms
from jotto_p2p.sentences import lobby, results
from jotto_p2p.sentences import review as sentences

Progress = Callable[[str], None]


class Review(NamedTuple):
    terms: Terms
    title: str
    players: list[tuple[PlayerGuesses, list[Reviewed]]]  # Those with an answered guess.

    def pages(self, charts: bool) -> list[list[str]]:
        alphabet = self.terms.alphabet
        pages = [sentences.page(player, steps, alphabet, charts) for player, steps in self.players]
        return pages or [[sentences.NOTHING]]

    def lines_to_share(self, charts: bool) -> list[str]:
        """They give no word away."""
        lines = [sentences.line_to_share(player, steps, charts) for player, steps in self.players]
        return [self.title, *lines]


async def review_view(view: SolvingView, progress: Progress | None = None) -> Review:
    """The view must allow a review."""
    if isinstance(view, PuzzleView):
        assert view.result
        result = results.puzzle_to_share(view, view.result)
        title = sentences.puzzle_title(lobby.puzzle_name(view), result)
        players = [PlayerGuesses(view.mine.name, view.mine.turns)]
    else:
        verdict = view.board.verdict
        assert verdict
        headline = results.headline(verdict, by_name(view.board).columns)
        title = sentences.game_title(view.terms.rules.length, headline)
        names = {seat: column.name for seat, column in view.board.columns.items()}
        players = players_of(verdict, names)
    return await review(view.terms, players, title, progress)


async def review(
    terms: Terms, players: Sequence[PlayerGuesses], title: str, progress: Progress | None = None
) -> Review:
    """It goes to the thread one guess at a time, so that the player can leave at any moment."""
    reviewer = await asyncio.to_thread(Reviewer, terms)
    total = sum(turn.said is not None for player in players for turn in player.turns)
    done = 0
    reviewed = []
    for player in players:
        coming = reviewer.steps(player)
        steps = []
        while step := await asyncio.to_thread(next, coming, None):
            steps.append(step)
            done += 1
            if progress:
                progress(sentences.progress(done, total))
        if steps:
            reviewed.append((player, steps))
    return Review(terms, title, reviewed)

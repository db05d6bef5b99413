"""Working out a review, off the event loop. This loads NumPy, so import it only when needed."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from jotto_p2p.bot.review import PlayerGuesses, Reviewer, players_of
from jotto_p2p.control.views import PuzzleView, SolvingView
from jotto_p2p.control.watching import by_name
from jotto_p2p.game.terms import Terms
from jotto_p2p.sentences import lobby, results
from jotto_p2p.sentences import review as sentences

Progress = Callable[[str], None]


class Review(NamedTuple):
    pages: list[list[str]]
    share: list[str]  # Gives no word away.


async def review_view(view: SolvingView, charts: bool, progress: Progress | None = None) -> Review:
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
    return await review(view.terms, players, title, charts, progress)


async def review(
    terms: Terms,
    players: Sequence[PlayerGuesses],
    title: str,
    charts: bool,
    progress: Progress | None = None,
) -> Review:
    """Each guess gets a thread of its own, so that the player can leave at any moment."""
    reviewer = await asyncio.to_thread(Reviewer, terms)
    total = sum(turn.said is not None for player in players for turn in player.turns)
    done = 0
    pages = []
    share = [title]
    for player in players:
        coming = reviewer.steps(player)
        steps = []
        while step := await asyncio.to_thread(next, coming, None):
            steps.append(step)
            done += 1
            if progress:
                progress(sentences.progress(done, total))
        if steps:
            pages.append(sentences.page(player, steps, terms.alphabet, charts))
            share.append(sentences.line_to_share(player, steps, charts))
    return Review(pages or [[sentences.NOTHING]], share)

"""What the earlier games of two players add to the present one."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from jotto_p2p.computer.ladder import best_level
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, SeatView
from jotto_p2p.core.game.series_score import SeriesScore
from jotto_p2p.core.peer.peer import Peer
from jotto_p2p.core.storage.home import Home
from jotto_p2p.history.games import level_games, past_games
from jotto_p2p.history.on_the_ladder import AfterComputer


class _Earlier(NamedTuple):
    score: SeriesScore | None  # None if no game had a result.
    never_won_unaided: bool


class WithEarlierGames(SeatController):
    """Play doesn't wait for the history to be read."""

    def __init__(self, game: SeatController, peer: Peer) -> None:
        super().__init__(game)
        self._game = game
        self._peer = peer
        self._before: dict[str, _Earlier] = {}  # By the id of the game that they came before.
        self._is_wanted = True

    async def follow_games(self) -> None:
        """Runs until it is cancelled."""
        home = self._peer.home.quietly()
        try:
            async for view in self._peer.views():
                if isinstance(view, GameView) and view.id not in self._before:
                    logs = self._logs_while_wanted(home)
                    self._before[view.id] = await asyncio.to_thread(_games_before, view, home, logs)
                    self._peer.invalidate()
        finally:
            self._is_wanted = False

    def _logs_while_wanted(self, home: Home) -> Iterator[Path]:
        """The program can't exit until the thread has, and a long history may take a minute."""
        for log in home.logs():
            if not self._is_wanted:
                raise asyncio.CancelledError
            yield log

    def _build_view(self) -> SeatView:
        view = self._game.view  # At a shared keyboard, it may be the other player's.
        if not isinstance(view, GameView) or view.id not in self._before:
            return view
        score, never_won_unaided = self._before[view.id]
        if score and (verdict := view.board.verdict) and view.stage >= Stage.DECIDED:
            score = score.after(verdict.winner, verdict.played_clean)
        if isinstance(view, AfterComputer):
            view = replace(view, never_won_unaided=never_won_unaided)
        return replace(view, all_time_score=score)

    def _perform(self, action: actions.Action) -> None:
        self._game.act(action)


def _games_before(view: GameView, home: Home, logs: Iterator[Path]) -> _Earlier:
    games = [
        game
        for game in past_games(home, logs)
        if game.opponent.key == view.opponent.key and game.id != view.id and not game.against_self
    ]
    results = Counter(game.result for game in games)
    score = None
    if results["won"] + results["lost"] + results["tied"]:
        wins = {view.seat: results["won"], view.their_seat: results["lost"]}
        score = SeriesScore(wins=wins, ties=results["tied"])
    return _Earlier(score, never_won_unaided=not best_level(level_games(home, games)))

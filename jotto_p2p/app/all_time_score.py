"""How two players stand over all their games."""

import asyncio
from collections import Counter

from msgspec.structs import replace

from jotto_p2p.control import actions
from jotto_p2p.control.controller import Controller
from jotto_p2p.control.parts import Stage
from jotto_p2p.control.views import GameView, PlayerView
from jotto_p2p.game.rules import OTHER
from jotto_p2p.game.series_score import SeriesScore
from jotto_p2p.peer.peer import Peer
from jotto_p2p.storage.history import Result, past_games
from jotto_p2p.storage.home import Home


class WithAllTimeScore(Controller):
    """Adds that score to a game's view. Play doesn't wait for the history to be read."""

    def __init__(self, game: Controller, peer: Peer) -> None:
        super().__init__(game)
        self._game = game
        self._peer = peer
        self._results: dict[str, tuple[str, Result]] = {}  # With the opponent's key, by game.

    async def follow_games(self) -> None:
        """Runs until it is cancelled."""
        home = self._peer.home
        quiet = Home(home.folder, lambda _: None)  # A damaged old log is no news in mid-game.
        async for view in self._peer.views():
            if isinstance(view, GameView) and view.id not in self._results:
                self._results[view.id] = view.opponent.key, "unfinished"
                games = await asyncio.to_thread(past_games, quiet)
                self._results |= {game.id: (game.opponent.key, game.result) for game in games}
                self._peer.invalidate()

    def _build_view(self) -> PlayerView:
        view = self._game.view
        own = self._peer.view  # At a shared keyboard, `view` may be the other player's.
        if not isinstance(view, GameView) or not isinstance(own, GameView):
            return view
        if own.opponent.key == own.me.key:
            return view
        earlier = Counter(
            result
            for game, (key, result) in self._results.items()
            if key == own.opponent.key and game != own.id
        )
        if not earlier["won"] + earlier["lost"] + earlier["tied"]:
            return view
        wins = {own.seat: earlier["won"], OTHER[own.seat]: earlier["lost"]}
        score = SeriesScore(wins=wins, ties=earlier["tied"])
        if (verdict := own.board.verdict) and own.stage >= Stage.DECIDED:
            score = score.after(verdict.winner, verdict.played_clean)
        return replace(view, all_time_score=score)

    def _perform(self, action: actions.Action) -> None:
        self._game.act(action)

"""Running a match from the player's desk: their terminal on one side, and jobs on the other."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from jotto_p2p.errors import JottoError
from jotto_p2p.game.rules import Level
from jotto_p2p.jobs import Job, first_to_end
from jotto_p2p.match.overtime import Overtime
from jotto_p2p.net.timeouts import Timeouts
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.peer import Peer
from jotto_p2p.peer.view import Phase, Stage, View
from jotto_p2p.storage.home import Home
from jotto_p2p.ui import ending
from jotto_p2p.ui.terminal import Terminal


@dataclass
class Desk:
    """One player at one terminal."""

    home: Home
    name: str
    terminal: Terminal
    timeouts: Timeouts


class Result(NamedTuple):
    finished: bool  # The latest game was decided or closed.
    interrupted: bool = False  # By Ctrl-C or a signal: the player wants out of the program.
    headline: str = ""


async def sit(desk: Desk, chair: Chair, tidy_up: Callable[[], View], *jobs: Job) -> Result:
    """Run the jobs for as long as the player stays. `tidy_up` saves, and gives the last view."""

    interrupted, decided = False, None

    async def until_closed() -> None:
        nonlocal decided
        async for view in chair.views():
            decided = view if view.phase in (Phase.OVER, Phase.REMATCH) else decided
            if view.phase is Phase.CLOSED:
                return

    try:
        await first_to_end(desk.terminal.play(chair), until_closed(), *jobs)
    except (asyncio.CancelledError, EOFError):
        interrupted = True
    finally:
        view = tidy_up()  # If this fails, nothing must say that the game is saved.
        desk.terminal.leave(summary := ending.summary(view if view.board else decided or view))
    finished = view.stage >= Stage.DECIDED or view.phase is Phase.CLOSED
    if view.board and not finished:
        return Result(finished, interrupted, "Saved, for you to resume.")
    return Result(finished, interrupted, summary[0] if summary else "")


async def play(desk: Desk, peer: Peer, *jobs: Job, chair: Chair | None = None) -> Result:
    """Play at a peer, or at a chair that stands in front of it."""

    def tidy_up() -> View:
        view = peer.view
        if view.company != "network" and view.stage is Stage.PLAYING and not view.mine.commitment:
            peer.abandon()  # Nobody else is waiting on it, and there is nothing to come back to.
        peer.close()
        return peer.view

    if peer.seat == "host":
        jobs += (_invite_when_asked(peer),)
    if level := peer.setup.own_level:
        jobs += (computer_at(peer, level),)
    elif not chair and desk.terminal.attended:
        chair = Overtime(peer)
    return await sit(desk, chair or peer, tidy_up, *jobs)


async def computer_at(peer: Peer, level: Level) -> None:
    from jotto_p2p.bot import player  # Loads NumPy, which a game between people can do without.
    from jotto_p2p.storage.history import past_games

    def words_of(key: str) -> list[str]:
        games = past_games(peer.home)
        return [game.their_word for game in games if game.their_word and game.opponent.key == key]

    await player.play(peer, level, words_of)


async def _invite_when_asked(host: Peer) -> None:
    """Nothing listens for browsers, and nothing that serves them is loaded, until then."""
    while True:
        await host.until(lambda view: view.venue.invited)
        from jotto_p2p.match import browsers

        try:
            listener = browsers.listen_for(host)
        except JottoError as error:
            host.tell_venue(invited=False)
            host.warn(f"Browsers can't be invited: {error}.")
        else:
            await browsers.serve(host, listener)

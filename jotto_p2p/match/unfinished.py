"""The two things to do with an unfinished game: go on with it, or close it."""

from contextlib import closing

from jotto_p2p.game.rules import OTHER, SEATS
from jotto_p2p.log.closing import closed_result
from jotto_p2p.match import local, network, puzzle
from jotto_p2p.match.desk import Desk, Result
from jotto_p2p.net.addresses import parse_address
from jotto_p2p.storage.puzzles import Puzzles
from jotto_p2p.storage.saved import SavedGame, reopen, resumable
from jotto_p2p.ui import wording


async def resume(desk: Desk, game: str | None, address: str | None = None) -> Result:
    """With no game named and none open, this goes on with the latest puzzle."""
    if not (game or resumable(desk.home)) and (left := Puzzles(desk.home).unfinished()):
        return await puzzle.play(desk, left[0])
    with closing(reopen(desk.home, game)) as saved:
        setup = saved.private.setup
        if local.other_home(desk.home, setup):
            return await local.resume(desk, saved)
        moved_to = parse_address(address, setup.port) if address else None
        return await network.resume(desk, saved, moved_to)


async def close(desk: Desk, game: str | None) -> Result:
    with closing(reopen(desk.home, game)) as saved:
        referee, seat = saved.referee, saved.private.seat
        if referee.ending and not any(map(referee.owed, SEATS)):
            saved.retire()  # It was kept only in case the opponent had missed its end.
            return Result(True, headline="That game had its result already, which stands.")
        opponent = referee.players[OTHER[seat]].name
        result = closed_result(referee, seat)[0]
        if desk.terminal.attended:
            reply = await desk.terminal.ask(f"{wording.closing(opponent, result)} (yes/no)")
            if (reply or "").lower() not in ("yes", "y"):
                return Result(False, headline="The game stays open.")
        saved.give_up()
        _close_other_side(desk, saved)
        return Result(True, headline=wording.closed(opponent, result))


def _close_other_side(desk: Desk, ours: SavedGame) -> None:
    home = local.other_home(desk.home, ours.private.setup)
    if home and resumable(home, ours.referee.id):
        with closing(reopen(home, ours.referee.id)) as theirs:
            theirs.give_up()

"""The two things to do with an unfinished game: go on with it, or close it."""

from contextlib import closing

from jotto_p2p.cli import local, network
from jotto_p2p.cli.puzzles import play
from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.game.rules import OTHER, SEATS
from jotto_p2p.core.net.addresses import parse_address
from jotto_p2p.core.storage.closing import close_game
from jotto_p2p.core.storage.saved import reopen, resumable
from jotto_p2p.display import closing as sentences
from jotto_p2p.display.questions import with_choices
from jotto_p2p.history.level_store import Ladder
from jotto_p2p.puzzles.store import Puzzles
from jotto_p2p.room.storage.finding import all_rooms
from jotto_p2p.terminal.context import Context, Result


async def resume(context: Context, game: str | None, address: str | None = None) -> Result:
    """With no game named and none open, this goes on with the latest puzzle."""
    if not game and not resumable(context.home) and (left := Puzzles(context.home).unfinished()):
        return await play(context, left[0])
    if not game and not resumable(context.home) and all_rooms(context.home):
        raise JottoError(
            "there is no unfinished game outside a room",
            hint="`jotto room --resume` reopens the latest room, with its games.",
        )
    with closing(reopen(context.home, game)) as saved:
        setup = saved.private.setup
        if setup.is_local:
            return await local.resume(context, saved)
        moved_to = parse_address(address, setup.port) if address else None
        return await network.resume(context, saved, moved_to)


async def close(context: Context, game: str | None) -> Result:
    with closing(reopen(context.home, game)) as saved:
        referee = saved.referee
        ladder = Ladder(context.home)
        if referee.ending and not any(map(referee.owed, SEATS)):
            ladder.count(saved)
            saved.delete_private_file()  # It was kept in case the opponent had missed the end.
            return Result(True, headline="That game already had its result, which stands.")
        own_seat = saved.private.seat
        columns = {seat: Column(referee.players[seat].name, seat == own_seat) for seat in SEATS}
        results = {own_seat: saved.result_if_closed()}
        if context.terminal.interactive:
            reply = await context.terminal.ask(with_choices(sentences.question(columns, results)))
            if (reply or "").lower() not in ("yes", "y"):
                return Result(False, headline="The game stays open.")
        close_game(context.home, [saved])
        ladder.count(saved)
        said = sentences.announcement(columns, results)
        opponent = referee.players[OTHER[own_seat]]
        if context.home.key_status(opponent) == "browser":
            said += f" {sentences.unheard(opponent.name)}"
        return Result(True, headline=said)

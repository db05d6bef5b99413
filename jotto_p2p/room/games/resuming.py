"""Finding the games that a room left open, and mending what can be mended."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.game.rules import OTHER, SEATS, Level, Seat
from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.core.storage.home import Home, short_id
from jotto_p2p.core.storage.saved import SavedGame, reopen
from jotto_p2p.room.games.peers import put_away
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.room.storage.record import Member


class OpenGame(NamedTuple):
    """A game whose two seats can both be resumed."""

    id: str
    host: Member
    guest: Member | Level


class _OpenSeat(NamedTuple):
    """A seat that has a private file."""

    home: Home
    log: Path
    member: Member | None  # None for the computer.


def open_games(folder: RoomFolder, members: list[Member]) -> Iterator[OpenGame]:
    """A game that can't go on is named in a warning, and costs nothing else."""
    for game, seats in _open_seats(folder, members).items():
        saved = _load(seats, game)
        host = seats["host"].member if "host" in seats else None
        if len(saved) == len(SEATS) and host:
            guest = seats["guest"].member or saved["host"].private.setup.opponent_level
            assert guest
            yield OpenGame(saved["host"].referee.id, host, guest)
            continue
        # A crash can cut short a game's start or its end, and then no play is lost.
        had_begun = saved or len(seats) == len(SEATS)
        if had_begun and not any(map(_has_no_play_left, saved.values())):
            folder.warn(
                f"The game of {next(iter(seats.values())).log} can't go on, since files of it are "
                "missing or damaged."
            )
        for seat in seats.values():
            put_away(seat.home, game)


def _open_seats(folder: RoomFolder, members: list[Member]) -> dict[str, dict[Seat, _OpenSeat]]:
    """The members' open seats, by the start of each game's id."""
    found: defaultdict[str, dict[Seat, _OpenSeat]] = defaultdict(dict)
    computers = folder.computers_home()
    against_computer = set()
    for private in computers.open.glob("*-guest.json"):
        against_computer.add(short_id(private))
        found[short_id(private)]["guest"] = _OpenSeat(computers, _log_of(private, computers), None)
    for member in members:
        own = folder.home_of(member)
        for seat in SEATS:
            for private in own.open.glob(f"*-{seat}.json"):
                game = short_id(private)
                is_own = game in against_computer or _log_of(private, own).exists()
                home = folder.home_of(member, shared=not is_own)
                found[game][seat] = _OpenSeat(home, _log_of(private, home), member)
    return found


def _log_of(private: Path, home: Home) -> Path:
    return home.games / f"{private.stem}.jsonl"


def _load(seats: dict[Seat, _OpenSeat], game: str) -> dict[Seat, SavedGame]:
    """A seat whose log is missing or damaged gets the other's, which has every move too."""
    saved = {seat: found for seat in seats if (found := _peek(seats[seat].home, game))}
    for seat, (home, log, _) in seats.items():
        if seat not in saved and OTHER[seat] in saved:
            home.restore()
            home.restore_file(log, saved[OTHER[seat]].log.read_bytes())
            if found := _peek(home, game):
                saved[seat] = found
                home.warn(f"{log} was missing or damaged, so it was copied from the other seat's.")
    return saved


def _peek(home: Home, game: str) -> SavedGame | None:
    try:
        saved = reopen(home, game)
    except SaveError:
        raise
    except JottoError:  # A damaged file has been named.
        return None
    saved.release()
    return saved


def _has_no_play_left(saved: SavedGame) -> bool:
    referee = saved.referee
    return bool(referee.ending) or not any(referee.side(seat).commit for seat in SEATS)

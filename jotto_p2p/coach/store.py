"""The help that a game had, which its log can't hold: a seat's hints, and who had the coach."""

from contextlib import suppress
from pathlib import Path

from msgspec import json

from jotto_p2p.coach.kinds import Hints
from jotto_p2p.core.errors import Invalid, UsageError
from jotto_p2p.core.game.rules import SEATS, Seat
from jotto_p2p.core.storage.files import make_folder, read_json, replace_file
from jotto_p2p.core.storage.home import Home


def read_hints(home: Home, game: str) -> Hints:
    with suppress(UsageError, Invalid):
        hints: Hints = read_json(_path(home, game), Hints)
        return hints
    return ()


def write_hints(home: Home, game: str, hints: Hints) -> None:
    make_folder(_path(home, game).parent)
    replace_file(_path(home, game), json.encode(hints))


def coached_seats(home: Home) -> dict[str, Seat]:
    """The seat that had the coach, by the game's id."""
    folder = home.folder / "hints"
    return {path.stem: seat for seat in SEATS for path in folder.glob(f"*.coached-{seat}")}


def _path(home: Home, game: str) -> Path:
    return home.folder / "hints" / f"{game}.json"

"""The hints that a seat has had in a game. They outlast it, for its lines to share."""

from contextlib import suppress
from pathlib import Path

from msgspec import json

from jotto_p2p import limits
from jotto_p2p.errors import Invalid, UsageError
from jotto_p2p.game.hints import Hints
from jotto_p2p.log.entries import decode
from jotto_p2p.storage.files import make_folder, read_up_to, replace_file
from jotto_p2p.storage.home import Home


def read_hints(home: Home, game: str) -> Hints:
    with suppress(UsageError, Invalid):
        hints: Hints = decode(read_up_to(_path(home, game), limits.LOG_BYTES), json.Decoder(Hints))
        return hints
    return ()


def write_hints(home: Home, game: str, hints: Hints) -> None:
    make_folder(_path(home, game).parent)
    replace_file(_path(home, game), json.encode(hints))


def _path(home: Home, game: str) -> Path:
    return home.folder / "hints" / f"{game}.json"

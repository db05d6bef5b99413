"""Keeping a player's latest marks and notes in a small file beside their game or puzzle.

Moves are synced to the disk, which is slow. Marks are many and matter less, so this file isn't
synced. It outlasts a crash of the program. A power cut may lose it, but can't harm the game.
"""

from contextlib import suppress
from pathlib import Path

from msgspec import json

from jotto_p2p.core.errors import Invalid, UsageError
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.storage.files import read_json, replace_file


def sheet_path(beside: Path) -> Path:
    return beside.with_suffix(".sheet")


def write_sheet(beside: Path, sheet: Sheet) -> None:
    replace_file(sheet_path(beside), json.encode(sheet), synced=False)


def read_sheet(beside: Path, otherwise: Sheet) -> Sheet:
    """The sheet that was last written beside this file, if there is one and it is whole."""
    with suppress(UsageError, Invalid):
        return read_json(sheet_path(beside), Sheet)
    return otherwise

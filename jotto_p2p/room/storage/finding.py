"""Finding the room that a command means."""

import os
import re
from pathlib import Path

from jotto_p2p.core.errors import JottoError, UsageError
from jotto_p2p.core.storage.home import Home
from jotto_p2p.room.storage.folder import RoomFolder


def all_rooms(home: Home) -> list[RoomFolder]:
    paths = sorted(home.folder.glob("rooms/*"))
    return [RoomFolder(path, home.warn) for path in paths if _is_a_room(path)]


def latest_room(home: Home) -> RoomFolder | None:
    """The one opened last. One that nobody came into is passed over, so that it hides no other."""
    rooms = all_rooms(home)
    opened: dict[RoomFolder, float] = {}
    damage: dict[RoomFolder, str] = {}
    for room in [room for room in rooms if room.had_anyone] or rooms:
        try:
            opened[room] = room.read_record().last_opened
        except JottoError as error:
            opened[room] = room.last_played()
            damage[room] = str(error)
    latest = max(opened, key=opened.__getitem__, default=None)
    for room, cause in damage.items():
        if room is not latest:  # Whoever opens that one is told in any case.
            home.warn(f"another room was passed over: {cause}")
    return latest


def room_named(home: Home, given: str) -> RoomFolder | None:
    """The room that is named by its folder, or else by at least four digits of its id."""
    path = Path(given)
    if os.path.exists(path):  # noqa: PTH110
        return RoomFolder(path.resolve(), home.warn) if _is_a_room(path) else None
    digits = given.lower() if re.fullmatch("[0-9a-fA-F]{4,}", given) else None
    found = [
        room
        for room in all_rooms(home)
        if room.path.name == given or (digits and room.id.startswith(digits))
    ]
    if len(found) > 1:
        raise UsageError(
            f"more than one room's id starts with {given}",
            hint=f"Give one of these: {', '.join([room.path.name for room in found])}",
        )
    return found[0] if found else None


def _is_a_room(path: Path) -> bool:
    return (path / "room.json").is_file() or (path / "terms.json").is_file()

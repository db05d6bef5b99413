"""A person in a room, and where in it they are."""

from typing import NamedTuple

from jotto_p2p.messages import Message
from jotto_p2p.room.solving import Solving
from jotto_p2p.room.table import Table
from jotto_p2p.storage.room import PersonRecord


class Waiting(NamedTuple):
    since: float


class Watching(NamedTuple):
    table: Table


Place = Waiting | Table | Solving | Watching | None  # None is the lobby.


class Member:
    def __init__(self, record: PersonRecord) -> None:
        self.record = record
        self.key = record.key
        self.place: Place = None
        self.steps = 0
        self.solving: Solving | None = None  # The latest word that they have begun.
        self.notice: Message | None = None  # For the lobby, until they next go somewhere.

    def go_to(self, place: Place, notice: Message | None = None) -> None:
        self.place = place
        self.notice = notice
        self.steps += 1

    @property
    def table_in_sight(self) -> Table | None:
        place = self.place.table if isinstance(self.place, Watching) else self.place
        return place if isinstance(place, Table) else None

"""Who is in a room, and whose phone is in reach."""

from collections.abc import Callable, Iterator

from jotto_p2p.core.text import names_look_alike
from jotto_p2p.room.storage.record import Member, RoomRecord


class Members:
    """A member has one name and, at any time, one browser. Iterating leaves out those removed."""

    def __init__(self, record: RoomRecord) -> None:
        self.by_key = {key: member for member in record.members for key in member.keys}
        # For each browser that is present, what brings its page up to date.
        self.open_pages: dict[str, Callable[[], None]] = {}
        self._record = record

    def __iter__(self) -> Iterator[Member]:
        return (member for member in self._record.members if not member.removed)

    def __len__(self) -> int:
        return sum(not member.removed for member in self._record.members)

    def add(self, member: Member) -> None:
        self._record.members.append(member)
        self.by_key[member.key] = member

    def at(self, browser: str) -> Member | None:
        return next((member for member in self if member.browser == browser), None)

    def named(self, name: str) -> Member | None:
        return next((member for member in self if names_look_alike(member.name, name)), None)

    def is_present(self, member: Member) -> bool:
        return member.browser in self.open_pages and not member.removed

    def refresh_page(self, browser: str) -> None:
        if browser in self.open_pages:
            self.open_pages[browser]()

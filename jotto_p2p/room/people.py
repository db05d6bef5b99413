"""Who is in a room. Each name is one person, with one key and, at any time, one browser."""

import asyncio
from functools import partial
from typing import Protocol

import msgspec

from jotto_p2p import limits
from jotto_p2p.app.invited import chosen_name
from jotto_p2p.errors import Refused, TryLater, cause_of
from jotto_p2p.messages import Message, Reason
from jotto_p2p.room.member import Member
from jotto_p2p.room.workers import Workers
from jotto_p2p.storage.files import SaveError
from jotto_p2p.storage.room import RoomFolder, RoomRecord
from jotto_p2p.text import names_look_alike


class OpenPage(Protocol):
    def redraw(self) -> None: ...

    def follow_tick(self) -> None: ...


class People:
    def __init__(self, folder: RoomFolder, record: RoomRecord, workers: Workers) -> None:
        self.by_key = {person.key: Member(person) for person in record.people}  # Even if removed.
        self.open_pages: dict[str, OpenPage] = {}  # By browser.
        self.returning: dict[
            str, Member
        ] = {}  # By browser: whose name it asks for. Earliest first.
        self.turned_away: dict[str, Message] = {}  # By browser, while its page is open.
        self.save_error: Message | None = None
        self._folder = folder
        self._record = record
        self._workers = workers
        self._saving = asyncio.Lock()
        self._saved = b""

    @property
    def members(self) -> list[Member]:
        return [member for member in self.by_key.values() if not member.record.removed]

    def at(self, browser: str) -> Member | None:
        return next((member for member in self.members if member.record.browser == browser), None)

    def named(self, name: str) -> Member | None:
        return next((m for m in self.members if names_look_alike(m.record.name, name)), None)

    def is_present(self, member: Member) -> bool:
        return member.record.browser in self.open_pages and not member.record.removed

    def redraw(self, *members: Member) -> None:
        for member in members:
            self.redraw_page(member.record.browser)

    def redraw_page(self, browser: str) -> None:
        if browser in self.open_pages:
            self.open_pages[browser].redraw()

    async def add(self, typed: str, browser: str) -> None:
        name = self._name_for_newcomer(typed)
        try:
            person = await self._workers.on_disk(partial(self._folder.new_person, name, browser))
        except SaveError as error:
            self.save_error = cause_of(error)
            raise TryLater(Reason.ROOM_CANT_SAVE) from None
        person.name = self._name_for_newcomer(typed)  # Someone else may have been quicker.
        self._record.people.append(person)
        self.by_key[person.key] = Member(person)
        await self.save()

    def _name_for_newcomer(self, typed: str) -> str:
        taken = [person.name for person in self._record.people]
        name = chosen_name(typed, taken)
        if self._record.locked:
            raise Refused(Reason.ROOM_LOCKED)
        if len(self.members) >= limits.PEOPLE:
            raise Refused(Reason.ROOM_FULL)
        if self.named(name):
            raise Refused(Reason.NAME_IS_PRESENT, name=name)
        if any(names_look_alike(name, other) for other in taken):
            raise Refused(Reason.NAME_WAS_REMOVED)
        return name

    def forget(self, member: Member) -> None:
        """For someone who has yet to play, and so is in no log."""
        self._record.people.remove(member.record)
        del self.by_key[member.key]

    async def save(self) -> None:
        """Write the room's record as it now is. A failure is kept, to be tried again."""
        async with self._saving:
            encoded = msgspec.json.encode(self._record)
            try:
                if encoded != self._saved or self.save_error:
                    await self._workers.on_disk(partial(self._folder.write, encoded))
            except SaveError as error:
                self.save_error = cause_of(error)
            else:
                self._saved = encoded
                self.save_error = None

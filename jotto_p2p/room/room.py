"""A room: its people, its tables and its word, and what happens as time passes."""

import asyncio
import time
from collections.abc import Callable
from contextlib import ExitStack

import msgspec

from jotto_p2p.control.room import Activity, LiveTable, Overview, PersonHere, Standing
from jotto_p2p.errors import Refused
from jotto_p2p.game.terms import Terms
from jotto_p2p.log.standings import standings
from jotto_p2p.messages import Message, News, Reason
from jotto_p2p.room.member import Member, Waiting
from jotto_p2p.room.pairing import Waiter, pairs
from jotto_p2p.room.people import People
from jotto_p2p.room.solving import Solving, board, rooms_puzzle
from jotto_p2p.room.table import Table
from jotto_p2p.room.tables import Tables
from jotto_p2p.room.workers import Workers
from jotto_p2p.storage.puzzles import Puzzles
from jotto_p2p.storage.room import RoomFolder, RoomRecord
from jotto_p2p.text import sanitized, sanitized_name

_TICK_SECONDS = 0.25
_RETRY_SECONDS = 2  # Between attempts to save, once one has failed.
_ASLEEP_SECONDS = 5  # A longer gap between ticks means that this machine was asleep.


class Room:
    def __init__(
        self,
        folder: RoomFolder,
        record: RoomRecord,
        terms: Terms,
        workers: Workers,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.folder = folder
        self.record = record
        self.terms = terms
        self.workers = workers
        self.now = now
        self.people = People(folder, record, workers)
        self.tables = Tables(folder, terms, record.clock, self.people, workers, now)
        self.address = record.address  # Where the room is now.
        self._standings: tuple[Standing, ...] = ()
        self._last_tick = self._last_retry = now()
        self.tables.resume()
        self._resume_solving()
        self.overview = self._overview()

    @property
    def has_moved(self) -> bool:
        """A browser keeps its words by address, so none of them can be reached."""
        return self.address != self.record.address

    async def run(self, *after_each_tick: Callable[[], None]) -> None:
        while True:
            self.tick()
            for follow in after_each_tick:
                follow()
            await asyncio.sleep(_TICK_SECONDS)

    def shut(self) -> None:
        """Save everything. Raises `SaveError` if something can't be."""
        self.workers.stop()
        with ExitStack() as whatever_fails:
            whatever_fails.callback(self.folder.release)
            whatever_fails.callback(self.folder.write, msgspec.json.encode(self.record))
            for table in self.tables.live:
                whatever_fails.callback(table.save_and_release)

    def tick(self) -> None:
        now = self.now()
        was_asleep = now - self._last_tick > _ASLEEP_SECONDS
        retry = now - self._last_retry >= _RETRY_SECONDS
        self._last_tick = now
        if retry:
            self._last_retry = now
        if retry and self.people.save_error:
            self.save_soon()
        for table in list(self.tables.live):
            if was_asleep:
                table.clock.start_afresh()
            self.tables.attend_to(table, retry)
        self.pair()
        self.refresh_overview()
        for page in self.people.open_pages.values():
            page.follow_tick()

    def refresh_overview(self) -> None:
        overview = self._overview()
        if overview != self.overview:
            self.overview = overview

    def save_soon(self) -> None:
        self.workers.spawn(self.people.save())

    def pair(self) -> None:
        present = [member for member in self.people.members if self.people.is_present(member)]
        points = {row.key: row.points for row in self._standings}
        waiting = [
            Waiter(member.key, points.get(member.key, 0), self.now() - member.place.since)
            for member in present
            if isinstance(member.place, Waiting)
        ]
        for host, guest in pairs(waiting, self.tables.met, [member.key for member in present]):
            self.tables.begin(self.people.by_key[host], self.people.by_key[guest])

    def now_at(self, address: str) -> None:
        self.address = address
        if not self.people.members:
            self.record.address = address
            self.save_soon()

    # Coming in, and being sent out.

    async def give_name(self, typed: str, browser: str) -> None:
        member = self.people.named(sanitized_name(typed)) if sanitized(typed) else None
        if not member:
            await self.people.add(typed, browser)
        elif self.people.is_present(member):
            raise Refused(Reason.NAME_IS_PRESENT, name=member.record.name)
        elif member.record.browser:
            self.people.returning[browser] = member
        else:
            self.hand_over(member, browser)
            await self.people.save()
        self.refresh_overview()

    def hand_over(self, member: Member, browser: str) -> None:
        """The person is in another browser now, which doesn't have their words."""
        for table in self.tables.of(member):
            if self.has_moved:
                self.workers.spawn(table.finish())
            else:
                self.tables.give_up_word(member, table)
        member.record.browser = browser
        self.people.redraw(member)

    def accept_move(self) -> None:
        """The games under way get no result, and everyone may take their name again."""
        for member in self.people.members:
            self.hand_over(member, "")
        self.record.address = self.address
        for browser, member in self.people.returning.items():
            if not member.record.browser:
                self.hand_over(member, browser)
        self.drop_lapsed_requests()

    def drop_lapsed_requests(self) -> None:
        """Nobody can take the name of a person who is present."""
        for browser, member in list(self.people.returning.items()):
            if self.people.is_present(member) or member not in self.people.members:
                del self.people.returning[browser]
                taken = Message.of(Reason.NAME_IS_PRESENT, name=member.record.name)
                self.people.turned_away[browser] = taken
                self.people.redraw_page(browser)

    def remove(self, member: Member) -> None:
        member.record.removed = True
        if member.record.browser in self.people.open_pages:
            self.people.turned_away[member.record.browser] = Message.of(News.REMOVED)
        self.tables.results_changed = True
        for table in self.tables.of(member):
            self.tables.attend_to(table)
        self.drop_lapsed_requests()
        self.people.redraw(*self.people.by_key.values())

    # The word for everyone.

    def set_word(self, word: str) -> None:
        """Whoever is at the old word may finish it, but it leaves the board."""
        self.record.word = word
        self.record.word_number += 1
        self.people.redraw(*self.people.members)

    async def begin_solving(self, member: Member) -> Solving:
        if not member.solving or not self._is_at_the_latest_word(member):
            member.solving = await self.workers.on_disk(lambda: self._solving_of(member))
        return member.solving

    def _is_at_the_latest_word(self, member: Member) -> bool:
        return bool(member.solving and member.solving.view.id == self.record.puzzle_id)

    def _solving_of(self, member: Member) -> Solving:
        store = Puzzles(self.folder.home_of(member.record))
        return Solving(store, rooms_puzzle(self.record, self.terms), self.terms, member.record.name)

    def _resume_solving(self) -> None:
        for member in self.people.members:
            if Puzzles(self.folder.home_of(member.record)).is_usable(self.record.puzzle_id):
                member.solving = self._solving_of(member)

    # What everyone may know.

    def _overview(self) -> Overview:
        members = self.people.members
        if self.tables.results_changed:
            self.tables.results_changed = False
            removed = {person.key for person in self.record.people if person.removed}
            self._standings = tuple(standings(self.tables.results.values(), removed))
        solving = [m.solving.view for m in members if m.solving and self._is_at_the_latest_word(m)]
        return Overview(
            people=tuple(PersonHere(m.record.name, self._activity(m)) for m in members),
            tables=tuple(
                LiveTable(table.id, tuple(view.me.name for view in table.views.values()))
                for table in self.tables_in_play()
            ),
            standings=self._standings,
            solves=board(solving),
            word_number=self.record.word_number,
            locked=self.record.locked,
            clock=self.record.clock,
        )

    def tables_in_play(self) -> list[Table]:
        def has_removed_player(table: Table) -> bool:
            return any(self.people.by_key[key].record.removed for key in table.keys.values())

        live = self.tables.live
        return [
            each for each in live if each.views and each.is_playing and not has_removed_player(each)
        ]

    def _activity(self, member: Member) -> Activity:
        place = member.place
        if not self.people.is_present(member):
            return Activity.AWAY
        if isinstance(place, Table) and place.is_playing:
            return Activity.PLAYING
        if isinstance(place, Solving) and not place.view.has_ended:
            return Activity.SOLVING
        return Activity.WAITING if isinstance(place, Waiting) else Activity.IN_LOBBY

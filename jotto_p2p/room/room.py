"""A room: its members, its tables and its words, and what happens as time passes."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import ExitStack

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.room.door import Door
from jotto_p2p.room.games.pairing import pairs
from jotto_p2p.room.games.table import Table
from jotto_p2p.room.games.tables import Tables
from jotto_p2p.room.members import Members
from jotto_p2p.room.overview import Activity, Finale, LiveTable, MemberHere, Overview
from jotto_p2p.room.reports import Reports
from jotto_p2p.room.saver import Saver
from jotto_p2p.room.scoring.rankings import Rankings
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.room.storage.record import InLobby, Member, RoomRecord, Solving
from jotto_p2p.room.words.solves import Solves
from jotto_p2p.room.words.to_solve import Words
from jotto_p2p.room.workers import Workers

_TICK_SECONDS = 0.25
_RETRY_SECONDS = 2  # Between attempts to save, once one has failed.
_ASLEEP_SECONDS = 5  # A longer gap between two looks at the time means that this machine slept.


class Room:
    """Each fact is in the record, or follows from the logs and puzzles.

    Only presence and the clocks are in memory alone. So a room that is opened again is the same.
    """

    def __init__(
        self,
        folder: RoomFolder,
        record: RoomRecord,
        terms: Terms,
        executor: Executor | None = None,
        time_of_day: Callable[[], float] = time.time,  # `time.monotonic` may stop in sleep.
    ) -> None:
        """This reads the disk, and raises `SaveError` if it can't write there."""
        self._time_of_day = time_of_day
        self._last_look = self._last_retry = record.last_opened = time_of_day()
        self.reports = Reports(folder.errors)
        folder.warn = self.reports.add
        for member in record.members:
            if folder.replace_lost_key(member):
                self.reports.add(
                    f"{member.name}'s key was missing or damaged in "
                    f"{folder.home_of(member).folder}. They have a new one, and keep their points.",
                    member.name,
                )
        self.folder = folder
        self.record = record
        self.terms = terms
        self.workers = workers = Workers(self.reports.add_error, executor)
        self.saver = saver = Saver(folder, record, workers)
        self.members = members = Members(record)
        self.tables = Tables(folder, record, terms, members, saver, workers, self.now)
        self.door = Door(folder, record, members, self.tables, saver, workers, self.reports)
        self.words = Words(record, terms)
        self.solves = Solves(folder, record, self.words, workers)
        self.about_workbooks: list[str] = []  # Where each was saved, or why it wasn't.
        self.is_shutting = False
        self.overview = self._overview()

    async def open(self, address: str) -> None:
        self.door.now_at(address)
        self.saver.save_now()
        await self.tables.resume()
        self.refresh_overview()

    def shut(self) -> None:
        """Save everything. Raises `SaveError` if something can't be."""
        self.workers.stop()
        with ExitStack() as whatever_fails:
            whatever_fails.callback(self.folder.release)
            whatever_fails.callback(self.saver.save_now)
            for table in self.tables.live:
                whatever_fails.callback(table.save_and_release)
            self.prepare_to_shut()

    def prepare_to_shut(self) -> None:
        """Leave every screen with the table."""
        self.is_shutting = True
        self.stop_waiting_for_words()

    def stop_waiting_for_words(self) -> None:
        """Note each word that is owed as unopened."""
        for table in self.tables.live:
            self.tables.stop_waiting_for_words(table)
        self._refresh_pages()

    @property
    def may_begin(self) -> bool:
        """A game or a word."""
        return not (self.record.paused or self.record.ended or self.is_shutting)

    def now(self) -> float:
        """Nobody can move while this machine sleeps, so after that each move has its time again."""
        now = self._time_of_day()
        if abs(now - self._last_look) > _ASLEEP_SECONDS:
            self._last_retry = now
            for table in self.tables.live:
                table.start_afresh()
        self._last_look = now
        return now

    async def run(self, *after_each_tick: Callable[[], None]) -> None:
        while True:
            for step in (self.tick, *after_each_tick):
                try:
                    step()
                except Exception as error:
                    self.reports.add_error(error)
            await asyncio.sleep(_TICK_SECONDS)

    def tick(self) -> None:
        now = self.now()
        retry = now - self._last_retry >= _RETRY_SECONDS
        if retry:
            self._last_retry = now
        if retry or not self.saver.error:
            self.saver.save_soon()
        for table in list(self.tables.live):
            self.tables.attend_to(table, retry)
        self.pair()
        self._refresh_pages()

    def _refresh_pages(self) -> None:
        self.refresh_overview()
        for refresh in self.members.open_pages.values():
            refresh()

    def refresh_overview(self) -> None:
        overview = self._overview()
        if overview != self.overview:
            self.overview = overview

    def pair(self) -> None:
        """Nothing is begun while the record can't be saved, since it may lack a player."""
        now = self.now()
        present = [member for member in self.members if self.members.is_present(member)]
        waited = {
            member.key: now - member.waiting_since
            for member in present
            if member.waiting_since is not None and not self.tables.playing_at(member)
        }
        if len(waited) < 2 or self.saver.error or not self.may_begin:
            return
        scores = self.tables.scores
        points = {row.key: row.points for row in scores.standings}
        for host, guest in pairs(waited, points, scores.met, [member.key for member in present]):
            self.tables.begin(self.members.by_key[host], self.members.by_key[guest])

    def add_word(self, typed: str) -> bool:
        """Put a word ahead of the others, and say whether it is new to the room."""
        is_new = self.words.add(typed)
        for member in self.members:
            if is_new and "new-word" not in member.notices:
                member.notices.append("new-word")
        return is_new

    def pause(self) -> None:
        """Stop everyone. Each who is at a word may enter one guess, which then waits for them."""
        self.record.paused = True
        for member in self.members:
            self.solves.hold_a_guess(member)

    def end(self) -> None:
        """Show the results to all who aren't playing. A second end stops the games too."""
        self.record.finished = self.record.ended
        self.record.ended = True
        self.record.paused = False
        for member in self.members:
            if member.game_in_sight and not self.tables.playing_at(member):
                member.go_to(InLobby())

    def start(self) -> None:
        """Go on after a pause, or else after an end."""
        if self.record.paused:
            self.record.paused = False
        elif self.record.ended:
            self.record.ended = self.record.finished = False
        else:
            raise Refused("The room isn't paused or ended, so there is nothing to start.")

    def link_to(self, token: str) -> str:
        return f"http://{self.door.address}/{token}"

    def tables_in_play(self) -> list[Table]:
        """The tables that anyone may watch."""
        return [
            table
            for table in self.tables.live
            if table.views
            and table.is_playing
            and not any(member.removed for member in self.tables.players_at(table))
        ]

    def _overview(self) -> Overview:
        in_play = self.tables_in_play()
        playing = {key for table in in_play for key in table.keys.values()}
        return Overview(
            members=tuple(
                MemberHere(member.name, self._activity(member, member.key in playing))
                for member in self.members
            ),
            tables=tuple(
                LiveTable(table.id, table.names)
                for table in sorted(in_play, key=lambda table: table.names)
            ),
            rankings=Rankings(
                self.tables.scores.standings,
                self.solves.standings(self.members),
                self.tables.awaited_names(),
            ),
            words=len(self.record.words),
            has_a_list=self.record.has_a_list,
            locked=self.record.locked,
            clock=self.record.clock,
            paused=self.record.paused,
            finale=self._finale() if self.record.ended else None,
        )

    def _finale(self) -> Finale:
        """Only a game between people that has no result by its log alone can change the table."""
        tables = self.tables
        playing = [
            member.name
            for table in tables.live
            if table.is_playing and not table.level
            for member in tables.players_at(table)
            if not member.removed
        ]
        to_wake = {member.name for table in tables.live for member in tables.words_awaited(table)}
        is_final = not playing and (self.record.finished or not to_wake)
        return Finale(tuple(sorted(playing)), tuple(sorted(to_wake)), is_final)

    def _activity(self, member: Member, is_playing: bool) -> Activity:
        if not self.members.is_present(member):
            return Activity.AWAY
        if is_playing:
            return Activity.PLAYING
        if self.record.ended:
            return Activity.IN_LOBBY
        if member.waiting_since is not None:
            return Activity.WAITING
        return Activity.SOLVING if isinstance(member.place, Solving) else Activity.IN_LOBBY

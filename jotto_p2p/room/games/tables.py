"""A room's games: beginning them, and doing whatever falls due at each."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from jotto_p2p.computer.levels import computer_name
from jotto_p2p.computer.player import Computer
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.players import next_move
from jotto_p2p.core.errors import JottoError, Refused
from jotto_p2p.core.game.rules import SEATS, Level, Seat
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.jobs import Job
from jotto_p2p.core.storage.home import Home
from jotto_p2p.room.games.clock import Clock
from jotto_p2p.room.games.peers import Peers
from jotto_p2p.room.games.resuming import open_games
from jotto_p2p.room.games.ruling import Ruling
from jotto_p2p.room.games.scores import Scores
from jotto_p2p.room.games.table import Table
from jotto_p2p.room.limits import OPENING_SECONDS
from jotto_p2p.room.members import Members
from jotto_p2p.room.saver import Saver
from jotto_p2p.room.scoring.verdict import Cause, winner_if_unopened
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.room.storage.record import AtTable, InLobby, Member, Notice, RoomRecord
from jotto_p2p.room.workers import Workers
from jotto_p2p.web.site import TryLater

_WORDS_OWED = 3  # A page that never opens its words can't keep more tables than this waiting.


class Tables:
    """Keeps each member's place, the scores and the record in step with the games."""

    def __init__(
        self,
        folder: RoomFolder,
        record: RoomRecord,
        terms: Terms,
        members: Members,
        saver: Saver,
        workers: Workers,
        now: Callable[[], float],
    ) -> None:
        self.live: list[Table] = []  # Those that aren't over, the earliest first.
        self.scores = Scores(folder, record, members)
        self._folder = folder
        self._record = record
        self._terms = terms
        self._members = members
        self._saver = saver
        self._workers = workers
        self._now = now
        self._busy: set[Table] = set()  # Something that fell due is being done there.
        self._have_played = {key for pair in self.scores.met for key in pair}
        self._have_played |= {each.key for each in record.members if folder.home_of(each).logs()}

    def find(self, game: str | None) -> Table | None:
        return next((table for table in self.live if table.id == game), None)

    def of(self, member: Member) -> list[Table]:
        return [table for table in self.live if member.key in table.keys.values()]

    def playing_at(self, member: Member) -> Table | None:
        return next((table for table in self.of(member) if table.is_playing), None)

    def has_played(self, member: Member) -> bool:
        return member.key in self._have_played or bool(self.of(member))

    def member_at(self, table: Table, seat: Seat) -> Member:
        return self._members.by_key[table.keys[seat]]

    def players_at(self, table: Table) -> list[Member]:
        return [self.member_at(table, seat) for seat in table.keys]

    def awaits_word(self, table: Table, seat: Seat) -> bool:
        return table.owes_word(seat) and not self._why_out(table, seat)

    def words_awaited(self, table: Table) -> list[Member]:
        """The players whose word could change the result of this game between people."""
        if table.level or table.position.result:
            return []
        return [self.member_at(table, seat) for seat in table.keys if self.awaits_word(table, seat)]

    def awaited_names(self) -> tuple[str, ...]:
        """Who keeps a game from having a result. A phone that is awake gets a moment first."""
        names = {
            member.name
            for table in self.live
            if not self.scores.has_result(table.id)
            for member in self.words_awaited(table)
            if table.id in self._record.unopened or not self._members.is_present(member)
        }
        return tuple(sorted(names))

    def is_stopped(self, table: Table) -> bool:
        """Whether a second end has stopped its game, which then takes no more moves."""
        return table.id in self._record.stopped

    def ruling_on(self, table: Table) -> Ruling | None:
        verdict = table.views["host"].board.verdict
        if not verdict:
            return None
        return Ruling(
            cause=self._record.causes.get(table.id) if verdict.stopped else None,
            is_played_out=table.position.is_played_out,
            winner=winner_if_unopened(verdict) if table.id in self._record.unopened else None,
            is_final=not self._awaits_any_word(table),
        )

    def begin(self, host: Member, guest: Member | Level) -> None:
        table = self._lay(host, guest, "")
        for seat in table.keys:
            member = self.member_at(table, seat)
            owing = [old for old in self.of(member) if old.owes_word(old.seat_of(member.key))]
            for old in owing[:-_WORDS_OWED]:
                self.give_up_word(member, old)
        self._start(table, partial(self._open_new, table))

    async def resume(self) -> None:
        """Take up every game that was left open. Whoever was at one that is gone is told."""
        for game, host, guest in list(open_games(self._folder, self._record.members)):
            with suppress(TryLater):
                await self._reopen(self._lay(host, guest, game))
        for member in self._members:
            if member.game_in_sight and not self.find(member.game_in_sight):
                member.go_to(InLobby(), self._why_gone(member.game_in_sight))

    def give_up_word(self, member: Member, table: Table) -> None:
        """If their word is sealed they will never open it, and so they resign."""
        view = table.views.get(table.seat_of(member.key))
        if view and view.mine.commitment:
            self._lose_word(member, table)
            self.attend_to(table)

    def call_off(self, table: Table) -> None:
        """Neither word can be reached, so a game that is being played gets no result."""
        for member in self.players_at(table):
            self._lose_word(member, table)
        self.attend_to(table)

    def stop_waiting_for_words(self, table: Table) -> None:
        """Note a word that is owed as unopened. The room still takes it if it comes."""
        if table.id not in self._record.unopened and any(map(table.owes_word, table.keys)):
            self._record.unopened.append(table.id)
            self._score(table)

    def attend_to(self, table: Table, retry: bool = False) -> None:
        """Bring its clock up to date, and start on whatever is due."""
        now = self._now()
        anyone_is_present = any(map(self._members.is_present, self.players_at(table)))
        table.clock.update(now, table.moves_owed(), anyone_is_present, self._record.paused)
        if not table.is_playing:
            if table.stopped_at is None or self._record.paused:
                table.stopped_at = now
            overdue = now - table.stopped_at >= OPENING_SECONDS
            if overdue or self._record.finished or not self._awaits_any_word(table):
                self.stop_waiting_for_words(table)
        elif self._record.finished and table.id and not self.is_stopped(table):
            self._record.stopped.append(table.id)
        if table not in self._busy and (job := self._what_is_due(table, retry)):
            self._start(table, job)

    def _lay(self, host: Member, guest: Member | Level, game: str) -> Table:
        folder = self._folder
        level = None if isinstance(guest, Member) else guest
        keys: dict[Seat, str] = {"host": host.key}
        homes: dict[Seat, Home] = {
            "host": folder.home_of(host, shared=not level),
            "guest": folder.computers_home(),
        }
        names: dict[Seat, str] = {"host": host.name}
        if isinstance(guest, Member):
            keys["guest"] = guest.key
            homes["guest"] = folder.home_of(guest, shared=True)
            names["guest"] = guest.name
        else:
            names["guest"] = computer_name(guest)
        new_peers = partial(Peers, homes, names, self._terms, level)
        clock = Clock(self._record.clock)
        table = Table(keys, level, new_peers, clock, self._workers, self._follow, game)
        self.live.append(table)
        return table

    def _lose_word(self, member: Member, table: Table) -> None:
        live = {each.id for each in self.live}
        member.words_lost = sorted({*member.words_lost, table.id} & live)

    def _start(self, table: Table, job: Callable[[], Job]) -> None:
        async def run() -> None:
            try:
                with suppress(Refused, TryLater):  # The game moved on, or must be opened again.
                    await job()
            finally:
                self._busy.discard(table)
            self.attend_to(table)

        self._busy.add(table)
        self._workers.spawn(run())

    def _what_is_due(self, table: Table, retry: bool) -> Callable[[], Job] | None:
        if table.is_over or not (table.views or table.error):
            return None
        if table.error:
            return partial(self._reopen, table) if retry else None
        if self._is_done_with(table):
            return None if self._saver.error else partial(self._finish, table)
        if not table.is_playing:
            return None
        for seat in SEATS:
            if self._why_resign(table, seat):
                return partial(self._resign, table, seat)
        computer = table.views["guest"]
        if (
            table.level
            and computer.wants_input
            and not (self._record.paused and computer.is_guessing)
        ):
            return partial(self._move_for_computer, table, table.level)
        return None

    def _is_done_with(self, table: Table) -> bool:
        if table.is_playing and self.is_stopped(table) and not table.has_a_finder:
            return True
        if table.is_playing:
            return all(self._why_out(table, seat) for seat in table.keys)
        return not self._awaits_any_word(table) and not self._looking_at(table)

    def _awaits_any_word(self, table: Table) -> bool:
        return any(self.awaits_word(table, seat) for seat in table.keys)

    def _looking_at(self, table: Table) -> list[Member]:
        return [member for member in self._members if member.game_in_sight == table.id]

    def _why_out(self, table: Table, seat: Seat) -> Cause | None:
        """Why this seat can take no more part in the game, if it can't."""
        member = self.member_at(table, seat)
        if member.removed:
            return "removed"
        return "word-lost" if table.id in member.words_lost else None

    def _why_resign(self, table: Table, seat: Seat) -> Cause | None:
        if self.is_stopped(table):
            return "room-ended" if table.has_a_finder and table.views[seat].wants_input else None
        if seat not in table.keys:  # It is the computer's.
            return None
        is_late = table.clock.is_late(seat, self._now())
        return self._why_out(table, seat) or ("time" if is_late else None)

    async def _open_new(self, table: Table) -> None:
        """A game counts only once it has a log, since a resume knows of no other."""
        await table.open()
        if not table.level:
            self.scores.met[frozenset(table.keys.values())] += 1

    async def _reopen(self, table: Table) -> None:
        await table.open()
        if table.is_playing:  # The room may have been about to resign for a player.
            self._record.causes.pop(table.id, None)

    async def _resign(self, table: Table, seat: Seat) -> None:
        """The cause is saved first, so that no crash can make it look like the player's choice."""
        cause = self._why_resign(table, seat)
        if not cause:
            return
        self._record.causes[table.id] = cause
        await self._saver.try_to_save()
        try:
            await table.act(seat, actions.Resign(), lambda: self._why_resign(table, seat) == cause)
        except Refused:
            self._record.causes.pop(table.id, None)
            raise

    async def _finish(self, table: Table) -> None:
        """The saved record must never put anyone at a table that is gone."""
        await self._saver.save()
        await table.finish(only_if=lambda: self._is_done_with(table))

    async def _move_for_computer(self, table: Table, level: Level) -> None:
        view = table.views["guest"]
        move = await self._workers.think(lambda: next_move(view, Computer(level, view, [])))
        await table.act("guest", move)

    def _score(self, table: Table) -> None:
        position = table.position
        if position.views and not table.level:
            unopened = table.id in self._record.unopened
            result = position.result_if_unopened if unopened else position.result
            self.scores.set_result(table.id, result)

    def _follow(self, table: Table) -> None:
        """Deal with a change at a table."""
        self._score(table)
        if table.views:
            self._have_played.update(table.keys.values())
        if table.is_over:
            self._clear_away(table)
        elif table.views and table.is_playing:
            self._seat_players(table)
        self.attend_to(table)
        for member in (*self.players_at(table), *self._looking_at(table)):
            self._members.refresh_page(member.browser)

    def _seat_players(self, table: Table) -> None:
        for member in self.players_at(table):
            if member.place != AtTable(table.id) and not member.removed:
                member.waiting_since = None
                member.go_to(AtTable(table.id))

    def _why_gone(self, game: str) -> Notice:
        return "game-stopped" if game in self._record.stopped else "game-dropped"

    def _clear_away(self, table: Table) -> None:
        self.live.remove(table)
        self._record.causes.pop(table.id, None)
        if isinstance(table.error, JottoError):
            self._folder.warn(f"A game was given up: {table.error}")
        for member in self._looking_at(table):
            member.go_to(InLobby(), self._why_gone(table.id))
        if self.is_stopped(table):
            self._record.stopped.remove(table.id)
        if not table.id:  # It couldn't be begun.
            for member in self.players_at(table):
                member.waiting_since = None
                member.go_to(InLobby(), "game-dropped")

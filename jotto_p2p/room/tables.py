"""A room's games: beginning them, doing whatever falls due at each, and keeping their results."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import SystemRandom

from jotto_p2p.bot.levels import Strategy
from jotto_p2p.bot.player import next_move
from jotto_p2p.control import actions
from jotto_p2p.errors import JottoError, Refused, TryLater
from jotto_p2p.game.rules import OTHER, SEATS, Level, Seat
from jotto_p2p.game.terms import Terms
from jotto_p2p.jobs import Job
from jotto_p2p.log.standings import GameResult
from jotto_p2p.messages import Message, News
from jotto_p2p.room.clock import Clock
from jotto_p2p.room.member import Member
from jotto_p2p.room.pairing import Meetings
from jotto_p2p.room.peers import Sitter
from jotto_p2p.room.people import People
from jotto_p2p.room.table import Table
from jotto_p2p.room.workers import Workers
from jotto_p2p.sentences.lobby import computer_name
from jotto_p2p.storage.home import Home, short_id
from jotto_p2p.storage.pooled_logs import audit_pool
from jotto_p2p.storage.room import RoomFolder
from jotto_p2p.storage.saved import reopen, resumable

_WORDS_OWED = 3  # A page that never opens its words can't keep more games than this from ending.


class Tables:
    def __init__(
        self,
        folder: RoomFolder,
        terms: Terms,
        seconds: int | None,
        people: People,
        workers: Workers,
        now: Callable[[], float],
    ) -> None:
        self.live: list[Table] = []  # Those that aren't over, the earliest first.
        self.results: dict[str, GameResult] = {}  # Of games between people, by id.
        self.results_changed = True
        self.met: Meetings = Counter()
        self._folder = folder
        self._terms = terms
        self._seconds = seconds
        self._people = people
        self._workers = workers
        self._now = now
        self._busy: set[Table] = set()  # Something that fell due is being done there.

    def of(self, member: Member) -> list[Table]:
        return [table for table in self.live if member.key in table.keys.values()]

    def begin(self, host: Member, guest: Member | Level) -> None:
        for old in self.of(host)[:-_WORDS_OWED]:
            self.give_up_word(host, old)
        if isinstance(guest, Member):
            self.met[frozenset((host.key, guest.key))] += 1
            for old in self.of(guest)[:-_WORDS_OWED]:
                self.give_up_word(guest, old)
        self._lay(host, guest, "")

    def resume(self) -> None:
        """Take up every game that was left open, and work out the results from the logs."""
        self.results = audit_pool([self._folder.logs]).results
        self.met.update(frozenset(p.key for p in each.players) for each in self.results.values())
        between_people: defaultdict[str, dict[str, Member]] = defaultdict(dict)
        for member in self._people.by_key.values():
            for log in resumable(self._folder.home_of(member.record, shared=True)):
                between_people[short_id(log)][log.stem.rpartition("-")[2]] = member
            home = self._folder.home_of(member.record)
            for log in resumable(home):
                self._resume_against_computer(member, home, short_id(log))
        for game, seats in between_people.items():
            if len(seats) == len(SEATS):
                self._lay(seats["host"], seats["guest"], game)
            else:
                (member,) = seats.values()
                _put_away(self._folder.home_of(member.record, shared=True), game)

    def give_up_word(self, member: Member, table: Table) -> None:
        """If their word is sealed they will never open it, and so they resign."""
        view = table.views.get(table.seat_of(member.key))
        if view and view.mine.commitment:
            live = {each.id for each in self.live}
            lost = {*member.record.words_lost, table.id}
            member.record.words_lost = sorted(lost & live)
            self.attend_to(table)

    def attend_to(self, table: Table, retry: bool = False) -> None:
        """Bring its clock up to date, and start on whatever is due."""
        present = [seat for seat in table.keys if self._people.is_present(self._at(table, seat))]
        table.clock.update(self._now(), table.moves_owed(), present)
        if table not in self._busy and (job := self._what_is_due(table, retry)):
            self._start(table, job)

    async def claim(self, table: Table, seat: Seat) -> None:
        why = Message.of(News.GAME_CLAIMED, name=self._at(table, OTHER[seat]).record.name)
        await self._resign(
            table, OTHER[seat], why, lambda: table.clock.may_claim(seat, self._now())
        )

    def _resume_against_computer(self, member: Member, home: Home, game: str) -> None:
        with suppress(JottoError):  # It has been named as damaged.
            saved = reopen(home, game)
            saved.release()
            level = saved.private.setup.opponent_level
            if level and resumable(self._folder.computers_home(), game):
                self._lay(member, level, game)
            else:
                _put_away(home, game)

    def _lay(self, host: Member, guest: Member | Level, game: str) -> None:
        level = None if isinstance(guest, Member) else guest
        sitters: dict[Seat, Sitter] = {
            "host": self._sitter(host, level),
            "guest": self._sitter(guest, level),
        }
        clock = Clock(self._seconds)
        table = Table(sitters, self._terms, level, clock, self._workers, self._follow, game)
        self.live.append(table)
        if not game:
            for seat in table.keys:
                self._at(table, seat).go_to(table)
        self._start(table, table.open())

    def _sitter(self, player: Member | Level, level: Level | None) -> Sitter:
        if not isinstance(player, Member):
            return Sitter(self._folder.computers_home(), computer_name(player))
        home = self._folder.home_of(player.record, shared=level is None)
        return Sitter(home, player.record.name, player.key)

    def _at(self, table: Table, seat: Seat) -> Member:
        return self._people.by_key[table.keys[seat]]

    def _start(self, table: Table, job: Job) -> None:
        async def run() -> None:
            try:
                with suppress(Refused, TryLater):  # The game moved on, or must be opened again.
                    await job
            finally:
                self._busy.discard(table)
            self.attend_to(table)

        self._busy.add(table)
        self._workers.spawn(run())

    def _what_is_due(self, table: Table, retry: bool) -> Job | None:
        if table.is_over:
            return None
        if table.error:
            return table.open() if retry else None
        if not table.is_playing:
            awaited = [s for s in table.keys if table.owes_word(s) and not self._is_out(table, s)]
            return None if awaited else table.finish()
        for seat in table.keys:
            if self._is_out(table, seat):
                return self._resign(table, seat, self._why_out(table, seat), lambda: True)
            if table.clock.is_late(seat, self._now()):
                why = Message.of(News.TIME_RAN_OUT, name=self._at(table, seat).record.name)
                return self._resign(
                    table, seat, why, partial(table.clock.is_late, seat, self._now())
                )
        if table.level and table.views["guest"].wants_input:
            return self._move_for_computer(table, table.level)
        return None

    def _is_out(self, table: Table, seat: Seat) -> bool:
        record = self._at(table, seat).record
        return record.removed or table.id in record.words_lost

    def _why_out(self, table: Table, seat: Seat) -> Message:
        record = self._at(table, seat).record
        if record.removed:
            return Message.of(News.OPPONENT_REMOVED)
        return Message.of(News.WORD_LEFT_BEHIND, name=record.name)

    async def _resign(
        self, table: Table, seat: Seat, why: Message, still_due: Callable[[], bool]
    ) -> None:
        await table.act(seat, actions.Resign(), only_if=still_due)
        table.why_resigned = why
        self._follow(table)

    async def _move_for_computer(self, table: Table, level: Level) -> None:
        view = table.views["guest"]
        strategy = Strategy(level, self._terms.rules, self._terms.words, SystemRandom())
        if move := await self._workers.think(partial(next_move, view, strategy)):
            await table.act("guest", move)

    def _follow(self, table: Table) -> None:
        """Deal with a change at a table."""
        if not table.level and table.views and table.result != self.results.get(table.id):
            self.results.pop(table.id, None)
            if table.result:
                self.results[table.id] = table.result
            self.results_changed = True
        if table.is_over and table in self.live:
            self.live.remove(table)
        for seat in table.keys:
            self._keep_place_true(self._at(table, seat), table)
        self.attend_to(table)
        members = self._people.members
        self._people.redraw(*(m for m in members if m.table_in_sight is table))

    def _keep_place_true(self, member: Member, table: Table) -> None:
        stopped = table.views and table.views["host"].board.verdict
        if table.is_playing and member.place is not table:  # It has been resumed.
            member.go_to(table)
        elif table.is_over and not stopped and member.place is table:
            member.go_to(None, Message.of(News.GAME_DROPPED))
        self._people.redraw(member)


def _put_away(home: Home, game: str) -> None:
    """For a game of which only one seat is open. A crash cut short its start or its end."""
    with suppress(JottoError):
        saved = reopen(home, game)
        if saved.referee.side(saved.private.seat).commit or saved.referee.ending:
            saved.delete_private_file()
            saved.close()
        else:
            saved.discard()

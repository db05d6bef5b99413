"""A whole evening in a room, at random, with every promise checked as it goes.

The seed fixes the schedule. Keys and coins are as random as ever.
"""

import asyncio
from collections import Counter, defaultdict
from random import Random
from unittest import mock

from msgspec.structs import replace

from jotto_p2p import limits
from jotto_p2p.app.standings import of_room
from jotto_p2p.control import actions
from jotto_p2p.control.page_views import MemberView, ProblemView
from jotto_p2p.control.views import GameView
from jotto_p2p.errors import Refused
from jotto_p2p.log.audit import audit
from jotto_p2p.messages import News, Reason
from tests.support.guests import Guest
from tests.support.rooms import WORDS, Evening, as_told

MINUTES = 8
UNLISTED = ("chant", "mouse")  # In no dictionary of the room's, so a page has no cause to name one.
_NOTICING = 12  # Seconds that the room may take to notice that a phone has gone.


class RandomEvening(Evening):
    def __init__(self, folder, seed, threads):
        super().__init__(folder, threads)
        self.random = Random(seed)
        self.clock = self.random.choice([None, 10, 30])
        self.counts = Counter({"evenings": 1, "evenings on real threads": threads})
        self.guests = []
        self.failing_syncs = 0
        self.guesses_taken = defaultdict(set)  # By game and seat.
        self.have_begun = set()  # Members' keys.
        self.finders = {}  # The key of each steady guest who found a word, by game and seat.
        self.timekeeper = Timekeeper(self)

    def on_sync(self, _):
        if self.failing_syncs > 0:
            self.failing_syncs -= 1
            if self.failing_syncs < 3:
                raise OSError(28, "No space left on device")

    async def run(self):
        answers = self.random.choice(["auto", "hand"])
        await self.begin(self.clock, to_solve=("horse", *UNLISTED), answers=answers)
        for _ in range(60 * MINUTES):
            await self.meddle()
            for guest in self.guests:
                guest.come_and_go()
            await self.everyone_acts()
            await self.wait(0)
            self.timekeeper.count_a_second()
            await self.wait(1)
            self.check()
        return await self.finish()

    async def until_idle(self):
        """A table that can't save gives its move the whole time again, however soon it recovers."""
        await super().until_idle()
        held_up = {table.id for table in self.room.tables.live if table.error}
        moves = self.timekeeper.moves
        for game, seat in list(moves):
            if game in held_up:
                del moves[game, seat]

    async def everyone_acts(self):
        guests = self.random.sample(self.guests, len(self.guests))
        await asyncio.gather(*(guest.take_a_turn() for guest in guests))

    # What happens to the room.

    async def meddle(self):
        roll = self.random.random()
        if roll < 0.05 and len(self.guests) < 9:
            self.guests.append(Guest(self, len(self.guests)))
        elif roll > 0.995:
            await self.stop_and_compare()
        elif roll > 0.992:
            await self.kill_in_mid_step()
        elif roll > 0.99:
            self.counts["sleeps of the laptop"] += 1
            self.time += 600
            self.timekeeper.moves.clear()
        elif roll > 0.98:
            self.failing_syncs = self.random.randint(3, 20)
        elif 0.5 < roll < 0.501 and (members := list(self.room.members)):
            self.counts["removals"] += 1
            await self.type(f"/remove {self.random.choice(members).name}")
        elif 0.4 < roll < 0.46:
            await self.run_the_lesson()
        elif 0.6 < roll < 0.8 and self.console.view.question:
            await self.answer_the_question()

    async def answer_the_question(self):
        try:
            await self.type(self.random.choice(["yes", "yes", "no"]))
        except Refused as refusal:
            assert refusal.message.kind is Reason.ROOM_CANT_SAVE and self.room.saver.error

    async def run_the_lesson(self):
        record = self.room.record
        roll = self.random.random()
        if record.paused or record.ended:
            lines = ["/start"] if roll < 0.5 else ["/end"] if roll < 0.55 else []
        elif roll < 0.06:
            lines = [self.random.choice(["/pause", "/pause", "/end"])]
        elif roll > 0.95 and len(record.words) < len(WORDS):
            lines = ["/word", self.random.choice(["", *WORDS])]
        else:
            lines = []
        await self.type(*lines)
        self.counts.update(lines[:1])

    async def stop_and_compare(self):
        """A resume can't be seen."""
        self.counts["resumes compared"] += 1
        self.failing_syncs = 0
        while self.console.view.problems:
            self.timekeeper.count_a_second()
            await self.wait(1)
        await self.wait(0)  # Once the room can save again, it may pair those who were waiting.
        before = self.screens()
        self.kill()
        await self.come_back()
        for now, then in zip(self.screens(), before, strict=True):
            assert now == then, f"a resume was seen:\n{then}\n{now}"

    async def kill_in_mid_step(self):
        self.counts["kills in mid-step"] += 1
        acting = asyncio.ensure_future(self.everyone_acts())
        for _ in range(self.random.randrange(1, 8)):
            await asyncio.sleep(0)
        acting.cancel()
        self.kill()
        await asyncio.wait([acting])
        self.time += self.random.choice([1, 600])
        await self.come_back()

    async def come_back(self):
        self.had_no_error()
        self.failing_syncs = 0
        silent = [phone for phone in self.phones if phone.connected and phone.is_silent]
        await self.resume()
        for phone in silent:
            phone.is_silent = True
        assert self.reported == [], self.room.reports.messages
        self.timekeeper = Timekeeper(self)

    def screens(self):
        return [as_told(_but_for_the_clock(p.view)) for p in self.phones if p.connected]

    # What the guests do.

    def will_send(self, guest, action, game):
        if isinstance(action, actions.StartClock):
            self.timekeeper.started(game)

    def was_taken(self, guest, action, game):
        member = self.room.members.at(guest.phone.browser)
        if member and isinstance(action, actions.Guess | actions.Seal):
            self.have_begun.add(member.key)
        if not isinstance(action, actions.Guess) or not isinstance(game, GameView):
            return
        self.guesses_taken[game.id, game.seat].add(action.word)
        others = [phone.words.get(game.id) for phone in self.phones if phone is not guest.phone]
        if guest.habit == "steady" and action.word in others:
            self.finders[game.id, game.seat] = game.me.key

    # What must hold.

    def check(self):
        self.had_no_error()
        for guest in self.guests:
            if guest.phone.connected:
                assert not isinstance(guest.phone.view, ProblemView) and guest.phone.told
                if guest.phone.may(actions.ChangeName):
                    key = self.room.members.at(guest.phone.browser).key
                    assert key not in self.have_begun, "someone may shed a result"
                self.check_words_are_unknown(guest.phone)
        assert not any(word in as_told(self.wall.view).lower() for word in UNLISTED)
        rows = self.wall.view.overview.standings
        assert sorted(row.name for row in rows) == sorted({m.name for m in self.room.members})
        playing = [table for table in self.room.tables.live if table.is_playing]
        seated = [key for table in playing for key in table.keys.values()]
        assert len(seated) == len(set(seated)), "someone is at two tables"
        self.check_waiting()
        for table in self.room.tables.live:
            for seat, view in table.views.items():
                played = {turn.guess for turn in view.mine.turns}
                assert self.guesses_taken[view.id, seat] <= played, "a move was lost"
        self.timekeeper.check()

    def check_words_are_unknown(self, phone):
        member = self.room.members.at(phone.browser)
        puzzles = self.room.solves.puzzles_of(member).values() if member else ()
        finished = {puzzle.secret for puzzle in puzzles if puzzle.ended}
        hinted = {puzzle.secret for puzzle in puzzles if len(puzzle.hints) > 2}  # It may be tried.
        told = phone.told.lower()
        for word in set(UNLISTED) - finished - hinted:
            assert word not in told, f"a word was given away: {told}"

    def check_waiting(self):
        members = self.room.members
        since = [m.waiting_since for m in members if m.waiting_since and members.is_present(m)]
        if len(since) > 1 and not self.console.view.problems and self.room.may_begin:
            assert self.time - min(since) <= limits.PAIRING_SECONDS, "two have waited too long"

    async def finish(self):
        """Everyone comes back, and nobody but the steady opens a word."""
        self.failing_syncs = 0
        await self.wait(3)
        steady = [guest.phone for guest in self.guests if guest.habit == "steady"]
        for phone in steady:
            if not phone.connected:
                phone.wake()
        for _ in range(2):
            for phone in steady:
                await phone.open_words()
        self.room.shut()
        (rows, *_), pool, _ = of_room(self.room.folder)
        assert not pool.has_invalid_log and list(self.room.overview.standings) == rows
        for (game, seat), key in self.finders.items():
            self.check_points(game, seat, key, pool.results.get(game))
        return self.counts + Counter({"games with a result": len(pool.results)})

    def check_points(self, game, seat, key, result):
        """Whoever found the word and stayed has points, whatever the opponent then did."""
        log = next(self.room.folder.logs.glob(f"*-{game[:12]}-{seat}.jsonl"))
        found = audit({"": log.read_bytes()})
        resigned = seat in found.verdict.stopped and not found.verdict.faults
        if found.referee.side(seat).secret and not resigned:
            self.counts["finders who stayed"] += 1
            assert result and result.winner in (key, None), "a finder has no points"


class Timekeeper:
    """Keeps time a second way, by counting seconds."""

    def __init__(self, evening):
        self.evening = evening
        self.moves = {}  # What each move that is owed has had, by game and seat.
        self.last_used = Counter()  # By the latest move of each, which may be owed no longer.
        self.reserve_used = Counter()
        self.judged = set(evening.room.record.causes) if evening.room else set()

    def phone_of(self, table, seat):
        browser = self.evening.room.tables.member_at(table, seat).browser
        return next((p for p in self.evening.phones if p.browser == browser and p.connected), None)

    def count_a_second(self):
        is_paused = self.evening.room.record.paused
        owed = {}
        for table in self.evening.room.tables.live:
            phones = {seat: self.phone_of(table, seat) for seat in table.keys}
            for seat, name in table.moves_owed().items():
                move = self.moves.get((table.id, seat))
                if not move or move["name"] != name:
                    move = {"name": name, "waited": 0, "used": 0, "started": False}
                owed[table.id, seat] = move
                if is_paused:
                    move["alone"] = 0
                    continue
                move["waited"] += 1
                in_reach = phones[seat] and not phones[seat].is_silent
                has_reserve = self.reserve_used[table.id, seat] < limits.RESERVE_SECONDS
                if not any(phones.values()):
                    continue
                if self.evening.clock and has_reserve and not in_reach:
                    self.reserve_used[table.id, seat] += 1
                elif self.evening.clock or move["started"]:
                    move["used"] += 1
        self.moves = owed
        for at, move in owed.items():
            self.last_used[at] = move["used"]

    def started(self, game):
        if move := self.moves.get((game.id, game.their_seat)):
            assert move["waited"] >= limits.PATIENCE_SECONDS - 1, "the clock was started too soon"
            move["started"] = True

    def check(self):
        evening = self.evening
        allowed = evening.clock or limits.PATIENCE_SECONDS
        for table in evening.room.tables.live:
            cause = evening.room.record.causes.get(table.id)
            if cause and not table.is_playing and table.id not in self.judged:
                self.judged.add(table.id)
                evening.counts[f"games that the room ended: {cause}"] += 1
                (loser,) = table.views["host"].board.verdict.stopped
                used = self.last_used[table.id, loser]
                assert cause != "time" or used >= allowed - 1, "someone lost with time left"
        for (game, seat), move in self.moves.items():
            table = evening.room.tables.find(game)
            if table and table.moves_owed().get(seat) == move["name"]:
                assert move["used"] <= allowed + _NOTICING, "stalling pays"
                self.check_way_out(table, seat, move)

    def check_way_out(self, table, seat, move):
        """With no clock, whoever has waited can start one."""
        (*_, other) = [None, *(each for each in table.keys if each != seat)]
        phone = other and self.phone_of(table, other)
        only_one_owes = len(table.moves_owed()) == 1
        move["alone"] = move.get("alone", 0) + 1 if only_one_owes else 0
        if phone and not self.evening.clock and move["alone"] > limits.PATIENCE_SECONDS + 1:
            assert phone.may(actions.StartClock) or phone.view.countdown, "only resigning is left"


def _but_for_the_clock(view):
    if not isinstance(view, MemberView):
        return view
    messages = tuple(each for each in view.messages if each.kind is not News.MAY_START_CLOCK)
    return replace(view, countdown=None, may_start_clock=False, messages=messages)


def simulate(folder, seed):
    """Play and check one evening, and count what happened in it. One in five has real threads."""

    async def run():
        evening = RandomEvening(folder, seed, threads=seed % 5 == 4)
        with mock.patch("os.fsync", evening.on_sync):
            try:
                return await evening.run()
            finally:
                evening.kill()

    return asyncio.run(run())

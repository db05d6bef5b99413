"""A whole evening in a room, at random, with every promise checked as it goes.

The seed fixes the schedule. Keys and coins are as random as ever.
"""

import asyncio
import json
from collections import Counter, defaultdict
from random import Random
from unittest import mock

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.log.audit import audit
from jotto_p2p.room.limits import PAIRING_SECONDS
from jotto_p2p.room.marks.gathering import of_room
from jotto_p2p.room.page.actions import ChangeName, StartClock
from jotto_p2p.room.page.views import MemberView, ProblemView
from jotto_p2p.room.words.spelling import GAP, shown
from tests.room.support.fair_results import check_rankings_agree, check_result
from tests.room.support.guests import Guest
from tests.room.support.rooms import WORDS, Evening, as_told
from tests.room.support.timekeeper import Timekeeper

MINUTES = 8
UNLISTED = ("chant", "mouse")  # In no dictionary of the room's, so a page has no cause to name one.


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
        self.sealed = defaultdict(dict)  # The words, by game and then by seat.
        self.stopped = set()  # The games that were being played at a second end.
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
        elif 0.3 < roll < 0.302:
            await self.end_twice()
        elif 0.6 < roll < 0.8 and self.console.view.question:
            await self.answer_the_question()

    async def answer_the_question(self):
        try:
            await self.type(self.random.choice(["yes", "yes", "no"]))
        except Refused as refusal:
            assert "room's computer can't" in str(refusal) and self.room.saver.error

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

    async def end_twice(self):
        """Both come while moves are on their way, and sometimes the start comes at once too."""
        self.counts["second ends"] += 1
        acting = asyncio.ensure_future(self.everyone_acts())
        for _ in range(self.random.randrange(4)):
            await asyncio.sleep(0)
        self.line.enter("/end")
        self.line.enter("/end")
        self.stopped |= {table.id for table in self.room.tables_in_play()}
        if self.random.random() < 0.2:
            self.line.enter("/start")
        await acting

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
        assert self.reported == []
        self.timekeeper = Timekeeper(self)

    def screens(self):
        return [as_told(_but_for_the_clock(p.view)) for p in self.phones if p.connected]

    # What the guests do.

    def will_send(self, guest, action, game):
        if isinstance(action, StartClock):
            self.timekeeper.started(game)
        if isinstance(action, actions.Seal):
            self.sealed[game.id][game.seat] = guest.phone.words[game.id]

    def was_taken(self, guest, action, game):
        member = self.room.members.at(guest.phone.browser)
        if member and isinstance(action, actions.Guess | actions.Seal):
            self.have_begun.add(member.key)
        if not isinstance(action, actions.Guess) or not isinstance(game, GameView):
            return
        self.guesses_taken[game.id, game.seat].add(action.word)

    # What must hold.

    def check(self):
        self.had_no_error()
        for guest in self.guests:
            if guest.phone.connected:
                assert not isinstance(guest.phone.view, ProblemView) and guest.phone.told
                if guest.phone.may(ChangeName):
                    key = self.room.members.at(guest.phone.browser).key
                    assert key not in self.have_begun, "someone may shed a result"
                self.check_words_are_unknown(guest.phone)
        assert not any(word in as_told(self.wall.view).lower() for word in UNLISTED)
        rows = self.rankings.games
        assert sorted(row.name for row in rows) == sorted({m.name for m in self.room.members})
        playing = [table for table in self.room.tables.live if table.is_playing]
        seated = [key for table in playing for key in table.keys.values()]
        assert len(seated) == len(set(seated)), "someone is at two tables"
        self.check_waiting()
        self.check_the_end(playing)
        for table in self.room.tables.live:
            for seat, view in table.views.items():
                played = {turn.guess for turn in view.mine.turns}
                assert self.guesses_taken[view.id, seat] <= played, "a move was lost"
        self.timekeeper.check()

    def check_words_are_unknown(self, phone):
        member = self.room.members.at(phone.browser)
        puzzles = self.room.folder.puzzles_of(member).read().values() if member else ()
        finished = {puzzle.secret for puzzle in puzzles if puzzle.ended}
        shown_whole = {puzzle.secret for puzzle in puzzles if GAP not in shown(puzzle)}
        told = phone.told.lower()
        for word in set(UNLISTED) - finished - shown_whole:
            assert word not in told, f"a word was given away: {told}"

    def check_the_end(self, playing):
        """A game can't be stopped while the room can't save."""
        if self.console.view.problems:
            return
        assert not self.stopped & {table.id for table in playing}, "a stopped game goes on"
        if self.room.record.finished:
            self.room.refresh_overview()  # If the disk has just recovered, that is a tick behind.
            assert not playing and self.room.overview.finale.is_final, "the end isn't final"

    def check_waiting(self):
        members = self.room.members
        since = [m.waiting_since for m in members if m.waiting_since and members.is_present(m)]
        if len(since) > 1 and not self.console.view.problems and self.room.may_begin:
            assert self.time - min(since) <= PAIRING_SECONDS, "two have waited too long"

    async def finish(self):
        """Everyone comes back, and only the steady and those who walked away open a word."""
        self.failing_syncs = 0
        await self.wait(3)
        steady = [guest.phone for guest in self.guests if guest.habit in ("steady", "walks")]
        for phone in steady:
            if not phone.connected:
                phone.wake()
        for _ in range(2):
            for phone in steady:
                await phone.open_words()
        self.room.shut()
        self.wall.follow_tick()
        marks, pool, _ = of_room(self.room.folder)
        assert not pool.invalid and self.rankings == marks.rankings
        check_rankings_agree(json.loads(as_told(self.wall.view))["room"], marks)
        for log in self.room.folder.logs.glob("*-host.jsonl"):
            copies = (log, log.with_name(log.name.replace("-host", "-guest")))
            found = audit({copy.name: copy.read_bytes() for copy in copies if copy.exists()})
            game = found.referee.id
            check_result(found, pool.results.get(game), self.sealed[game], self.counts)
        return self.counts + Counter({"games with a result": len(pool.results)})


def _but_for_the_clock(view):
    if not isinstance(view, MemberView):
        return view
    messages = tuple(each for each in view.messages if "one more minute" not in each.text)
    return replace(
        view, countdown=None, may_start_clock=False, clock_was_started=False, messages=messages
    )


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

"""A whole evening in a room, at random: people come, go, sleep and dawdle, and the room is killed.

The seed fixes the schedule. Keys and coins are as random as ever.
"""

import asyncio
from collections import Counter
from random import Random
from unittest import mock

from jotto_p2p import limits
from jotto_p2p.control import actions
from jotto_p2p.control.page_views import MemberView, RoomLobby
from jotto_p2p.control.parts import Stage
from jotto_p2p.control.views import GameView, PuzzleView
from jotto_p2p.errors import TryLater
from jotto_p2p.log.standings import standings
from jotto_p2p.messages import News
from jotto_p2p.room.member import Waiting
from jotto_p2p.storage.pooled_logs import audit_pool
from tests.support.rooms import WORDS, Evening

MINUTES = 8


class RandomEvening(Evening):
    def __init__(self, folder, seed):
        self.random = Random(seed)
        self.counts = Counter(evenings=1)
        self.failing_syncs = 0
        self.asleep_until, self.dawdles_until = Counter(), Counter()
        self.guesses_taken = {}  # By game and seat.
        self.due_since = {}  # By game, seat and move.
        self.judged = set()
        self.clock = self.random.choice([None, 10, 30])
        super().__init__(folder, self.clock, answers=self.random.choice(["auto", "hand"]))

    def on_sync(self, _):
        if self.failing_syncs:
            self.failing_syncs -= 1
            if self.failing_syncs < 3:
                raise OSError(28, "No space left on device")

    async def run(self):
        for _ in range(60 * MINUTES):
            await self.meddle()
            for phone in self.random.sample(self.phones, len(self.phones)):
                try:
                    await self.use(phone)
                except TryLater:
                    self.counts["actions held up by a full disk"] += 1
            await self.wait(1)
            self.check()
        return await self.finish()

    async def meddle(self):
        roll = self.random.random()
        if roll < 0.05 and len(self.phones) < 9:
            self.phone()
        elif roll > 0.994 and self.phones:
            self.counts["kills"] += 1
            self.failing_syncs = 0
            self.kill()
            self.time += self.random.choice([1, 600])
            await self.resume()
        elif 0.98 < roll < 0.99:
            self.failing_syncs = self.random.randint(3, 20)
        elif 0.5 < roll < 0.501 and (members := self.room.people.members):
            self.counts["removals"] += 1
            await self.type(f"/remove {self.random.choice(members).record.name}")

    async def use(self, phone):
        roll = self.random.random()
        if not phone.visitor and self.time >= self.asleep_until[phone]:
            phone.wake()
        elif phone.visitor and roll < 0.01:
            self.counts["sleeps"] += 1
            self.asleep_until[phone] = self.time + self.random.choice([3, 40, 150, 10_000])
            phone.sleep()
        elif roll > 0.99:
            self.dawdles_until[phone] = self.time + self.random.choice([5, 40])
        if phone.visitor:
            await phone.open_words()
            if self.time >= self.dawdles_until[phone] and self.random.random() < 0.5:
                await self.choose(phone)

    async def choose(self, phone):
        roll = self.random.random()
        if not isinstance(phone.view, MemberView):
            if phone.may(actions.GiveName):
                await phone.do(actions.GiveName(""))
        elif isinstance(phone.showing, GameView):
            await self.play(phone, roll)
        elif not isinstance(phone.showing, RoomLobby):
            solving = isinstance(phone.showing, PuzzleView) and phone.may(actions.Guess)
            await phone.do(self.guess(phone) if solving and roll < 0.8 else actions.Leave())
        elif phone.showing.waiting:
            pass
        elif roll < 0.1:
            await phone.do(actions.PlayComputer("easy"))
        elif roll < 0.2:
            await phone.do(actions.Solve())
        elif roll < 0.3 and (tables := self.room.overview.tables):
            await phone.do(actions.Watch(tables[0].id))
        else:
            await phone.do(actions.Seek())

    def guess(self, phone):
        tried = {turn.guess for turn in phone.showing.mine.turns}
        return actions.Guess(self.random.choice([word for word in WORDS if word not in tried]))

    async def play(self, phone, roll):
        game = phone.showing
        if phone.may(actions.Leave):
            await phone.do(actions.Leave())
        elif phone.may(actions.Claim):
            await phone.do(actions.Claim())
        elif phone.may(actions.Resign) and roll < 0.01:
            await phone.do(actions.Resign())
        elif phone.may(actions.Seal):
            await phone.seal(phone.words.get(game.id) or self.random.choice(WORDS))
        elif phone.may(actions.Answer):
            await phone.answer()
        elif phone.may(actions.Guess):
            guess = self.guess(phone)
            await phone.do(guess)
            self.guesses_taken.setdefault((game.id, game.seat), []).append(guess.word)

    def check(self):
        playing = [table for table in self.room.tables.live if table.is_playing]
        seated = [key for table in playing for key in table.keys.values()]
        assert len(seated) == len(set(seated)), "someone is at two tables"
        people = self.room.people
        waiting = [
            m for m in people.members if isinstance(m.place, Waiting) and people.is_present(m)
        ]
        if len(waiting) > 1:
            longest = max(self.time - member.place.since for member in waiting)
            assert longest <= limits.PAIRING_SECONDS, "two have waited too long"
        for table in {member.table_in_sight for member in people.by_key.values()} - {None}:
            self.check_table(table)

    def check_table(self, table):
        for seat, view in table.views.items():
            taken = self.guesses_taken.get((view.id, seat), [])
            assert set(taken) <= {turn.guess for turn in view.mine.turns}, "a move was lost"
        for seat, move in table.moves_owed().items():
            self.due_since.setdefault((table.id, seat, move[1:]), self.time - 1)
        why = table.why_resigned
        on_time = why and why.kind in (News.TIME_RAN_OUT, News.GAME_CLAIMED)
        if on_time and table.id not in self.judged:
            self.judged.add(table.id)
            self.counts["timeouts" if why.kind is News.TIME_RAN_OUT else "claims"] += 1
            (loser,) = (s for s, view in table.views.items() if view.me.name == why.details["name"])
            view = table.views[loser]
            assert view.stage > Stage.PLAYING and view.board.verdict.stopped == (loser,)
            since = self.due_since.get(
                (table.id, loser, (len(view.mine.turns), len(view.theirs.turns)))
            )
            assert since is not None, "someone lost on time while the move was the other's"
            assert self.time - since >= (self.clock or limits.ABSENCE_SECONDS), "too soon"

    async def finish(self):
        self.failing_syncs = 0
        await self.wait(3)
        for phone in self.phones:
            if not phone.visitor:
                phone.wake()
            await phone.open_words()
        pool = audit_pool([self.room.folder.logs])
        removed = {person.key for person in self.room.record.people if person.removed}
        assert not pool.has_invalid_log
        assert list(self.wall.view.overview.standings) == standings(pool.results.values(), removed)
        assert all(table.is_playing for table in self.room.tables.live), "a game won't end"
        self.room.shut()
        return self.counts + Counter({"games with a result": len(pool.results)})


def simulate(folder, seed):
    """Play and check one evening, and count what happened in it."""

    async def run():
        evening = RandomEvening(folder, seed)
        sync.side_effect = evening.on_sync
        return await evening.run()

    with mock.patch("os.fsync") as sync:
        return asyncio.run(run())

"""Keeping a simulated evening's time a second way, by counting seconds."""

from collections import Counter

from jotto_p2p.room.limits import PATIENCE_SECONDS, RESERVE_SECONDS
from jotto_p2p.room.page.actions import StartClock

_SLACK = 2  # Seconds. This counts only whole ones.


class Timekeeper:
    def __init__(self, evening):
        self.evening = evening
        self.moves = {}  # What each move that is owed has had, by game and seat.
        self.last_used = Counter()  # By the latest move of each, which may be owed no longer.
        self.overtime = Counter()  # What each seat has had beyond its moves' own time.
        self.allowed = evening.clock or PATIENCE_SECONDS
        self.reserve = RESERVE_SECONDS if evening.clock else 0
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
                if any(phones.values()) and (self.evening.clock or move["started"]):
                    move["used"] += 1
                    self.overtime[table.id, seat] += move["used"] > self.allowed
        self.moves = owed
        for at, move in owed.items():
            self.last_used[at] = move["used"]

    def started(self, game):
        if move := self.moves.get((game.id, game.their_seat)):
            assert move["waited"] >= PATIENCE_SECONDS - 1, "the clock was started too soon"
            move["started"] = True

    def check(self):
        evening = self.evening
        for table in evening.room.tables.live:
            cause = evening.room.record.causes.get(table.id)
            if cause and not table.is_playing and table.id not in self.judged:
                self.judged.add(table.id)
                evening.counts[f"games that the room ended: {cause}"] += 1
                if cause == "time":
                    self.check_loss_on_time(table)
        for (game, seat), move in self.moves.items():
            table = evening.room.tables.find(game)
            if table and table.moves_owed().get(seat) == move["name"]:
                assert self.overtime[game, seat] <= self.reserve + _SLACK, "stalling pays"
                self.check_way_out(table, seat, move)

    def check_loss_on_time(self, table):
        verdict = table.views["host"].board.verdict
        (late,) = verdict.stopped or [verdict.turns[-2].by]  # A finder isn't shown as resigning.
        assert self.last_used[table.id, late] >= self.allowed - 1, "someone lost with time left"
        assert self.overtime[table.id, late] >= self.reserve - _SLACK, "a reserve was unused"

    def check_way_out(self, table, seat, move):
        """With no clock, whoever has waited can start one."""
        (*_, other) = [None, *(each for each in table.keys if each != seat)]
        phone = other and self.phone_of(table, other)
        only_one_owes = len(table.moves_owed()) == 1
        move["alone"] = move.get("alone", 0) + 1 if only_one_owes else 0
        if phone and not self.evening.clock and move["alone"] > PATIENCE_SECONDS + 1:
            assert phone.may(StartClock) or phone.view.countdown, "only resigning is left"

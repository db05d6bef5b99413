"""The people at a simulated evening. Each picks at random from whatever their view allows."""

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.errors import Refused
from jotto_p2p.display.review import review_view
from jotto_p2p.room.games.clock import Countdown
from jotto_p2p.room.page.actions import HeldGuess, PhoneAction, PlayComputer, Watch
from jotto_p2p.room.page.moments import room_moments
from jotto_p2p.room.page.views import MemberView
from jotto_p2p.room.words.spelling_view import SpellingView
from jotto_p2p.web.actions import GiveName
from jotto_p2p.web.shapes import Running
from jotto_p2p.web.site import TryLater
from tests.room.support.rooms import WORDS
from tests.support.pages import SALT

HABITS = ("steady", "steady", "steady", "stalls", "lies", "hides", "renames", "roams", "walks")
# How readily each action is picked. One that is allowed and isn't here fails the evening.
_WEIGHTS = {
    "givename": 10,
    "changename": 1,
    "seek": 10,
    "stopwaiting": 0.3,
    "playcomputer": 1,
    "solve": 2,
    "watch": 2,
    "leave": 4,
    "seal": 20,
    "guess": 20,
    "heldguess": 5,
    "answer": 40,
    "open": 1000,
    "startclock": 100,
    "resign": 0.2,
    "hint": 2,
    "review": 0.2,
    "markletters": 1,
    "note": 0.5,
    "unnote": 0.2,
}
_IDLE = 10
# What may fairly be refused, since two things happened at once or the choice was blind.
_FAIR_REFUSALS = {
    "game is starting",
    "The game is over",
    "have already guessed",
    "isn't your turn",
    "after that question",
    "Your time has",
    "is no note",
    "choose another name",
    "name was removed",
    "Ask whoever runs",
}


class Guest:
    def __init__(self, evening, number):
        self.evening, self.random = evening, evening.random
        self.habit = self.random.choice(HABITS)
        self.name = f"Guest {number}"
        self.phone = evening.phone()
        self.silent_since = self.away_until = self.stalls_until = 0
        self.walked_away_from = set()

    def come_and_go(self):
        """As at the real server, a phone that falls silent counts as present for a while."""
        phone, now, roll = self.phone, self.evening.time, self.random.random()
        if not phone.connected:
            if now >= self.away_until:
                self._come_back()
        elif phone.is_silent:
            if now >= self.away_until:
                phone.is_silent = False
            elif now >= self.silent_since + 10:
                phone.sleep()
        elif self._has_just_found_a_word() and self.habit == "walks":
            self._fall_silent("finders who walked away", self.random.choice([70, 150, 200, 10_000]))
        elif (left := self._seconds_left()) and left < 10 and roll < 0.3:
            self._fall_silent("drops across a deadline", self.random.randint(int(left) + 1, 10))
            self.stalls_until = 0
        elif roll < (0.002 if self.habit == "steady" else 0.01):
            self._fall_silent("sleeps", self.random.choice([12, 50, 150, 150, 10_000]))
        elif roll > 0.98 and self.habit == "stalls":
            self.stalls_until = now + self.random.choice([8, 70, 200])

    def _fall_silent(self, why, seconds):
        self.evening.counts[why] += 1
        self.phone.is_silent, self.silent_since = True, self.evening.time
        self.away_until = self.evening.time + seconds

    def _has_just_found_a_word(self):
        game = self.phone.connected.solving
        if not isinstance(game, GameView) or not game.mine.has_found_word:
            return False
        is_news = game.id not in self.walked_away_from
        self.walked_away_from.add(game.id)
        return is_news

    def _seconds_left(self):
        """Of the time for this guest's own move, before any reserve."""
        match self.phone.view:
            case MemberView(countdown=Countdown(seat, Running(ends_at), is_reserve=False)):
                return max(0, ends_at - self.evening.time) * (seat == self.phone.showing.seat)
        return 0

    def _come_back(self):
        if self.habit == "roams":
            self.evening.counts["returns on a new browser"] += 1
            self.phone = self.evening.phone()
        else:
            self.phone.wake()

    async def take_a_turn(self):
        phone = self.phone
        if not phone.connected or phone.is_silent or self.evening.time < self.stalls_until:
            return
        phone.connected.refresh()
        weights = {name: self._weight(name) for name in room_moments(phone.view)}
        (name,) = self.random.choices([*weights, None], [*weights.values(), _IDLE])
        game = phone.showing if isinstance(phone.view, MemberView) else None
        try:
            if name == "review":
                await review_view(game)
            elif name:
                action = self._action(name, game)
                self.evening.will_send(self, action, game)
                await phone.connected.act(action)
                self.evening.was_taken(self, action, game)
        except TryLater:
            self.evening.counts["actions held up by a pause or a full disk"] += 1
        except Refused as refusal:
            assert any(fair in str(refusal) for fair in _FAIR_REFUSALS), refusal

    def _weight(self, name):
        never = {"steady": "resign", "walks": "resign", "hides": "open"}.get(self.habit)
        if name == never or (name == "watch" and not self.evening.room.overview.tables):
            return 0
        if name == "answer" and self.phone.showing.id not in self.phone.words:
            return 0  # The word is on another phone, and the room has yet to save the resignation.
        if name == "leave" and not isinstance(self.phone.view, MemberView):
            return 0.5
        return 20 if (self.habit, name) == ("renames", "changename") else _WEIGHTS[name]

    def _action(self, name, game):
        phone, choice = self.phone, self.random.choice
        match name:
            case "givename":
                if self.habit == "renames":
                    self.name = f"Name {self.random.randrange(12)}"
                return GiveName(self.name)
            case "playcomputer":
                return PlayComputer("easy")
            case "watch":
                return Watch(choice(self.evening.room.overview.tables).id)
            case "seal":
                return phone.sealing(choice(WORDS))
            case "heldguess":
                return HeldGuess(choice(WORDS))
            case "guess" if isinstance(game, SpellingView):
                word = choice([*WORDS, phone.word_to_solve]) + "ee"
                return actions.Guess(word[: choice([2, 4, 5, 5, 5, 7])])
            case "guess":
                tried = {turn.guess for turn in game.mine.turns}
                fresh = [word for word in game.terms.words.words if word not in tried]
                return actions.Guess(choice(fresh)) if fresh else actions.Resign()
            case "answer":
                return self._answer(game)
            case "open":
                return actions.Open(phone.words[phone.view.owed[0].id], SALT)
            case "markletters":
                return actions.MarkLetters({choice("aeo"): choice(["crossed", "circled", None])})
            case "note":
                return actions.Note("A=1")
            case "unnote":
                return actions.Unnote(1)
        kinds = PhoneAction.__args__
        return next(kind for kind in kinds if kind.__name__.lower() == name)()

    def _answer(self, game: GameView):
        """One who lies or hides denies the right guess, with the answer of some other word."""
        truth = self.phone.true_answer()
        if self.habit in ("lies", "hides") and truth.solved and self.random.random() < 0.7:
            self.evening.counts["lies"] += 1
            return replace(truth, count=self.random.choice([0, 1, 2, 3]), solved=False)
        return truth

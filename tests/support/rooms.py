"""A room in the test's own process, with a clock that the test moves and no threads or sockets."""

from concurrent.futures import Executor, Future

import msgspec
from msgspec.structs import replace

from jotto_p2p.control import actions
from jotto_p2p.control.page_views import MemberView
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.game.scoring import score
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.words import WordList
from jotto_p2p.log.commitments import word_commitment
from jotto_p2p.room.console import Console, Wall
from jotto_p2p.room.phone import Phone as RoomsPhone
from jotto_p2p.room.room import Room
from jotto_p2p.room.workers import Workers
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.room import RoomFolder, RoomRecord
from jotto_p2p.ui.room_line import RoomLine
from jotto_p2p.ui.web.moments import moments, name_of
from jotto_p2p.ui.web.state import state_json
from tests.support.pages import SALT

WORDS = ("build", "crane", "horse", "moist", "ocean", "train")
ADDRESS = "192.168.77.1:30771"


class AtOnce(Executor):
    def submit(self, work):
        done = Future()
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)
        return done


class Evening:
    def __init__(self, folder, clock=None, **rules):
        self.time, self.warnings, self.phones = 0.0, [], []
        self.home = Home(folder, self.warnings.append)
        terms = Terms(replace(CLASSIC, **rules), WordList("few", WORDS))
        record = RoomRecord(1, clock, "", "play", "wall", "horse")
        self._open(RoomFolder.create(self.home, terms), record, terms, ADDRESS)

    @classmethod
    async def left_in(cls, folder):
        """Resume the room that a data folder holds."""
        evening = cls.__new__(cls)
        evening.time, evening.warnings, evening.phones = 0.0, [], []
        evening.home = Home(folder, evening.warnings.append)
        await evening.resume()
        return evening

    def _open(self, folder, record, terms, address):
        folder.hold()
        self.room = Room(folder, record, terms, Workers(AtOnce()), lambda: self.time)
        self.room.now_at(address)
        self.console, self.wall = Console(self.room, lambda: "train"), Wall(self.room)
        self.line = RoomLine(self.console)

    def kill(self):
        """As `kill -9` would: the locks go, and nothing else happens."""
        self.room.workers.stop()
        self.room.folder.release()
        for table in self.room.tables.live:
            table._peers.release()
        for phone in self.phones:
            phone.visitor = None

    async def resume(self, address=ADDRESS):
        folder = RoomFolder.latest(self.home)
        self._open(folder, *folder.read(), address)
        await self.wait(0)

    async def wait(self, seconds):
        """Let this many whole seconds pass. Every phone that is awake keeps asking for news."""
        for second in range(max(1, seconds)):
            self.time += second < seconds
            await self.room.workers.until_idle()
            self.room.tick()
            await self.room.workers.until_idle()
            self.room.refresh_overview()
            for phone in self.phones:
                if phone.visitor:
                    phone.visitor.heard_from()
            self.console.follow_tick()
            self.wall.follow_tick()

    async def type(self, *lines):
        for line in lines:
            await self.wait(0)
            self.line.enter(line)
        await self.wait(0)

    def phone(self):
        self.phones.append(Phone(self, f"browser {len(self.phones)}"))
        self.phones[-1].wake()
        return self.phones[-1]

    async def enter(self, *names):
        phones = [self.phone() for _ in names]
        for phone, name in zip(phones, names, strict=True):
            await phone.do(actions.GiveName(name))
        return phones

    async def game(self, *names):
        """Two who have sealed CRANE and OCEAN. The first to guess is returned first."""
        return await self.pair(*await self.enter(*names or ("Ann", "Bea")))

    async def pair(self, *phones):
        for phone in phones:
            await phone.do(actions.Seek())
        while not phones[0].may(actions.Seal):
            await self.wait(1)
        for phone, word in zip(phones, ("crane", "ocean"), strict=True):
            await phone.seal(word)
        return sorted(phones, key=lambda phone: not phone.may(actions.Guess))

    async def beat(self, winner, loser):
        """A whole game, after which both are in the lobby."""
        await self.pair(winner, loser)
        await loser.do(actions.Resign())
        for phone in (winner, loser):
            await phone.open_words()
            await phone.do(actions.Leave())

    @property
    def points(self):
        return {row.name: row.points for row in self.wall.view.overview.standings}


class Phone:
    def __init__(self, evening, browser):
        self.evening, self.browser, self.visitor = evening, browser, None
        self.words = {}  # By game.

    view = property(lambda self: self.visitor.view)
    showing = property(lambda self: self.view.showing)
    word = property(lambda self: self.words[self.showing.id])

    @property
    def told(self):
        return msgspec.json.encode(state_json(self.view, None)).decode()

    def wake(self):
        self.visitor = RoomsPhone(self.evening.room, self.browser, "Host")
        self.visitor.set_present(True)
        self.visitor.heard_from()

    def sleep(self):
        self.visitor.set_present(False)
        self.visitor = None

    def may(self, kind):
        return name_of(kind) in moments(self.view)

    async def do(self, action):
        assert self.may(type(action)), self.told
        await self.visitor.act(action)
        await self.evening.wait(0)

    async def seal(self, word):
        game = self.showing
        self.words[game.id] = word
        await self.do(actions.Seal(word_commitment(game.id, game.seat, SALT, word)))

    async def answer(self):
        guess = self.showing.theirs.turns[-1].guess
        await self.do(actions.Answer(*score(guess, self.word, True)))

    async def open_words(self):
        while isinstance(self.view, MemberView) and self.view.owed:
            await self.do(actions.Open(self.words[self.view.owed[0].id], SALT))

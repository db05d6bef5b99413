"""A room in the test's own process, with a time that the test moves and no sockets."""

import asyncio
from concurrent.futures import Executor, Future

import msgspec
from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList
from jotto_p2p.core.log.commitments import word_commitment
from jotto_p2p.core.storage.home import Home
from jotto_p2p.room.console import Console
from jotto_p2p.room.page.actions import Seek, Solve
from jotto_p2p.room.page.lobby_state import wall_state
from jotto_p2p.room.page.moments import room_moments
from jotto_p2p.room.page.phone import Phone as Connected
from jotto_p2p.room.page.state import room_state
from jotto_p2p.room.page.views import MemberView, WallView
from jotto_p2p.room.page.wall import Wall
from jotto_p2p.room.room import Room
from jotto_p2p.room.storage.finding import latest_room
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.room.storage.record import RoomRecord
from jotto_p2p.room.terminal.line import RoomLine
from jotto_p2p.web.actions import GiveName, Leave, name_of
from tests.support.pages import SALT, without_tokens

WORDS = ("build", "crane", "horse", "moist", "ocean", "train")
FEW = WordList("few", WORDS)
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
    """Call `begin` for a new room, or `resume` for the one that the data folder has."""

    def __init__(self, folder, threads=False):
        self.time, self.warnings, self.phones = 2e9, [], []
        self.home = Home(folder, self.warnings.append)
        self.threads = threads
        self.room = None

    async def begin(self, clock=None, words=FEW, to_solve=("horse",), record=None, **rules):
        """`record` has any other fields of the room's record."""
        terms = Terms(replace(CLASSIC, **rules), words)
        record = RoomRecord(
            host="Host",
            clock=clock,
            bind="",
            to_play="play",
            to_watch="wall",
            words=dict(enumerate(to_solve, 1)),
            **record or {},
        )
        await self._open(RoomFolder.create(self.home, terms), record, terms, ADDRESS)
        return self

    async def resume(self, address=ADDRESS):
        """Phones that were awake are back at once. No time has passed, and nothing has ticked."""
        folder = latest_room(self.home)
        await self._open(folder, folder.read_record(), folder.read_terms(), address)
        for phone in self.phones:
            if phone.connected:
                phone.wake()
        self.room.refresh_overview()
        for refresh in self.room.members.open_pages.values():
            refresh()
        return self

    async def _open(self, folder, record, terms, address):
        folder.hold()
        executor = None if self.threads else AtOnce()
        self.room = Room(folder, record, terms, executor, lambda: self.time)
        await self.room.open(address)
        self.console, self.wall = Console(self.room), Wall(self.room)
        self.line = RoomLine(self.console, interactive=False)

    def kill(self):
        """As `kill -9` would: the locks go, and nothing else happens."""
        self.room.workers.stop()
        self.room.folder.release()
        for table in self.room.tables.live:
            table._peers.release()

    async def restart(self, address=ADDRESS):
        self.kill()
        await self.resume(address)
        await self.wait(0)

    async def until_idle(self):
        while tasks := set(self.room.workers.tasks):
            await asyncio.wait(tasks)

    async def wait(self, seconds):
        """Let this many whole seconds pass."""
        for second in range(max(1, seconds)):
            self.time += second < seconds
            for _ in range(2):  # The second tick saves and shows what the first set going.
                await self.until_idle()
                self.room.tick()
            await self.until_idle()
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
            await phone.do(GiveName(name))
        return phones

    async def game(self, *names):
        """Two who have sealed CRANE and OCEAN. The first to guess is returned first."""
        return await self.pair(*await self.enter(*names or ("Ann", "Bea")))

    async def pair(self, *phones):
        for phone in phones:
            await phone.do(Seek())
        while not phones[0].may(actions.Seal):
            await self.wait(1)
        for phone, word in zip(phones, ("crane", "ocean"), strict=True):
            await phone.seal(word)
        return sorted(phones, key=lambda phone: not phone.may(actions.Guess))

    async def finder_and_other(self, *names):
        """Two in a game, of whom the first has found the word. The other has one last guess."""
        finder, other = await self.game(*names)
        await finder.do(actions.Guess(other.word))
        await other.answer()
        return finder, other

    async def beat(self, winner, loser):
        """A whole game, after which both are in the lobby."""
        await self.pair(winner, loser)
        await loser.do(actions.Resign())
        for phone in (winner, loser):
            await phone.open_words()
            await phone.do(Leave())

    @property
    def points(self):
        """Of those who have a result."""
        return {row.name: row.points for row in self.rankings.games if row.played}

    @property
    def rankings(self):
        return self.wall.view.overview.rankings

    @property
    def reported(self):
        return [report.text for report in self.room.reports.told]

    def had_no_error(self):
        assert "had an unexpected" not in " ".join(self.reported), (
            self.room.folder.errors.read_text()
        )


class Phone:
    def __init__(self, evening, browser):
        self.evening, self.browser, self.connected = evening, browser, None
        self.is_silent = False  # It is out of reach, and the room has yet to notice.
        self.words = {}  # By game.

    view = property(lambda self: self.connected.view)
    showing = property(lambda self: self.view.showing)
    word = property(lambda self: self.words[self.showing.id])
    name = property(lambda self: self.evening.room.members.at(self.browser).name)

    @property
    def told(self):
        return as_told(self.view)

    def wake(self):
        self.is_silent = False
        self.connected = Connected(self.evening.room, self.browser)
        self.connected.set_present(True)

    def sleep(self):
        self.connected.set_present(False)
        self.connected = None

    def may(self, kind):
        return name_of(kind) in room_moments(self.view)

    async def do(self, action):
        assert self.may(type(action)), self.told
        await self.connected.act(action)
        await self.evening.wait(0)

    def sealing(self, word):
        game = self.showing
        return actions.Seal(
            word_commitment(game.id, game.seat, SALT, self.words.setdefault(game.id, word))
        )

    async def seal(self, word):
        await self.do(self.sealing(word))

    @property
    def word_to_solve(self):
        room = self.evening.room
        return room.record.words[room.members.at(self.browser).place.number]

    async def solve(self, *first):
        """Take these actions at the next word, and then find it."""
        await self.do(Solve())
        word = self.word_to_solve
        assert word not in self.told.lower()
        for action in (*first, actions.Guess(word)):
            await self.do(action)
        return word

    def true_answer(self):
        return actions.Answer(*score(self.showing.theirs.turns[-1].guess, self.word, True))

    async def answer(self):
        await self.do(self.true_answer())

    async def open_words(self):
        while isinstance(self.view, MemberView) and self.view.owed:
            await self.do(actions.Open(self.words[self.view.owed[0].id], SALT))


def as_told(view):
    return without_tokens(msgspec.json.encode(state_of(view), order="deterministic").decode())


def state_of(view):
    return wall_state(view) if isinstance(view, WallView) else room_state(view, None)

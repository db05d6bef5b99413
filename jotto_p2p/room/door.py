"""Coming into a room, changing one's name, coming back on another phone, and being sent out."""

import secrets
from functools import partial

from msgspec.structs import replace

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.text import appearance, names_look_alike, sanitized_name
from jotto_p2p.room.games.tables import Tables
from jotto_p2p.room.limits import PEOPLE, ROOM_PAGES
from jotto_p2p.room.manners import is_doubtful
from jotto_p2p.room.members import Members
from jotto_p2p.room.overview import Question
from jotto_p2p.room.reports import Reports
from jotto_p2p.room.saver import Saver
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.room.storage.record import Arrival, ChoosingName, Doubt, InLobby, Member, RoomRecord
from jotto_p2p.room.workers import Workers

_CODES = [str(number) for number in range(100, 1000)]


class Door:
    """Decides which browser is which member. In doubt it asks whoever runs the room."""

    def __init__(
        self,
        folder: RoomFolder,
        record: RoomRecord,
        members: Members,
        tables: Tables,
        saver: Saver,
        workers: Workers,
        reports: Reports,
    ) -> None:
        self.address = record.address  # Where the room is now.
        self._folder = folder
        self._record = record
        self._members = members
        self._tables = tables
        self._saver = saver
        self._workers = workers
        self._reports = reports

    @property
    def has_moved(self) -> bool:
        """A browser keeps its words by address, so none of them can be reached."""
        return self.address != self._record.address

    def now_at(self, address: str) -> None:
        self.address = address
        if not self._members:
            self._record.address = address

    def accept_move(self) -> None:
        """The games under way get no result, and everyone may take their name again."""
        for member in self._members:
            self._hand_over(member, "")
        self._record.address = self.address
        for browser, arrival in self._requests().items():
            owner = self._members.named(arrival.name)
            if owner and not owner.browser:
                self._take_again(owner, browser)

    # What a browser does.

    async def give_name(self, typed: str, browser: str) -> None:
        if not appearance(typed):
            raise Refused("Type your name first.")
        own = self._members.at(browser)
        owner = self._members.named(sanitized_name(typed))
        returning = None if own else self._returning(typed, browser)
        if owner and owner is not own:
            if self._members.is_present(owner):
                raise Refused(name_is_present(owner.name))
            if owner.browser or returning:
                self._ask(owner.name, browser, "name-is-taken")
            else:
                self._take_again(owner, browser)
        elif returning:
            self._ask(self._free_name(typed, returning, despite_lock=True), browser, "was-removed")
        elif not owner and is_doubtful(self._free_name(typed, own)):
            self._ask(self._free_name(typed, own), browser, "name-is-vulgar")
        else:
            self._free_name(typed, own)  # A refusal must leave no folder behind.
            made = own or await self._workers.on_disk(partial(self._folder.new_member, browser))
            self._admit(made, self._free_name(typed, own))  # Someone may have been quicker.
        await self._saver.try_to_save()

    def was_removed(self, browser: str) -> bool:
        return any(each.removed and each.browser == browser for each in self._record.members)

    def go_back(self, browser: str) -> None:
        """Take back a request, or else keep the name that one has."""
        if browser in self._requests():
            self._note(browser, Arrival("withdrawn"))
        elif member := self._members.at(browser):
            self._settle_in(member)

    def drop_lapsed_requests(self) -> None:
        """Nobody can take the name of a member who is present, or who has been removed."""
        for browser, arrival in self._requests().items():
            owner = self._members.named(arrival.name)
            if owner and (arrival.doubt != "name-is-taken" or self._members.is_present(owner)):
                self._note(browser, Arrival("owner-is-here", arrival.name))
            elif not owner and arrival.doubt == "name-is-taken":
                self._note(browser, Arrival("withheld", arrival.name))

    # What whoever runs the room does.

    @property
    def question(self) -> Question | None:
        """The question about the browser that has waited longest."""
        return next(map(_question_about, self._requests().values()), None)

    def answer(self, yes: bool) -> None:
        """A yes for a newcomer waits for the disk, but that is rare and brief."""
        browser, arrival = next(iter(self._requests().items()))
        own = self._members.at(browser)
        if not yes:
            self._note(browser, Arrival("withheld", arrival.name))
        elif owner := self._members.named(arrival.name):
            self._hand_over(owner, browser)
        elif not own and (returning := self._returning(arrival.name, browser)):
            self._let_back(returning, arrival.name, browser)
        else:
            name = self._free_name(arrival.name, own, despite_lock=True)
            self._admit(own or self._folder.new_member(browser), name)

    def remove(self, member: Member) -> None:
        member.removed = True
        member.waiting_since = None
        member.go_to(InLobby())
        for table in self._tables.of(member):
            self._tables.attend_to(table)
        self.drop_lapsed_requests()

    def _returning(self, name: str, browser: str) -> Member | None:
        """The removed member who had this name, or else the last one who had this browser."""
        removed = [each for each in self._record.members if each.removed and each.name]
        by_name = [each for each in removed if names_look_alike(each.name, name)]
        by_browser = [each for each in removed if each.browser == browser]
        found = by_name or by_browser
        return found[-1] if found else None

    def _let_back(self, member: Member, name: str, browser: str) -> None:
        name = self._free_name(name, member, despite_lock=True)
        if member.browser != browser:
            self._hand_over(member, browser)
        member.removed = False
        self._admit(member, name)

    def _requests(self) -> dict[str, Arrival]:
        arrivals = self._record.arrivals
        return {browser: each for browser, each in arrivals.items() if each.outcome == "asking"}

    def _ask(self, name: str, browser: str, doubt: Doubt) -> None:
        in_use = {arrival.code for arrival in self._requests().values()}
        code = secrets.choice([code for code in _CODES if code not in in_use])
        self._note(browser, Arrival("asking", name, code, doubt))

    def _note(self, browser: str, arrival: Arrival) -> None:
        arrivals = self._record.arrivals
        before = arrivals.pop(browser, None)
        arrivals[browser] = replace(arrival, attempts=before.attempts + 1 if before else 1)
        if len(arrivals) > ROOM_PAGES:
            del arrivals[next(iter(arrivals))]

    def _admit(self, member: Member, name: str) -> None:
        if member.key not in self._members.by_key:
            self._members.add(member)
        member.name = name
        self._settle_in(member)
        self.drop_lapsed_requests()

    def _free_name(self, typed: str, own: Member | None, despite_lock: bool = False) -> str:
        others = [member for member in self._record.members if member is not own]
        name = sanitized_name(typed)
        if self._record.locked and not despite_lock:
            raise Refused("The room is locked. Ask whoever runs it to let you in.")
        if (not own or own.removed) and len(self._members) >= PEOPLE:
            raise Refused(f"The room is full: it takes {PEOPLE} people.")
        for other in others:
            if names_look_alike(name, other.name) and other.removed:
                raise Refused("That name was removed from the room. Choose another.")
            if names_look_alike(name, other.name):
                raise Refused(name_is_present(other.name))
        return name

    def _settle_in(self, member: Member) -> None:
        self._record.arrivals.pop(member.browser, None)
        member.go_to(InLobby())

    def _take_again(self, member: Member, browser: str) -> None:
        self._hand_over(member, browser)
        self._reports.add(f"{member.name} is back, at the new address.", member.name)

    def _hand_over(self, member: Member, browser: str) -> None:
        """The member is in another browser now, which doesn't have their words."""
        for table in self._tables.of(member):
            if self.has_moved:
                self._tables.call_off(table)
            else:
                self._tables.give_up_word(member, table)
        if browser and (stray := self._members.at(browser)):
            # It came in under a wrong name, and had yet to do anything under that.
            stray.name = stray.browser = ""
            self.remove(stray)
        if member.browser:
            self._note(member.browser, Arrival("moved-on", member.name))
        self._record.arrivals.pop(browser, None)
        member.browser = browser
        if isinstance(member.place, ChoosingName):
            member.go_to(InLobby())
        self.drop_lapsed_requests()


def name_is_present(name: str) -> str:
    return (
        f"{name} is here already. If that is you, close your other page, wait ten seconds and try "
        "again. If not, choose another name."
    )


def _question_about(arrival: Arrival) -> Question:
    name = arrival.name
    a_phone = f"A phone that shows the code {arrival.code}"
    if arrival.doubt == "name-is-vulgar":
        return Question(
            f"{a_phone} wants to be called {name}. Allow that?",
            "Type yes to allow that name, or no to have them choose another.",
        )
    asked = (
        f"{a_phone} says that it is {name}. Give it that name and its points? Any game of theirs "
        "is resigned."
    )
    if arrival.doubt == "was-removed":
        asked = (
            f"Someone whom you removed wants to come back as {name}, with their results. Their "
            f"phone shows the code {arrival.code}. Let them in?"
        )
    return Question(asked, "Type yes to let that phone in, or no to turn it away.")

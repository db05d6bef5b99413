"""All that whoever runs a room can do at its terminal."""

from abc import abstractmethod

from msgspec import Struct

from jotto_p2p.core.control.controller import ViewSource
from jotto_p2p.room.overview import Question, RoomView

# What the room carries out.


class SetWord(Struct, frozen=True):
    """Give everyone a new word to solve. With "" the room picks one."""

    word: str


class Remove(Struct, frozen=True):
    name: str


class Lock(Struct, frozen=True):
    """Stop new people from coming in, or let them again."""


class Pause(Struct, frozen=True):
    pass


class End(Struct, frozen=True):
    """Begin nothing new. If the room has ended already, stop the games under way."""


class Start(Struct, frozen=True):
    """Go on after a pause, or else after the end."""


class OpenWall(Struct, frozen=True):
    pass


class SaveWorkbook(Struct, frozen=True):
    pass


class Reply(Struct, frozen=True):
    """A reply names its question, so that it is never taken for the answer to another."""

    question: Question
    yes: bool


# What a front end carries out itself.


class AskForWord(Struct, frozen=True):
    """Hide what is typed until a word has been given."""


class Help(Struct, frozen=True):
    pass


class ShowLists(Struct, frozen=True):
    pass


class ShowWords(Struct, frozen=True):
    pass


class Quit(Struct, frozen=True):
    pass


Order = SetWord | Remove | Lock | Pause | End | Start | OpenWall | SaveWorkbook | Reply
RoomAction = Order | AskForWord | Help | ShowLists | ShowWords | Quit


class RoomController(ViewSource[RoomView]):
    """For whoever runs a room."""

    @abstractmethod
    def act(self, order: Order) -> None:
        """Raises `Refused` if the order can't be carried out."""

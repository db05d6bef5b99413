"""What a front end holds: a view to read, and actions to take."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from typing import Generic, TypeVar

from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.refusals import why_not
from jotto_p2p.core.control.views import PlayerView
from jotto_p2p.core.jobs import Signal
from jotto_p2p.room.orders import Order
from jotto_p2p.room.overview import RoomView

_View = TypeVar("_View")


class ViewSource(ABC, Generic[_View]):
    """A change only marks the view as stale, so nobody can read one that is half made."""

    def __init__(self, *sources: "ViewSource[_View]") -> None:
        """`sources` are those from whose views this one's is built."""
        self._view: _View | None = None
        self._changed = Signal()
        self._dependants: list[ViewSource[_View]] = []
        for source in sources:
            source._dependants.append(self)

    @abstractmethod
    def _build_view(self) -> _View: ...

    @property
    def view(self) -> _View:
        if self._view is None:
            self._view = self._build_view()
        return self._view

    def invalidate(self) -> None:
        """Have the view built again when it is next read, and wake whoever waits for a change."""
        self._view = None
        self._changed.notify()
        for dependant in self._dependants:
            dependant.invalidate()

    async def until(self, condition: Callable[[_View], object]) -> _View:
        while not condition(self.view):
            await self._changed.wait()
        return self.view

    async def views(self) -> AsyncIterator[_View]:
        """This view and each later one. A slow reader skips to the latest."""
        while True:
            latest = self.view
            yield latest
            while self._view is latest:
                await self._changed.wait()


class Controller(ViewSource[PlayerView]):
    """For someone who plays."""

    @abstractmethod
    def _perform(self, action: Action) -> None:
        """Carry out an action of a kind that the view allows."""

    def act(self, action: Action) -> None:
        """Raises `Refused`, at no cost to the player, if the action can't be taken."""
        if type(action) not in self.view.allowed:
            raise why_not(action, self.view)
        self._perform(action)
        self.invalidate()


class RoomController(ViewSource[RoomView]):
    """For whoever runs a room."""

    @abstractmethod
    def act(self, order: Order) -> None:
        """Raises `Refused` if the order can't be carried out."""

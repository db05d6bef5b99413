"""What a front end holds: a view to read, and actions to take."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable

from jotto_p2p.control.actions import Action
from jotto_p2p.control.refusals import why_not
from jotto_p2p.control.views import PlayerView
from jotto_p2p.errors import Refused
from jotto_p2p.jobs import Signal


class Controller(ABC):
    """A change only marks the view as stale, so nobody can read one that is half made."""

    def __init__(self, *sources: "Controller") -> None:
        """`sources` are the controllers from whose views this one's is built."""
        self._view: PlayerView | None = None
        self._changed = Signal()
        self._dependants: list[Controller] = []
        for source in sources:
            source._dependants.append(self)

    @abstractmethod
    def _build_view(self) -> PlayerView: ...

    @abstractmethod
    def _perform(self, action: Action) -> None:
        """Carry out an action of a kind that the view allows."""

    @property
    def view(self) -> PlayerView:
        if self._view is None:
            self._view = self._build_view()
        return self._view

    def act(self, action: Action) -> None:
        """Raises `Refused`, at no cost to the player, if the action can't be taken."""
        if type(action) not in self.view.allowed:
            raise Refused(why_not(action, self.view))
        self._perform(action)
        self.invalidate()

    def invalidate(self) -> None:
        """Have the view built again when it is next read, and wake whoever waits for a change."""
        self._view = None
        self._changed.notify()
        for dependant in self._dependants:
            dependant.invalidate()

    async def until(self, condition: Callable[[PlayerView], object]) -> PlayerView:
        while not condition(self.view):
            await self._changed.wait()
        return self.view

    async def views(self) -> AsyncIterator[PlayerView]:
        """This view and each later one. A slow reader skips to the latest."""
        while True:
            latest = self.view
            yield latest
            while self._view is latest:
                await self._changed.wait()

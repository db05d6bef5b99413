"""What a front end holds: a view to read, and actions to take."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from typing import Generic, Protocol, TypeVar

from jotto_p2p.core.control.actions import Action, ActionKind
from jotto_p2p.core.control.refusals import why_not
from jotto_p2p.core.control.views import SeatView
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.jobs import Signal


class _AllowsActions(Protocol):
    @property
    def allowed(self) -> set[ActionKind]: ...


_View = TypeVar("_View", covariant=True)
_PlayersView = TypeVar("_PlayersView", bound=_AllowsActions, covariant=True)


class ViewSource(ABC, Generic[_View]):
    """Gives out a frozen view, and lets others wait for it to change.

    A change only marks the view as stale, so nobody can read one that is half made.
    """

    def __init__(self, *sources: "ViewSource[object]") -> None:
        """`sources` are those from whose views this one's is built."""
        self._view: _View | None = None
        self._changed = Signal()
        self._dependants: list[ViewSource[object]] = []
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


class Controller(ViewSource[_PlayersView]):
    """Takes those of a player's actions that its view allows."""

    @abstractmethod
    def _perform(self, action: Action) -> None:
        """Carry out an action of a kind that the view allows."""

    @abstractmethod
    def _why_not(self, action: Action) -> Refused:
        """Explain why the view doesn't allow an action."""

    def act(self, action: Action) -> None:
        """Take an action. Raises `Refused`, at no cost to the player, if it can't be taken."""
        if type(action) not in self.view.allowed:
            raise self._why_not(action)
        self._perform(action)
        self.invalidate()


class SeatController(Controller[SeatView]):
    """A seat at a game: a peer, or a feature that wraps a peer and adds to its view."""

    def _why_not(self, action: Action) -> Refused:
        return why_not(action, self.view)

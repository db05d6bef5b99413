"""What a front end holds: a view to read, and actions to take."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable

from jotto_p2p.peer.actions import Action
from jotto_p2p.peer.view import View


class Chair(ABC):
    """A change only marks the view as stale, so nobody can read one that is half made."""

    def __init__(self, *sources: "Chair") -> None:
        """`sources` are the chairs from whose views this one's is derived."""
        self._view: View | None = None
        self._changed = asyncio.Event()
        self._derived: list[Chair] = []
        for source in sources:
            source._derived.append(self)

    @abstractmethod
    def act(self, action: Action) -> None:
        """Raises `Refused`, at no cost to the player, if the action can't be taken."""

    @abstractmethod
    def _look(self) -> View: ...

    @property
    def view(self) -> View:
        self._view = self._view or self._look()
        return self._view

    def touch(self) -> None:
        self._view = None
        self._changed.set()
        self._changed.clear()
        for chair in self._derived:
            chair.touch()

    async def until(self, condition: Callable[[View], object]) -> View:
        while not condition(self.view):
            await self._changed.wait()
        return self.view

    async def views(self) -> AsyncIterator[View]:
        """This view and each later one. A slow reader skips to the latest."""
        while True:
            yield (last := self.view)
            while self._view is last:
                await self._changed.wait()

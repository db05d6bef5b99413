"""Keeping a room's record on the disk."""

import asyncio
from functools import partial

from msgspec import json

from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.room.storage.record import RoomRecord
from jotto_p2p.room.workers import Workers
from jotto_p2p.web.site import TryLater

CANT_SAVE = "The room's computer can't save just now. Tell whoever runs it."


class Saver:
    """Anything may change the record. It is written whenever it differs from what was written."""

    def __init__(self, folder: RoomFolder, record: RoomRecord, workers: Workers) -> None:
        self.error: str | None = None  # Of the latest write of anything, until one succeeds.
        self._folder = folder
        self._record = record
        self._workers = workers
        self._saving = asyncio.Lock()
        self._saved = b""

    async def try_to_save(self) -> None:
        async with self._saving:
            encoded = json.encode(self._record)
            try:
                if encoded != self._saved or self.error:
                    await self._workers.on_disk(partial(self._folder.write, encoded))
            except SaveError as error:
                self.error = str(error)
            else:
                self._saved = encoded
                self.error = None

    async def save(self) -> None:
        """For whatever must not be begun until the record is on the disk."""
        await self.try_to_save()
        if self.error:
            raise TryLater(CANT_SAVE)

    def save_soon(self) -> None:
        if not self._saving.locked():
            self._workers.spawn(self.try_to_save())

    def save_now(self) -> None:
        """For when no thread is at work. Raises `SaveError`."""
        self._folder.write(json.encode(self._record))

"""Keeping what is slow to work out from a log. Losing it costs only time."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, msgpack

from jotto_p2p import __version__
from jotto_p2p.core.storage.files import SaveError, replace_file
from jotto_p2p.core.storage.home import Home

_T = TypeVar("_T")
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def cached(
    home: Home,
    name: str,
    kind: type[_T],
    logs: Iterable[Path],
    compute: Callable[[Path, bytes], _T],
    depends_on: str = "",
) -> dict[Path, _T]:
    """`compute(log, its bytes)` for each log that can be read. Any other input is `depends_on`.

    A value is filed under the hash of its log, since a file can change and keep its size and times.
    """

    def with_checksum(body: bytes) -> bytes:
        return hashlib.sha256(f"{__version__} {depends_on} ".encode() + body).digest() + body

    path = home.folder / "cache" / name
    before: dict[bytes, _T] = {}
    with suppress(OSError, DecodeError):
        stored = path.read_bytes()
        body = stored[_CHECKSUM_BYTES:]
        if stored == with_checksum(body):
            shape = dict[bytes, kind]  # type: ignore[valid-type]
            before = msgpack.decode(
                body, type=shape, dec_hook=lambda _, raw: Path(os.fsdecode(raw))
            )
    values = {}
    after = {}
    for log, data in home.read_logs(logs):
        digest = hashlib.sha256(os.fsencode(log) + b"\0" + data).digest()
        after[digest] = before[digest] if digest in before else compute(log, data)
        values[log] = after[digest]
    if after.keys() != before.keys():
        with suppress(OSError, SaveError):
            path.parent.mkdir(mode=0o700, exist_ok=True)
            replace_file(path, with_checksum(msgpack.encode(after, enc_hook=os.fsencode)))
    return values

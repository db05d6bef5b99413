"""Importing quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """What an import makes is there to stay, so the garbage collector needn't look through it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()

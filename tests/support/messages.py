"""Checking which message was given, whatever its wording."""

from contextlib import contextmanager

import pytest

from jotto_p2p.errors import Invalid, JottoError, Refused


@contextmanager
def fails_with(kind):
    with pytest.raises((Invalid, JottoError, Refused)) as caught:
        yield caught
    assert caught.value.message.kind is kind


def kinds(messages):
    return [message.kind for message in messages]

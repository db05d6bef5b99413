from unittest import mock

import pytest

from tests.support.rooms import Evening


@pytest.fixture
def evening(home):
    """Call it inside the test, where the event loop runs."""
    made = []

    def make(*arguments, **rules):
        made.append(Evening(home, *arguments, **rules))
        return made[-1]

    with mock.patch("os.fsync"):
        yield make
    for each in made:
        each.kill()

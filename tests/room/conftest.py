from unittest import mock

import pytest

from tests.room.support.rooms import Evening


@pytest.fixture
async def evening(home):
    """Opens a room. A test that expects an error in it sets `errors_expected`."""
    made = []

    def make(*arguments, **rules):
        made.append(Evening(home))
        return made[-1].begin(*arguments, **rules)

    with mock.patch("os.fsync"):
        yield make
    for each in made:
        each.kill()
        if not hasattr(each, "errors_expected"):
            each.had_no_error()

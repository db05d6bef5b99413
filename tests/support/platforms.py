"""Marks for the tests that Windows can't run."""

import sys

import pytest

posix_files = pytest.mark.skipif(
    sys.platform == "win32",
    reason="Windows has no POSIX modes, and can't sync a folder or delete a file that is open",
)

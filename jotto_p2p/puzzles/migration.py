"""Bringing the puzzles of earlier releases up to date."""

from pathlib import Path

from jotto_p2p.core.storage.files import saving


def rename_if_from_release_2(found_at: Path, belongs_at: Path) -> None:
    """Release 2.0.0 named a random puzzle's file after its rules, and not after its id."""
    if not belongs_at.exists():
        with saving(found_at):
            found_at.rename(belongs_at)

"""Build the standard word list from Debian's `scowl` package (2020.12.07).

    python protocol/words/build.py

Logs name the list by its hash, so LENGTH.txt must come out byte for byte as published. Only
familiar.txt and vulgar.txt, which guide the computer, are free to change.
"""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from jotto_p2p import limits
from jotto_p2p.game.words import STANDARD_FOLDER, fold

SCOWL = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2", "british_variant_1")
LARGEST_SIZE, LARGEST_FAMILIAR_SIZE = 80, 50


def items(name: str) -> list[str]:
    return re.sub("#.*", "", Path(__file__).with_name(name).read_text("utf-8")).split()


def scowl_sizes() -> dict[str, int]:
    """Each word with the smallest SCOWL size that has it. Smaller is more common."""
    sizes: dict[str, int] = {}
    for spelling in SPELLINGS:
        for path in SCOWL.glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            for word in path.read_text("utf-8").split():
                if size <= LARGEST_SIZE and word.islower() and re.fullmatch("[a-z]+", fold(word)):
                    sizes[fold(word)] = min(size, sizes.get(fold(word), size))
    return sizes


def write(name: str, lines: Iterable[str]) -> None:
    (STANDARD_FOLDER / name).write_text("".join(f"{line}\n" for line in lines), newline="\n")


def main() -> None:
    sizes = dict.fromkeys(items("added.txt"), LARGEST_FAMILIAR_SIZE) | scowl_sizes()
    words = sorted(w for w in sizes.keys() - items("dropped.txt") if len(w) in limits.LENGTHS)
    for length in limits.LENGTHS:
        write(f"{length}.txt", (word for word in words if len(word) == length))
    write("familiar.txt", (f"{w} {sizes[w]}" for w in words if sizes[w] <= LARGEST_FAMILIAR_SIZE))
    write("vulgar.txt", filter(re.compile("|".join(items("vulgar.txt"))).fullmatch, words))
    shutil.copyfile(COPYRIGHT, STANDARD_FOLDER / "SCOWL-COPYRIGHT")


if __name__ == "__main__":
    main()

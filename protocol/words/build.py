"""Build the standard word list from Debian's `scowl` package (2020.12.07).

    pip install wordfreq==3.1.1
    python protocol/words/build.py

Logs name the list by its hash, so LENGTH.txt must come out byte for byte as published. Only
familiar.txt and vulgar.txt, which guide the computer, are free to change. README.md has more.
"""

import re
import shutil
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from wordfreq import zipf_frequency

from jotto_p2p.computer.vocabulary import EVERYDAY, FAMILIAR, SIMPLE, WORDS_FOLDER
from jotto_p2p.core import limits
from jotto_p2p.core.game.words import STANDARD_FOLDER

SCOWL = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
USUAL = ("english", "american", "british")
VARIANTS = ("variant_1", "variant_2", "british_variant_1")
LARGEST_SIZE = 80
LEARNERS_SIZE = 40  # Adds the words of dictionaries for learners, many of them modern.
RARE, FREQUENT = 2.0, 3.0  # On the Zipf scale: one use in ten million words, and one in a million.


def items(name: str) -> list[str]:
    return re.sub("#.*", "", Path(__file__).with_name(name).read_text("utf-8")).split()


def scowl_sizes(spellings: Iterable[str]) -> dict[str, int]:
    """Each word with the smallest SCOWL size that has it. Smaller is more common."""
    sizes: dict[str, int] = {}
    for spelling in spellings:
        for path in SCOWL.glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            text = unicodedata.normalize("NFD", path.read_text("utf-8"))
            for word in re.sub("[\u0300-\u036f]", "", text).split():  # Less its accents.
                if size <= LARGEST_SIZE and re.fullmatch("[a-z]+", word):
                    sizes[word] = min(size, sizes.get(word, size))
    return sizes


def familiar(words: list[str]) -> Iterator[str]:
    """SCOWL's sizes, corrected by use: it gives even the rarest form of a word that word's size."""
    sizes = dict.fromkeys(items("added.txt"), FAMILIAR) | scowl_sizes(USUAL)
    unusual = set(items("unusual.txt"))
    daily = set((WORDS_FOLDER / "daily.txt").read_text("ascii").split())
    childrens = set(items("childrens.txt"))
    for word in words:
        size, use = sizes.get(word, LARGEST_SIZE), zipf_frequency(word, "en")
        if word in unusual or use < RARE:
            size = max(size, FAMILIAR)
        elif word in daily or (size == LEARNERS_SIZE and use >= FREQUENT):
            size = min(size, EVERYDAY)
        is_plural = word.removesuffix("s") in childrens and size <= EVERYDAY
        if size <= FAMILIAR and (word in childrens or is_plural):
            size = min(size, SIMPLE)
        if size <= FAMILIAR:
            yield f"{word} {size}"


def write(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), newline="\n")


def main() -> None:
    dropped = {*items("dropped.txt"), *items("slurs.txt")}
    legal = {*scowl_sizes(USUAL + VARIANTS), *items("added.txt")} - dropped
    words = sorted(word for word in legal if len(word) in limits.LENGTHS)
    for length in limits.LENGTHS:
        write(STANDARD_FOLDER / f"{length}.txt", (word for word in words if len(word) == length))
    write(WORDS_FOLDER / "slurs.txt", sorted(items("slurs.txt")))
    write(WORDS_FOLDER / "familiar.txt", familiar(words))
    write(
        WORDS_FOLDER / "vulgar.txt",
        filter(re.compile("|".join(items("vulgar.txt"))).fullmatch, words),
    )
    shutil.copyfile(COPYRIGHT, STANDARD_FOLDER / "SCOWL-COPYRIGHT")


if __name__ == "__main__":
    main()

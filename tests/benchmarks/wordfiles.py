"""Time and memory for reading word files of each kind, up to the limit. Linux only.

    python -m tests.benchmarks.wordfiles [FILE ...]

Each file is read in a process of its own. The baseline decodes it, splits it into words and keeps
those of five letters. Memory is the peak above that of a process that reads one word.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from jotto_p2p.core import limits
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.wordfiles.choice import WordChoice
from jotto_p2p.wordfiles.limits import WORD_FILE_BYTES
from jotto_p2p.wordfiles.loading import load_words
from tests.benchmarks.measure import peak_megabytes, report

CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопчрстувшжыз")
KINDS = {
    "a word on each line": "\n".join,
    "Cyrillic": lambda words: "\n".join(words).translate(CYRILLIC),
    "definitions": lambda words: "\n".join(f"{word} - what a {word} is" for word in words),
    "one row": ", ".join,
    "JSON": json.dumps,
    "a table": lambda words: "".join(f"{n},{word},a thing\n" for n, word in enumerate(words)),
    "an emoji among the words": lambda words: "\n".join([*words, "ł # 😀"]),
}


def read(path):
    """Runs in the child."""
    start = time.process_time()
    load_words(WordChoice(path), CLASSIC, length_given=True)
    ours, peak = time.process_time() - start, peak_megabytes()
    start = time.process_time()
    text = Path(path).read_text("utf-8", "replace").replace('"', " ").replace(",", " ")
    assert {word.lower() for word in text.split() if len(word) == 5}
    print(ours, time.process_time() - start, peak)


def measured(path):
    child = f"from tests.benchmarks.wordfiles import read; read({str(path)!r})"
    return map(float, subprocess.check_output([sys.executable, "-c", child]).split())


def files(path):
    if sys.argv[1:]:
        yield from ((Path(given).name, Path(given)) for given in sys.argv[1:])
        return
    words = [word for length in limits.LENGTHS for word in standard_list(length).words]
    Random(0).shuffle(words)
    for kind, write in KINDS.items():
        block = write(words[:50_000]).encode() + (b", " if kind == "one row" else b"\n")
        for size in (WORD_FILE_BYTES // 10, WORD_FILE_BYTES):
            path.write_bytes(block * (size // len(block)))
            yield kind, path


def main(scratch):
    scratch.write_text("horse\n")
    *_, idle = measured(scratch)
    for kind, path in files(scratch):
        ours, baseline, peak = measured(path)
        size = path.stat().st_size / 10**6
        report(f"{kind}, {size:.0f} MB: CPU time", ours, baseline, "s")
        report("    memory, against the file's size", peak - idle, size, "MB", "at most 5x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "words.txt")

"""The commands that only read and print."""

import json
import sys
import time
from argparse import Namespace

from jotto_p2p.cli.arguments import terms_of
from jotto_p2p.errors import Refused, UsageError
from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.words import legal_secret
from jotto_p2p.match import past, progress
from jotto_p2p.match.wordlists import Loaded, load_words
from jotto_p2p.storage.history import partners, past_games
from jotto_p2p.storage.home import Home
from jotto_p2p.text import counted
from jotto_p2p.ui.reports import audit as audit_report
from jotto_p2p.ui.reports import history as history_report
from jotto_p2p.ui.reports import stats as stats_report
from jotto_p2p.ui.terminal import shows_charts

_VERDICT_CODES = {"clean": 0, "forfeit": 1, "unfinished": 3}


def audit(arguments: Namespace, home: Home) -> int:
    given = [arguments.log, *filter(None, [arguments.other])]
    try:
        found = past.audit_logs(home, *given)
    except past.InvalidLogError as error:
        invalid = error.invalid
        if arguments.json:
            print(json.dumps(audit_report.invalid_as_json(invalid, len(given))))
        else:
            print(f"Verdict: invalid, at line {invalid.where.line}. Nobody is blamed.", flush=True)
        raise
    if arguments.json:
        print(json.dumps(audit_report.as_json(found, len(given)), indent=2))
    else:
        print(*audit_report.as_text(found, len(given)), sep="\n")
    return _VERDICT_CODES[found.verdict.kind]


def review(arguments: Namespace, home: Home) -> int:
    import asyncio

    found, fancy = past.audit_logs(home, arguments.log), not arguments.plain and shows_charts()
    pages, share = asyncio.run(past.review(home, found, fancy, _Progress()))
    print(*("\n".join(page) for page in [*pages, share] if page), sep="\n\n")
    return 0


def history(arguments: Namespace, home: Home) -> int:
    games = past_games(home)
    if arguments.json:
        print(json.dumps(history_report.as_json(games), indent=2))
    else:
        print(*history_report.as_text(games, partners(home)), sep="\n")
    return 0


def stats(arguments: Namespace, home: Home) -> int:
    gathered = progress.stats(home)
    if arguments.json:
        print(json.dumps(stats_report.as_json(gathered), indent=2))
    else:
        print(*stats_report.as_text(gathered, not arguments.plain and shows_charts()), sep="\n")
    return 0


def words(arguments: Namespace, _: Home) -> int:
    listed = "\n".join((*_load(arguments).words.words, ""))
    sys.stdout.buffer.write(listed.encode())  # UTF-8 as in the log, whatever the locale can show.
    return 0


def _load(arguments: Namespace) -> Loaded:
    choice, rules, length_given = terms_of(arguments)
    loaded = load_words(choice, rules, length_given=length_given, progress=_Progress())
    for notice in loaded.notices:
        print(notice, file=sys.stderr)
    return loaded


def solve(arguments: Namespace, _: Home) -> int:
    from jotto_p2p.bot.solver import Solver

    rules, words, _notices = _load(arguments)
    try:
        only = None if arguments.all else legal_secret(arguments.word, rules, words)
    except Refused as refusal:
        raise UsageError(f"{arguments.word} can't be a secret", str(refusal)) from None
    secrets = Candidates.at_start(rules, words).words()
    print(f"Searching {counted(len(secrets), 'secret')}.", file=sys.stderr)
    tell, lines = _Progress(), []
    for line in Solver(rules, words).solve(secrets, only):
        lines.append(line)
        tell(f"{len(lines):,} of {1 if only else len(secrets):,} secrets")
    print(*(",".join(line) for line in sorted(lines, key=lambda line: line[-1])), sep="\n")
    if not only:
        total, worst = sum(map(len, lines)), max(map(len, lines))
        print(
            f"{counted(total, 'guess')}: mean {total / len(lines):.4f}, worst {worst}",
            file=sys.stderr,
        )
    return 0


class _Progress:
    """Says how far long work has come, at most every other second."""

    def __init__(self) -> None:
        self._last = time.monotonic()

    def __call__(self, text: str) -> None:
        if time.monotonic() - self._last > 2:
            self._last = time.monotonic()
            print(text, file=sys.stderr)

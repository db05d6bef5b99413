"""The commands that only read: audit, review, history and solve."""

import json
import sys
import time
from argparse import Namespace

from jotto_p2p.cli.arguments import rules_of
from jotto_p2p.cli.inputs import InvalidLogError, audit_logs, load_words
from jotto_p2p.cli.terminal import shows_unicode
from jotto_p2p.errors import Refused, UsageError
from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.words import legal_secret
from jotto_p2p.storage.history import past_games
from jotto_p2p.storage.home import Home
from jotto_p2p.text import counted
from jotto_p2p.ui import audit_report, history_report

_VERDICT_CODES = {"clean": 0, "forfeit": 1, "unfinished": 3}


def audit(arguments: Namespace, home: Home) -> int:
    given = [arguments.log, *filter(None, [arguments.other])]
    try:
        found = audit_logs(home, *given)
    except InvalidLogError as error:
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

    from jotto_p2p.ui import review_report

    referee = audit_logs(home, arguments.log).referee
    fancy = not arguments.plain and shows_unicode()
    print(*asyncio.run(review_report.review(referee, fancy, _Progress("guesses"))), sep="\n")
    return 0


def history(arguments: Namespace, home: Home) -> int:
    games = past_games(home)
    if arguments.json:
        print(json.dumps(history_report.as_json(games), indent=2))
    else:
        print(*history_report.as_text(games), sep="\n")
    return 0


def solve(arguments: Namespace, _: Home) -> int:
    from jotto_p2p.bot.solver import Solver

    rules = rules_of(arguments)
    words, notices = load_words(arguments.words, rules)
    try:
        only = None if arguments.all else legal_secret(arguments.word, rules, words)
    except Refused as refusal:
        raise UsageError(f"{arguments.word} can't be a secret", str(refusal)) from None
    for notice in notices:
        print(notice, file=sys.stderr)
    secrets = Candidates.at_start(rules, words).words()
    print(f"Searching {counted(len(secrets), 'secret')}.", file=sys.stderr)
    progress, lines = _Progress("secrets"), []
    for line in Solver(rules, words).solve(secrets, only):
        lines.append(line)
        progress(len(lines), 1 if only else len(secrets))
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

    def __init__(self, things: str) -> None:
        self._things = things
        self._last = time.monotonic()

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() - self._last > 2 and done < total:
            self._last = time.monotonic()
            print(f"{done:,} of {total:,} {self._things}", file=sys.stderr)

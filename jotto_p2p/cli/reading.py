"""The commands that only read: audit, review, history and solve."""

import json
import sys
import time
from argparse import Namespace
from contextlib import suppress

from jotto_p2p.cli.arguments import rules_of
from jotto_p2p.cli.inputs import load_words, read_log
from jotto_p2p.cli.terminal import shows_unicode
from jotto_p2p.errors import JottoError, Refused, UsageError
from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.words import legal_secret
from jotto_p2p.log import audit as auditing
from jotto_p2p.storage.history import past_games
from jotto_p2p.storage.home import Home
from jotto_p2p.ui import audit_report, history_report
from jotto_p2p.ui.wording import Telling

_VERDICT_CODES = {"clean": 0, "forfeit": 1, "unfinished": 3}


class InvalidLogError(JottoError):
    exit_code = 4

    def __init__(self, invalid: auditing.InvalidLog, copies: dict[str, bytes]) -> None:
        file, line = invalid.where
        hint = (
            "It may be no Jotto log, or damaged, or altered. Anyone could have done that, so "
            "nobody is blamed. Audit the other player's copy."
        )
        # A player must not be able to void a result by handing in a spoilt copy.
        for other in copies.keys() - {file}:
            with suppress(auditing.InvalidLog):
                alone = auditing.audit({other: copies[other]})
                headline = Telling(alone.referee, alone.verdict).outcome().headline
                hint = f"By itself, {other} is valid and says: {alone.verdict.kind}. {headline}"
        super().__init__(f"{file} is invalid at line {line}: {invalid}", hint)


def audit(arguments: Namespace, home: Home) -> int:
    given = [arguments.log, *filter(None, [arguments.other])]
    copies = dict(read_log(home, log) for log in given)
    try:
        found = auditing.audit(copies)
    except auditing.InvalidLog as invalid:
        if arguments.json:
            print(json.dumps(audit_report.invalid_as_json(invalid, len(given))))
        else:
            print(f"Verdict: invalid, at line {invalid.where.line}. Nobody is blamed.", flush=True)
        raise InvalidLogError(invalid, copies) from None
    if arguments.json:
        print(json.dumps(audit_report.as_json(found, len(given)), indent=2))
    else:
        print(*audit_report.as_text(found, len(given)), sep="\n")
    return _VERDICT_CODES[found.verdict.kind]


def review(arguments: Namespace, home: Home) -> int:
    import asyncio

    from jotto_p2p.ui import review_report

    copies = dict([read_log(home, arguments.log)])
    try:
        referee = auditing.audit(copies).referee
    except auditing.InvalidLog as invalid:
        raise InvalidLogError(invalid, copies) from None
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
    print("Searching. A large list can take a while.", file=sys.stderr)
    progress, lines = _Progress("secrets"), []
    for line in Solver(rules, words).solve(secrets, only):
        lines.append(line)
        progress(len(lines), 1 if only else len(secrets))
    print(*(",".join(line) for line in sorted(lines, key=lambda line: line[-1])), sep="\n")
    if not only:
        total, worst = sum(map(len, lines)), max(map(len, lines))
        print(f"{total:,} guesses: mean {total / len(lines):.4f}, worst {worst}", file=sys.stderr)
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

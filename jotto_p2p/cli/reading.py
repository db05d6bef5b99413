"""The commands that only read and print."""

import asyncio
import json
import sys
import time
from argparse import Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path

from jotto_p2p.cli import as_json
from jotto_p2p.cli.arguments import terms_of
from jotto_p2p.computer.solvers import solver_for
from jotto_p2p.core.auditing.running import InvalidLog, audit_logs
from jotto_p2p.core.auditing.text import AuditText
from jotto_p2p.core.errors import Refused, UsageError
from jotto_p2p.core.game.deduction import Candidates
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.grammar import counted
from jotto_p2p.core.storage.files import write_new_file
from jotto_p2p.core.storage.home import Home
from jotto_p2p.display import sharing
from jotto_p2p.display.review import Review, review_log, review_puzzle
from jotto_p2p.history import listing as history_sentences
from jotto_p2p.history import stats_text as stats_sentences
from jotto_p2p.history.games import partners, past_games
from jotto_p2p.history.gathering import gather_stats
from jotto_p2p.puzzles.codes import code_for
from jotto_p2p.puzzles.store import Puzzles, puzzle_named
from jotto_p2p.room.marks.exports import standings_csv, standings_json
from jotto_p2p.room.marks.gathering import gather_standings
from jotto_p2p.room.marks.workbook import workbook
from jotto_p2p.room.scoring import tables as standings_sentences
from jotto_p2p.terminal.interface import has_full_screen, is_interactive, read_unseen, shows_charts
from jotto_p2p.wordfiles.loading import load_words

_VERDICT_CODES = {"clean": 0, "forfeit": 1, "unfinished": 3}


def audit(arguments: Namespace, home: Home) -> int:
    given = [arguments.log, arguments.other] if arguments.other else [arguments.log]
    try:
        found = audit_logs(home, *given)
    except InvalidLog as error:
        if arguments.json:
            print(json.dumps(as_json.invalid_audit(error.invalid, len(given))))
        else:
            print(
                f"Verdict: invalid, at line {error.invalid.where.line}. Nobody is blamed.",
                flush=True,
            )
        raise
    if arguments.json:
        print(json.dumps(as_json.audit(found), indent=2))
    else:
        _print_audit(AuditText(found, "add --explain", arguments.explain), arguments.plain)
    return _VERDICT_CODES[found.verdict.kind]


def _print_audit(report: AuditText, plain: bool) -> None:
    if plain or not shows_charts():
        print(report)
        return
    from jotto_p2p.terminal.screen.pager import drawing_of  # Loads prompt_toolkit.
    from jotto_p2p.terminal.screen.printing import print_drawn

    print_drawn(drawing_of([report]))


def review(arguments: Namespace, home: Home) -> int:
    if puzzle := puzzle_named(home, arguments.log):
        reviewed = asyncio.run(review_puzzle(home, puzzle, home.players_name(), _Progress()))
    else:
        reviewed = asyncio.run(review_log(home, audit_logs(home, arguments.log), _Progress()))
    if arguments.plain or not has_full_screen():
        print(*reviewed.in_sentences(), sep="\n")
    else:
        with suppress(asyncio.CancelledError):  # Ctrl-C leaves it, as Esc does.
            asyncio.run(_step_through(reviewed))
    return 0


async def _step_through(reviewed: Review) -> None:
    from jotto_p2p.terminal.screen.terminal import full_screen  # Loads prompt_toolkit.

    async with full_screen() as screen:
        screen.leave(reviewed.lines_to_share(charts=True))
        await screen.show_review(reviewed)


def challenge(arguments: Namespace, _: Home) -> int:
    """At a terminal, ask until a word is given. Only the code goes to stdout."""
    while True:
        typed = read_unseen(sharing.ASK_WORD)
        try:
            code = code_for(typed, arguments.length)
            break
        except Refused as refusal:
            if not typed or not is_interactive():
                raise UsageError("that word can't be sent", hint=str(refusal)) from None
            print(str(refusal), file=sys.stderr)
    if is_interactive():
        print(sharing.how_to_use(code), file=sys.stderr)
    print(code)
    return 0


def standings(arguments: Namespace, home: Home) -> int:
    grades, pool, room = gather_standings(home, arguments.paths)
    if room:
        names = [row.name for row in grades.rankings.games]
        print(standings_sentences.of_room(room.path.name, names), file=sys.stderr)
    for message in pool.left_out:
        home.warn(message)
    is_a_table = arguments.xlsx is None and not arguments.json and not arguments.csv
    if grades.rankings.awaited and not is_a_table:
        print(standings_sentences.awaited(grades.rankings), file=sys.stderr)
    if arguments.xlsx is not None:
        _write_output(Path(arguments.xlsx), workbook(grades))
    elif arguments.json:
        print(json.dumps(standings_json(grades.rankings), indent=2))
    elif arguments.csv:
        sys.stdout.buffer.write(standings_csv(grades))
    elif room or pool.has_a_log:
        print(*standings_sentences.as_text(grades.rankings), sep="\n")
    return InvalidLog.exit_code if pool.invalid else 0


def history(arguments: Namespace, home: Home) -> int:
    games = past_games(home)
    if arguments.json:
        print(json.dumps(as_json.history(games), indent=2))
    else:
        print(
            *history_sentences.report(games, Puzzles(home).finished().values(), partners(home)),
            sep="\n",
        )
    return 0


def stats(arguments: Namespace, home: Home) -> int:
    gathered = gather_stats(home)
    if arguments.json:
        print(json.dumps(as_json.stats(gathered), indent=2))
    elif shows_charts() and not arguments.plain:
        from jotto_p2p.terminal.screen.printing import print_drawn
        from jotto_p2p.terminal.screen.stats import stats_rows

        print_drawn(partial(stats_rows, gathered))
    else:
        print(*stats_sentences.in_sentences(gathered), sep="\n")
    return 0


def words(arguments: Namespace, _: Home) -> int:
    listed = "".join(f"{word}\n" for word in _load(arguments).words.words)
    sys.stdout.buffer.write(listed.encode())  # UTF-8 as in the log, whatever the locale can show.
    return 0


def solve(arguments: Namespace, _: Home) -> int:
    terms = _load(arguments)
    try:
        only = None if arguments.all else terms.legal_secret(arguments.word)
    except Refused as refusal:
        raise UsageError(f"{arguments.word} can't be a secret", hint=str(refusal)) from None
    secrets = Candidates.at_start(terms.rules, terms.words).words()
    print(f"Searching {counted(len(secrets), 'secret')}.", file=sys.stderr)
    progress = _Progress()
    lines = []
    for line in solver_for(terms.rules, terms.words).solve(secrets, only):
        lines.append(line)
        progress(f"{len(lines):,} of {(1 if only else len(secrets)):,} secrets")
    print(*(",".join(line) for line in sorted(lines, key=lambda line: line[-1])), sep="\n")
    if not only:
        print(_solved_all([len(line) for line in lines]), file=sys.stderr)
    return 0


def _write_output(path: Path, data: bytes) -> None:
    try:
        write_new_file(path, data)
    except FileExistsError:
        raise UsageError(
            f"{path} exists already, and is left as it is",
            hint="Give another name, or delete that file first.",
        ) from None
    except OSError as error:
        raise UsageError(
            f"can't write {path}: {error.strerror}", hint="Give another path."
        ) from None


def _load(arguments: Namespace) -> Terms:
    choice, rules, length_given = terms_of(arguments)
    progress = _Progress()
    terms, notices, *_ = load_words(
        choice,
        rules,
        length_given=length_given,
        in_full=True,
        progress=lambda message: progress(message),
    )
    for notice in notices:
        print(notice, file=sys.stderr)
    return terms


class _Progress:
    """Says how far long work has come, at most every other second."""

    def __init__(self) -> None:
        self._last = time.monotonic()

    def __call__(self, text: str) -> None:
        if time.monotonic() - self._last > 2:
            self._last = time.monotonic()
            print(text, file=sys.stderr)


def _solved_all(lengths: list[int]) -> str:
    total = sum(lengths)
    return f"{counted(total, 'guess')}: mean {total / len(lengths):.4f}, worst {max(lengths)}"

"""Jotto as a library: what `import jotto_p2p` gives. `docs/library.md` describes it.

Each function only puts together the parts that the command uses.
"""

import inspect
import os
import re
from collections.abc import Iterable
from pathlib import Path

import msgspec

from jotto_p2p.core import limits
from jotto_p2p.core.auditing.report import Report, report_of
from jotto_p2p.core.auditing.running import audit_copies
from jotto_p2p.core.control.players import Player, make_moves
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.control.waiting import (
    briefly_while,
    confirmation_is_due,
    give_up_on_absent_opponent,
    word_is_due,
)
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game import scoring
from jotto_p2p.core.game.letters import LETTERS, in_lower_case
from jotto_p2p.core.game.rules import CLASSIC, Rules
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.core.jobs import Job, first_to_end
from jotto_p2p.core.log.audit import audit_of_kept
from jotto_p2p.core.net.addresses import DEFAULT_PORT, parse_address, parse_port
from jotto_p2p.core.net.listening import listen
from jotto_p2p.core.net.timeouts import USUAL
from jotto_p2p.core.peer.guest import Guest
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.hosting import start_hosting
from jotto_p2p.core.peer.offering import check_terms
from jotto_p2p.core.peer.online import keep_dialling
from jotto_p2p.core.peer.peer import Peer
from jotto_p2p.core.storage.files import read_up_to
from jotto_p2p.core.storage.home import Home, default_folder
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.text import parse_name

_Path = str | os.PathLike[str]


def score(guess: str, secret: str, placement: bool = True) -> scoring.Score:
    """The answer that a guess is due: its `count`, `placed` and `solved`."""
    guess = in_lower_case(guess, is_turkish=False)
    secret = in_lower_case(secret, is_turkish=False)
    if len(guess) != len(secret):
        raise UsageError(f"{guess!r} and {secret!r} have different lengths")
    return scoring.score(guess, secret, placement)


def audit(path: _Path, other_copy: _Path | None = None) -> Report:
    """Check a log, or both players' copies together. Raises `InvalidLog` if one is invalid."""
    paths = [Path(each) for each in (path, other_copy) if each is not None]
    copies = {str(each): read_up_to(each, limits.LOG_BYTES) for each in paths}
    return report_of(audit_copies(copies))


async def join(
    address: str, player: Player, *, name: str | None = None, folder: _Path | None = None
) -> Report:
    """Play one game as the guest of the host at this address."""
    _check_player(player)
    where = parse_address(str(address))
    home = _home(folder)
    guest = Guest(home, _name(name, home), Setup(where.host, where.port), timeouts=USUAL)
    return await _play(guest, player, keep_dialling(guest))


async def host(
    player: Player,
    *,
    name: str | None = None,
    port: int = DEFAULT_PORT,
    bind: str = "",
    rules: Rules = CLASSIC,
    words: Iterable[str] | None = None,
    announce: bool = True,
    folder: _Path | None = None,
) -> Report:
    """Play one game as the host, with the first guest to come."""
    _check_player(player)
    terms = _terms(rules, words)
    home = _home(folder)
    setup = Setup(bind, open=True, announce=announce)
    peer = Host(home, _name(name, home), setup, terms, timeouts=USUAL)
    with listen(bind, parse_port(str(port), lowest=0)) as listener:
        return await _play(peer, player, *start_hosting(peer, listener))


async def _play(peer: Peer, player: Player, *jobs: Job) -> Report:
    """Run the jobs until the game is over. Whatever stops them, the game is saved."""

    async def until_over() -> None:
        await peer.until(lambda view: isinstance(view, GameView) and view.has_ended)
        await briefly_while(peer, word_is_due)
        await briefly_while(peer, confirmation_is_due)

    giving_up = give_up_on_absent_opponent(peer, lambda: peer.timeouts.script_wait)
    try:
        await first_to_end(until_over(), make_moves(peer, player), giving_up, *jobs)
    finally:
        peer.series.save_and_release()
    assert peer.game
    return report_of(audit_of_kept(peer.game.referee, str(peer.game.saved.log)))


def _check_player(player: object) -> None:
    """Refuse what can't play, before an opponent is kept waiting for it."""
    for name in ("choose_secret", "guess"):
        method = getattr(player, name, None)
        if isinstance(player, type) or not callable(method):
            raise UsageError(f"{player!r} is no player: give an object with a method {name}(game)")
        if inspect.iscoroutinefunction(method):
            raise UsageError(f"a player's {name} runs on a thread, so it must not be async")


def _home(folder: _Path | None) -> Home:
    path = default_folder() if folder is None else Path(folder).expanduser().absolute()
    home = Home(path, warn=lambda _: None)
    home.prepare()
    return home


def _name(given: str | None, home: Home) -> str:
    return home.players_name() if given is None else parse_name(given)


def _terms(rules: Rules, words: Iterable[str] | None) -> Terms:
    try:
        rules = msgspec.convert(msgspec.to_builtins(rules), Rules)
    except msgspec.ValidationError as error:
        raise UsageError(f"those rules can't be played: {error}") from None
    if words is None:
        return Terms(rules, standard_list(rules.length))
    terms = Terms(rules, WordList("own list", _playable(words, rules.length)))
    check_terms(terms, "the list")
    return terms


def _playable(words: Iterable[str], length: int) -> tuple[str, ...]:
    """The words of the game's length, as a log spells them."""
    if isinstance(words, str | os.PathLike):
        raise UsageError("`words` takes the words, and not one string or a path: open a file first")
    text = "\n".join(words)
    lines = in_lower_case(text, is_turkish="ı" in text).splitlines()
    kept = sorted(dict.fromkeys(word for word in map(str.strip, lines) if len(word) == length))
    if not kept:
        raise UsageError(f"the list has no word of {length} letters, which the rules call for")
    if bad := next(filter(re.compile(f"[^{LETTERS}]").search, kept), None):
        raise UsageError(f"{bad!r} can't be in the list, since a word has only letters")
    return tuple(kept)

"""The promises about logs, for any order, any edit and any bytes."""

import json
from contextlib import suppress
from random import Random

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import UNSET
from msgspec.structs import asdict

from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.game.rules import OTHER, SEATS
from jotto_p2p.core.log.audit import InvalidLine, audit
from jotto_p2p.core.log.entries import Answer, Coin, Commit, Guess, Move, Reveal, Stop, parse
from jotto_p2p.core.log.referee import MissingPredecessor, Referee
from jotto_p2p.core.log.verdict import verdict_of
from jotto_p2p.core.net.messages import from_line
from protocol.make_vectors import FEW, RUSSIAN, SWEDISH
from protocol.scribe import Scribe

seeds = st.integers(0, 2**32)


def honest_game(random):
    """A finished game in which each side may lag behind the other, so that entries cross."""
    words = random.choice([FEW, SWEDISH, RUSSIAN])
    only = random.choice([UNSET, tuple(words[1:4])])
    host, guest = random.choices(only or words, k=2)
    options = {"host": host, "guest": guest, "first": random.choice(SEATS), "secret_list": only}
    log = Scribe(random.random(), words=words, **options).seated()
    views = {seat: Referee(log.signed[0]) for seat in SEATS}
    for view in views.values():
        view.keep(view.judge(log.signed[1]))
    while any(len(view.entries) < len(log.signed) or view.owed(s) for s, view in views.items()):
        view = views[seat := random.choice(SEATS)]
        unseen = [signed for signed in log.signed if signed.hash not in view.entries]
        seen = view.chains[OTHER[seat]][-1].signed.hash
        if unseen and random.random() < 0.6:
            view.keep(view.judge(unseen[0]))
        elif owed := Stop if not view.ending and random.random() < 0.02 else view.owed(seat):
            word = [random.choice(words)] if owed is Guess else []
            getattr(log, owed.__name__.lower())(seat, *word, seen=seen)
            view.keep(view.judge(log.signed[-1]))
    return log


def verdict(*copies):
    return audit({str(number): b"\n".join(lines) for number, lines in enumerate(copies)}).verdict


@given(seeds)
def test_any_order_of_the_entries_gives_one_verdict(seed):
    random = Random(seed)
    log = honest_game(random)
    expected = verdict(log.lines)
    assert expected.kind == "clean"
    assert verdict(random.sample(log.lines, len(log.lines))) == expected

    live, waiting = Referee(log.signed[0]), log.signed[1:]
    while waiting:
        with suppress(MissingPredecessor):
            live.keep(live.judge(signed := random.choice(waiting[:4])))
            waiting.remove(signed)
    assert verdict_of(live) == expected


def forge(log, editor, random):
    """Sign something with the editor's key: a twist on one of their moves, or any move at all."""

    def any_of(seat):
        own = [s for s in log.signed[2:] if s.entry.seat == seat]
        return random.choice([log.signed[SEATS.index(seat)], *own]).hash

    fields = {
        Commit: {"word": log.nonce(), "coin": log.nonce()},
        Coin: {"share": random.choice([log.nonce(), log.shares[editor]])},
        Guess: {"word": random.choice([*log.words, "zzz", "größe"])},
        Answer: {
            "count": random.randint(0, 6),
            "placed": random.choice([None, (1,)]),
            "solved": random.random() < 0.3,
        },
        Stop: {},
        Reveal: {"word": random.choice(log.words), "salt": log.salts[editor]},
    }
    kind = random.choice(list(fields))
    links = {
        "prev": random.choice([any_of(editor), log.heads[editor]]),
        "seen": any_of(OTHER[editor]),
    }
    if random.random() < 0.5:
        old = random.choice([s.entry for s in log.signed if isinstance(s.entry, Move)])
        kind, links = type(old), {name: asdict(old)[name] for name in links}
    log.move(
        kind, random.choice([editor] * 9 + [OTHER[editor]]), signer=editor, **links, **fields[kind]
    )
    return log.lines[-1]


def standing(found, seat):
    if found.winner:
        return 3 if found.winner == seat else 0
    return 2 if found.kind == "clean" else 1


@settings(max_examples=500)
@given(seeds, st.sampled_from(SEATS))
def test_no_edit_blames_the_other_player_or_helps_the_editor(seed, editor):
    random = Random(seed)
    log = honest_game(random)
    honest = log.lines
    edited = honest[: random.choice([len(honest), random.randint(2, len(honest))])]
    log.signed = log.signed[: max(3, len(edited))]
    edited += [forge(log, editor, random) for _ in range(random.randint(0, 3))]
    if random.random() < 0.2:
        del edited[random.randrange(len(edited))]
    random.shuffle(edited)

    with suppress(InvalidLine):
        alone = verdict(edited)
        assert {fault.by for fault in alone.faults} <= {editor}
        assert alone == verdict(sorted(edited))
    with suppress(InvalidLine):
        merged = verdict(edited, honest)
        assert {fault.by for fault in merged.faults} <= {editor}
        assert standing(merged, editor) <= standing(verdict(honest), editor)


GAME = Scribe().started().turns("parse", "llama", "pears", "horse").revealed()
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
)


@st.composite
def spoilt_lines(draw):
    line = draw(st.sampled_from(GAME.lines))
    if draw(st.booleans()):
        at = draw(st.integers(0, len(line)))
        return line[:at] + draw(st.binary(max_size=4)) + line[at + draw(st.integers(0, 4)) :]
    value = json.loads(line)
    value["entry"][draw(st.sampled_from(sorted(value["entry"])))] = draw(json_values)
    return json.dumps(value, separators=(",", ":"), sort_keys=True).encode()


@settings(max_examples=300)
@given(st.binary() | spoilt_lines(), st.integers(0, len(GAME.lines)))
def test_no_bytes_raise_anything_but_our_own_errors(line, at):
    with suppress(Invalid):
        from_line(line)
    for data in (line, b"\n".join([*GAME.lines[:at], line, *GAME.lines[at:]])):
        with suppress(InvalidLine):
            assert not audit({"": data}).verdict.faults


@pytest.mark.parametrize(
    "line",
    [
        b"[" * 10_000,
        b'{"entry":' * 10_000,
        b'{"entry":{"x":' + b"[" * 100_000,
        b"\xff\xfe\x00",
        b'{"entry":"\\ud800"}',
        b'{"entry":{"count":' + b"9" * 5000,
    ],
)
def test_hostile_bytes_are_invalid(line):
    with pytest.raises(Invalid):
        from_line(line)
    with pytest.raises(InvalidLine):
        audit({"": line})


@given(st.text(min_size=1, max_size=32))
def test_entries_are_canonical_by_another_implementation(name):
    log = Scribe()
    log.offer(name=name)
    for line in [*log.lines, GAME.lines[7]]:
        assert rfc8785.dumps(json.loads(line)) == line == parse(line).line

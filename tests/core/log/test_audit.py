import pytest

from jotto_p2p.core import limits
from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.log.audit import InvalidLine, audit
from jotto_p2p.core.log.keys import verify
from protocol.make_vectors import FEW
from protocol.scribe import Scribe


def game():
    log = Scribe()
    log.offer(name="José\u2028李")
    log.accept()
    for move in (log.commit, log.coin):
        move("host"), move("guest")
    return log.turns("parse", "llama", "pears", "horse").revealed()


RESAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-be"),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "indented": lambda text: text.replace("\n", " \n\t").encode(),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_resaved_log_gets_the_same_verdict(how):
    data = game().data
    assert audit({"": RESAVED[how](data.decode())}).verdict == audit({"": data}).verdict


def test_lines_are_counted_as_in_the_file():
    lines = game().lines
    with pytest.raises(InvalidLine) as invalid:
        audit({"mailed": b"\r\n\r\n".join([*lines[:3], b"Sent from my phone"])})
    assert invalid.value.where == ("mailed", 7)


def test_the_other_copy_undoes_a_cut():
    log = game()
    cut = b"\n".join(log.lines[:9])
    assert audit({"cut": cut}).verdict.kind == "unfinished"
    assert audit({"cut": cut, "whole": log.data}).verdict.winner == "host"


def test_two_copies_prove_a_fork_that_neither_shows():
    honest, rewritten = game(), game()
    del rewritten.signed[8:]
    rewritten.guess("guest", "spell", prev=rewritten.hash_at(8), seen=rewritten.hash_at(7))
    assert not audit({"": rewritten.data}).verdict.faults
    found = audit({"honest": honest.data, "rewritten": rewritten.data})
    (fault,) = found.verdict.faults
    assert (fault.by, fault.kind, found.where[fault.entry]) == ("guest", "fork", ("rewritten", 9))
    assert found.verdict.winner == "host"


def test_a_live_referee_refuses_a_letter_that_the_offer_lacks():
    log = Scribe().started()
    referee = audit({"": log.data}).referee
    log.guess("host", "cafés")
    with pytest.raises(Invalid, match="letter that is"):
        referee.judge(log.signed[-1])


def test_the_guess_limit_is_a_tie_and_one_more_is_a_fault():
    log = Scribe(words=FEW).started().turns(*["horse"] * 2 * limits.GUESSES)
    log.guess("host", "pears")
    beyond = log.data
    log.signed.pop()
    log.heads["host"] = log.signed[-1].hash
    verdict = audit({"": log.revealed().data}).verdict
    assert (verdict.kind, verdict.ending, verdict.winner) == ("clean", "limit", None)
    assert [fault.kind for fault in audit({"": beyond}).verdict.faults] == ["illegal-move"]


@pytest.mark.parametrize(
    ("old", "new"), [(b'"parse"', b'"spare"'), (b'"word":"pears"},"sig"', b'"word":"spare"},"sig"')]
)
def test_the_audit_lets_no_edit_through(old, new):
    head, _, tail = game().data.rpartition(old)
    with pytest.raises(InvalidLine):
        audit({"": head + new + tail})


@pytest.mark.parametrize("sign_bit", [0, 0x80])
@pytest.mark.parametrize(
    "key",
    [
        "00" * 32,
        "01" + "00" * 31,
        "ec" + "ff" * 30 + "7f",
        "ed" + "ff" * 30 + "7f",
        "ee" + "ff" * 30 + "7f",
        "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
        "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
    ],
)
def test_every_spelling_of_a_low_order_key_is_refused(key, sign_bit):
    with pytest.raises(Invalid, match="which anyone could"):
        verify(key[:-2] + f"{int(key[-2:], 16) | sign_bit:02x}", "01" + "00" * 63, b"anything")

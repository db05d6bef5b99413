"""Both ends run one piece of code, so only a vector can show that they haven't drifted together."""

import json

import msgspec
import pytest

from jotto_p2p.core.game.rules import SEATS
from jotto_p2p.core.log.keys import SigningKey
from jotto_p2p.core.net.handshake import transcript
from jotto_p2p.core.net.messages import Hello
from protocol import make_handshake

VECTORS = json.loads(make_handshake.PATH.read_text())


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize("name", VECTORS)
def test_each_side_signs_what_the_vector_says(name, seat):
    vector, own = VECTORS[name], VECTORS[name][seat]
    hellos = [msgspec.convert(vector[each]["hello"], Hello) for each in SEATS]
    signed = transcript(bytes.fromhex(vector["certificate"]), *hellos, seat)
    assert signed.decode() == own["signed"]
    assert SigningKey(bytes.fromhex(own["seed"])).sign(signed) == own["proof"]["sig"]


def test_the_vectors_are_what_the_script_makes():
    assert make_handshake.handshakes() == VECTORS

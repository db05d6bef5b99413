"""Write handshake.json: two handshakes, with the bytes that each side signs.

    python -m protocol.make_handshake

The bytes are put together here from the specification, and not by the program's own code.
"""

import hashlib
import json
from pathlib import Path
from random import Random

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

PATH = Path(__file__).with_name("handshake.json")
SEATS = "host", "guest"


def handshake(random, redialling):
    certificate = random.randbytes(48)  # Only its hash is signed, so any bytes will do.
    game = random.randbytes(32).hex() if redialling else None
    seeds = {seat: random.randbytes(32) for seat in SEATS}
    keys = {seat: Ed25519PrivateKey.from_private_bytes(seeds[seat]) for seat in SEATS}
    public = {seat: keys[seat].public_key().public_bytes_raw().hex() for seat in SEATS}
    nonces = {seat: random.randbytes(32).hex() for seat in SEATS}
    shared = [hashlib.sha256(certificate).hexdigest(), *nonces.values(), *public.values()]
    made = {"certificate": certificate.hex()}
    for seat in SEATS:
        signed = "\n".join(["jotto-p2p/1/hello", *shared, seat, game or "", ""])
        hello = {"type": "hello", "version": 1, "nonce": nonces[seat], "key": public[seat]}
        made[seat] = {
            "seed": seeds[seat].hex(),
            "hello": hello | {"name": seat, "game": game if seat == "guest" else None},
            "signed": signed,
            "proof": {"type": "proof", "sig": keys[seat].sign(signed.encode()).hex()},
        }
    return made


def handshakes():
    random = Random(0)
    return {"joining": handshake(random, False), "redialling": handshake(random, True)}


if __name__ == "__main__":
    PATH.write_text(json.dumps(handshakes(), indent=2) + "\n", newline="\n")

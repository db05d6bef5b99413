"""Ed25519 keys and signatures, in the lower-case hex that the protocol uses."""

import hashlib
from functools import lru_cache

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from jotto_p2p.core.errors import Invalid

_PRIME = 2**255 - 19
_ORDER_8 = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826
# The y coordinates of the eight points of low order. Anyone can sign for such a key.
_LOW_ORDER = {0, 1, _PRIME - 1, _ORDER_8, _PRIME - _ORDER_8}
BAD_SIGNATURE = "the signature doesn't match"


class SigningKey:
    def __init__(self, seed: bytes) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(seed)
        self.public = self._key.public_key().public_bytes_raw().hex()

    def sign(self, message: bytes) -> str:
        return self._key.sign(message).hex()


def verify(key: str, signature: str, message: bytes) -> None:
    try:
        _public_key(key).verify(bytes.fromhex(signature), message)
    except InvalidSignature:
        raise Invalid(BAD_SIGNATURE) from None


@lru_cache(maxsize=16)
def _public_key(key: str) -> Ed25519PublicKey:
    raw = bytes.fromhex(key)
    y = int.from_bytes(raw, "little") % 2**255
    if y >= _PRIME or y in _LOW_ORDER:
        raise Invalid("the key is a weak one, for which anyone could sign")
    return Ed25519PublicKey.from_public_bytes(raw)


@lru_cache(maxsize=16)
def fingerprint(key: str) -> str:
    """80 bits of the key's hash, for two people to read to each other."""
    return hashlib.sha256(bytes.fromhex(key)).digest()[:10].hex("-", 2)

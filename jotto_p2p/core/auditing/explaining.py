"""The steps of an audit, with commands that check the seals without this program.

No name appears here. A command holds only hex digits, a seat and a word's letters, which the
protocol has checked, so nothing in a log can make it do anything else.
"""

from collections.abc import Iterator

from jotto_p2p.core.game.rules import SEATS, Seat
from jotto_p2p.core.log.audit import Audit
from jotto_p2p.core.log.entries import Coin


class Literally(str):
    """A line that must not be wrapped, since it is to be pasted or compared."""


def explanation(found: Audit) -> Iterator[str]:
    """Paragraphs, with an empty line after each step."""
    referee = found.referee
    yield (
        "1. A hash is a kind of fingerprint of some text. Nobody knows how to get the text back "
        "from it, or how to find another text with the same hash."
    )
    if referee.id:
        yield "The game's id is a hash of its first two entries. No other game has it:"
        yield Literally(referee.id)
    yield ""
    yield (
        "2. A seal is the hash of five lines: a label, the game's id, host or guest, a long random "
        "number called the salt, and the word. The salt stops anyone from trying every word. Paste "
        "each command into a shell: printf writes the lines, and sha256sum prints their hash."
    )
    for seat in SEATS:
        yield from _word(found, seat)
    yield ""
    yield (
        "3. To flip the coin, each player seals a random number, called their share. The shares "
        "are opened only once both are sealed, so neither player can choose how it falls. The "
        "host starts if both are odd numbers or both are even, and otherwise the guest does."
    )
    for seat in SEATS:
        yield from _share(found, seat)
    yield ""
    yield (
        "4. Each entry is signed with its player's key, so nobody else can write or alter it. It "
        "also holds the hashes of the entries before it. So none can be moved, or taken from the "
        "middle, and no seal can have been made after a guess. A player can still cut the end off "
        "their copy, and sign other moves of their own in its place. The other player's copy "
        "would show that. Signatures can't be checked with a shell alone: protocol/SPEC.md says "
        "how to do it with any Ed25519 library."
    )
    yield ""
    yield (
        "5. Once a word fits its seal, every guess at it is scored again, and each answer checked."
    )
    yield ""


def _word(found: Audit, seat: Seat) -> Iterator[str]:
    referee = found.referee
    side = referee.side(seat)
    opened = referee.opened(seat)
    yield ""
    if not opened or not side.commit:
        yield f"The {seat} has opened no word."
        return
    word = referee.words.alphabet.upper(opened.word)
    note = "" if opened.word.isascii() else ", with each letter beyond A to Z as its UTF-8 bytes"
    yield f"The {seat}'s word, {word}{note}:"
    yield _command("word", referee.id, seat, opened.salt, opened.word)
    yield from _comparison(found, seat, side.commit.word, fits=bool(side.secret))


def _share(found: Audit, seat: Seat) -> Iterator[str]:
    referee = found.referee
    commit = referee.side(seat).commit
    yield ""
    for judged in referee.chains[seat]:
        coin = judged.signed.entry
        if commit and isinstance(coin, Coin) and judged.fault != "illegal-move":
            parity = "odd" if int(coin.share, 16) % 2 else "even"
            yield f"The {seat}'s share ({found.place_of(judged.signed.hash)}), an {parity} number:"
            yield _command("coin", referee.id, seat, coin.share)
            yield from _comparison(found, seat, commit.coin, fits=not judged.fault)
            return
    yield f"The {seat} has opened no share in its turn."


def _command(purpose: str, *fields: str) -> Literally:
    """Bytes beyond ASCII are written in octal, so that no terminal's encoding can change them."""
    text = r"\n".join((f"jotto-p2p/1/{purpose}", *fields, ""))
    in_ascii = "".join(chr(byte) if byte < 128 else f"\\{byte:o}" for byte in text.encode())
    return Literally(f"printf '{in_ascii}' | sha256sum")


def _comparison(found: Audit, seat: Seat, sealed: str, fits: bool) -> Iterator[str]:
    sealing = found.referee.sealing(seat)
    assert sealing
    yield f"It should print the hash that was sealed ({found.place_of(sealing.hash)}), which is:"
    yield Literally(sealed)
    if not fits:
        yield "IT PRINTS ANOTHER. So this is not what was sealed."

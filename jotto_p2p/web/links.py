"""The secret part of a link: four words that can be read out and typed."""

import secrets

from jotto_p2p.computer.vocabulary import daily_words

_WORDS_IN_A_LINK = 4
# Daily words that sound like another word. This list is model-labelled.
_SOUND_ALIKE = frozenset(
    """aloud altar alter berry board brake bread break cheap check choir chord creak creek draft
    eight faint fairy ferry flair flare flour forth grate great groan guest hairy hoard horse knead
    knife least maize manor medal metal might miner minor moose naval navel night pause peace pedal
    piece plain plane pride queue raise reign right route scene scent seize sense shear sheer sight
    stair stake stare steak steal steel suite sweet their there throw thyme tract troop waist waive
    waste weigh wheel which whine whole whose witch wring write""".split()  # noqa: SIM905
)


def link_words() -> list[str]:
    return [word for word in daily_words() if word not in _SOUND_ALIKE]


def new_token() -> str:
    words = link_words()
    return "-".join(secrets.choice(words) for _ in range(_WORDS_IN_A_LINK))


def is_token(typed: str, token: str) -> bool:
    """Capitals make no difference, and nor does whatever stands between the words."""
    return secrets.compare_digest(_bare(typed), _bare(token))


def _bare(token: str) -> bytes:
    return "".join(filter(str.isalnum, token.lower())).encode(errors="replace")

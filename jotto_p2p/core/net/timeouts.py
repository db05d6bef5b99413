"""How long each kind of waiting lasts."""

from dataclasses import dataclass

from jotto_p2p.core import limits


@dataclass(frozen=True)
class Timeouts:
    """Every wait is in seconds."""

    handshake: float = limits.HANDSHAKE_SECONDS
    heartbeat: float = limits.HEARTBEAT_SECONDS
    silence: float = limits.SILENCE_SECONDS
    redial: float = limits.REDIAL_SECONDS
    script_wait: float = limits.SCRIPT_WAIT_SECONDS
    quiet_wait: float = limits.QUIET_WAIT_SECONDS
    look_again: float = 2  # Between looks at this machine's addresses.
    double_press: float = 0.25  # Two Enters within this time are taken as one.


USUAL = Timeouts()

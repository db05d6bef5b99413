"""Write the test vectors. The same bytes come out every time.

    python -m protocol.make_vectors

Each expected verdict is stated here from the specification. None is computed by the referee.
"""

import json
from pathlib import Path

from msgspec.structs import replace

from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.log.entries import Standard
from protocol.scribe import Scribe

FOLDER = Path(__file__).with_name("vectors")
FEW = ["horse", "llama", "parse", "pears", "spell"]
HOST_WINS = ("parse", "llama", "pears", "horse")
CASES = {}


def case(**options):
    """Register a function that fills a scribe's log, and returns what an audit must find."""

    def register(write):
        CASES[write.__name__.replace("_", "-")] = write, options
        return write

    return register


def clean(winner, ending):
    return {"verdict": "clean", "winner": winner, "ending": ending, "awaiting": [], "faults": []}


def unfinished(*awaiting, winner=None, ending=None):
    return clean(winner, ending) | {"verdict": "unfinished", "awaiting": list(awaiting)}


def forfeit(winner, ending, *faults, awaiting=()):
    listed = [{"by": by, "kind": kind, "line": line} for by, kind, line in faults]
    return unfinished(*awaiting, winner=winner, ending=ending) | {
        "verdict": "forfeit",
        "faults": listed,
    }


def invalid(line):
    return {"verdict": "invalid", "line": line}


def edited(log, line, old, new):
    assert old in log.lines[line - 1]
    log.signed[line - 1] = log.signed[line - 1]._replace(line=log.lines[line - 1].replace(old, new))
    return invalid(line)


def won(log):
    return log.started().turns(*HOST_WINS).revealed()


def caught(log, seat, kind, line):
    """Both reveal after a fault that shows at once."""
    log.revealed()
    return forfeit("guest" if seat == "host" else "host", "fault", (seat, kind, line))


# Clean games.


@case()
def first_player_wins(log):
    won(log)
    return clean("host", "solved")


@case()
def second_player_wins(log):
    log.started().turns("horse", "spell").revealed()
    return clean("guest", "solved")


@case(first="guest")
def guest_goes_first(log):
    log.started().turns("spell", "horse", first="guest").revealed()
    return clean("guest", "solved")


@case()
def last_guess_ties(log):
    log.started().turns("pears", "spell").revealed()
    return clean(None, "tie")


@case()
def resignation(log):
    log.started().turns("horse").stop("host")
    log.revealed()
    return clean("guest", "resigned")


@case()
def resignation_before_the_coin(log):
    log.committed().stop("guest")
    log.revealed()
    return clean("host", "resigned")


@case()
def resignation_crosses_a_guess(log):
    log.started().guess("host", "horse")
    log.stop("guest", seen=log.hash_at(5))
    log.revealed()
    return clean("host", "resigned")


@case()
def resignations_cross(log):
    log.started().stop("host")
    log.stop("guest", seen=log.hash_at(5))
    log.revealed()
    return clean(None, "tie")


@case()
def stop_after_the_end_is_void(log):
    log.started().turns(*HOST_WINS).stop("host")
    log.revealed()
    return clean("host", "solved")


@case()
def called_off(log):
    log.seated().commit("host")
    log.stop("guest")
    return clean(None, "called-off")


@case()
def commits_cross(log):
    log.seated().commit("host")
    log.commit("guest", seen=log.hash_at(1))
    log.coin("guest")
    log.coin("host", seen=log.hash_at(4))
    log.turns(*HOST_WINS).revealed()
    return clean("host", "solved")


@case()
def lines_in_reverse(log):
    won(log).signed.reverse()
    return clean("host", "solved")


@case()
def line_repeated(log):
    won(log).signed.append(log.signed[6])
    return clean("host", "solved")


@case()
def guess_repeated(log):
    log.started().turns("horse", "llama", "horse", "spell").revealed()
    return clean("guest", "solved")


@case(rules=replace(CLASSIC, placement=False))
def no_placement(log):
    won(log)
    return clean("host", "solved")


@case(guest="steal")
def anagram_with_none_in_place(log):
    log.started().turns("least", "spell").revealed()
    return clean("guest", "solved")


@case(rules=replace(CLASSIC, distinct=True), host="crane")
def distinct_allows_repeats_in_guesses(log):
    log.started().turns("sassy", "crane").revealed()
    return clean("guest", "solved")


@case(rules=replace(CLASSIC, length=2), host="no", guest="at")
def two_letters(log):
    log.started().turns("ta", "on", "at", "go").revealed()
    return clean("host", "solved")


@case(words=FEW)
def custom_list(log):
    won(log)
    return clean("host", "solved")


@case()
def one_key_in_both_seats(log):
    log.keys["guest"] = log.keys["host"]
    won(log)
    return clean("host", "solved")


@case()
def awkward_names(log):
    log.offer(name='李雷 "\\ \x1b[2J\u202e\u2028\x7f😀')
    log.accept(name="{0} <b>&\n")
    log.stop("host")
    return clean(None, "called-off")


# Unfinished games.


@case()
def offer_alone(log):
    log.offer()
    return unfinished("guest")


@case()
def nobody_has_committed(log):
    log.seated()
    return unfinished("host", "guest")


@case()
def coin_withheld(log):
    log.committed().coin("host")
    return unfinished("guest")


@case()
def answer_withheld(log):
    log.started().guess("host", "pears")
    return unfinished("guest")


@case()
def last_guess_withheld(log):
    log.started().turns("pears")
    return unfinished("guest")


@case()
def loser_never_reveals(log):
    log.started().turns(*HOST_WINS).reveal("host")
    return unfinished("guest", winner="host", ending="solved")


@case()
def winner_never_reveals(log):
    log.started().turns(*HOST_WINS).reveal("guest")
    return unfinished("host", ending="solved")


@case()
def tie_with_one_reveal(log):
    log.started().turns("pears", "spell").reveal("host")
    return unfinished("guest", ending="tie")


# Forfeits.


@case()
def wrong_count(log):
    log.started().turns("parse")
    line = log.turn("guest", "llama", count=1)
    log.turns("pears", "horse").revealed()
    return forfeit("guest", "solved", ("host", "wrong-answer", line))


@case()
def wrong_places(log):
    line = log.started().turn("host", "parse", placed=(2, 3, 5))
    log.stop("host")
    log.revealed()
    faults = [("guest", kind, line) for kind in ("wrong-answer", "impossible-answers")]
    return forfeit("host", "fault", *faults)


@case()
def right_guess_denied(log):
    line = log.started().turn("host", "pears", count=4, solved=False)
    log.turn("guest", "spell")
    log.revealed()
    return forfeit("host", "solved", ("guest", "wrong-answer", line))


@case()
def wrong_guess_confirmed(log):
    line = log.started().turn("host", "horse", count=5, solved=True)
    log.turn("guest", "spell")
    log.revealed()
    return forfeit("host", "tie", ("guest", "wrong-answer", line))


@case()
def wrong_answer_outranks_a_resignation(log):
    line = log.started().turn("host", "horse", count=1)
    log.stop("host")
    log.revealed()
    return forfeit("host", "resigned", ("guest", "wrong-answer", line))


@case()
def both_answer_wrongly(log):
    guest = log.started().turn("host", "horse", count=1)
    host = log.turn("guest", "llama", count=0)
    log.stop("host")
    log.revealed()
    return forfeit(
        None, "resigned", ("host", "wrong-answer", host), ("guest", "wrong-answer", guest)
    )


@case()
def forfeit_but_the_other_word_is_unopened(log):
    line = log.started().turn("host", "horse", count=1)
    log.stop("guest")
    log.reveal("guest")
    return forfeit(None, "resigned", ("guest", "wrong-answer", line), awaiting=["host"])


@case()
def impossible_answers_and_no_reveal(log):
    log.started().turns("horse", "llama")
    line = log.turn("host", "shore", count=0)
    log.stop("host")
    log.reveal("host")
    return forfeit("host", "fault", ("guest", "impossible-answers", line), awaiting=["guest"])


@case()
def count_above_the_length(log):
    line = log.started().turn("host", "horse", count=6)
    return forfeit(None, "fault", ("guest", "impossible-answers", line), awaiting=["host", "guest"])


@case()
def placement_withheld(log):
    line = log.started().turn("host", "parse", placed=None)
    log.stop("host")
    log.reveal("host")
    return forfeit("host", "fault", ("guest", "impossible-answers", line), awaiting=["guest"])


@case()
def word_changed(log):
    log.started().turns("horse", "spell").reveal("host")
    line = log.reveal("guest", word="spear")
    return forfeit("host", "solved", ("guest", "bad-reveal", line))


@case()
def salt_changed(log):
    line = log.started().turns(*HOST_WINS).reveal("host", salt=log.nonce())
    log.reveal("guest")
    return forfeit("guest", "solved", ("host", "bad-reveal", line))


@case()
def commitment_copied(log):
    log.seated().commit("host")
    log.commit("guest", word=log.signed[2].entry.word)
    log.stop("host")
    log.reveal("host")
    line = log.reveal("guest", word="spell", salt=log.salts["host"])
    return forfeit("host", "resigned", ("guest", "bad-reveal", line))


@case()
def coin_commitment_copied(log):
    log.seated().commit("host")
    log.commit("guest", coin=log.signed[2].entry.coin)
    log.coin("host")
    return caught(log, "guest", "bad-reveal", log.coin("guest", share=log.shares["host"]))


@case()
def coin_steered(log):
    log.committed().coin("host")
    return caught(log, "guest", "bad-reveal", log.coin("guest", share="1" * 64))


@case(guest="aeiou")
def secret_not_in_the_list(log):
    log.started().turns("horse", "spell").revealed()
    return forfeit("host", "solved", ("guest", "illegal-secret", len(log.lines)))


@case(guest="pear")
def secret_too_short(log):
    log.started().turns("horse", "spell").revealed()
    return forfeit("host", "solved", ("guest", "illegal-secret", len(log.lines)))


@case(rules=replace(CLASSIC, distinct=True))
def secret_repeats_a_letter(log):
    log.started().turns("pears", "moist").revealed()
    return forfeit("guest", "solved", ("host", "illegal-secret", len(log.lines) - 1))


@case()
def guess_out_of_turn(log):
    return caught(log, "guest", "illegal-move", log.started().guess("guest", "spell"))


@case()
def two_guesses_in_a_row(log):
    log.started().turns("horse")
    return caught(log, "host", "illegal-move", log.guess("host", "parse"))


@case()
def guess_not_in_the_list(log):
    return caught(log, "host", "illegal-move", log.started().guess("host", "aeiou"))


@case()
def guess_before_answering(log):
    log.started().guess("host", "horse")
    return caught(log, "guest", "illegal-move", log.guess("guest", "spell"))


@case()
def answer_given_twice(log):
    log.started().turns("horse")
    return caught(log, "guest", "illegal-move", log.answer("guest"))


@case()
def second_commit(log):
    return caught(log, "host", "illegal-move", log.committed().commit("host"))


@case()
def coin_before_both_commit(log):
    log.seated().commit("host")
    line = log.coin("host")
    log.reveal("host")
    return forfeit(None, "fault", ("host", "illegal-move", line))


@case()
def seen_goes_backwards(log):
    log.started().turns("horse", "llama")
    return caught(log, "host", "illegal-move", log.stop("host", seen=log.hash_at(2)))


@case()
def reveal_before_the_last_guess(log):
    line = log.started().turns("pears").reveal("host")
    log.reveal("guest")
    return forfeit("guest", "fault", ("host", "illegal-move", line))


@case()
def guess_after_the_end(log):
    line = log.started().turns("horse", "spell").guess("host", "pears")
    log.revealed()
    return forfeit("guest", "solved", ("host", "illegal-move", line))


@case()
def two_versions_of_a_guess(log):
    won(log)
    line = log.guess("host", "pears", prev=log.hash_at(5), seen=log.hash_at(6))
    return forfeit("guest", "solved", ("host", "fork", line))


@case()
def resignation_forked_into_a_call_off(log):
    log.committed().stop("guest")
    log.revealed()
    line = log.stop("guest", prev=log.hash_at(4), seen=log.hash_at(1))
    return forfeit("host", "resigned", ("guest", "fork", line))


# Invalid logs.


@case()
def guess_edited(log):
    return edited(won(log), 7, b"parse", b"spare")


@case()
def space_added(log):
    return edited(won(log), 8, b'"count":', b'"count": ')


@case()
def key_given_twice(log):
    return edited(won(log), 8, b'"count":5', b'"count":0,"count":5')


@case()
def count_as_a_fraction(log):
    return edited(won(log), 8, b'"count":5', b'"count":5.0')


@case()
def unknown_field(log):
    return edited(won(log), 7, b'"parse"}', b'"parse","x":1}')


@case()
def signature_in_capitals(log):
    sig = won(log).signed[-1].sig.encode()
    return edited(log, len(log.lines), sig, sig.upper())


@case()
def last_line_torn(log):
    return edited(won(log), len(log.lines), log.lines[-1][200:], b"")


@case()
def word_ends_in_a_newline(log):
    return invalid(log.started().guess("host", "horse\n"))


@case()
def name_too_long(log):
    log.offer()
    return invalid(log.accept(name="x" * 33))


@case()
def signed_by_the_other_seat(log):
    return invalid(log.started().stop("guest", signer="host"))


@case()
def line_removed(log):
    del won(log).signed[7]
    return invalid(8)


@case()
def offer_missing(log):
    del won(log).signed[0]
    return invalid(1)


@case()
def second_offer(log):
    return invalid(won(log).offer())


@case()
def second_accept(log):
    return invalid(won(log).accept())


@case()
def entry_from_another_game(log):
    other = Scribe(1)
    other.keys = log.started().keys
    log.signed.append(other.started().turns("horse").signed[6])
    return invalid(7)


@case()
def chains_swapped(log):
    return invalid(log.started().stop("host", prev=log.hash_at(6), seen=log.hash_at(5)))


@case()
def low_order_key(log):
    """With the neutral point as key, this signature holds for every message."""
    log.offer()
    log.accept(key="01" + "00" * 31)
    return edited(log, 2, log.signed[1].sig.encode(), b"01" + b"00" * 63)


@case()
def later_version(log):
    return invalid(log.offer(version=2))


@case()
def impossible_date(log):
    return invalid(log.offer(date="2026-02-30T12:00:00Z"))


@case()
def unknown_word_list(log):
    return invalid(log.offer(list=Standard("standard-1", "0" * 64)))


@case(words=FEW[::-1])
def custom_list_unsorted(log):
    return invalid(log.offer())


@case(rules=replace(CLASSIC, distinct=True), words=["llama", "spell"])
def custom_list_with_no_secret(log):
    return invalid(log.offer())


def files():
    """The contents of the vectors' folder, by name."""
    made, expected = {}, {}
    for name, (write, options) in CASES.items():
        log = Scribe(seed=name, **options)
        expected[name] = write(log)
        made[f"{name}.jsonl"] = log.data
    rows = ",\n".join(f"  {json.dumps(name)}: {json.dumps(it)}" for name, it in expected.items())
    return made | {"expected.json": f"{{\n{rows}\n}}\n".encode()}


if __name__ == "__main__":
    for path in FOLDER.glob("*.jsonl"):
        path.unlink()
    for name, data in files().items():
        (FOLDER / name).write_bytes(data)

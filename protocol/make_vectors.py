"""Write the test vectors. The same bytes come out every time.

    python -m protocol.make_vectors

Each expected verdict is stated here from the specification. None is computed by the referee.
"""

import json
from pathlib import Path

from msgspec.structs import replace

from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.log.commitments import framed
from jotto_p2p.core.log.entries import Standard
from protocol.scribe import Scribe

FOLDER = Path(__file__).with_name("vectors")
FEW = ["horse", "llama", "parse", "pears", "spell"]
HOST_WINS = ("parse", "llama", "pears", "horse")
SWEDISH = ["skära", "stank", "stänk", "tänka", "åskar"]
RUSSIAN = ["воина", "война", "книга", "олово", "слово"]
SIXTY_FOUR = "abcdefghijklmnopqrstuvwxyzßäåñöøабвгдежзийклмнопрстуфхцчшщъыьэюя"
CASES, PAIRS = {}, {}


def case(encoding="utf-8", **options):
    """Register a function that fills a scribe's log, and returns what an audit must find."""

    def register(write):
        CASES[write.__name__.replace("_", "-")] = write, encoding, options
        return write

    return register


def pair(write):
    """Register a function that returns two copies' lines, and what an audit of both must find."""
    PAIRS[write.__name__.replace("_", "-")] = write
    return write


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


def signed_so(log, old, new):
    """The offer, with an edit that no well-formed entry could give, and signed all the same."""
    body = log.lines[0][len(b'{"entry":') :].rpartition(b',"sig"')[0]
    sig = log.keys["host"].sign(framed("entry") + body.replace(old, new))
    edited(log, 1, log.signed[0].sig.encode(), sig.encode())
    return edited(log, 1, old, new)


def torn(log):
    return edited(log, len(log.lines), log.lines[-1][200:], b"")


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


@case(encoding="utf-16")
def utf_16_with_a_byte_order_mark(log):
    won(log)
    return clean("host", "solved")


@case(encoding="utf-32-be")
def utf_32_told_by_its_zeros(log):
    log.seated().stop("host")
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


@case()
def stop_after_a_void_stop(log):
    log.started().turns(*HOST_WINS).stop("host")
    line = log.stop("host")
    log.revealed()
    return forfeit("guest", "solved", ("host", "illegal-move", line))


@case()
def answer_to_a_guess_on_the_other_branch(log):
    """The answer is right for HORSE, and would be wrong for LLAMA on the followed branch."""
    line = log.started().guess("host", "horse")
    log.answer("guest")
    log.guess("host", "llama", prev=log.hash_at(5), seen=log.hash_at(6))
    log.stop("host")
    log.revealed()
    return forfeit("guest", "resigned", ("host", "fork", line))


@case()
def first_player_has_answered_without_guessing(log):
    """After a fork by each, the host's chain has an answer and no guess. It still owes a guess."""
    guess = log.started().guess("host", "horse")
    log.answer("guest")
    log.guess("guest", "llama")
    answer = log.answer("host", prev=log.hash_at(5))
    coin = log.coin("guest", prev=log.hash_at(4))
    assert log.hash_at(answer) > log.hash_at(guess)  # Both were seen, so the hash decides.
    faults = ("host", "fork", guess), ("guest", "fork", coin)
    return forfeit(None, "fault", *faults, awaiting=["host"])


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
    return torn(won(log))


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
    """It says 2, and uses nothing of format 2."""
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


@case()
def lone_surrogate_in_a_name(log):
    log.offer(name="?")
    return signed_so(log, b'"?"', b'"\\ud800"')


# Which line is named, when two are at fault.


@case()
def misshapen_date_before_a_torn_line(log):
    log.offer(date="1970-01-01T00:00:00Z")
    log.accept()
    torn(log)
    return invalid(1)


@case()
def impossible_date_before_a_torn_line(log):
    log.offer(date="2026-02-30T12:00:00Z")
    log.accept()
    return torn(log)


@case(words=FEW[::-1])
def unsorted_list_before_a_torn_line(log):
    return torn(log.seated())


@case()
def weak_key_before_a_torn_line(log):
    low_order_key(log)
    log.stop("host")
    return torn(log)


@case()
def accented_guess_before_a_torn_line(log):
    line = log.started().guess("host", "cafés")
    log.stop("guest")
    torn(log)
    return invalid(line)


@case()
def accented_guess_after_a_bad_signature(log):
    log.started().stop("guest", signer="host")
    return invalid(log.guess("host", "cafés"))


@case(words=SWEDISH)
def accented_list_in_format_1(log):
    return invalid(log.offer(version=1))


@case(secret_list=("spell",))
def secrets_in_format_1(log):
    return invalid(log.offer(version=1))


@case()
def format_3(log):
    return invalid(log.offer(version=3))


# Format 2.

IN_SWEDISH = {"words": SWEDISH, "host": "åskar", "guest": "stänk"}


@case(**IN_SWEDISH)
def format_2_accent_makes_another_letter(log):
    log.started().turn("host", "stank", count=4, solved=False)
    log.turn("guest", "åskar")
    log.revealed()
    return clean("guest", "solved")


@case(**IN_SWEDISH)
def format_2_accent_ignored(log):
    line = log.started().turn("host", "stank", count=5, solved=True)
    log.turn("guest", "skära")
    log.revealed()
    return forfeit("host", "solved", ("guest", "wrong-answer", line))


@case(words=RUSSIAN, host="слово", guest="война")
def format_2_cyrillic(log):
    log.started().turn("host", "воина", count=4, solved=False)
    log.turn("guest", "олово", count=4)
    log.turns("война", "книга").revealed()
    return clean("host", "solved")


@case(rules=replace(CLASSIC, length=3), words=["när", "rän"], host="när", guest="när")
def format_2_places_count_letters_not_bytes(log):
    log.started().turn("host", "rän", count=3, placed=(2,))
    log.turn("guest", "när")
    log.revealed()
    return clean("guest", "solved")


@case(words=sorted(letter * 5 for letter in SIXTY_FOUR), host="aaaaa", guest="яяяяя")
def format_2_sixty_four_letters(log):
    log.started().turns("яяяяя", "ßßßßß").revealed()
    return clean("host", "solved")


@case(**IN_SWEDISH)
def format_2_lines_in_reverse(log):
    log.started().turns("stänk", "tänka").revealed().signed.reverse()
    return clean("host", "solved")


@case(secret_list=("pears", "spell"))
def format_2_secrets_and_any_guess(log):
    won(log)
    return clean("host", "solved")


@case(secret_list=("spell", "zzzzé"), guest="zzzzé")
def format_2_secret_beyond_the_list_may_be_guessed(log):
    log.started().turns("zzzzé", "horse").revealed()
    return clean("host", "solved")


@case(secret_list=("pears", "spell"), guest="qaids")
def format_2_secret_not_among_the_secrets(log):
    log.started().turn("host", "sassy", count=2)
    log.turn("guest", "spell")
    log.revealed()
    return forfeit("host", "solved", ("guest", "illegal-secret", len(log.lines)))


@case(secret_list=("pears", "spell"))
def format_2_answer_fits_no_listed_secret(log):
    line = log.started().turn("host", "horse", count=0)
    return forfeit(None, "fault", ("guest", "impossible-answers", line), awaiting=["host", "guest"])


@case(**IN_SWEDISH)
def format_2_guess_not_in_the_list(log):
    return caught(log, "host", "illegal-move", log.started().guess("host", "häxor"))


@case(**IN_SWEDISH)
def format_2_guess_with_a_letter_that_the_offer_lacks(log):
    return invalid(log.started().guess("host", "größe"))


@case(**IN_SWEDISH)
def format_2_guess_decomposed(log):
    return invalid(log.started().guess("host", "sta\u0308nk"))


@case(words=sorted(letter * 5 for letter in SIXTY_FOUR + "é"))
def format_2_sixty_five_letters(log):
    return invalid(log.offer())


@case(words=["åskar", "ärlig"])
def format_2_list_in_a_dictionarys_order(log):
    return invalid(log.offer())


@case(words=SWEDISH)
def format_2_letter_escaped(log):
    log.offer()
    return signed_so(log, "å".encode(), b"\\u00e5")


@case(secret_list=("spell", "pears"))
def format_2_secrets_unsorted(log):
    return invalid(log.offer())


@case(secret_list=("pear",))
def format_2_secrets_too_short(log):
    return invalid(log.offer())


@case(rules=replace(CLASSIC, distinct=True), secret_list=("spell",))
def format_2_secrets_all_illegal(log):
    return invalid(log.offer())


@case(words=SWEDISH, secret_list=())
def format_2_secrets_empty(log):
    return invalid(log.offer())


@case(words=SWEDISH, secret_list=None)
def format_2_secrets_null(log):
    return invalid(log.offer())


# Each of these has five code points, and would upset a terminal or the sheet's columns.
HOSTILE = {
    "an-escape-sequence": "ä\x1b[2J",
    "a-c1-control": "äb\x9b2J",
    "a-bidi-override": "äb\u202ecd",
    "a-zero-width-joiner": "äb\u200dcd",
    "a-combining-mark": "äbc\u0308d",
    "a-wide-letter": "äb\u674ecd",
    "a-right-to-left-letter": "äb\u05d0cd",
    "a-line-separator": "äb\u2028cd",
}
for what, word in HOSTILE.items():
    CASES[f"format-2-list-with-{what}"] = (
        lambda log: invalid(log.offer()),
        "utf-8",
        {"words": ["horse", word]},
    )


@case(secret_list=("ab\x1b[H",))
def format_2_secrets_with_an_escape_sequence(log):
    return invalid(log.offer())


# Two copies.


@pair
def cut_copy_made_whole(log):
    return won(log).lines[:9], log.lines, clean("host", "solved")


@pair
def rewritten_copy_shown_to_be_a_fork(log):
    """By itself the first copy is clean: a game that its loser called off."""
    whole = won(log).lines
    log.stop("guest", prev=log.hash_at(2), seen=log.hash_at(1))
    expected = forfeit("host", "solved", ("guest", "fork", 3))
    expected["faults"][0]["file"] = "1.jsonl"
    return [*whole[:2], log.lines[-1]], whole, expected


@pair
def second_copy_torn(log):
    whole = won(log).lines
    expected = torn(log)
    return whole, log.lines, expected | {"file": "2.jsonl"}


@pair
def second_copy_blank(log):
    return won(log).lines, [b"", b" "], invalid(1) | {"file": "2.jsonl"}


def _listing(expected):
    rows = ",\n".join(f"  {json.dumps(name)}: {json.dumps(it)}" for name, it in expected.items())
    return f"{{\n{rows}\n}}\n".encode()


def files():
    """The contents of the vectors' folder, by path within it."""
    made, expected, of_pairs = {}, {}, {}
    for name, (write, encoding, options) in CASES.items():
        log = Scribe(seed=name, **options)
        expected[name] = write(log)
        made[f"{name}.jsonl"] = log.data.decode().encode(encoding)
    for name, write in PAIRS.items():
        *copies, of_pairs[name] = write(Scribe(seed=name))
        for number, lines in enumerate(copies, 1):
            made[f"pairs/{name}/{number}.jsonl"] = b"".join(line + b"\n" for line in lines)
    return made | {"expected.json": _listing(expected), "pairs/expected.json": _listing(of_pairs)}


if __name__ == "__main__":
    for path in FOLDER.rglob("*.jsonl"):
        path.unlink()
    for name, data in files().items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_bytes(data)

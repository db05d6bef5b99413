"""Real processes, on pipes, over loopback."""

import json
import re
import signal
import socket

import pytest

from jotto_p2p.core.net.addresses import parse_address
from tests.support.processes import LOOPBACK


def assert_both_audit_alike(host, guest, verdict="clean"):
    hosts, guests = host.audit(), guest.audit()
    for found in (hosts[1], guests[1]):
        for fault in found["faults"]:
            del fault["line"]  # Entries that crossed lie in a different order in the two files.
    assert hosts == guests and hosts[1]["verdict"] == verdict
    return hosts[1]


def test_a_whole_game_from_one_data_folder(player):
    host = player("ana", "host", *LOOPBACK, typed="yes pears moist llama wells")
    guest = player(
        "ana", "join", f" http://{host.address()}/ ", typed="spell horse cran -x parse pears"
    )
    assert (guest.wait(), host.wait()) == (0, 0)
    assert "PARSE (P A R S E): 5, with P in place 1" in guest.output
    assert "You win!" in guest.output and guest.output.isascii() and "\x1b" not in guest.output
    code, found = guest.audit()
    assert (code, found["winner"], found["players"]["host"]["secret"]) == (0, "guest", "pears")
    parse = {
        "by": "guest",
        "guess": "parse",
        "count": 5,
        "placed": [1],
        "solved": False,
        "right": True,
    }
    assert parse in found["turns"]
    assert len(list((host.home / "games").iterdir())) == 2 and not list(
        host.home.glob("open/*.json")
    )


def test_ipv6_a_custom_list_and_a_rematch(player, tmp_path):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    (words := tmp_path / "pets.txt").write_text("Cat\ndog\nyak\nhorse\n", "utf-16")
    rules = "--length", 3, "--words", words
    host = player(
        "ana",
        "host",
        "--bind",
        "::1",
        "--port",
        0,
        "--open",
        *rules,
        typed="cat dog /rematch dog cat",
    )
    guest = player("bea", "join", host.address(), typed="dog /words cow cat late /rematch yak dog")
    assert (guest.wait(), host.wait()) == (0, 0)
    assert "Took 3 words" in host.output
    assert "cat dog yak" in guest.output
    assert guest.output.index("It's a tie") < guest.output.index("You win")
    assert len(list((guest.home / "games").iterdir())) == 2


def test_neither_secret_leaks_before_its_reveal(pair):
    host, guest = pair()
    for side, word in ((host, "vivid"), (guest, "fuzzy")):
        side.type(word, "horse")
    for side, other in ((host, "fuzzy"), (guest, "vivid")):
        side.expect("Your guess 1")
        files = [path.read_text("latin-1") for path in side.home.rglob("*") if path.is_file()]
        logs = [path.read_text() for path in side.home.parent.glob("*/games/*")]
        assert other not in "".join([side.output.lower(), *files, *logs])


PHASES = {
    "before any word": ([], [], "Your secret word"),
    "after one word": (["spell"], [], "(Your word is sealed|has sealed a word)"),
    "in mid-game": (["spell", "horse"], ["pears", "moist"], r"(?s)guess 1.*guess 1"),
}


@pytest.mark.parametrize("victims", ["host", "guest", "host guest"])
@pytest.mark.parametrize("phase", PHASES)
def test_kill_9_and_resume(pair, player, phase, victims):
    *typed, reached = PHASES[phase]
    sides = dict(zip(("host", "guest"), pair(), strict=True))
    for side, lines in zip(sides.values(), typed, strict=True):
        side.type(*lines)
    for side in sides.values():
        side.expect(reached)
    logs = set(sides["host"].home.parent.glob("*/games/*"))
    for seat in victims.split():
        sides[seat].close()
    for seat in victims.split():
        sides[seat] = player(sides[seat].home.name, "resume")
    scripts = ["spell", "horse", "pears"], ["pears", "moist", "llama"]
    for side, script, done in zip(sides.values(), scripts, typed, strict=True):
        side.type(*script[len(done) :])
        side.process.stdin.close()
    assert [side.wait() for side in sides.values()] == [0, 0]
    assert assert_both_audit_alike(*sides.values())["winner"] == "host"
    assert set(sides["host"].home.parent.glob("*/games/*")) == logs


def test_kill_9_between_the_end_of_play_and_the_reveal(pair, player):
    host, guest = pair(names=("ana", "ana"))
    host.type("spell"), guest.type("pears")
    host.expect("flipped"), guest.expect("flipped")
    first, second = (host, guest) if "you go first" in host.output else (guest, host)
    second.process.send_signal(signal.SIGSTOP)
    first.type("/resign")
    first.expect("Waiting for ana to open their word")
    first.close(), second.close()
    resumed = [player("ana", "resume", typed="") for _ in range(2)]
    assert [side.wait() for side in resumed] == [0, 0]
    assert resumed[0].audit()[1]["ending"] == "resigned"


def test_a_host_that_moved_is_found_with_address(pair, player):
    host, guest = pair(host="spell", guest="pears")
    for side in (host, guest):
        side.expect("flipped")
        side.close()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    host = player("ana", "resume", "--address", address, typed="pears")
    guest = player("bea", "resume", "--address", address, typed="horse")
    assert (host.wait(), guest.wait()) == (0, 0)


def test_a_full_disk_stops_the_game_and_resume_finishes_it(player):
    host = player("ana", "host", *LOOPBACK, "--open", typed="spell horse llama pears")
    guest = player("bea", "join", host.address(), typed="pears moist", caps={"FSIZE": 3000})
    assert guest.wait() == 1
    guest.expect("error: can't save to .*\nhint: .*jotto resume")
    assert guest.audit()[0] == 3
    guest = player("bea", "resume", typed="moist chunk wells")
    assert (guest.wait(), host.wait()) == (0, 0)
    assert_both_audit_alike(host, guest)


def test_input_that_ends_and_an_opponent_who_vanishes_both_exit_3(pair):
    host, guest = pair(host="spell horse llama", hurried={"script_wait": 0})
    guest.type("pears")
    host.expect("flipped")
    host.hurry()
    assert (guest.finish(), host.wait()) == (3, 3)
    guest.expect("error: input ended.*\nhint: ")
    host.expect("(?s)bea has left.*error: nothing came.*\nhint: ")


def test_a_script_doesnt_wait_for_ever_on_a_guest_who_left_a_rematch(pair):
    host, guest = pair(host="spell pears /rematch crane", hurried={"script_wait": 0})
    guest.type("pears", "horse", "/rematch")
    host.expect("(?s)You win.*Your secret word")
    host.hurry()
    assert (guest.finish(), host.wait()) == (3, 3)


def test_hosting_again_gets_the_same_port_at_once(player):
    host = player("ana", "host", *LOOPBACK, typed="no")
    guest = player("bea", "join", address := host.address())
    assert guest.wait() == 1 and "error: ana declined" in guest.output
    host.process.send_signal(signal.SIGINT)
    assert host.wait() == 3
    again = player("ana", "host", "--bind", "127.0.0.1", "--port", parse_address(address).port)
    assert again.address() == address


def test_two_computers_play_by_hand_and_audit_clean(player):
    host = player(
        "ana",
        "host",
        *LOOPBACK,
        "--open",
        "--bot",
        "hard",
        "--answers",
        "hand",
        "--length",
        3,
        typed="",
    )
    guest = player("bea", "join", host.address(), "--bot", "easy", typed="")
    assert (guest.wait(), host.wait()) == (0, 0)
    assert assert_both_audit_alike(host, guest)["ending"] in ("solved", "tie")


def test_a_game_against_the_computer_resumes_and_counts_once(player):
    first = player("ana", "play", "--level", "easy", "--assist", typed="zymic aahed")
    assert first.wait() == 3 and "still fit" in first.output
    second = player("ana", "resume", typed="/secret /resign /review /rematch zymic /resign")
    assert second.wait() == 0
    second.expect("(?s)AAHED.*Your word is ZYMIC.*You resigned.*skill.*A new game")
    history = player("ana", "history", "--json")
    history.wait()
    assert [game["opponent"]["name"] for game in json.loads(history.output)] == [
        "Level 1 computer"
    ] * 2


def test_the_start_screen_in_plain_lines(player):
    start = player("ana", typed="n Zed p c 9 d s zymic /resign")
    assert start.wait() == 0
    start.expect("(?s)Your name - Zed.*Level 9 computer.*Assist is on")
    again = player("ana", typed="g 1 a")
    assert again.wait() == 0
    again.expect("(?s)Your name - Zed.*Verdict: clean")


def test_a_command_loads_only_what_it_needs(player, pair):
    env = {"PYTHONPROFILEIMPORTTIME": "1"}
    host, guest = pair(host="spell pears", guest="pears horse", env=env)
    assert (host.wait(), guest.wait()) == (0, 0)
    audit = player("ana", "audit", env=env)
    assert audit.wait() == 0
    for name in ("numpy", "zeroconf", "prompt_toolkit"):
        assert "msgspec" in audit.output and name not in host.output + guest.output + audit.output


def test_closing_tells_a_connected_opponent_that_we_left(pair):
    host, guest = pair()
    host.type("spell", "horse", "/close")
    guest.type("pears", "moist", "llama")
    assert host.wait() == 0
    guest.expect("ana has left")
    assert "is lost" not in guest.output


@pytest.mark.parametrize("slipper", ["host", "guest"])
def test_the_result_of_a_slip_is_printed_whole_and_once(pair, slipper):
    sides = dict(zip(("host", "guest"), pair("--answers", "hand"), strict=True))
    for side in sides.values():
        side.type("spell")
    host_is_first = "you go" in sides["host"].expect("flipped: .*")[0]
    slips = sides[slipper]
    other = sides["guest" if slipper == "host" else "host"]
    if host_is_first == (slipper == "host"):
        slips.type("chunk")
        other.type("0")
    other.type("fuzzy")
    slips.type(".....")  # No other word has just those letters.
    assert (slips.finish(), other.finish()) == (0, 0)
    for side in sides.values():
        assert side.output.count("by forfeit") == 1 and side.output.count("was SPELL") == 2


def test_the_start_screen_leads_with_hosting_and_offers_resume_only_when_it_can(player):
    def keys():
        start = player("ana", typed="")
        assert start.wait() == 0
        return "".join(re.findall(r"(?m)^(\w): ", start.output))

    assert keys() == "hjbwolpdzgatn"
    assert player("ana", "puzzle", "--secrets", "pears, spell", typed="horse").wait() == 3
    assert keys() == "rhjbwolpdzgatn"


def test_a_guest_who_resumes_first_is_told_the_rest_only_when_the_host_is_late(pair, player):
    host, guest = pair()
    host.type("pears")
    guest.type("spell")
    for side in (host, guest):
        side.expect("The coin is flipped")
    host.close()
    guest.close()
    tell_of_each_dial = (
        "import jotto_p2p.core.peer.online as online; dial = online.dial; "
        "online.dial = lambda *given: print('dialling', flush=True) or dial(*given)"
    )
    waits = {"hurried": {"quiet_wait": 0}, "timeouts": {"quiet_wait": 600}}
    guest = player("bea", "resume", prelude=tell_of_each_dial, **waits)
    guest.expect("(?s)Waiting for ana to resume.*dialling.*dialling")
    assert "/close" not in guest.output and "refused" not in guest.output
    guest.hurry()
    guest.expect("(?s)can't be reached yet.*refused.*/close")

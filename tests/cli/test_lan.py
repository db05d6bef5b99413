"""Machines on a LAN with no gateway, made of network namespaces. Discovery runs only here."""

from functools import partial

from tests.support.terminal import F4


def test_a_guest_sees_two_games_picks_one_plays_it_and_a_rematch(lan, player, terminal):
    one, two, three = (lan.machine(number) for number in (1, 2, 3))
    ana = player("ana", "host", typed="yes pears moist /rematch crane moist", **one)
    cy = player("cy", "host", "--length", 4, "--assist", **two)
    quiet = player("quiet", "host", "--no-announce", **three)
    assert (ana.address(), cy.address()) == ("192.168.77.1", "192.168.77.2")
    quiet.address()

    guest, watcher = terminal("bea", "--name", "bea", **three), player("dee", "join", **two)
    guest.expect("Join a game")
    guest.press(keys := "j")
    guest.expect("cy +4 letters, assist, at 192.168.77.2")
    number = guest.expect(r"(\d) +ana +5 letters, at 192.168.77.1")[1]
    watched = watcher.expect(r"(\d): ana")[1]
    assert "quiet" not in guest.text
    for typed, shown in (
        (number, "Your secret word"),
        ("spell\r", "Your turn"),
        ("pears\r", "(?s)You win.*answers were right"),
    ):
        guest.press(typed)
        guest.expect(shown)
        keys += typed
    assert len(keys) - len("spell" + "pears") == 4

    guest.press(F4)
    guest.expect("Your secret word")
    guest.type("moist")
    guest.expect("Your turn|Last guess to tie +›")
    guest.type("crane")
    guest.expect("(?s)It's a tie.*answers were right")
    guest.type("/quit")
    guest.expect("(?s)Play the computer.*It's a tie")
    guest.press("q")
    assert (guest.wait(), ana.wait()) == (0, 0)
    assert len(list((guest.home / "games").iterdir())) == 2
    watcher.type("")
    watcher.expect(f"{watched}: gone")


def test_a_game_by_address_survives_a_pulled_cable(lan, player):
    one, two = lan.machine(1), lan.machine(2)
    timeouts = {"timeouts": {"heartbeat": 0.2}, "hurried": {"silence": 2}}
    host = player("ana", "host", **timeouts, **one)
    guest = player("bea", "join", host.address(), **timeouts, **two)
    host.type("yes", "spell"), guest.type("pears")
    host.expect("flipped"), guest.expect("flipped")
    lan.ip("switch", "link set port2 nomaster")
    host.hurry(), guest.hurry()
    host.type("horse", "pears"), guest.type("moist", "llama")
    host.expect("link to bea is lost"), guest.expect("link to ana is lost")
    lan.ip("switch", "link set port2 master switch")
    assert (host.finish(), guest.finish()) == (0, 0)
    assert host.audit() == guest.audit() and host.audit()[0] == 0


def test_failures_to_connect_on_a_real_network(lan, player):
    lan.machine(1)
    join = partial(player, "bea", "join", typed="", **lan.machine(2))
    lan.ip(2, "neigh add 192.168.77.9 lladdr 02:00:00:00:00:09 dev eth0")  # It never replies.
    runs = {
        "refused": join("192.168.77.1"),
        "timed out": join("192.168.77.9", timeouts={"handshake": 0.1}),
        "no route": join("192.168.78.1"),
        "no game was found nearby": join(),
    }
    for cause, run in runs.items():
        assert run.wait() == 1 and cause in run.output


def move(lan, number, old, new):
    lan.ip(
        number, f"addr del 192.168.77.{old}/24 dev eth0", f"addr add 192.168.77.{new}/24 dev eth0"
    )


QUICK = {"heartbeat": 0.2, "look_again": 0.1}


def test_a_game_follows_both_machines_to_new_addresses_twice(lan, player):
    one, two = ({"timeouts": QUICK, "hurried": {"silence": 2}} | lan.machine(n) for n in (1, 2))
    host = player("ana", "host", "--open", **one)
    guest = player("bea", "join", host.address(), **two)
    host.type("spell"), guest.type("pears")
    host.expect("flipped"), guest.expect("flipped")
    move(lan, 1, 1, 11), move(lan, 2, 2, 12)
    host.hurry(), guest.hurry()
    assert host.address() == "192.168.77.11"
    guest.expect("(?s)is lost.*Connected to ana")
    host.close(), guest.close()

    move(lan, 1, 11, 21), move(lan, 2, 12, 22)
    host = player("ana", "resume", typed="pears", **one)
    guest = player("bea", "resume", typed="horse", **two)
    assert (host.wait(), guest.wait()) == (0, 0) and guest.audit()[1]["winner"] == "host"


def test_a_host_with_no_network_says_so_until_it_has_one(lan, player, terminal):
    one, two = ({"timeouts": QUICK} | lan.machine(number) for number in (1, 2))
    lan.ip(1, "addr flush dev eth0", "link del docker0")
    host, guest = terminal("ana", "host", **one), terminal("bea", "join", **two)
    host.expect("has no network")
    lan.ip(1, "addr add 192.168.77.1/24 dev eth0")
    assert host.address() == "192.168.77.1"
    guest.press(guest.expect(r"(\d) +ana")[1])
    host.expect("Seat bea")
    host.type("no")
    guest.expect("(?s)Type an address.*ana declined")


def test_join_a_game_takes_an_address_even_when_it_cant_search(lan, player, terminal):
    host = player("ana", "host", "--open", "--no-announce", **lan.machine(1))
    no_sockets = "import zeroconf.asyncio as z; z.AsyncZeroconf = lambda *_, **__: open('/')"
    guest = terminal("bea", prelude=no_sockets, **lan.machine(2))
    guest.expect("Join a game")
    guest.press("j")
    guest.expect("What is your name")
    guest.type("")
    guest.expect("(?s)Type an address.*can't search")
    guest.press("a")
    guest.expect("What address")
    guest.type(host.address())
    guest.expect("Your secret word")

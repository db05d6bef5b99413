"""The links, as the real program gives them out."""

from tests.support.processes import LOOPBACK


def test_nothing_for_browsers_is_loaded_until_they_are_invited(player):
    report = "print('loaded', sorted({'segno', 'aiohttp'} & sys.modules.keys()))"
    prelude = f"import atexit; atexit.register(lambda: {report})"
    ana = player("ana", "host", *LOOPBACK, prelude=prelude)
    ana.address()
    ana.process.terminate()
    ana.expect(r"loaded \[\]")


def test_the_link_follows_the_machines_address(lan, player):
    machine = lan.machine(1)
    lan.move(1, None)
    lan.ip(1, "link delete docker0")
    arguments = "host", "--browser", "--no-announce"
    ana = player("ana", *arguments, timeouts={"look_again": 0.05}, **machine)
    token = ana.expect(r"http://127\.0\.0\.1:30771/([a-z-]+)\n")[1]
    lan.move(1, 9)
    ana.expect(rf"http://192\.168\.77\.9:30771/{token}\n")

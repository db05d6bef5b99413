import json
from types import SimpleNamespace

import pytest

from jotto_p2p.web import server
from tests.support.lan import made_lan
from tests.support.pages import LINK
from tests.web.invitation import Invitation
from tests.web.phones import Phone, chromium, find_chromium, new_context


@pytest.fixture
async def site(home, monkeypatch):
    monkeypatch.setattr(server, "LAST_WORDS_SECONDS", 0)
    async with Invitation(home) as site:
        yield site
        await site.stop()


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    """A host's machine, and a browser on another."""
    find_chromium()
    for lan in made_lan():
        host, phone = lan.machine(1), lan.machine(2)
        with chromium(tmp_path_factory.mktemp("browser"), **phone) as (kind, options):
            browser = kind.launch(**options)
            yield SimpleNamespace(lan=lan, host=host, browser=browser, kind=kind, options=options)
            browser.close()


@pytest.fixture
def phone(network):
    """Opens a link in a new browser, or in a new tab `beside` another."""
    made = []

    def make(link, beside=None, script="", **options):
        context = beside.page.context if beside else new_context(network.browser, **options)
        context.add_init_script(script)
        made.append(Phone(context, link))
        return made[-1]

    yield make
    for context in network.browser.contexts:
        context.close()
    assert [error for each in made for error in each.errors] == []


@pytest.fixture
def host(network, player):
    def make(*arguments, **options):
        arguments = "host", "--browser", "--no-announce", *arguments
        ana = player("ana", *arguments, **network.host, **options)
        return ana, ana.expect(rf"in a browser: ({LINK})\n")[1]

    return make


@pytest.fixture
def room(network, player, phone):
    """Opens a room, and returns its terminal and the phones of Ann and Bea, in the lobby."""

    def make(*arguments, names=("Ann", "Bea"), **options):
        terminal = player("ana", "room", *arguments, **network.host)
        link = terminal.expect(LINK)[0]
        phones = [phone(link, **options) for _ in names]
        for each, name in zip(phones, names, strict=True):
            each.gives_name(name)
            each.wants("Lobby")
        return terminal, *phones

    return make


@pytest.fixture
def computed(host, phone):
    """Calls a function of one of the page's modules with each list of arguments."""
    page = phone(host()[1]).page

    def compute(module, function, cases):
        each = f"JSON.parse(cases).map(c => m.{function}(...c))"
        call = f"cases => import('./{module}').then(m => {each})"
        return page.evaluate(call, json.dumps(cases))

    return compute


@pytest.fixture
def at_my_turn(host, phone):
    """Ana's terminal, whose word is CRANE, and Ben's phone, whose word is OCEAN."""

    def make(*arguments, **options):
        ana, link = host("--open", *arguments)
        ana.type("crane")
        ben = phone(link, **options)
        ben.begin("ben", "ocean")
        if "you go" in ana.expect("The coin is flipped: .*")[0]:
            ana.type("moist")
            if "hand" in arguments:
                ben.wants("Your answer")
                ben.type("1")
        ben.wants("Your turn")
        return ana, ben

    return make

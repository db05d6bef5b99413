"""The real `jotto room`, over HTTP on loopback."""

import asyncio
import json
import signal
from pathlib import Path

import aiohttp
import pytest

from tests.support.pages import LINK, Page, without_tokens
from tests.support.processes import LOOPBACK


async def enter(client, link, *names):
    pages = [Page(client, link) for _ in names]
    for page, name in zip(pages, names, strict=True):
        await page.do("givename", name=name)
    return pages


async def test_a_game_outlasts_a_crash_and_the_wall_agrees_with_the_standings(player):
    room = player("ana", "room", *LOOPBACK, "--clock", "600", typed="")
    link, wall_link = room.expect(LINK)[0], room.expect(LINK)[0]
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True)) as client:
        pages = await enter(client, link, "=Ann", "Bea")
        for page in pages:
            await page.do("seek")
        await asyncio.gather(*map(Page.seal, pages, ("crane", "ocean")))
        assert player("ana", "room", "--resume", typed="").wait() == 1
        room.close()
        room = player("ana", "room", "--resume")
        room.expect(link)
        await pages[1].look()
        await pages[1].do("resign")
        for page in pages:
            await page.open()
        wall = Page(client, wall_link)
        shown = (await wall.until(lambda state: "[2, 1," in str(state)))["room"]["standings"]
        assert not any(word in "".join(wall.heard) for word in ("crane", "ocean"))
    room.expect("=Ann has 2 points from 1 game")
    room.type("/quit")
    assert room.finish() == 0
    printed = player("ana", "standings", "--json", typed="")
    assert printed.wait() == 0
    rows = [(row["name"], row["points"]) for row in json.loads(printed.output.partition("\n")[2])]
    assert rows == [(row["name"], row["figures"][0]) for row in shown] == [("=Ann", 2), ("Bea", 0)]


async def test_the_full_screen_shows_the_people_and_hides_the_word(terminal):
    room = terminal("ana", "room", *LOOPBACK)
    link = room.expect(f"To play: ({LINK})\\s")[1]
    async with aiohttp.ClientSession() as client:
        (page,) = await enter(client, link, "<b>Ann")
        room.expect("<b>Ann")
        room.type("/word")
        room.expect("The new word")
        room.press("ocean")
        room.expect("•••••")
        room.type("")
        room.expect("Type it again")
        room.type("ocean", "/lock")
        room.expect("The room is locked")
        await page.do("solve")
        await page.do("guess", word="ocean")
    room.expect("<b>Ann +1 word, 1 guess")
    room.type("/quit")
    assert room.wait() == 0 and "ocean" not in without_tokens(room.text).lower()


async def test_play_goes_on_while_the_terminal_takes_no_output(terminal):
    stop = "signal.signal(signal.SIGUSR2, lambda *_: termios.tcflow(1, termios.TCOOFF))"
    room = terminal("ana", "room", *LOOPBACK, prelude=f"import termios; {stop}")
    link = room.expect(f"To play: ({LINK})\\s")[1]
    room.child.kill(signal.SIGUSR2)
    async with aiohttp.ClientSession() as client:
        pages = await enter(client, link, "Ann", "Bea")
        for page in pages:
            await page.do("seek")
        await asyncio.gather(*map(Page.seal, pages, ("crane", "ocean")))
        await pages[0].look()
        await pages[0].do("resign")
        for page in pages:
            await page.open()
            await page.do("leave")
        await pages[0].until(lambda state: "[2, 1," in str(state))


async def test_an_unexpected_error_is_a_line_at_the_terminal_and_the_page_offers_the_lobby(player):
    broken = "import jotto_p2p.room.words.solves as s; s.after = None"
    room = player("ana", "room", *LOOPBACK, prelude=broken)
    async with aiohttp.ClientSession() as client:
        (page,) = await enter(client, room.expect(LINK)[0], "Ann")
        await page.do("solve")
        assert "had a problem" in (await page.act("guess", word="crane"))["refused"]["text"]
        assert (await page.look())["screen"] == "problem"
        assert (await page.do("leave"))["screen"] == "lobby"
    assert "TypeError" in Path(room.expect(r"The details are in (.*)\n")[1]).read_text()


def test_a_full_disk_on_resuming_names_the_rooms_own_command(player):
    player("ana", "room", *LOOPBACK, typed="/quit").wait()
    room = player("ana", "room", "--resume", *LOOPBACK, typed="", caps={"FSIZE": 10})
    assert room.wait() == 1 and "`jotto room --resume`" in room.output


def test_marks_on_a_full_disk_leave_no_file(player, tmp_path):
    here = f"import os; os.chdir({str(tmp_path)!r})"
    room = player("ana", "room", *LOOPBACK, "--length", "2", prelude=here, caps={"FSIZE": 3000})
    room.type("/marks")
    room.expect("The marks weren't saved")
    assert not list(tmp_path.glob("*.xlsx"))


def test_a_rooms_random_word_isnt_one_of_its_secrets(player, tmp_path):
    room = player("ana", "room", *LOOPBACK, "--secrets", "zzyzx, qwxyz", typed="/word")
    room.expect("Type a word for everyone")
    (record,) = tmp_path.glob("ana/rooms/*/room.json")
    assert json.loads(record.read_text())["words"]["1"] not in ("zzyzx", "qwxyz")


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["--resume"], 1, "no room has been opened"),
        (["--resume", "--length", "4"], 2, "keeps its rules"),
        (["--resume", "abcd"], 2, "no room called abcd"),
        (["--clock", "0"], 2, "isn't a time"),
    ],
)
def test_what_cant_be_done_is_explained(player, arguments, code, said):
    room = player("ana", "room", *LOOPBACK, *arguments, typed="")
    assert room.wait() == code and said in room.output


def test_a_room_with_a_list_says_that_its_length_is_for_games(player):
    room = player("ana", "room", *LOOPBACK, "--solve", "naïve, necessary", "--letters", "none")
    room.expect("(?s)NAIVE, NECESSARY.*2 words to solve.*In games, words have 5 letters")
    room.type("/word", "piñata", "/quit")
    assert room.wait() == 0
    (record,) = room.home.glob("rooms/*/room.json")
    assert json.loads(record.read_text())["words"]["3"] == "pinata"


async def test_a_resumed_room_has_its_hosts_name_and_its_list_on_the_sheet(player):
    room = player("ana", "room", *LOOPBACK, "--name", "Teach", "--solve", "busy, island")
    link = room.expect(LINK)[0]
    room.type("/word", "knight", "/quit")
    assert room.wait() == 0
    refused = player("ana", "resume", typed="")
    assert refused.wait() == 1 and "jotto room --resume" in refused.output
    room = player("ana", "room", "--resume")
    room.expect("The room is open")
    async with aiohttp.ClientSession() as client:
        assert "Teach's" in (await Page(client, link).look())["heading"]
    assert "ISLAND" not in room.output
    room.type("/sheet")
    room.expect(r"BUSY, ISLAND\.")


async def test_an_order_is_confirmed_while_a_question_waits(player):
    room = player("ana", "room", *LOOPBACK)
    async with aiohttp.ClientSession() as client:
        await enter(client, room.expect(LINK)[0], "damn")
        room.expect("Allow that")
        room.type("/lock")
        room.expect("The room is locked.\n.*Allow that")
        room.type("/pause")
        room.expect("Paused until /start; locked.\n.*Allow that")


def test_marks_that_are_asked_for_just_before_quitting_are_saved_and_named(player, tmp_path):
    prelude = f"import os; os.chdir({str(tmp_path)!r})"
    room = player("ana", "room", *LOOPBACK, typed="/marks /quit", prelude=prelude)
    assert room.wait() == 0
    (path,) = tmp_path.glob("*.xlsx")
    assert path.name in room.output

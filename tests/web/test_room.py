"""Four phones in real Chromium meet in a room, play, and appear in the standings."""

import pytest

from tests.support.pages import LINK, without_tokens

pytestmark = pytest.mark.browser


def test_four_phones_meet_play_and_appear_in_the_standings(network, player, phone):
    room = player("ana", "room", "--clock", "600", **network.host)
    link, wall_link = room.expect(LINK)[0], room.expect(LINK)[0]
    wall = phone(wall_link, width=1920, height=1080)
    phones = {name: phone(link) for name in ("Ann", "Bea", "Cy", "<i>Dee")}
    for name, each in phones.items():
        each.gives_name(name)
        each.wants("Lobby")
    ann, bea, cy, dee = phones.values()
    assert ann.violations() == []
    for pair in ((ann, bea), (cy, dee)):
        for each in pair:
            each.tap("Play someone")
        for each in pair:
            each.wants("Your word")
            each.type("ocean")
    wall.page.locator(".table", has_text="<i>Dee").wait_for()

    ann.sees("The coin is flipped")
    first, second = (ann, bea) if "Your turn" in ann.page.title() else (bea, ann)
    first.page.get_by_role("timer").wait_for()
    assert first.violations() == []
    first.guess("ocean")
    first.tap("Yes")
    second.page.reload()
    second.guess("build")
    first.sees("You win!")
    first.tap("Lobby")
    first.tap("Watch")
    first.sees("Cy's guesses")
    cy.tap("How to play")
    cy.tap("Give up")
    cy.tap("Yes")
    first.sees("<i>Dee wins.")
    first.tap("Lobby")

    first.tap("Solve the word")
    first.wants("Guess the word")
    first.type("build")
    first.tap("Hint")
    first.sees("Hint:")
    first.tap("Lobby")
    first.tap("Play the computer")
    first.wants("Your word")

    dee.tap("Lobby")
    dee.page.get_by_role("row", name="1 <i>Dee 2 1").wait_for()
    assert dee.page.locator(".standings tbody tr").count() == 4
    room.type("/pause")
    for each in (first, dee, wall):
        each.sees("Paused")
    room.type("/end")
    wall.page.locator(".podium", has_text="<i>Dee").wait_for()
    dee.sees("1st")
    assert dee.violations() == wall.violations() == []
    assert "ocean" not in without_tokens(wall.page.inner_text("body")).lower()


def test_once_a_room_is_unlocked_its_page_no_longer_says_that_it_is_locked(network, player, phone):
    room = player("ana", "room", **network.host)
    room.type("/lock")
    late = phone(room.expect(LINK)[0])
    late.sees("Ask ana to unlock it")
    late.gives_name("Late")
    late.sees("Ask whoever runs it")
    room.type("/lock")
    late.sees("Welcome")
    assert "locked" not in late.page.inner_text("body")

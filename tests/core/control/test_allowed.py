"""A view lists what may be done, and the controller refuses the rest."""

from jotto_p2p.core.control import actions
from jotto_p2p.display.news import news, warnings
from jotto_p2p.web.watching import watch_view

TRIED = {actions.Guess, actions.Resign, actions.Close, actions.Rematch, actions.Review, actions.Say}


def test_in_the_lobby_nothing_of_a_game_is_allowed(table):
    assert not table().host.view.allowed & TRIED


def test_only_the_player_to_move_may_guess(table):
    game = table().begin()
    assert game.host.view.allowed - game.guest.view.allowed == {actions.Guess, actions.Invite}


def test_a_resumed_game_can_be_closed_but_not_played_before_the_opponent_is_back(table):
    game = table().begin()
    game.restart("host")
    assert game.host.view.allowed & TRIED == {actions.Close}


def test_after_the_end_come_a_rematch_and_a_review(table):
    game = table().begin().play("horse", "spell")
    assert game.host.view.allowed & TRIED == {actions.Rematch, actions.Review, actions.Say}


def test_no_rematch_is_offered_to_someone_who_has_left(table):
    game = table().begin().play("horse", "spell")
    game.quit("guest")
    assert game.host.view.allowed & TRIED == {actions.Review}


def test_an_offer_of_a_rematch_suggests_accepting_it(table):
    game = table().begin().play("horse", "spell")
    game.type("guest", "/rematch")
    (offer,) = news(game.host.view)
    assert [each for each in offer.suggests if each in game.host.view.allowed] == [actions.Rematch]


def test_a_lost_link_suggests_leaving_or_closing(table):
    game = table().begin()
    game.cut()
    _, advice = warnings(game.host.view)
    assert [each for each in advice.suggests if each in game.host.view.allowed] == [
        actions.Quit,
        actions.Close,
    ]


def test_a_watchers_view_holds_nothing_private(table):
    game = table(["horse", "pears", "spell"]).begin().play("horse")
    before = watch_view(game.host.view)
    game.type("host", "+e", "a=note", "/say hello")
    assert watch_view(game.host.view) == before
    assert "spell" not in repr(before.board)

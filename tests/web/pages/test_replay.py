import html
import re

import pytest

from shiproom.debriefs import replays
from shiproom.people.callers import Caller
from shiproom.tables import playing
from tests.debriefs.played import GAMES, ended, play, room, solo
from tests.rooms.classroom import ready_to_fire, sql
from tests.web.security.test_secrets import Witness, mentioned


def regions(browser, table, at, seat="own"):
    return browser.get(f"/tables/{table.id}/replay/regions", params={"at": at, "seat": seat})


def told(browser, table, at):
    step = regions(browser, table, at).json()["step"].partition('id="effects"')[0]
    return " ".join(html.unescape(re.sub("<[^>]*(>|$)", "", step)).split())


@pytest.mark.parametrize("game", GAMES)
def test_any_position_shows_through_any_eyes_and_offers_no_move(server, game):
    table = play(room(server.service, game, ("<b>Ana", "Ben"))[0])
    browser, last = server.browser(table.tokens[0]), table.version
    for turn, at in enumerate((*range(0, last, last // 8), last)):
        page = browser.get(
            f"/tables/{table.id}/replay?at={at}&seat={(0, 1, 'spectator')[turn % 3]}"
        )
        assert f"Move {at} of {last}" in page.text
        assert not re.search("data-move|<b>Ana", page.text)
        assert ("Take your own seat" in page.text) == (at < last)


def test_a_position_is_the_one_that_was_stored(service):
    table = play(solo(service), 25)
    match = table.match()
    ended(table)
    seen = replays.see(service, table.id, Caller.of(table.host), 25, 1).seen
    assert seen.view == match.setup.rules.open_view(match.state, 1)
    assert seen.result is None
    assert max(int(one.id.partition("-")[0]) for one in seen.told) <= 25


def test_it_says_who_made_each_move_and_skips_what_was_undone(server):
    table, seat = ready_to_fire(server.service)
    table.play(seat, "fire")
    table.undo(seat)
    number = table.play(seat, "end-turn")
    playing.end_game(server.service, table.id, Caller.of(table.host))
    browser = server.browser(table.host)
    assert told(browser, table, 2) == f"Person {seat}: end turn Move 2 of 3 · by a person"
    assert told(browser, table, 3) == "The host stopped the game in round 1. Move 3 of 3"
    for maker, text in (("bot", "by a bot"), ("timer", "by the timer")):
        change = "UPDATE moves SET made_by = ?, player = NULL WHERE number = ?"
        sql(server.service, change, maker, number)
        assert told(browser, table, 2).endswith(text)


def test_nothing_hidden_shows_while_a_table_with_the_same_luck_plays(server):
    # The public seed is made from it.
    sql(server.service, "UPDATE server SET value = 'known' WHERE name = 'secret'")
    table, other = room(server.service, names="ABCDEF", seed="same")
    people = [Witness(server, table.tokens[0], 0), Witness(server, table.host)]
    people.append(Witness(server, other.tokens[1]))
    matches = [table.match()]
    while sum(match.state.turn.step == "problems" for match in matches[:-1]) < 4:
        assert matches[-1].waiting()
        matches.append(play(table, 1).match())
    last = len(matches) - 1
    ended(table, 0)
    cards, chance = matches[0].setup.pack.cards, matches[0].chance
    for at, match in enumerate(matches):
        for person in people:
            person.learn(match)
        sealed = at > 0 and matches[at - 1].state.turn.step == "problems"
        if at < last - 20 and not sealed:
            continue
        person = people[at % 3]
        shown = "".join(regions(person.browser, table, at).json().values())
        assert mentioned(cards, html.unescape(shown)) <= person.known
        if sealed:
            assert re.fullmatch(
                r".: a sealed choice Move \d+ of \d+", told(people[1].browser, table, at)
            )
    for person in people:
        person.learn(table.match())
        person.text()
        person.browser.get(f"/tables/{table.id}/debrief")
        text = person.text()
        assert "still playing with the same luck" in text
        assert mentioned(cards, text) <= person.known
        assert chance.public not in text and chance.hidden not in text
        assert regions(person.browser, table, 5, seat=1).status_code == 403
    seen = replays.see(server.service, table.id, Caller.of(table.tokens[0]), last, "own").seen
    assert seen.view == matches[last].view(0)
    assert seen.told
    assert all(one.event.seen_by(0) for one in seen.told)

    ended(other, 0)
    shown = "".join(regions(people[1].browser, table, 5, seat=1).json().values())
    hand = {cards.main[one].name for one in matches[5].state.hands[1]}
    assert hand
    assert hand <= mentioned(cards, html.unescape(shown))


def test_a_move_or_seat_that_does_not_exist_is_refused(server):
    table = ended(solo(server.service), 5)
    browser = server.browser(table.host)
    for at, seat, status in (
        (-1, 0, 404),
        (7, 0, 404),
        (10**30, 0, 404),
        (0, 3, 404),
        ("x", 0, 422),
        (0, "x", 422),
    ):
        assert regions(browser, table, at, seat).status_code == status
        sent = browser.post(f"/tables/{table.id}/play-on", data={"at": at, "seat": seat})
        assert sent.status_code == status

"""The projector's race, its feed and its podium."""

import html
import re

import pytest
from msgspec.structs import replace

from shiproom.engine.play import Event
from shiproom.engine.registry import find_game
from shiproom.engine.teaching import Lane, Race
from shiproom.rooms.overview import feed
from shiproom.rooms.overview.broadcast import see_broadcast
from shiproom.store.queries import tables
from shiproom.tables.stored import StoredTable
from shiproom.web.invitation import Invitation
from shiproom.web.rendering.renderer import renderer
from shiproom.web.rendering.rooms.parts import RoomContext
from shiproom.web.rendering.rooms.projector import projector_page
from shiproom.web.rendering.rooms.projector.heats import heat
from shiproom.web.rendering.rooms.projector.news import news
from shiproom.web.rendering.rooms.projector.podium import podium
from tests.rooms.classroom import GAME
from tests.rooms.lecture import GAMES, restart
from tests.rooms.show import TO_THE_END, Show
from tests.tables.teams import TEAM_GAME
from tests.web.rendering.test_messages import catalogue, language, outside_messages  # noqa: F401


def show(server, people, game=GAME, size=3, **plan):
    return Show(server.service, game, [f"Person {n}" for n in range(people)], size, **plan)


def regions(server, room):
    return server.browser(room.host).get(f"{room.path}/projector/live").json()["regions"]


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", re.sub("</?bdi>", "", markup))).split())


def lines(server, room):
    return [text_of(one) for one in re.findall("<li.*?</li>", regions(server, room)["news"], re.S)]


def ranked(room, *merits):
    """Ends the round as if each table's seats had these merits, and gives its podium."""
    room.end_all()
    view, broadcast = room.do(see_broadcast)
    context = RoomContext(view, set())
    for table, own in zip(broadcast.tables, merits, strict=True):
        table.race = Race("", "", tuple(Lane(1, str(one), (one,) if one else ()) for one in own))
    return podium(context, broadcast, [heat(context, one) for one in broadcast.tables])


def steps(made):
    return {one.place: [text_of(who.name) for who in one.medallists] for one in made.steps}


def name_at(room, table, seat):
    return f"Person {room.seating()[table][seat][0]}"


@pytest.mark.parametrize("game", GAMES)
def test_two_tables_fill_the_feed_and_it_survives_a_restart(server, game):
    room = show(server, 6, game)
    for _ in range(3):
        room.go_on(1, 30, "easy"), room.go_on(2, 60)
        before = lines(server, room)
    assert len(before) >= 4 and all(re.fullmatch(r"Table [12]: [A-Z].*\.", one) for one in before)
    restart(server.service)
    feed._read.clear()
    assert lines(server, room) == before


def test_forty_tables_do_not_flood_the_feed_and_a_feat_gets_through():
    steady = [
        feed.Moment(str(table), row, 0, 5 * row + table / 8, 1 + row % 2, Event())
        for table in range(40)
        for row in range(120)
    ]
    feat = feed.Moment("7", 200, 0, 301.5, 3, Event())
    kept = feed.thinned([*steady, feat], 40)
    assert feat in kept and 60 <= len(kept) <= 600 / 10 + 600 / 30 + 3
    earlier = feed.thinned([one for one in steady if one.made_at < 300], 40)
    assert kept[: len(earlier)] == earlier


def test_only_new_rows_are_read(server, monkeypatch):
    room, read, real = show(server, 6), [], tables.timed_event_rows
    room.go_on(1, 30), room.go_on(2, 30), regions(server, room)
    monkeypatch.setattr(tables, "timed_event_rows", lambda *a: read.append(a[1:]) or real(*a))
    room.go_on(2, 2), regions(server, room), regions(server, room)
    assert read == [(room.table(2), 31, 32)]


def test_what_is_undone_leaves_the_feed(server):
    room = show(server, 3)
    room.go_on(1, 10)
    before, match = lines(server, room), room.match()
    room.go_on(1, 20)
    assert lines(server, room) != before
    with server.service.database.write() as db:
        stored = StoredTable.by_id(server.service, db, room.table())
        stored.append(match, [], kind="undo", made_by="person", restores=10)
    assert lines(server, room) == before


def test_a_latecomer_is_not_named_for_what_a_bot_did(server):
    room = show(server, 1)
    room.go_on(1, 40)
    assert "(bot)" in str(lines(server, room))
    room.join("Lee"), room.join("Max")
    assert lines(server, room) == []


@pytest.mark.parametrize(("count", "named"), [(2, 6), (12, 36), (14, 3)])
def test_a_team_is_named_in_full_or_not_at_all(server, count, named):
    shown = regions(server, show(server, 3 * count, TEAM_GAME))
    found = [re.findall(r"Person \d+", one) for one in shown.values()]
    assert {len(one) for one in found} == {0, 3} and sum(map(len, found)) == named


def test_only_an_endless_word_of_a_name_may_break_and_it_stays_text(server):
    room = Show(server.service, GAME, ["<i>" + "W" * 27, "Maximiliane Weißenberger"], 2)
    card = regions(server, room)["table-1"]
    assert f"&lt;i&gt;{'W' * 7}<wbr>{'W' * 10}<wbr>{'W' * 10}</bdi>" in card
    assert "Maximiliane Weißenberger" in card


def test_equals_share_a_step_and_use_up_the_next(server):
    room = show(server, 6)
    made = ranked(room, (9, 5, 0), (3, 9, 1))
    firsts = [name_at(room, 1, 0), name_at(room, 2, 1)]
    assert steps(made) == {1: firsts, 3: [name_at(room, 1, 1)]}
    assert "Games that were stopped early count as they stood." in made.notes


def test_a_crowded_step_counts_its_people_and_names_their_tables(server):
    [step] = ranked(show(server, 9), (9, 9, 1), (9, 0, 0), (9, 2, 2)).steps
    assert step.medallists == (("4 players", "Tables 1, 2 and 3"),)


def test_bots_get_no_place_except_in_a_rehearsal(server):
    made = ranked(show(server, 1), (2, 9, 5))
    assert (
        steps(made) == {1: ["Person 0"]} and "Seats that bots played take no place." in made.notes
    )
    assert len(ranked(show(server, 0, rehearsal=True), (2, 9, 5), *[(0, 0, 0)] * 3).steps) == 3


def test_a_team_game_ranks_teams_and_a_bankrupt_one_comes_after_those_in_business(server):
    room = show(server, 6, TEAM_GAME)
    room.go_on(1, TO_THE_END, "easy")
    lost, going = room.match(1), room.match(2)
    going.state.features = 1
    room.arrange(going, 2)
    assert lost.result().reason == "bankrupt" and lost.state.features > going.state.features
    assert "ankrupt" not in str(regions(server, room))
    room.end(2)
    shown = regions(server, room)
    assert re.findall(r"Table \d", shown["podium"]) == ["Table 2", "Table 1"]
    assert "Bankrupt" in shown["table-1"] and "On to the debrief" in shown["exits"]


def test_a_rematch_puts_the_podium_off_and_does_not_change_it(server):
    room = show(server, 3)
    room.go_on(1, TO_THE_END)
    first = regions(server, room)["podium"]
    assert "Delivered in round" in first and "festive" in first
    room.rematch(0)
    assert "Person" not in regions(server, room)["podium"]
    room.end()
    assert text_of(regions(server, room)["podium"]) == f"{text_of(first)} Rematches do not count."


@pytest.mark.parametrize("game", GAMES)
def test_there_is_no_podium_until_somebody_has_scored(server, game):
    room = show(server, 3, game)
    room.end()
    shown = regions(server, room)
    assert " hidden" in shown["podium"] and "no podium" in shown["exits"]
    assert "win" not in text_of(shown["table-1"])


def test_a_game_with_no_race_or_highlights_goes_by_its_scores(server):
    room = show(server, 6)
    view, broadcast = room.do(see_broadcast)
    context = RoomContext(view, set())
    game = find_game(GAME)
    context.game = replace(game, teaching=replace(game.teaching, race=None, highlight=None))
    for table, scores in zip(broadcast.tables, ([0, 4, 2], [7, 7, 0]), strict=True):
        table.race, table.progress = None, replace(table.progress, scores=scores)
    heats = [heat(context, one) for one in broadcast.tables]
    none, front, second = heats[0].race.lanes
    assert (none.figure, front.figure) == (
        "",
        "Score 4",
    ) and none.share < second.share < front.share
    assert [text_of(one.text) for one in news(context, broadcast, heats, "seats").lines] == [
        f"Table 2: {name_at(room, 2, 0)} and {name_at(room, 2, 1)} are level in front.",
        f"Table 1: {name_at(room, 1, 1)} is in front.",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_all_of_its_text_can_be_translated(server, game, language, catalogue):  # noqa: F811
    room, found = show(server, 21, game), set()
    for step in (lambda: room.go_on(1, 60), lambda: room.go_on(1, TO_THE_END), room.end_all):
        step()
        view, broadcast = room.do(see_broadcast)
        invitation = Invitation("", "", False, [], False)
        page = projector_page(RoomContext(view, set()), broadcast, invitation)
        shown = re.sub("<title>.*?</title>", "", str(renderer("").show(page.content)))
        found |= {one.strip() for one in outside_messages(shown)}
    about, reasons = find_game(game).about, find_game(game).teaching.reasons.values()
    words = {one for one in found if re.search(r"[^\W\d]{3}", re.sub(r"Person \d+", "", one))}
    assert words <= {room.code, about.title, *reasons} and language.asked <= catalogue

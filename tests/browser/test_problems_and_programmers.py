import os
import re
from collections import Counter

import httpx
import msgspec
import pytest
from playwright.sync_api import expect

from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.rules.shortcuts import spare_cards
from shiproom.games.problems_and_programmers.view import View
from tests.browser.people import (
    HOST_NAME,
    LOW_WINDOW,
    PHONE,
    SMALL_PHONE,
    serious_barriers,
    table_of_two,
)
from tests.browser.stage import open_page
from tests.browser.test_legibility import laid_out
from tests.games.problems_and_programmers.sensible import CARDS, gesture

pytestmark = pytest.mark.browser
GAME = "problems-and-programmers"
# Each further game of a run has another deal.
GAMES = int(os.environ.get("SHIPROOM_GAMES", "1"))
_STEP = """() => document.querySelector("#rematch") ? "over"
    : document.querySelector("#ask [data-step]").dataset.step"""
# Gives the first thing to tap on the way to a move: its button, or what brings that into sight.
_WAY_TO = """(move) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const shown = (one) => one?.checkVisibility();
    const buttons = all("[data-move]").filter((one) => one.dataset.move === move);
    const key = buttons[0].closest("[data-when]")?.dataset.when;
    const way = [
        ...buttons,
        buttons[0].closest("[data-card]")?.querySelector("[data-zoom]"),
        ...all(`[data-pick="${key}"], [data-pick="${key?.replace(/\\w+-/, "")}"]`),
    ].find(shown);
    for (const one of all("[data-aim]")) delete one.dataset.aim;
    way.dataset.aim = "";
    return buttons.includes(way);
}"""
_SHOW = """async ([version, regions]) => {
    (await import("/static/live.js")).show({ version, regions });
    const { nextMoment } = await import("/static/moments.js");
    while (document.getElementById("spotlight").open) nextMoment();
}"""
# By the kind of move that comes next.
HEARD = {
    "write-documents": [r'heading "Write .*\?"', r'list "Stages"', r"\(this stage\)"],
    "hire": [r'button "Hire \w+"', r'checkbox "Keep “[^"]+”"', r"Skill \d Personality \d"],
    "end-turn": [r'region "Your hand"', r'button "End turn, keep all You draw'],
    "write": [r'button "Write 1 good card \d points?\. 34% have a bug\."', r"\(playing now\)"],
    "inspect": [
        # The owner comes before the cards, and each card has its place.
        r'’s pile: \d+ code cards?[^\n]*\n[^\n]*Skill[^\n]*\n\s*- list:\n[^\n]*\n[^\n]*"Card 1 of',
        r"Card \d+ of \d+: \w+ code \(face down\) Inspect it: (1 point|Free)",
    ],
    "play-problem": [r'region "[^"]+’s project"', r"button \"Play[^\"]*“[^\"]+”"],
    "take": [r'heading "Take \d (more )?cards? from', r"Take (it|clear|unclear)"],
    "deliver": [r'heading "Integrated: \d+ of \d+ cards"', r"Deliver \d+% chance to pass"],
    "over-delivered": [r"won (because|on turn order|with)", r'list "Standings"'],
}


def position(player):
    """Gives the player's own view and moves, from which the test decides what to tap."""
    [token] = [one["value"] for one in player.context.cookies() if one["name"] == "shiproom"]
    url = player.page.url.replace(HOST_NAME, "127.0.0.1").replace("/tables/", "/api/v1/tables/")
    headers = {"Authorization": f"Bearer {token}"}
    found = httpx.get(url, headers=headers, trust_env=False, verify=False).json()
    view = msgspec.convert(found["view"], View, str_keys=True)
    return view, msgspec.convert(found["moves"] or [], list[m.AnyMove])


def carry_out(player, view, move):
    if isinstance(move, m.EndTurn) and move.discards:
        spare = spare_cards(CARDS, view.boards, view.seat, view.hand)
        for card in set(spare) ^ set(move.discards):
            player.tap(f"#hand [data-tick='{card}']")
        return player.move("#discard")
    for _ in range(3):
        if player.page.evaluate(_WAY_TO, msgspec.json.encode(move).decode()):
            return player.move("[data-aim]")
        player.tap("[data-aim]")
    raise AssertionError(f"Two taps do not bring {move} into sight.")


def play_sensibly(player):
    """Counts the taps of a whole solo game, by what they were for."""
    player.page.goto(player.address)
    player.tap(f"form[action$='/{GAME}/solo'] button")
    taps = Counter(start=1)
    player.set_pace("Instant")
    for _ in range(150):
        step, player.taps = player.page.wait_for_function(_STEP).json_value(), 0
        player.let_moments_pass()
        while player.sees("#spotlight"):
            player.tap("#spotlight > .button")
            player.let_moments_pass()
        taps["continue"], player.taps = taps["continue"] + player.taps, 0
        if step == "over":
            return taps
        view, moves = position(player)
        if len(moves) < 2:
            continue
        coding = view.boards[view.seat].stage == "implementation"
        player.picture(f"{step}-{view.turn.round}")
        if player.sees("#always"):
            player.move("#always")
        else:
            carry_out(player, view, gesture(view, moves))
        taps["documents" if step in ("decide", "act") and not coding else step] += player.taps
    raise AssertionError(f"The game does not end: {taps}")


def test_a_whole_game_on_a_phone_takes_few_taps(person):
    player = person(PHONE)
    games = [play_sensibly(player) for _ in range(GAMES)]
    player.picture("result")
    assert [one for one in games if one.total() > 70 or one["documents"] > 15] == []
    assert player.errors == []


def test_every_phase_can_be_followed_from_the_accessibility_tree(person):
    first, phases = laid_out(GAME)
    open_page(player := person(PHONE), first)
    for version, (kind, patterns) in enumerate(HEARD.items(), 2):
        player.page.evaluate(_SHOW, [version, phases[kind]])
        tree = player.page.locator("body").aria_snapshot()
        assert [one for one in patterns if not re.search(one, tree)] == [], tree
        assert not re.search(r"- (button|checkbox)( \[\w+\])*(:|$)", tree, re.MULTILINE)
        if kind in ("inspect", "play-problem", "over-delivered"):
            assert serious_barriers(player.page) == [], kind


def test_two_people_finish_a_game_and_then_have_a_rematch(person):
    host, friend = pair = table_of_two(person, GAME, rounds=1)
    for _ in pair:
        mover = host if host.sees("#write-documents") else friend
        mover.move("#write-documents")
        mover.move("#keep-all")
        expect(host.page.locator("#ask")).to_have_attribute("data-version", str(mover.version()))
    for player in pair:
        expect(player.page.locator(".verdict")).to_contain_text("no product was accepted")

    finished = host.page.url
    host.tap("#rematch")
    friend.tap("text=Go to the rematch")
    for player in pair:
        expect(player.page.locator("#progress")).to_have_text("Table 1 · Round 1 of 1")
    assert host.page.url == friend.page.url != finished
    assert host.errors == friend.errors == []


def test_a_newcomer_gets_hints_advice_and_undo_and_discards_only_what_is_named(person):
    player = person(SMALL_PHONE)
    page = player.page
    player.play_solo(GAME)
    player.await_turn()
    expect(page.locator(".hint")).to_contain_text("Be the first to deliver")
    player.tap("#to-implementation")
    expect(page.locator("#confirm")).to_contain_text("code cards in 10 turns")
    player.tap("text=Not yet")
    player.move("#stay")
    player.move("#undo")
    expect(page.locator(".hint")).to_be_hidden()
    player.tap("#ask-advice")
    expect(page.locator("#write-documents")).to_have_attribute("data-pointed", "")
    player.move("#write-documents")

    hand = page.locator("#hand .head > b").all_inner_texts()
    assert page.locator("#discard .named > span >> visible=true").all_inner_texts() == hand
    player.tap("#hand .held > :nth-child(2) .keep")
    named = page.locator("#discard .named > span >> visible=true").all_inner_texts()
    assert named == [hand[0], *hand[2:]]
    board, held = (page.locator(one).bounding_box() for one in (".board.own", "#hand"))
    assert board["height"] > 120 and board["y"] + board["height"] <= held["y"]
    assert serious_barriers(page) == []
    player.move("#discard")
    expect(page.locator("#hand .head > b")).to_have_text([hand[1]])
    assert player.errors == []


def test_a_low_window_shows_the_hand_s_buttons_and_the_keyboard_keeps_its_focus(person):
    player = person(LOW_WINDOW)
    player.play_solo(GAME)
    player.await_turn()
    player.page.focus("#write-documents")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#say")).to_contain_text("of budget left")
    expect(player.page.locator("#ask")).to_be_focused()
    expect(player.page.locator("#hand .playable .foot").first).to_be_in_viewport(ratio=0.99)

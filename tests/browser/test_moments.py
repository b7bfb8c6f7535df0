"""Spotlights, motion, sounds and the signal that it is the reader's move, for any game."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.stage import Stage

pytestmark = pytest.mark.browser
_COUNT_TONES = """() => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { tones += 0.5; };
}"""
_MOTIONS = """() => document.getAnimations()
    .map((one) => [one.effect.target.textContent, one.effect.getTiming().delay,
        one.effect.getKeyframes().length])"""


def spots(*attributes, inside="What happened"):
    found = [f'<div data-spot="{n}" {one}>{inside} {n}</div>' for n, one in enumerate(attributes)]
    return f"<div hidden>{''.join(found)}</div>"


def test_a_question_can_be_answered_under_a_spotlight_which_then_makes_way(person):
    stage = Stage(player := person(PHONE))
    stage.lay(spots("", "", inside="<p>A line</p>" * 80))
    stage.ask("Agree?", "no")
    content = stage.page.locator("#spotlight-content")
    expect(stage.page.locator("#news")).to_contain_text("A line 0")
    content.evaluate("one => { one.scrollTop = 500 }")
    player.tap("#no")
    expect(content).to_contain_text("A line 1")
    assert content.evaluate("one => one.scrollTop") == 0
    player.tap("#spotlight > .button")
    assert stage.sent == ["no"] and not player.sees("#spotlight")


def test_some_spotlights_leave_by_themselves_or_when_the_table_goes_on(person):
    stage = Stage(person(PHONE))
    stage.lay(spots('data-seconds="0.05"', "data-while"))
    expect(stage.page.locator("#spotlight")).to_contain_text("What happened 1")
    stage.lay("")
    expect(stage.page.locator("#spotlight")).to_be_hidden()


def test_a_dialog_says_whose_move_it_is_and_closes_for_a_countdown(person):
    stage = Stage(player := person(PHONE))
    player.tap("[data-open=rules]")
    stage.ask("Your turn", "roll")
    expect(stage.page.locator("#rules")).to_have_attribute("data-call", "Your move")
    assert stage.page.title().startswith("● Your move")
    stage.ask("Agree?", "no", '<b data-countdown="20">20</b>')
    expect(stage.page.locator("#rules")).to_be_hidden()
    stage.ask("A bot is thinking")
    assert "Your move" not in stage.page.title()


def test_a_card_that_is_held_up_is_shown_from_its_top(person):
    card = f'<div id="card" data-card><button data-zoom>Look</button>{"<p>Text</p>" * 80}</div>'
    stage = Stage(player := person(PHONE), board=card)
    for _ in range(2):
        player.tap("[data-zoom]")
        held = stage.page.locator("#zoom > div")
        assert held.evaluate("one => [one.scrollTop, (one.scrollTop = 500)][0]") == 0
        player.tap("#zoom > .button")


@pytest.mark.parametrize("motion", [True, False])
def test_things_travel_fall_and_turn_over_unless_motion_is_reduced(person, motion):
    def board(at, rest):
        token = f'<b id="token" data-glide data-at="{at}">token</b>'
        return "".join(f'<p data-stop="{n}">{n}{token * (n == at)}</p>' for n in range(5)) + rest

    code = '<p id="code" data-glide data-falls>code</p>'
    stage = Stage(person(PHONE, motion=motion), board=board(0, code))
    # The browser must not finish anything before the test has looked.
    stage.page.context.new_cdp_session(stage.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    cards = '<p data-enter="turn">one</p><p data-enter="turn">two</p>'
    stage.lay(board(3, spots("", inside=cards)))
    expected = [["code", 0, 2], ["one", 0, 2], ["token", 0, 4], ["two", 480, 2]]
    assert sorted(stage.page.evaluate(_MOTIONS)) == (expected if motion else [])
    expect(stage.page.locator("#spotlight")).to_contain_text("onetwo")


@pytest.mark.parametrize("solo", [True, False])
def test_sounds_begin_off_in_a_class_and_on_alone_and_can_be_switched(person, solo):
    stage = Stage(player := person(PHONE), solo=solo)
    stage.page.evaluate(_COUNT_TONES)
    player.tap("[data-open=menu]")
    for on in (solo, not solo):
        expect(stage.page.locator("#sound")).to_have_attribute("aria-checked", str(on).lower())
        if on:
            stage.page.wait_for_timeout(300)
        stage.ask("A bot is thinking")
        stage.page.evaluate("tones = 0")
        stage.ask("Your turn", "roll")
        assert bool(stage.page.evaluate("tones")) == on
        player.tap("#sound")

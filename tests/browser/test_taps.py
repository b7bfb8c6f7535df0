"""No tap does harm by accident. Each tap here is stamped with the time that the test gives it."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.stage import Stage

pytestmark = pytest.mark.browser
_STOPPED_CLOCK = """() => {
    window.time = performance.now();
    performance.now = () => time;
    const stamp = (tap) => Object.defineProperty(tap, "timeStamp", { value: time });
    addEventListener("click", stamp, true);
}"""


@pytest.fixture
def stage(person):
    made = Stage(person(PHONE, hasty=True), board='<button id="card" data-move="1">Card</button>')
    made.page.evaluate(_STOPPED_CLOCK)
    return made


def wait(stage, seconds):
    stage.page.evaluate("seconds => { time += 1000 * seconds }", seconds)


def tap(stage, after, what="#ask .actions button"):
    wait(stage, after)
    stage.page.tap(what)
    expect(stage.page.locator("body.sending")).to_have_count(0)


def test_steady_tapping_stops_at_the_next_question(stage):
    stage.ask("Documents", "add")
    tap(stage, 2)
    stage.ask("Documents", "add")
    tap(stage, 0.7)
    wait(stage, 0.05)
    stage.ask("Your hand", "discard")
    for _ in range(3):
        tap(stage, 0.7)
    assert stage.sent == ["add", "add"]
    expect(stage.page.locator("#toast")).to_contain_text("This button has just appeared")
    tap(stage, 1.1)
    assert stage.sent == ["add", "add", "discard"]


@pytest.mark.parametrize(("title", "move"), [("One", "yes"), ("Two", "yes"), ("One", "spend")])
def test_a_double_tap_makes_one_move_whatever_comes_next(stage, title, move):
    stage.ask("One", "yes")
    tap(stage, 2)
    wait(stage, 0.05)
    stage.ask(title, move)
    tap(stage, 0.15)
    assert stage.sent == ["yes"]


def test_a_tap_that_was_meant_for_what_has_just_gone_is_dropped(stage):
    stage.ask("A bot is thinking")
    wait(stage, 10)
    stage.ask("Vote", "go")
    tap(stage, 0.2)
    assert stage.sent == []
    tap(stage, 0.4)
    assert stage.sent == ["go"]


def test_a_quick_tap_on_something_that_was_already_there_counts(stage):
    stage.ask("Work", "end")
    tap(stage, 2, "#card")
    tap(stage, 0.2)
    assert stage.sent == [1, "end"]


def test_a_tap_does_not_go_through_a_spotlight_that_it_has_just_closed(stage):
    card = '<button id="card" data-move="1">Card</button>'
    stage.lay(f'{card}<div hidden><p data-spot="1" data-seconds="60">A problem</p></div>')
    box = stage.page.locator("#card").bounding_box()
    for seconds in (2, 0.6):
        wait(stage, seconds)
        stage.page.touchscreen.tap(box["x"] + 5, box["y"] + 5)
    expect(stage.page.locator("#toast")).to_contain_text("Read it")
    assert stage.sent == [] and not stage.person.sees("#spotlight")


def test_a_tap_that_was_meant_for_a_spotlight_which_has_just_left_is_dropped(stage):
    card = '<button id="card" data-move="1">Card</button>'
    stage.lay(f'{card}<div hidden><p data-spot="1" data-seconds="60">A problem</p></div>')
    wait(stage, 5)
    stage.page.keyboard.press("Escape")
    tap(stage, 0.2, "#card")
    assert stage.sent == []
    tap(stage, 0.4, "#card")
    assert stage.sent == [1]


def test_a_key_that_is_held_down_makes_one_move(stage):
    stage.ask("One", "yes")
    stage.page.focus("#yes")
    for _ in range(3):
        wait(stage, 2)
        stage.page.keyboard.down("Enter")
        expect(stage.page.locator("body.sending")).to_have_count(0)
    assert stage.sent == ["yes"]


def test_marked_cards_go_into_one_move_in_the_order_in_which_they_lie(person):
    cards = "".join(f'<p><button data-gather="{one}">{one}</button></p>' for one in "abc")
    send = """<button id="send" data-move='{"cards": []}' data-gather-into="cards">Send</button>"""
    stage = Stage(player := person(PHONE), board=cards + send)
    for one in "cbab":
        player.tap(f"[data-gather={one}]")
    player.tap("#send")
    expect(stage.page.locator("body.sending")).to_have_count(0)
    assert stage.sent == [{"cards": ["a", "c"]}]

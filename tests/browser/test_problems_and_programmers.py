import pytest
from playwright.sync_api import expect

from shiproom.engine.packs import default_pack
from tests.browser.people import LOW_WINDOW, PHONE, table_of_two

pytestmark = pytest.mark.browser
GAME = "problems-and-programmers"
ON_THE_BOARD = ".floor [data-move]"
IN_THE_HAND = "#hand .foot [data-move]"


def step_of(player):
    """The step in which the player has a decision, or None. Read in one go, as it may change."""
    return player.page.evaluate(
        """() => document.querySelector("#spotlight[open]") ? "spotlight"
            : document.querySelector("#rematch") ? "over"
            : document.querySelector("#ask [data-scope]").dataset.scope.split(" ")[2]"""
    )


def decide(player, step, hasty):
    """A careful player follows the highlights. A hasty one skips documents and inspections."""
    coding = step == "act" and player.sees("[id^=good-]")
    player.picture("code" if coding else step)
    assert player.fits_the_screen()
    if step == "spotlight":
        return player.tap("#spotlight > .button")
    if step == "problems" and not player.sees(IN_THE_HAND):
        player.tap("#hand .from-afar")
        return player.move("#zoom [data-move]")
    if step == "play" and not player.sees(IN_THE_HAND) and player.sees("[data-gather]"):
        player.tap("[data-gather]")
        expect(player.page.locator("#end-turn")).to_have_text("Discard 1 marked and end")
    choices = {
        "decide": ["#to-implementation"] if hasty and player.sees(".hired") else [],
        "act": ["[id^=integrate-]", ".slot"] if hasty else [],
        "play": [IN_THE_HAND, "#discard-spare", "#end-turn"],
        "problems": [IN_THE_HAND],
    }.get(step, [ON_THE_BOARD])
    if step == "act" and player.sees("#ask .primary:is([id^=good-], #add)"):
        choices.append(".slot")
    return player.move(next(filter(player.sees, [*choices, "#ask .primary", "#ask [data-move]"])))


def test_two_people_finish_a_game_by_tapping_and_then_have_a_rematch(person):
    careful, hasty = table_of_two(person, GAME, project="library")
    careful.set_pace("Instant")
    while {step_of(careful), step_of(hasty)} != {"over"}:
        for player in (careful, hasty):
            if (step := step_of(player)) not in (None, "over"):
                decide(player, step, hasty=player is hasty)

    assert {"decide", "act", "play", "code", "problems", "resolve"} <= careful.pictured
    assert "spotlight" in hasty.pictured
    for player in (careful, hasty):
        player.picture("result")
        expect(player.page.locator("#result h2")).to_contain_text("won")
    expect(hasty.page.locator(".doors")).to_contain_text("Too little design let in")

    finished = careful.page.url
    careful.tap("#rematch")
    hasty.tap("text=Go to the rematch")
    for player in (careful, hasty):
        expect(player.page.locator("#progress")).to_have_text("Table 1 · Round 1")
    assert careful.page.url == hasty.page.url != finished
    assert careful.errors == hasty.errors == []


def test_a_newcomer_plays_after_one_tap_with_hints_rules_and_undo(person):
    player = person(PHONE)
    player.play_solo(GAME)
    player.await_turn()
    expect(player.page.locator(".hint")).to_contain_text("Be the first to deliver")
    player.tap("[data-open=rules]")
    expect(player.page.locator("#rules")).to_contain_text("[house]")
    player.tap("#rules [data-close]")

    player.move("#stay")
    player.move("#undo")
    expect(player.page.locator("#stay")).to_be_visible()
    expect(player.page.locator(".hint")).to_be_hidden()
    player.move("#stay")
    player.move(".slot")
    expect(player.page.locator("#undo")).to_have_count(0)

    player.tap(".document:not([data-move]), .slot")
    player.tap("[aria-label=Home]")
    player.tap("text=Continue")
    expect(player.page.locator(".document >> visible=true")).not_to_have_count(0)
    assert player.errors == []


def test_the_hand_s_buttons_are_in_sight_in_a_low_window(person):
    player = person(LOW_WINDOW)
    player.play_solo(GAME)
    player.await_turn()
    while step_of(player) != "play":
        player.move("#ask .primary")
    expect(player.page.locator(".hint >> visible=true")).to_have_count(1)
    expect(player.page.locator("#hand .foot").first).to_be_in_viewport(ratio=0.99)


def test_skipping_the_documents_asks_first(person):
    player = person()
    player.play_solo(GAME)
    player.await_turn()
    version = player.version()
    player.tap("#to-implementation")
    expect(player.page.locator("#confirm")).to_contain_text("22 problem cards")
    player.tap("text=Not yet")
    player.page.reload()
    assert player.version() == version


def test_the_keyboard_keeps_its_focus_from_step_to_step(person):
    player = person()
    player.play_solo(GAME)
    player.await_turn()
    player.page.focus("#stay")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#add")).to_be_focused()
    expect(player.page.locator("#say")).to_contain_text("2 actions left")
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#say")).to_contain_text("1 action left")
    expect(player.page.locator("#add")).to_be_focused()


def test_the_longest_rule_is_whole_in_a_low_window(person):
    problems = default_pack(GAME).cards.problems.values()
    longest = max((f"{card.when}: {card.rule}" for card in problems), key=len)
    player = person(LOW_WINDOW)
    player.play_solo(GAME)
    player.await_turn()
    while not player.sees("#end-turn"):
        player.move("#ask .primary")
        player.await_turn()
    room_below = player.page.locator("#hand .face").first.evaluate(
        """(face, text) => {
            const rule = Object.assign(document.createElement("span"), {className: "rule"});
            rule.textContent = text;
            face.append(rule);
            return face.getBoundingClientRect().bottom - rule.getBoundingClientRect().bottom;
        }""",
        longest,
    )
    player.picture("long-rule")
    assert room_below >= 0

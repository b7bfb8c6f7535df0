import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, in_step

pytestmark = pytest.mark.browser
GAME = "find-the-bug"


def managers(person, seats, **options):
    host, *friends = people = person(LAPTOP), person(PHONE), person(PHONE)
    code = host.host(GAME, seats, **options)
    host.take_a_seat("Ana")
    for friend, name in zip(friends, ("Ben", "Chi"), strict=True):
        friend.join(code, name)
    expect(host.page.locator(".names li")).to_have_count(3)
    host.tap("#start")
    for one in people:
        expect(one.page.locator("#ask")).to_be_visible()
    return people


def step_of(player):
    return player.page.evaluate(
        """() => document.querySelector("#spotlight[open]") ? "spotlight"
            : document.querySelector("#result .standings") ? "over"
            : document.querySelector("#ask [data-step]").dataset.step"""
    )


def take_turn(player):
    """A plain manager: one developer and one tester, who work whenever they can."""
    for kind, card in (("developer", "fast-developer"), ("tester", "thorough-tester")):
        if not player.page.locator(f"#own [data-kind={kind}]").count():
            player.tap("#show-supply")
            player.picture("supply")
            return player.move(f"#recruit-{card}")
    worker = "#own .live:not([data-kind=manager]) .cover"
    return player.move(worker if player.sees(worker) else "#report")


def decide(player, step, go):
    if step == "turn":
        take_turn(player)
    elif step == "spotlight":
        player.tap("#spotlight > .button")
    elif step == "vote":
        player.move("#go" if go else "#no-go")
    else:
        choices = {
            "member": ".project.live .cover, #bench .live .button",
            "cubes": "#confirm-cubes",
            "boxes": ".option",
            "seat": ".space.live button",
            "group": ".group.live",
            "agenda": ".project.live .cover",
        }
        player.move(choices[step])


def play_to_the_end(people):
    """Votes no-go until one has carried, and go from then on. Gives the verdicts shown."""
    verdicts = set()
    while {step_of(player) for player in people} != {"over"}:
        for player in people:
            in_step(people)
            step = step_of(player)
            if step in ("", "over"):
                continue
            assert player.fits_the_screen()
            if step == "spotlight":
                verdict = "go" if player.sees("#spotlight .bug-card") else "no-go"
                verdicts.add(verdict)
                player.picture(f"meeting-{verdict}")
            else:
                player.picture(step)
            decide(player, step, go="no-go" in verdicts)
    for player in people:
        player.picture("result")
        assert player.errors == []
    return verdicts


def test_three_people_finish_a_game_with_a_go_and_a_no_go(person):
    people = managers(person, 3, rounds=12, goals="true")
    assert play_to_the_end(people) == {"go", "no-go"}
    assert (
        len({one.page.inner_text("#result .standings td:last-child >> nth=0") for one in people})
        == 1
    )

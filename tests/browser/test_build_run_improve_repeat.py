import pytest
from playwright.sync_api import expect

from shiproom.engine.packs import default_pack
from tests.browser.people import LAPTOP, PHONE, in_step

pytestmark = pytest.mark.browser
GAME = "build-run-improve-repeat"
BACKS = "#spotlight .backs"


def team_of_three(person, **options):
    host, *friends = team = person(LAPTOP), person(PHONE), person(PHONE)
    code = host.host(GAME, 3, **options)
    host.take_a_seat("Ana")
    for friend, name in zip(friends, ("Ben", "Chi"), strict=True):
        friend.join(code, name)
    expect(host.page.locator(".names li")).to_have_count(3)
    host.tap("#start")
    for player in team:
        player.await_turn()
    return team


def step_of(player):
    return player.page.evaluate(
        """() => document.querySelector("#spotlight[open]") ? "spotlight"
            : document.querySelector("#result .measures") ? "over"
            : document.querySelector("#ask [data-step]").dataset.step"""
    )


def play_to_the_end(team):
    seen = {player: set() for player in team}
    while not all("over" in steps for steps in seen.values()):
        in_step(team)
        for player in team:
            step = step_of(player)
            name = "incident-report" if step == "spotlight" and player.sees(BACKS) else step
            if step and name not in seen[player]:
                assert step == "over" or player.fits_the_screen()
                player.picture("result" if step == "over" else name)
                seen[player].add(name)
            if step == "spotlight":
                player.tap("#spotlight > .button")
            elif step not in ("", "over"):
                player.move("#ready" if step == "setup" else "#ask .question .primary")
                break
    for player in team:
        assert {"roll", "spend", "incident-report"} <= seen[player]
        assert player.errors == []


def test_three_people_finish_a_game_with_a_shared_budget(person):
    ana, ben, chi = team = team_of_three(person, rounds=4, work_dice="1")
    for player in team:
        player.picture("setup")
    ben.tap("#improve")
    for activity in ("test-approach", "code-security"):
        ben.move(f"#shop [data-upgrade={activity}]")
    ana.tap("#face-build-approach")
    ana.picture("space")
    ana.move("#zoom [data-upgrade]")
    ana.tap("#improve")
    in_step(team)
    for player in (ana, ben):
        player.picture("shop")

    ben.move("#call")
    expect(chi.page.locator("[data-countdown]")).to_be_visible()
    chi.picture("consent")
    chi.move("#object")
    expect(ben.page.locator("#toast")).to_have_text("Chi objected to the basket")
    ben.move("#call")
    for player in (ana, chi):
        player.move("#consent")
    expect(ben.page.locator("#credits")).to_have_text("950")

    play_to_the_end(team)
    expect(chi.page.locator("#result")).to_contain_text("Your moves went to")


def test_three_people_finish_a_game_with_a_divided_budget(person):
    team = team_of_three(person, rounds=2, work_dice="3", budget="divided")
    ana, ben, _ = team
    ana.tap("#improve")
    theirs = ana.page.locator(".shelf", has_text="Ben ·").first.get_attribute("id")
    for answer, news in (("#decline-trade", "Ben said no"), ("#accept-trade", "You swapped")):
        ana.tap(f"#{theirs} summary")
        ana.move(f"#{theirs} details button")
        expect(ben.page.locator("#ask")).to_contain_text("Ana asks to swap stages with you")
        for player in (ana, ben):
            assert player.fits_the_screen()
            player.picture("trade")
        ben.move(answer)
        expect(ana.page.locator("#toast")).to_contain_text(news)
    expect(ana.page.locator(f"#{theirs} h3")).to_contain_text("Yours")
    ana.tap("#to-board")

    for player in team:
        in_step(team)
        player.tap("#improve")
        player.move("#shop [data-upgrade][data-move]")
        player.picture("divided-shop")
    team[1].move("#shop [aria-label^='Give 50']")
    expect(team[0].page.locator("#log")).to_contain_text("Ben gave 50 to")
    play_to_the_end(team)

    host = team[0]
    host.tap("[data-open=menu]")
    host.tap("text=Console of room")
    host.tap("#ending summary")
    host.tap("text=End the room now")
    a_back = default_pack(GAME).cards.backs["monitor-approach"][3].why
    expect(team[1].page.locator("#result")).to_contain_text(a_back)
    expect(team[1].page.locator("#rematch")).to_have_count(0)


def test_plain_turns_play_themselves_until_something_happens(person):
    player = person(PHONE)
    player.play_solo(GAME)
    player.move("#ready")
    player.tap("#autoplay")
    expect(player.page.locator("#paused, #accept")).to_be_visible()
    expect(
        player.page.locator("#log :is(.released, .incident-struck, .vulnerability-reported)")
    ).not_to_have_count(0)
    expect(player.page.locator("#log .bought")).to_have_count(0)
    assert player.errors == []


def test_a_team_enters_its_real_levels_and_the_host_offers_a_rush(person):
    player = person(PHONE)
    player.host(GAME, 1, start_levels="true")
    player.take_a_seat("Ana")
    player.tap("#start")
    player.await_turn()
    player.picture("assess")
    for _ in range(20):
        player.move("#answer-1")
    expect(player.page.locator("#spaces [aria-label='level 1']")).to_have_count(20)
    expect(player.page.locator("#credits")).to_have_text("1000")

    player.tap("[data-open=menu]")
    player.picture("host-menu")
    player.tap("#menu [data-post=host].primary")
    expect(player.page.locator("#spotlight")).to_contain_text("The business offers a rush")

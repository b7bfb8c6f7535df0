from contextlib import closing

import pytest
from playwright.sync_api import expect

from shiproom.games.find_the_bug.board import AROUND, SPACES
from shiproom.games.find_the_bug.cards import Triple
from shiproom.web.security.cookies import COOKIE
from tests.browser.people import LAPTOP, LOW_WINDOW, PHONE, in_step, serious_barriers
from tests.games.find_the_bug.arrange import GAME, TOP, Position
from tests.rooms.classroom import open_service, seated

pytestmark = pytest.mark.browser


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
    """Recruits a developer, puts her to work once, and reports in every other turn."""
    if not player.page.locator("#own [data-kind=developer]").count():
        player.tap("#show-supply")
        player.picture("supply")
        return player.move("#recruit-frugal-developer")
    fresh = "#own .live[data-kind=developer]:not(:has(.cube)) .cover"
    return player.move(fresh if player.sees(fresh) else "#report")


def decide(player, step, go):
    if step == "turn":
        take_turn(player)
    elif step == "spotlight":
        player.tap("#spotlight > .button")
    elif step == "vote":
        player.move("#go" if go else "#no-go")
    elif step == "seat":
        by_the_top = ", ".join(f"#space-{space} button" for space in AROUND[TOP])
        player.move(by_the_top if player.sees(by_the_top) else ".space.live button")
    else:
        choices = {
            "member": ".project.live .cover",
            "cubes": "#confirm-cubes",
            "boxes": ".option",
            "agenda": ".project.live .cover",
        }
        player.move(choices[step])


def play_to_the_end(people):
    """Votes no-go until one has carried, and go from then on. Gives the verdicts shown."""
    verdicts = set()
    while True:
        in_step(people)
        steps = [step_of(player) for player in people]
        if set(steps) == {"over"}:
            return verdicts
        for player, step in zip(people, steps, strict=True):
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
            break


def test_three_people_finish_a_game_with_a_go_and_a_no_go(person):
    # Whoever starts, all three sit by one small group in round 4. The last to sit calls it and
    # is outvoted, and then opens round 5 by calling it again.
    people = managers(person, 3, rounds=5, goals="true", start="printed")
    assert play_to_the_end(people) == {"go", "no-go"}
    totals = ".standings td:last-child"
    assert len({tuple(one.page.locator(totals).all_inner_texts()) for one in people}) == 1
    for player in people:
        player.picture("result")
        assert player.errors == []


@pytest.mark.parametrize("size", [PHONE, LOW_WINDOW], ids=["phone", "laptop"])
def test_a_solo_player_picks_a_team_and_puts_it_to_work(person, size):
    (player := person(size)).play_solo(GAME)
    player.await_turn()
    expect(player.page.locator("#ask")).to_contain_text("Pick one developer and one tester")
    player.picture("team")
    for kind in ("developer", "tester"):
        expect(player.page.locator(f".candidates .{kind} .button").first).to_be_in_viewport(
            ratio=0.99
        )
    assert player.fits_the_screen() and serious_barriers(player.page) == []
    player.move(".candidates .developer.live .button")
    expect(player.page.locator("#ask")).to_contain_text("Now pick your tester")
    player.picture("team-tester")
    player.move(".candidates .tester.live .button")
    expect(player.page.locator("#ask [data-step=turn]")).to_have_count(1)
    player.picture("team-first-turn")
    player.move("#own .live[data-kind=developer] .cover")
    assert step_of(player) == "member" and player.errors == []


def crowded(table):
    """Seat 0 has a large team and chits to spend, and every steering space is taken."""
    position, match = Position(6), table.match()
    position.setup, position.state, position.chance = match.setup, match.state, match.chance
    position.turn_of(0)
    for card in ("development-lead", "frugal-developer", "recruiter", "trainer"):
        position.hire(card, senior=True)
    for card in ("integration-tester", "offshore-developer", "test-tool"):
        position.hire(card)
    position.hire("fast-developer", "TTTT", project=1)
    position.developed(0, 3)
    position.player.chits = Triple(1, 1, 1)
    for space in range(len(SPACES)):
        position.sit(1 + space % 5, space)
    table.arrange(position.match)


def sit_at_a_crowded_table(tmp_path, *devices):
    service = open_service(tmp_path / "games.db")
    with closing(service.database):
        table = seated(service, 6, 6, game=GAME, options={"goals": True})
        crowded(table)
    for one in devices:
        one.context.add_cookies([{"name": COOKIE, "value": table.tokens[0], "url": one.address}])
        one.page.goto(f"{one.address}/tables/{table.id}")


def test_the_whole_board_can_be_read_in_a_low_window(person, tmp_path):
    sit_at_a_crowded_table(tmp_path, player := person(LOW_WINDOW))
    expect(player.page.locator(".hint >> visible=true")).to_have_count(1)
    player.picture("low-window")

    def boxes(selector):
        return [one.bounding_box() for one in player.page.locator(selector).all()]

    assert min(one["height"] for one in boxes(".grid .tasks > .cube")) >= 11
    assert min(one["height"] for one in boxes(".group .priority")) >= 14
    for name in player.page.locator(".group .name").all():
        name.click(trial=True, position={"x": name.bounding_box()["width"] / 2, "y": 3})
    for part in ("#own .member", f"#group-{len(AROUND) - 1}", "#project-8"):
        expect(player.page.locator(part).first).to_be_in_viewport(ratio=0.99)
    assert player.fits_the_screen() and serious_barriers(player.page) == []


def test_the_rarer_steps_of_six_players_fit_and_have_no_barriers(person, tmp_path):
    laptop, phone = devices = person(LAPTOP), person(PHONE)
    sit_at_a_crowded_table(tmp_path, *devices)

    def play(*selectors, then, says="", axe=None):
        """One seat on two devices: the laptop's keyboard moves, and both must show the step."""
        for selector in selectors:
            before = laptop.page.get_attribute("#ask", "data-prompt")
            laptop.page.locator(selector).first.press("Enter")
            expect(laptop.page.locator("#ask")).not_to_have_attribute("data-prompt", before)
        in_step(devices)
        for one in devices:
            assert step_of(one) == then
            assert says in one.page.inner_text("body")
            assert one.fits_the_screen()
            one.picture(f"six-{then}")
        if axe:
            assert serious_barriers(axe.page) == []

    def member(title):
        return f"#own .member:has(h4:has-text('{title}')) .cover"

    crew = map(member, ("Development lead", "Frugal developer", "Fast developer"))
    play(*crew, "#choose-project-2", "#task-2-4", "#stop", then="boxes")
    play(".option:has-text('as time')", then="cubes", says="leave at your next report", axe=phone)
    play(".option:has-text('Offshore')", "#confirm-cubes", then="credit", says="who then holds")
    play("#cancel", member("Integration tester"), "#choose-project-0", then="second", axe=laptop)
    play("#choose-project-1", then="cubes", says="Time, if it pays")
    play("#cancel", member("Trainer"), member("Fast developer"), then="lesson")
    play("#cancel", member("Recruiter"), then="recruit", says="or one senior", axe=phone)
    play("#cancel", "#chit-quality", then="chit", says="adds 1 to the quality")
    play("#choose-project-1", "#report", then="seat", says="you may share one")
    play(f"#space-{AROUND[TOP][0]} button", then="group", axe=laptop)
    play(f"#group-{TOP}", then="agenda", says="Tap the project to present")
    phone.tap("#project-1 .about")
    assert serious_barriers(phone.page) == []
    assert laptop.errors == phone.errors == []

"""The debrief, over many bot matches and in arranged ones, and the rest of the teaching."""

from collections import defaultdict
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from shiproom import new_match
from shiproom.engine.teaching.debrief import Moment
from shiproom.games.build_run_improve_repeat import GAME
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from tests.games import recorded
from tests.games.build_run_improve_repeat.arrange import CODE, TEST, Position
from tests.games.recorded import part, said, values

debrief_of = GAME.teaching.debrief
BOTS = (
    "normal",
    "easy",
    "random",
    "normal:order=speed",
    "normal:buys=nothing",
    "normal:corners=rush",
    "normal:reserve=100:debt=ignore",
)


@pytest.fixture(scope="module")
def matches():
    found = []
    for seed in range(200):
        rng = Random(seed)
        options = {
            "rounds": rng.choice((4, 10, 16)),
            "budget": rng.choice(("shared", "divided")),
            "start_levels": rng.random() < 0.25,
            "improvements": rng.choice(("instant", "instant", "implement")),
            "change_failure": rng.choice(("aging", "always")),
            "work_dice": rng.choice(("6", "6", "3", "per-player")),
        }
        bots = rng.choices(rng.sample(BOTS, 2), k=rng.choice((1, 2, 2, 3, 4, 8)))
        stop = None if seed % 3 else seed and rng.randrange(10 * options["rounds"])
        record = recorded.played(GAME.id, bots, seed, options, stop, host=0.003)
        record = replace(record, spoilers_open=True)
        found.append((record, debrief_of(record)))
    return found


def test_every_debrief_is_well_formed_and_finds_something(matches):
    for record, debrief in matches:
        recorded.check_form(GAME, record, debrief)
        assert debrief.findings
        for one in debrief.findings:
            assert one.text.removeprefix("The team ") == one.own_text.removeprefix("You ")
    assert sum(record.result.reason == "ended" for record, _ in matches) > 50
    lessons = {finding.lesson for _, debrief in matches for finding in debrief.findings}
    assert lessons == {lesson.id for lesson in GAME.lessons(None)}


def test_the_figures_agree_with_the_result_and_the_last_state(matches):
    for record, debrief in matches:
        last, figures = record.last, debrief.figures[0]
        assert figures["survived"] == bool(record.result.winners)
        assert figures["rounds"] == (last.round if len(last.ready) == last.players else 0)
        assert figures["balance"] == last.balance
        assert figures["level"] == pytest.approx(sum(last.levels) / 20)
        ledger = defaultdict(int)
        for line in last.ledger:
            ledger[line.what] += line.amount
        earned, invested = ledger.pop("release", 0), -ledger.pop("upgrades", 0)
        assert (figures["invested"], figures["lost"]) == (invested, -sum(ledger.values()))
        *rows, total = part(debrief, "balance-sheet").rows
        assert total == ["In all", earned, invested, figures["lost"], last.balance]
        for before, row in pairwise(rows):
            assert row[4] == before[4] + row[1] - row[2] - row[3]


def test_the_charts_add_up(matches):
    for record, debrief in matches:
        events, figures = record.events(), debrief.figures[0]
        if figures["rounds"]:
            assert values(part(debrief, "balance"))["Balance"][-1] == record.last.balance
            assert values(part(debrief, "features"))["Features"][-1] == record.last.features
        if pips := sum(one.pips for one in events if isinstance(one, e.Worked)):
            assert sum(map(sum, values(part(debrief, "pips")).values())) == pips
        if struck := sum(isinstance(one, e.IncidentStruck) for one in events):
            bars = [one for bar in values(part(debrief, "losses")).values() for one in bar]
            assert abs(sum(bars) - figures["lost"]) <= struck + len(bars) / 2
            assert sum(bool(row[2]) for row in part(debrief, "order").rows) == struck


@pytest.mark.parametrize(
    "what", ["work roll", "incident roll", "release roll", "High-severity", "Credits lost"]
)
def test_expected_luck_is_the_mean(matches, what):
    recorded.check_luck([one for _, debrief in matches for one in debrief.luck if what in one.what])


def test_backs_that_no_incident_showed_change_nothing_until_the_room_ends(matches):
    for record, opened in matches[:40]:
        struck = [one for one in record.events() if isinstance(one, e.IncidentStruck)]
        shown = {(card.activity, card.level) for one in struck for card in one.cards}
        other = {"kinds": ("bug",), "loss": 7777, "worse_loss": 7777, "worse_unless": ()}
        backs = {
            activity: tuple(
                back if (activity, level) in shown else replace(back, **other)
                for level, back in enumerate(record.cards.backs[activity])
            )
            for activity in ACTIVITIES
        }
        closed = replace(record, spoilers_open=False)
        debrief = debrief_of(closed)
        assert debrief_of(replace(closed, cards=replace(record.cards, backs=backs))) == debrief
        assert debrief.luck == [one for one in opened.luck if "Credits" not in one.what]


class Story(Position):
    """A position that keeps all of its events."""

    def __init__(self, **arguments):
        self.moments = []
        super().__init__(**arguments)

    def play(self, *moves, seat=None):
        super().play(*moves, seat=seat)
        self.moments.append(Moment(seat, moves[-1], self.events))

    def host(self, move):
        super().host(move)
        self.moments.append(Moment(None, move, self.events))

    def cut_a_corner(self):
        work = self.batch(CODE, CODE, CODE, CODE)
        self.roll(1)
        self.play(m.CutCorner(work, TEST))
        self.play(m.Spend(work))

    def debrief(self, **marks):
        if self.match.waiting():
            self.moments.append(Moment(None, None, self.match.end().events))
        return debrief_of(replace(recorded.record_of(self.match, None, self.moments), **marks))


HASTY = {
    "deploy-code 1": {
        "incidents": "outage",
        "loss": 20,
        "worse_loss": 120,
        "worse_unless": "test-approach 1",
        "worse_why": "Worse",
    }
}


def test_a_game_ended_before_any_move_says_only_that():
    debrief = Story(begun=False).debrief()
    assert [one.text for one in debrief.findings] == [
        "The team had bought nothing when the game ended, before any roll."
    ]
    assert not debrief.luck


def test_a_higher_loss_is_charged_to_the_safeguard_that_was_missing():
    story = Story(cards=HASTY | {"test-approach 1": {"title": "Unit tests"}})
    story.buy("deploy-code")
    story.incident(4, "outage")
    debrief = story.debrief()
    assert said(debrief, "quality-first") == [
        "You met 1 incident without a safeguard that faster work needs, and that cost 50 credits "
        "of the 100 lost. Going without “Unit tests” (Test · Approach at level 1) cost the most: "
        "50 credits."
    ]
    losses = part(debrief, "losses")
    assert losses.x == ["Test · Approach", "Operate · Availability", "Deploy · Code"]
    assert values(losses) == {"The card itself": [0, 40, 10], "Missing as a safeguard": [50, 0, 0]}


def test_two_missing_safeguards_share_the_blame():
    both = {**HASTY["deploy-code 1"], "worse_unless": "test-approach 1 and plan-team 2"}
    story = Story(cards={"deploy-code 1": both})
    story.buy("deploy-code")
    story.incident(6, "outage")
    losses = part(story.debrief(), "losses")
    missing = dict(zip(losses.x, values(losses)["Missing as a safeguard"], strict=True))
    assert (missing["Test · Approach"], missing["Plan · Team"], missing["Deploy · Code"]) == (
        50,
        50,
        0,
    )


def test_speed_that_met_no_incident_got_away_with_it():
    story = Story(cards=HASTY)
    story.buy("deploy-code")
    story.incident(1, "outage")
    assert "got away with it" in said(story.debrief(), "quality-first")[0]


def test_quality_before_speed_pays_off():
    story = Story(cards=HASTY)
    story.buy("test-approach", "code-quality", "plan-team", "deploy-code")
    story.incident(4, "outage")
    assert "That care paid off" in said(story.debrief(), "quality-first")[0]


@pytest.mark.parametrize(("loss", "decisive"), [(970, True), (971, False)])
def test_a_bankruptcy_is_blamed_on_the_order_only_if_that_decided_it(loss, decisive):
    story = Story(cards={**HASTY, "operate-availability": {"loss": loss}})
    story.buy("deploy-code")
    story.incident(6, "outage")
    debrief = story.debrief()
    assert debrief.findings[0].own_text == (
        f"You went bankrupt in round 1, when a high-severity outage cost {loss + 120} credits "
        "with 990 in hand. The last purchase, in round 1, had left 990."
    )
    assert ("could have been paid for" in said(debrief, "quality-first")[0]) == decisive


def test_a_thin_reserve_that_was_never_tested_got_away_with_it():
    story = Story(cards={"plan-team 1": {"price": 950}})
    story.buy("plan-team")
    story.release(4)
    story.incident(6, "bug")
    assert said(story.debrief(), "keep-a-reserve") == [
        "You spent down to 50 credits in round 1, and got away with it. The largest loss, a "
        "high-severity bug in round 1, took 160 of the 450 credits then in hand."
    ]


def test_a_missing_check_is_set_beside_the_card_that_replaced_it():
    board = {"incidents": "load", "loss": 90}
    story = Story(cards={"plan-visualization": board, "plan-visualization 1": {"loss": 30}})
    story.incident(6, "load")
    story.buy("plan-visualization")
    story.incident(6, "load")
    debrief = story.debrief()
    assert said(debrief, "manual-checks-pay") == [
        "You lost 90 credits, of 120 in all, where a manual check could have been bought and there "
        "was none. Having none at Plan · Visualization cost the most: 90 credits. Level 1 later "
        "cut that card’s loss from 90 to 30."
    ]
    assert "cost 90 credits in round 1, and 30 in round 2." in said(debrief, "invest")[0]


@pytest.mark.parametrize(
    ("face", "rest"),
    [
        ("bug", ". Debt from that was still open at 1 incident, and cost 80 credits more."),
        (
            "outage",
            ", and got away with it: no incident met that debt. "
            "The game ended with 1 such debt still open.",
        ),
    ],
)
def test_a_cut_corner_comes_back_only_with_its_own_type(face, rest):
    story = Story()
    story.cut_a_corner()
    story.incident(4, face)
    assert said(story.debrief(), "do-not-cut-corners") == [f"You cut 1 corner{rest}"]


def test_refactoring_debt_is_not_blamed_on_a_corner():
    story = Story()
    story.cut_a_corner()
    story.load("refactoring", 2)
    story.release(20)
    story.incident(6, "outage")
    age, corner = said(story.debrief(), "do-not-cut-corners")
    assert corner.startswith("You cut 1 corner, and got away with it")
    assert age.endswith("That debt was still open at 1 incident, and cost 80 credits more.")


def test_an_accepted_risk_is_charged_for_the_next_incident_of_its_type():
    story = Story()
    story.incident(2, "bug")
    story.play(story.moves(m.AcceptRisk)[0])
    story.incident(6, "bug")
    assert said(story.debrief(), "do-not-cut-corners")[0] == (
        "You accepted 1 risk. That made 1 later incident cost 160 credits more."
    )


def test_a_missed_rush_is_told():
    story = Story()
    story.host(m.OfferRush(1))
    for _ in range(6):
        story.turn(1)
    assert said(story.debrief(), "do-not-cut-corners") == [
        "You cut no corner during the rush offered in round 1, and missed it."
    ]


@pytest.mark.parametrize(("late", "tipped"), [(1, False), (3, True)])
def test_one_more_batch_is_no_tipping_point(late, tipped):
    story = Story()
    story.buy("plan-team")
    for round_ in range(1, 10):
        if round_ in (1, 9) or round_ > 8 - late:
            story.release(2)
        story.incident(1, "bug")
    (text,) = said(story.debrief(), "tipping-point")
    assert text.startswith("You delivered 2 features in rounds 1–3, and ")
    assert ("no clear tipping point" not in text) == tipped


def test_the_four_measures_of_a_failed_release():
    story = Story(change_failure="always")
    story.release(4)
    story.dice("release", 4, "bug")
    story.release(2)
    story.turn(1)
    story.turn(2)
    debrief = story.debrief()
    assert [row[-1] for row in part(debrief, "dora").rows] == [2, 0.33, 50, 40, 0.33]
    rolls = next(one for one in debrief.luck if "release" in one.what)
    assert (rolls.got, rolls.expected) == (1, pytest.approx(2 * 15 / 36))


def test_an_open_vulnerability_raises_the_expected_loss():
    story = Story()
    story.incident(2, "vulnerability")
    story.incident(6, "vulnerability")
    incidents, _, lost = story.debrief(spoilers_open=True).luck
    assert (incidents.got, incidents.expected) == (1, pytest.approx((15 + 18) / 36))
    assert (lost.got, lost.expected) == (200, pytest.approx(1.6 * (440 + 640) / 36))


def test_the_run_sheet_and_the_plots_name_real_things():
    recorded.check_material(GAME)


@pytest.mark.parametrize("activity", ["plan-approach", "code-quality", "deploy-code"])
def test_every_exercise_of_the_practice_comes_up(activity):
    def choose(state, moves, done):
        if 1 in done:
            return moves[0]
        return m.CallForConsent() if state.basket else m.Propose(activity, 1)

    done, match = recorded.practise(GAME, choose)
    assert done == [0, 1, 2, 3]
    assert match.result().winners and match.state.features


def test_progress_follows_a_spectators_view():
    match = new_match(GAME.id, 2, seed=1, options={"rounds": 2})
    seen = []
    while True:
        seen.append(GAME.teaching.progress(match.setup.pack.cards, match.view(None)))
        if not (waiting := match.waiting()):
            break
        match.play(waiting[0], match.moves(waiting[0])[0])
    shares = [one.share for one in seen]
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)
    assert (seen[0].text, seen[2].text) == ("Setting up for round 1", "Round 1 of 2, 1000 credits")
    assert seen[-1].scores == match.result().scores

"""The bot, and what each of its settings changes."""

from collections import Counter
from random import Random

import pytest

from shiproom.bots import new_bot
from shiproom.engine.match import new_match
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from tests.games.build_run_improve_repeat.arrange import (
    GAME,
    NEW,
    TEST,
    Position,
)

SPEED = {
    "plan-approach",
    "release-approval",
    "release-activate",
    "deploy-frequency",
    "deploy-code",
    "deploy-infrastructure",
}


def choice(table, settings="", among=object):
    seat = table.match.waiting()[0]
    bot = new_bot(GAME, f"normal:{settings}".rstrip(":"), seed=1)
    return bot.choose(table.match.view(seat), table.moves(among))


def shopping(settings, balance, cards=None):
    """The cards that a bot on its own buys at set-up, in order."""
    table = Position(1, begun=False, cards=cards)
    table.funds(balance)
    bot, bought = new_bot(GAME, f"normal:{settings}", seed=1), []
    while table.state.step == "setup":
        table.play(bot.choose(table.match.view(0), table.moves()))
        bought += [card.activity for event in table.told(e.Bought) for card in event.cards]
    return bought


def test_it_buys_a_level_of_quality_before_that_level_of_speed():
    bought = shopping("order=quality", 600)
    assert (set(bought[:14]), set(bought[14:])) == (set(ACTIVITIES) - SPEED, SPEED)


def test_it_can_buy_speed_first():
    assert set(shopping("order=speed", 460)) == SPEED


def test_it_can_buy_a_level_in_any_order():
    bought = shopping("order=any", 600)
    assert sorted(bought) == sorted(ACTIVITIES)
    assert SPEED not in (set(bought[:6]), set(bought[14:]))


@pytest.mark.parametrize(
    ("buys", "shunned"),
    [
        ("all", set()),
        ("nothing", set(ACTIVITIES)),
        ("no-manual-checks", {"plan-visualization"}),
        ("no-cadence", {"plan-approach", "deploy-frequency"}),
    ],
)
def test_it_can_shun_some_cards(buys, shunned):
    assert set(ACTIVITIES) - set(shopping(f"buys={buys}", 1000)) == shunned


@pytest.mark.parametrize(
    ("settings", "cards"), [("buys=all", 3), ("reserve=420", 1), ("reserve=421", 0)]
)
def test_it_keeps_its_reserve(settings, cards):
    assert len(shopping(settings, 430)) == cards


@pytest.mark.parametrize(
    ("corners", "rush", "cuts"),
    [("never", True, False), ("rush", False, False), ("rush", True, True), ("always", False, True)],
)
def test_when_it_cuts_a_corner(corners, rush, cuts):
    table = Position(levels={"plan-approach": 3})
    if rush:
        table.host(m.OfferRush(1))
    table.roll(4)
    assert choice(table, f"corners={corners}") == (m.CutCorner(NEW, TEST) if cuts else m.Spend(NEW))


@pytest.mark.parametrize(
    ("debt", "move"), [("repay", m.Schedule("bug", False, True)), ("ignore", m.Roll())]
)
def test_whether_it_schedules_debt(debt, move):
    table = Position()
    table.token("debt", "bug")
    assert choice(table, f"buys=nothing:debt={debt}") == move


@pytest.mark.parametrize(("risks", "move"), [("fix", m.FixIt()), ("accept", m.AcceptRisk(1))])
def test_whether_it_accepts_a_low_incident(risks, move):
    table = Position()
    table.incident(2, "bug")
    assert choice(table, f"buys=nothing:risks={risks}") == move


@pytest.mark.parametrize(("round_", "move"), [(24, m.FixIt()), (25, m.AcceptRisk(1))])
def test_it_accepts_a_low_incident_in_the_last_rounds(round_, move):
    table = Position()
    table.state.round, table.state.incident_rolls = round_, round_ - 1
    table.incident(2, "bug")
    assert choice(table, "buys=nothing") == move


def test_a_cheap_speed_card_waits_for_a_dear_quality_card_but_a_cheap_quality_card_does_not():
    bought = shopping("order=quality", 1000, {"plan-team 1": {"price": 25}})
    assert bought.index("plan-team") == 26
    assert not SPEED & set(bought[:27])


@pytest.mark.parametrize(
    ("order", "first"),
    [("cheapest", "deploy-code"), ("stops", "test-approach"), ("levels", "plan-team")],
)
def test_its_other_orders(order, first):
    cards = {"deploy-code 1": {"price": 1}, "code-quality 1": {"price": 2}}
    assert shopping(f"order={order}", 450, cards)[0] == first


@pytest.mark.parametrize(
    ("cap", "activities"),
    [
        ("build", {"build-approach", "build-breakers"}),
        ("security", {"code-security", "test-security"}),
    ],
)
def test_it_can_stop_at_a_level_of_a_stage_or_of_a_kind_of_practice(cap, activities):
    bought = shopping(f"{cap}=1", 2000)
    assert {one: bought.count(one) for one in bought if bought.count(one) < 3} == dict.fromkeys(
        activities, 1
    )


def test_it_can_buy_only_what_removes_a_stop_or_leads_to_that():
    assert Counter(shopping("extras=0", 2000)) == {
        "test-approach": 1,
        "plan-visualization": 2,
        "deploy-frequency": 3,
        "plan-approach": 3,
        "code-versioning": 3,
    }


def test_it_keeps_less_back_once_its_levels_have_risen():
    # Twenty cards of level 1 and fifteen of level 2 cost 500.
    assert (len(shopping("buys=all", 899)), len(shopping("buys=all", 900))) == (34, 43)


@pytest.mark.parametrize(("rounds", "move"), [(29, m.Propose("plan-team", 1)), (30, m.Roll())])
def test_it_can_stop_buying_before_the_end(rounds, move):
    assert choice(Position(), f"stop_buying={rounds}") == move


@pytest.mark.parametrize(("most", "move"), [(1, m.Roll()), (2, m.Propose("plan-visualization", 1))])
def test_it_limits_the_improvements_under_way(most, move):
    table = Position(improvements="implement")
    table.buy("plan-team")
    assert choice(table, f"builders=none:at_a_time={most}") == move


@pytest.mark.parametrize(
    ("die", "most", "cuts"), [(1, 1, False), (2, 1, True), (3, 1, False), (2, 0, False)]
)
def test_it_can_cut_a_corner_only_when_that_saves_the_rush(die, most, cuts):
    table = Position(levels={"plan-approach": 3, "deploy-frequency": 3}, work_dice=2)
    table.host(m.OfferRush(1))
    table.turn(2)
    table.roll(die)
    move = choice(table, f"corners=needed:most_corners={most}")
    assert isinstance(move, m.CutCorner) == cuts


@pytest.mark.parametrize(("spent", "answer"), [(0, m.AcceptTrade()), (1, m.DeclineTrade())])
def test_it_swaps_no_stage_for_a_poorer_one(spent, answer):
    table = Position(begun=False, budget="divided")
    table.play(*[m.Buy("plan-team")] * spent, m.Trade(0, 7), seat=0)
    assert choice(table) == answer


def test_it_consents():
    table = Position()
    table.play(table.proposal("plan-approach"), m.CallForConsent())
    assert choice(table) == m.Consent()


def test_it_covers_a_shortfall():
    table = Position(budget="divided")
    table.funds(0, 0, 0, 0, 300, 0, 0, 0)
    table.incident(6, "bug")
    assert choice(table) == m.Cover()


def test_it_gives_to_the_owner_whose_card_is_due():
    table = Position(
        budget="divided", levels=dict.fromkeys(ACTIVITIES, 1) | {"monitor-approach": 0}
    )
    table.funds(1000, 0, 0, 0, 0, 0, 0, 0)
    assert choice(table) == m.Give(7, 10)


def test_it_dedicates_itself_when_there_is_an_improvement_to_work_on():
    table = Position(improvements="implement")
    table.buy("plan-team")
    assert choice(table, "buys=nothing") == m.Dedicate(True)


def test_as_an_autopilot_it_rolls_though_it_would_rather_shop():
    table = Position()
    assert (choice(table), choice(table, among=m.Roll)) == (table.proposal("plan-team"), m.Roll())


@pytest.mark.parametrize("budget", ["shared", "divided"])
@pytest.mark.parametrize("name", ["normal", "easy", "normal:corners=always"])
def test_it_picks_from_whatever_part_of_the_moves_it_is_offered(name, budget):
    match = new_match(GAME, 3, 1, {"budget": budget, "improvements": "implement", "rounds": 10})
    bot, rng = new_bot(GAME, name, seed=1), Random(1)
    while waiting := match.waiting():
        view, moves = match.view(waiting[0]), match.moves(waiting[0])
        part = rng.sample(moves, rng.randint(1, len(moves)))
        assert bot.choose(view, part) in part
        match.play(waiting[0], bot.choose(view, moves))

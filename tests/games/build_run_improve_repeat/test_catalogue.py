"""What the shop offers is remembered for the whole process. No table may get another's offers."""

from shiproom import new_bot
from shiproom.games.build_run_improve_repeat import moves as m
from tests.games.build_run_improve_repeat.arrange import GAME, Position


def test_each_pack_keeps_its_own_prices_among_more_packs_than_are_remembered():
    prices = range(995, 1007)
    tables = [Position(cards={"plan-team 1": {"price": price}}) for price in prices]
    offered = [table.proposal("plan-team") in table.moves() for table in tables]
    assert offered == [price <= 1000 for price in prices]


def test_the_same_basket_allows_more_where_improvements_apply_at_once():
    at_once, as_work = Position(), Position(improvements="implement")
    for table in (at_once, as_work):
        table.play(table.proposal("plan-team"))
    assert at_once.proposal("plan-team") in at_once.moves()
    assert as_work.proposal("plan-team") not in as_work.moves()


def test_one_bot_shops_by_the_pack_of_each_table():
    bot = new_bot(GAME, "normal", 1)
    tables = [Position(), Position(cards={"plan-team 1": {"price": 900}})]
    choices = [bot.choose(table.match.view(0), table.moves()) for table in tables]
    assert choices == [m.Propose("plan-team", 1), m.Propose("plan-visualization", 1)]


def test_changing_a_view_that_a_bot_has_seen_changes_no_later_table():
    cards = {"plan-team 1": {"price": 11}}
    table = Position(cards=cards)
    view, moves = table.match.view(0), table.moves()
    new_bot(GAME, "normal", 1).choose(view, moves)
    view.fronts.clear()
    assert Position(cards=cards).moves() == moves

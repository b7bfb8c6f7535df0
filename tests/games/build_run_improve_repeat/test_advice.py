"""Advice gives the normal bot's move, with a reason that is true of the position."""

from shiproom import conformance, new_bot
from shiproom.conformance.walk import Moment, walk
from shiproom.engine.packs import default_pack
from shiproom.engine.play import GoOn, tag_of
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.practices import SPEED_CARDS
from shiproom.games.build_run_improve_repeat.rules.catalogue import catalogue_of
from shiproom.web.rendering.table.advice import advice
from tests.games.build_run_improve_repeat.arrange import GAME, Position

PACK = default_pack(GAME)


def advised(table, seat=0, paused=False):
    seen = conformance.view_at(table.match, Moment(table.match, [], None, None), seat)
    if paused:
        seen.moves, seen.waiting = [GoOn(), *seen.moves], [seat]
    return advice(seen)


def test_every_move_of_the_bot_has_its_reason():
    kinds, bot = set(), new_bot(GAME, "normal", 0)
    for seed in range(16):
        for moment in walk(PACK.game, 3, seed, 0.5):
            match, seat = moment.match, moment.seat
            if seat not in match.waiting() or not match.moves(seat)[1:]:
                continue
            given = advice(conformance.view_at(match, Moment(match, [], None, None), seat))
            assert given.move == bot.choose(match.view(seat), match.moves(seat))
            assert given.what.endswith(".") and given.why.endswith(".")
            kinds.add(tag_of(given.move))
            assert given.what != "Go on."
            if isinstance(given.move, m.Propose):
                shelf = catalogue_of(PACK.cards.fronts).shelf(match.state, match.state.basket)
                price = PACK.cards.fronts[given.move.activity][given.move.level].price
                quality = [one.price for one in shelf.for_sale if one.activity not in SPEED_CARDS]
                assert price <= min(quality, default=price)
                assert f"keeps {match.state.balance - shelf.price - price} credits" in given.why
    assert kinds >= {"propose", "buy", "call-for-consent", "consent", "ready", "roll", "spend"}
    assert kinds >= {"roll-incident", "fix-it", "schedule", "assess"}


def test_at_a_stop_it_says_why_the_money_is_better_kept():
    table = Position()
    table.funds(405)
    given = advised(table, seat=1, paused=True)
    assert (given.move, given.what) == (GoOn(), "Go on.")
    assert given.why.endswith("costs 10 credits and would leave under 400 credits for incidents.")
    table.funds(163)
    assert "you have less than that" in advised(table, seat=1, paused=True).why


def test_a_risk_is_accepted_only_in_the_last_rounds():
    for rounds, why in ((20, "In 19 more rounds"), (3, "Only 2 more rounds follow")):
        table = Position(rounds=rounds)
        table.funds(100)
        table.incident(2, "bug")
        assert advised(table).why.startswith(why)

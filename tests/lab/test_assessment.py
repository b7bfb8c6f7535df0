import pytest

from shiproom.engine.errors import BadSetup
from shiproom.engine.packs import default_pack, parse_pack
from shiproom.lab.assessment import assess, by_amount, by_wins
from shiproom.lab.estimates import difference, share
from shiproom.lab.judging import Effort, Judge, claims
from shiproom.lab.runs import Record
from shiproom.lab.simulate import plan_sweep

GAME = "problems-and-programmers"


def record(winner, played):
    return Record([winner == 0, winner == 1], [0, 0], [0, 1], 1, "won", 1, played=played)


def test_a_difference_of_shares_has_newcombe_s_interval():
    # Example (a) of Newcombe, Statistics in Medicine 17 (1998).
    found = difference(share([1] * 56 + [0] * 14), share([1] * 48 + [0] * 32))
    assert (found.value, found.low, found.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_only_cards_that_stand_out_from_chance_swing():
    records = [
        record(n % 2, {("ace", n % 2): 0, ("dud", 1 - n % 2): 0, ("plain", 0): 0} if n < 60 else {})
        for n in range(100)
    ]
    records[0].played["rare", 0] = 0
    found = by_wins({name: name for name in ("plain", "rare", "ace", "dud")}, records)
    found.sort(key=lambda one: one.card)
    assert [(one.card, one.played) for one in found] == [("ace", 0.3), ("dud", 0.3)]
    assert [one.effect.value for one in found] == pytest.approx([5 / 7, -5 / 7])


def test_a_game_may_judge_cards_by_an_amount_of_its_own():
    records = [record(0, {("a", None): 10, ("b", None): 0}), record(0, {("c", None): 30})]
    found = by_amount({name: name for name in "abc"}, records)
    assert [(one.card, one.played, one.effect.value) for one in found] == [
        ("c", 0.5, 15),
        ("a", 0.5, 5),
    ]


def test_an_assessment_has_the_verdicts_of_lessons_and_finds_a_card_that_never_fits():
    files = dict(default_pack(GAME).files)
    files["problems.csv"] += "never,Nobody has this many,5,1,team > 50,slow 1,Text\n"
    pack, done = parse_pack(files), []
    found = assess(pack, 6, "a", lambda *heard: done.append(heard), workers=1)
    assert found.verdicts == Judge("a", workers=1).judge(claims(pack), Effort(6, 6))
    assert sum(played for played, _ in done) == sum(planned for _, planned in done) > 6
    assert "Nobody has this many (problem)" in found.never_played
    assert len(found.never_played) < len(pack.game.card_use.names(pack.cards)) / 2
    assert sum(one.value for one in found.seats) == pytest.approx(1)
    assert sum(found.endings.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("design=0..3", [0, 1, 2, 3]),
        ("design = 0..8:4", [0, 4, 8]),
        ("design=5, 1", [5, 1]),
        ("code", ["good", "rush"]),
        ("equal_turns", [False, True]),
    ],
)
def test_a_sweep_reads_its_values(text, values):
    assert plan_sweep(default_pack(GAME), ["normal"] * 2, {}, text).values == values


def test_a_sweep_changes_the_first_bot_or_the_whole_team_or_the_option():
    def trial(game, text):
        return plan_sweep(default_pack(game), ["easy", "normal"], {"rounds": 9}, text).trials[0]

    assert trial(GAME, "design=1").bots == ("easy:design=1", "normal")
    assert trial("build-run-improve-repeat", "reserve=1").bots == (
        "easy:reserve=1",
        "normal:reserve=1",
    )
    assert trial(GAME, "rounds=3").variants == ({"rounds": 3},)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("desing=1", "Did you mean 'design'"),
        ("design", "Give the values"),
        ("design=3..1", "1 to 50 values"),
        ("rounds=1..999999999", "1 to 50 values"),
        ("design=19..21", "from 0 to 20"),
    ],
)
def test_a_bad_sweep_is_refused(text, message):
    with pytest.raises(BadSetup, match=message):
        plan_sweep(default_pack(GAME), ["normal"] * 2, {}, text)

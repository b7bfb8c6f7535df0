"""What each game tells the projector: its race, and its highlights."""

from functools import cache

import pytest

import shiproom
from shiproom.engine.registry import find_game
from shiproom.games.build_run_improve_repeat import events as devops
from shiproom.games.find_the_bug import events as bugs
from shiproom.games.problems_and_programmers import events as problems

GAMES = shiproom.game_ids()
NAMES = ("Ana", "Ben", "Chi")
SPOILERS = (
    *(devops.IncidentStruck, devops.Spared, devops.VulnerabilityReported, devops.FixDelivered),
    *(devops.Rolled, devops.RiskAccepted, devops.RefactoringDue, devops.RushOffered),
)
SETBACKS = (
    devops.CornerCut,
    devops.RushMissed,
    problems.CodeLost,
    problems.Left,
    bugs.VotesCounted,
)


@cache
def played(game, bot):
    """Gives the race before each move and at the end, the events, and the finished match."""
    match = shiproom.new_match(game, 3, 1, find_game(game).presets[0].options)
    policy, pack, races, events = shiproom.new_bot(game, bot, 1), match.setup.pack, [], []
    while True:
        view = match.view(None)
        round_ = pack.game.teaching.progress(pack.cards, view).round
        races.append((round_, pack.game.teaching.race(pack.cards, view)))
        if not (seats := match.waiting()):
            return races, events, match
        move = policy.choose(match.view(seats[0]), match.moves(seats[0]))
        events += match.apply(seats[0], move).events


def told(game, bot):
    _, events, match = played(game, bot)
    pack = match.setup.pack
    found = [(one, pack.game.teaching.highlight(pack.cards, one, NAMES)) for one in events]
    return [(event, highlight.text) for event, highlight in found if highlight]


@pytest.mark.parametrize("game", GAMES)
def test_every_lane_moves_in_the_first_round(game):
    races = played(game, "normal")[0]
    first, second = races[0][1], next(race for round_, race in races if round_ == 2)
    assert len(second.lanes) == (1 if find_game(game).about.cooperative else 3)
    for start, later in zip(first.lanes, second.lanes, strict=True):
        assert later.share > start.share == 0 and later.figure != start.figure


@pytest.mark.parametrize("bot", ["normal", "random"])
@pytest.mark.parametrize("game", GAMES)
def test_no_figure_is_a_zero_and_only_the_end_has_merit(game, bot):
    *during, (_, last) = played(game, bot)[0]
    lanes = [lane for _, race in during for lane in race.lanes]
    assert all(0 <= lane.share < 1 and not lane.merit for lane in lanes)
    assert [one for one in (*lanes, *last.lanes) if "0" in one.figure.split()] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_table_s_winner_has_its_highest_merit(game):
    races, _, match = played(game, "normal")
    merits = [lane.merit for lane in races[-1][1].lanes]
    assert max(merits) and merits.index(max(merits)) == match.result().winners[0]


def test_about_so_many_points_is_the_mean_of_ending_the_game_now():
    match = shiproom.new_match("find-the-bug", 3, 1, {"start": "team"})
    bot, pack = shiproom.new_bot("find-the-bug", "normal", 1), match.setup.pack
    while match.state.round < 10:
        seat = match.waiting()[0]
        match.play(seat, bot.choose(match.view(seat), match.moves(seat)))
    finals = []
    for number in range(400):
        other = match.clone()
        other.chance = match.setup.start("public", str(number))[0].chance
        other.end()
        finals.append(other.result().scores)
    lanes = pack.game.teaching.race(pack.cards, match.view(None)).lanes
    means = [sum(scores) / len(finals) for scores in zip(*finals, strict=True)]
    assert [int(one.figure.split()[1]) for one in lanes] == pytest.approx(means, abs=2)


@pytest.mark.parametrize("game", GAMES)
def test_highlights_are_sentences_that_spoil_nothing_and_blame_nobody(game):
    found = [*told(game, "normal"), *told(game, "random")]
    assert len({type(event) for event, _ in found}) >= 4
    for event, text in found:
        assert text[0].isupper() and text.endswith(".")
        assert event.seen_by(None) and not isinstance(event, (*SPOILERS, *SETBACKS))
        assert getattr(event, "verdict", "accepted") == "accepted"
        assert getattr(event, "reason", "") != "bankrupt"


def test_a_problem_is_told_without_its_victim_or_its_card():
    hits = [one for one in told("problems-and-programmers", "random") if "problem card" in one[1]]
    assert hits and {text.removeprefix(NAMES[event.attacker]) for event, text in hits} == {
        " played a problem card on a rival."
    }

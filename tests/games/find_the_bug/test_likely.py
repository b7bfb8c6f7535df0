"""The likely points, against what the rules go on to pay."""

from functools import cache
from statistics import correlation

import pytest

from shiproom.bots import new_bot
from shiproom.engine.match import new_match
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.board import SPACES
from shiproom.games.find_the_bug.pages import groups
from shiproom.games.find_the_bug.pages.context import Table
from shiproom.games.find_the_bug.pages.members import Card
from shiproom.games.find_the_bug.pages.projects import ProjectTile
from tests.games.find_the_bug.arrange import GAME, Position
from tests.games.find_the_bug.screens import SHORT, decisions, on_desk, reader_at, table_at


@cache
def stakes():
    """Gives the tasks left, the forecast and the pay, for each stake at the start of each turn."""
    found = []
    for seed in range(30):
        promised = []
        for match, seat, _ in decisions(seed, players=3 + seed % 3):
            if match.state.step == "turn":
                for one in Table(reader_at(match, seat)).unscored:
                    promised.append(
                        (
                            one.state.tasks.bit_count(),
                            one.likely(seat),
                            one.place,
                            seat,
                            one.held[seat],
                        )
                    )
        for left, points, place, _, cubes in promised:
            worths = match.state.projects[place].evaluation.worths
            paid = (
                cubes.time * worths.time + cubes.cost * worths.cost + cubes.quality * worths.quality
            )
            found.append((left, points, paid))
    return found


@pytest.mark.parametrize(
    "left", [range(4), range(4, 9), range(9, 15)], ids=["late", "half", "early"]
)
def test_the_forecast_is_near_the_pay_at_every_stage_of_a_project(left):
    promised, paid = zip(*[one[1:] for one in stakes() if one[0] in left], strict=True)
    assert 0.65 < sum(promised) / sum(paid) < 1.2
    assert correlation(promised, paid) > 0.3
    assert promised.count(0) < 0.3 * len(promised)


def test_the_figure_for_a_job_is_near_what_such_jobs_pay():
    promised = paid = 0
    for seed in range(15):
        cubes = []
        for match, seat, move in decisions(seed):
            if move == m.Confirm():
                table = Table(reader_at(match, seat))
                member = table.player.member(match.state.draft.member)
                promised += table.a_job(member.face(table.cards))
                cubes += table.preview.of(move).cubes
        paid += sum(
            getattr(match.state.projects[one.project].evaluation.worths, one.box) for one in cubes
        )
    assert 0.7 < promised / paid < 1.2


def test_in_the_last_round_it_counts_on_no_more_work_and_no_meeting():
    position = Position(rounds=1)
    position.leave(0, mine="TCQ")
    position.give("TT", 1)
    assert [one.likely(0) for one in table_at(position).unscored] == [17, 0]
    assert position.end().scores[0] == 17


def by_the_figures(match):
    """Takes whichever option shows the most points, and knows nothing else of the game."""
    table, moves = Table(reader_at(match)), match.moves(0)
    step, meeting = match.state.step, match.state.meeting
    if step == "seat":
        sits = [one for one in moves if isinstance(one, m.Sit)]

        def appeal(group):
            return groups.best_later(table, group)[0] / (groups.free_seats(match.state, group) or 1)

        return max(sits, key=lambda one: max(map(appeal, SPACES[one.space])))
    if step == "group":
        return max(moves[:-1], key=lambda one: groups.best_now(table, one.group)[0])
    if meeting:
        gains = {
            one.place: one.now(0, meeting.group).points - one.likely(0) for one in table.unscored
        }
        if step == "vote":
            return m.Vote(gains.get(meeting.project, 0) > 0)
        return m.Call(best) if gains[best := max(gains, key=gains.get)] > 0 else m.Done()
    if step == "cubes":
        return m.Confirm()
    figures = {
        card.choice.move: int(card.tag.value.replace("−", "-"))
        for card in on_desk(match, (Card, ProjectTile))
        if card.choice and card.choice.move and card.tag and card.tag.value[-1].isdigit()
    }
    if step == "turn":
        figures = {move: n for move, n in figures.items() if not isinstance(move, m.Recruit)}
    return max(figures, key=figures.get, default=moves[0])


def scores_by_the_figures(seed):
    match, bot = new_match(GAME, 4, seed, SHORT), new_bot(GAME, "normal", seed=seed)
    while seats := match.waiting():
        seat, moves = seats[0], match.moves(seats[0])
        own = seat == 0 and moves[1:]
        match.play(seat, by_the_figures(match) if own else bot.choose(match.view(seat), moves))
    return match.result().scores


def test_a_newcomer_who_only_follows_the_figures_keeps_up_with_the_bots():
    own, *others = map(sum, zip(*map(scores_by_the_figures, range(30)), strict=True))
    assert own > 0.5 * max(others)

"""What every game must do. Call each of `CHECKS` with a game, a seat count and a seed.

A check raises AssertionError. It needs no test framework, so a game's own package can run it.
"""

from collections.abc import Callable
from itertools import permutations
from random import Random

from shiproom.conformance.walk import Moment, Recording, record
from shiproom.engine.errors import IllegalMove
from shiproom.engine.formats import revive, to_json
from shiproom.engine.game import Game
from shiproom.engine.match import Match, loads
from shiproom.engine.play import Move
from shiproom.people.callers import Member
from shiproom.store.records import TableRow
from shiproom.tables.views import Occupant, TableView
from shiproom.web.rendering.renderer import renderer
from shiproom.web.rendering.table.frame import table_page


class Check:
    """Called by itself, a check has the bots play a match for it alone."""

    def __init__(self, examine: Callable[[Recording], None]) -> None:
        self.examine = examine
        self.__name__ = examine.__name__

    def __call__(self, game: Game, players: int, seed: int) -> None:
        self.examine(record(game, players, seed))


def check_all(game: Game, players: int, seed: int) -> None:
    """Runs every check on one recorded match, and names all that fail."""
    recording, failures = record(game, players, seed), {}
    for check in CHECKS:
        try:
            check.examine(recording)
        except Exception as error:
            failures[check.__name__] = error
    if failures:
        reasons = ExceptionGroup("The reasons, in the same order", list(failures.values()))
        raise AssertionError(f"Failed: {', '.join(failures)}.") from reasons


@Check
def matches_end_with_every_component(recording: Recording) -> None:
    for moment in recording.walk():
        match = moment.match
        assert match.setup.rules.miscounts(match.state) == []
        assert (match.result() is None) == bool(match.waiting())
        for seat in range(recording.players):
            moves = match.moves(seat)
            assert len(set(moves)) == len(moves), "A move is listed twice."
    _assert_over(moment.match)


@Check
def the_host_can_end_any_step(recording: Recording) -> None:
    for moment in recording.walk(0.3):
        if moment.move:
            ended = moment.match.clone()
            ended.end()
            _assert_over(ended)


@Check
def the_same_seed_gives_the_same_match(recording: Recording) -> None:
    again = record(recording.pack.game, recording.players, recording.seed)
    [first], [second] = recording.walk(0), again.walk(0)
    assert first.match.dumps() == second.match.dumps()
    assert first.events == second.events


@Check
def clones_and_views_are_independent(recording: Recording) -> None:
    for moment in recording.walk(0.3):
        if moment.seat is not None:
            before, clone = moment.match.dumps(), moment.match.clone()
            assert clone.dumps() == before
            view = clone.view(moment.seat)
            seen = to_json(view)
            clone.play(moment.seat, moment.move)
            assert moment.match.dumps() == before, "A move on a clone changed the original."
            assert to_json(view) == seen, "A move changed an earlier view."


@Check
def everything_survives_saving(recording: Recording) -> None:
    game = recording.pack.game
    version = game.formats.version
    for moment in recording.walk():
        match = moment.match
        assert revive(game, "state", to_json(match.state), version) == match.state
        if moment.move:
            assert revive(game, "move", to_json(moment.move), version) == moment.move
    assert [revive(game, "event", one, version) for one in to_json(moment.events)] == moment.events
    for moment in recording.walk(0.05):
        original, reopened = moment.match.clone(), loads(moment.match.dumps())
        if moment.seat is not None:
            original.play(moment.seat, moment.move)
            reopened.play(moment.seat, to_json(moment.move))
        assert reopened.dumps() == original.dumps()


@Check
def an_illegal_move_changes_nothing(recording: Recording) -> None:
    earlier: list[Move] = []
    for moment in recording.walk(0.2):
        match, before = moment.match, moment.match.dumps()
        earlier = [*earlier[-8:], *([moment.move] if moment.move else [])]
        for seat in range(recording.players):
            legal = match.moves(seat)
            for move in (None, {"type": "?"}, *(one for one in earlier if one not in legal)):
                try:
                    match.play(seat, move)
                except IllegalMove:
                    continue
                raise AssertionError(f"Seat {seat} was let play {move}.")
        assert match.dumps() == before


@Check
def sealed_choices_give_one_result_in_any_order(recording: Recording) -> None:
    rng = Random(recording.seed)
    for moment in recording.walk(0.3):
        match = moment.match
        voters = [
            seat for seat in match.waiting() if match.setup.rules.question(match.state, seat).sealed
        ]
        votes = {seat: rng.choice(match.moves(seat)) for seat in voters}
        outcomes = []
        for order in list(permutations(voters))[:: max(1, len(voters) ** 2 // 4)]:
            clone = match.clone()
            for seat in order[:-1]:
                others = [one for one in (None, *range(recording.players)) if one != seat]
                views = [clone.view(one) for one in others]
                play = clone.apply(seat, votes[seat])
                assert [clone.view(one) for one in others] == views, "A sealed choice shows."
                assert not any(event.seen_by(one) for event in play.events for one in others)
            for seat in order[-1:]:
                clone.play(seat, votes[seat])
            outcomes.append((clone.state, clone.chance))
        assert all(outcome == outcomes[0] for outcome in outcomes)


@Check
def what_a_seat_cannot_know_changes_nothing_for_it(recording: Recording) -> None:
    rng = Random(recording.seed)
    for moment in recording.walk(0.1):
        match, rules = moment.match, moment.match.setup.rules
        for seat in {moment.seat, rng.choice((None, *range(recording.players)))}:
            view = match.view(seat)
            other = Match(match.setup, rules.imagine(view, rng), match.chance.clone())
            assert rules.miscounts(other.state) == []
            assert other.view(seat) == view
            assert table_html(other, moment, seat) == table_html(match, moment, seat)
            if seat is None:
                continue
            assert other.moves(seat) == match.moves(seat)
            if seat == moment.seat and moment.move:
                real, imagined = (one.apply(seat, moment.move) for one in (match.clone(), other))
                assert real.final == imagined.final
                assert real.final or real.events == imagined.events, "An undo would leak a secret."


def _assert_over(match: Match) -> None:
    result, seats = match.result(), range(match.setup.players)
    assert result and not match.waiting()
    assert len(result.scores) == len(seats) and set(result.winners) <= set(seats)
    assert not any(match.moves(seat) for seat in seats)
    assert match.setup.rules.miscounts(match.state) == []


def table_html(match: Match, moment: Moment, seat: int | None) -> str:
    return renderer("").show(table_page("", view_at(match, moment, seat), lambda player: True))


def view_at(match: Match, moment: Moment, seat: int | None) -> TableView:
    setup, result = match.setup, match.result()
    return TableView(
        table=TableRow("t", "ROOM", 1, "", setup.options, "normal", None, 0, bool(result), 0),
        solo=False,
        pack=setup.pack,
        member=Member(host=True, player=seat),
        seat=seat,
        occupants=[Occupant(f"Seat {one}", one) for one in range(setup.players)],
        view=match.view(seat),
        # A room tells everybody who has yet to answer, in a sealed step too.
        waiting=moment.match.waiting(),
        prompt=None,
        moves=[] if seat is None else match.moves(seat),
        automatic=[],
        autopilots=[],
        can_undo=False,
        told=moment.told(seat)[0 if result else -100 :],
        result=result,
        rematch=None,
        host_moves=match.host_moves(),
    )


CHECKS = (
    matches_end_with_every_component,
    the_host_can_end_any_step,
    the_same_seed_gives_the_same_match,
    clones_and_views_are_independent,
    everything_survives_saving,
    an_illegal_move_changes_nothing,
    sealed_choices_give_one_result_in_any_order,
    what_a_seat_cannot_know_changes_nothing_for_it,
)

"""Tables of the cooperative game."""

import shiproom
from shiproom.people.callers import Caller
from shiproom.rooms import lobby
from shiproom.tables import playing
from tests.rooms.classroom import Table, gather, wait

TEAM_GAME = "build-run-improve-repeat"


def team(service, people=2, size=3, bot="normal", seed="team", **options):
    code, host, tokens = gather(
        service, people, size, TEAM_GAME, options=options, bot=bot, seed=seed
    )
    [table_id] = lobby.start(service, code, Caller.of(host))
    table = Table(service, table_id, code, host, tokens)
    table.bot = shiproom.new_bot(TEAM_GAME, "normal", 1)
    return table


def with_fixed_luck(table, seed):
    """A room mixes its seed with a secret of the server, which is new in each test."""
    setup = table.match().setup
    table.arrange(setup.start(str(seed), str(seed))[0])
    return table


def under_way(service, autoplay=True, **details):
    """Everybody is ready, and the first roll is next."""
    table = with_fixed_luck(team(service, **details), 1)
    wait(service)
    for seat, token in enumerate(table.tokens):
        if not autoplay:
            playing.set_autopilot(service, table.id, Caller.of(token), "plain-turns", False)
        table.play(seat, "ready")
    return table


def until_nothing_is_due(table):
    while wait(table.service) is not None:
        pass


def team_step(match):
    return "consent" if match.state.vote else match.state.step


def team_match_at(step):
    """A match that careless bots have played up to that step."""
    for seed in range(200):
        options = {
            "budget": "divided" if step == "shortfall" else "shared",
            "start_levels": step == "assess",
            "improvements": "implement" if step == "spend" else "instant",
        }
        match = shiproom.new_match(TEAM_GAME, 3, seed, options)
        bot = shiproom.new_bot(TEAM_GAME, "easy", seed)
        while True:
            seats = match.waiting()
            if team_step(match) == step and (match.state.round > 6 or step in ("assess", "setup")):
                return match
            if not seats:
                break
            match.play(seats[0], bot.choose(match.view(seats[0]), match.moves(seats[0])))
    raise AssertionError(f"No match reached the step {step}.")

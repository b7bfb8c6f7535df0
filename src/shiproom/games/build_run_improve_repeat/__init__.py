"""Build-Run-Improve-Repeat: a team invests in DevOps."""

from shiproom.engine.game import About, Autopilot, Formats, Game
from shiproom.games.build_run_improve_repeat import decks, options, sheets
from shiproom.games.build_run_improve_repeat.events import AnyEvent
from shiproom.games.build_run_improve_repeat.moves import AnyMove, Roll, RollIncident, Spend
from shiproom.games.build_run_improve_repeat.pages.gallery import gallery
from shiproom.games.build_run_improve_repeat.pages.table import table_page
from shiproom.games.build_run_improve_repeat.rules import Loop
from shiproom.games.build_run_improve_repeat.state import State
from shiproom.games.build_run_improve_repeat.strategy import STRATEGY
from shiproom.games.build_run_improve_repeat.strategy.search import SEARCH
from shiproom.games.build_run_improve_repeat.teaching import TEACHING, checks, lessons, trials
from shiproom.games.build_run_improve_repeat.teaching.card_use import CARD_USE

GAME = Game(
    id="build-run-improve-repeat",
    package=__name__,
    about=About(
        title="Build-Run-Improve-Repeat",
        tagline="Run one product as a team, and invest in DevOps before the incidents ruin you.",
        teaches=(
            "Quality has to come before speed",
            "Improvement starts slowly, and then compounds",
            "Small batches pay, and cut corners come back",
        ),
        fewest=1,
        most=8,
        usual=3,
        credit="Designed by Koen Vastmans (SimuLearn).",
        cooperative=True,
    ),
    formats=Formats(State, AnyMove, AnyEvent),
    decks=decks.DECKS,
    read_pack=sheets.read_pack,
    unplayable=sheets.unplayable,
    options=options.options,
    presets=options.PRESETS,
    rules=Loop,
    strategy=STRATEGY,
    autopilots=(
        Autopilot(
            "plain-turns",
            "Let my plain turns play themselves",
            (Roll, Spend, RollIncident),
            pauses=True,
        ),
    ),
    lessons=lessons.lessons,
    checks=checks.checks,
    page=table_page,
    teaching=TEACHING,
    figures=trials.figures,
    card_use=CARD_USE,
    gallery=gallery,
    search=SEARCH,
)

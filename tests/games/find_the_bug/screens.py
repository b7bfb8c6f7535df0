"""Reads a position's page as a player would, from its view models or its HTML."""

import html
import re
from random import Random

from msgspec.structs import astuple

from shiproom.bots import new_bot
from shiproom.conformance import table_html, view_at
from shiproom.conformance.walk import Moment
from shiproom.engine.match import new_match
from shiproom.engine.pages import ViewModel
from shiproom.games.find_the_bug.pages.context import Table
from shiproom.games.find_the_bug.pages.table import table_page
from shiproom.web.rendering.table.reader import reader_of
from tests.games.find_the_bug.arrange import GAME

SHORT = {"rounds": 18, "start": "team"}


def reader_at(match, seat=0, events=()):
    moment = Moment(match, list(events), None, None)
    return reader_of(view_at(match, moment, seat), lambda player: True)


def table_at(position, seat=0):
    return Table(reader_at(position.match, seat))


def html_at(match, seat=0, events=()):
    return html.unescape(str(table_html(match, Moment(match, list(events), None, None), seat)))


def text_at(position, seat=0):
    page = re.sub(
        r'<dialog id="rules".*?</dialog>',
        "",
        html_at(position.match, seat, position.events),
        flags=re.DOTALL,
    )
    return " ".join(re.sub("<[^>]*>", "", page).split())


def within(shown, kind):
    if isinstance(shown, kind):
        yield shown
    elif isinstance(shown, (ViewModel, tuple)):
        for part in shown if isinstance(shown, tuple) else astuple(shown):
            yield from within(part, kind)


def on_desk(match, kind, seat=0):
    return list(within(table_page(reader_at(match, seat)).play.desk, kind))


def decisions(seed, slips=0.0, players=4, options=SHORT):
    """Gives the match before each move, with its seat and that move, and at last the end."""
    match, rng = new_match(GAME, players, seed, options), Random(seed)
    bot = new_bot(GAME, "normal", seed=seed)
    while seats := match.waiting():
        moves = match.moves(seats[0])
        slip = rng.random() < slips
        move = rng.choice(moves) if slip else bot.choose(match.view(seats[0]), moves)
        yield match, seats[0], move
        match.play(seats[0], move)
    yield match, None, None

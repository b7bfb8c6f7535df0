"""Reads a table's page as a player would."""

import html
import re

from shiproom import conformance
from shiproom.conformance.walk import Moment
from shiproom.web.rendering.renderer import renderer
from shiproom.web.rendering.table.frame import table_page
from shiproom.web.rendering.table.reader import reader_of


def seen_at(match, seat, events=()):
    return conformance.view_at(match, Moment(match, list(events), None, None), seat)


def reader(match, seat):
    return reader_of(seen_at(match, seat), lambda player: True)


def regions(match, seat, events=()):
    return renderer("").regions(table_page("", seen_at(match, seat, events), lambda player: True))


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", re.sub("</?bdi>", "", markup))).split())


def read(position, region, seat=0):
    return words(regions(position.match, seat, position.events)[region])

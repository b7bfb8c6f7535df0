"""What every part of the page is built from."""

from shiproom.engine.pages.reader import Reader
from shiproom.games.build_run_improve_repeat import moves as m
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.rules.catalogue import catalogue_of
from shiproom.games.build_run_improve_repeat.view import View

_ANSWERS = {
    m.Assess,
    m.Ready,
    m.Roll,
    m.Spend,
    m.RollIncident,
    m.FixIt,
    m.Cover,
    m.Consent,
    m.AcceptTrade,
}


class Table:
    def __init__(self, reader: Reader[Cards, View]) -> None:
        self.reader, self.cards, self.options = reader, reader.cards, reader.view.options
        self.seat, self.names, self.offer = reader.seat, reader.names, reader.offer
        self.board = board = reader.view.board
        self.shelf = catalogue_of(self.cards.fronts).shelf(board, board.basket)
        self.credits = board.balance if self.seat is None else board.purse(self.seat)
        asked = not _ANSWERS.isdisjoint(map(type, reader.moves))
        self.step = ("consent" if board.vote else board.step) if asked else ""
        """What the reader is being asked, if anything."""

"""Plays as the `normal` bot does, but takes the table's one button where it does the same."""

from random import Random

from msgspec import to_builtins

from shiproom.bots import new_bot
from shiproom.engine.chance import Chance
from shiproom.engine.packs import default_pack
from shiproom.engine.play import Play
from shiproom.games.problems_and_programmers import GAME
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.pages.questions.desk import points_to_check
from shiproom.games.problems_and_programmers.rules.shortcuts import spare_cards

CARDS = default_pack(GAME.id).cards
BOT = new_bot(GAME.id, "normal")


def gesture(view, moves):
    rules = GAME.rules(CARDS, to_builtins(view.options))
    first = BOT.choose(view, moves)
    # It looks ahead in a made-up world, so that it learns nothing hidden.
    state = rules.imagine(view, Random(0))

    def after(move):
        rules.play(state, view.seat, move, Play(Chance("", "", {})))
        if state.turn.step == "act" and state.turn.seat == view.seat:
            return BOT.choose(rules.view(state, view.seat), rules.moves(state, view.seat))
        return None

    whole = first
    if isinstance(first, (m.Stay, m.MoveOn)) and first != m.MoveOn("implementation"):
        move, replaced = first, 0
        while state.board.stage != "implementation" and (move := after(move)):
            replaced += isinstance(move, m.ReplaceDocument)
            pile = state.board.stage
            most = sum(one.unclear for one in view.boards[view.seat].pile(pile))
            whole = m.WriteDocuments(pile, min(replaced, most))
    elif isinstance(first, m.Write) and (again := after(first)) == m.Inspect(state.serial):
        whole = m.WriteAndCheck(first.column, first.rush)
    elif isinstance(first, m.Write) and again == first:
        whole = m.WriteAll(first.column, first.rush)
    elif isinstance(first, (m.Inspect, m.Fix, m.FixFully)):
        column = state.board.holder(first.code)[0].id
        whole = m.WriteAndCheck(column, False)
        whole = whole if whole in moves else m.CheckColumn(column)
    elif isinstance(first, m.EndTurn):
        # It keeps the problems that the table has ticked, and the programmer that the bot would.
        spare = spare_cards(CARDS, view.boards, view.seat, view.hand)
        gone = [card for card in spare if card in first.discards or card in CARDS.problems]
        whole = m.EndTurn(tuple(gone))
    if isinstance(whole, m.WriteAndCheck):
        # The table does not offer it when the old cards leave no points for writing.
        board = view.boards[view.seat]
        pile = board.column(whole.column)
        needed = points_to_check(view.turn, pile) + board.terms.cost(whole.rush)
        whole = whole if needed <= pile.points + pile.help else m.CheckColumn(pile.id)
    return whole if whole in moves else first

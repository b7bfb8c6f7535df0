"""The questions that other players ask: consent to the basket, and a swap of stages."""

from shiproom.engine.messages import N_, _, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import MoveButton, PostButton, json_body
from shiproom.games.build_run_improve_repeat.pages.bar.stops import basket_words, buying_goes_on
from shiproom.games.build_run_improve_repeat.pages.buttons import (
    Countdown,
    PaneButton,
    Steady,
    Strip,
    question,
    steady,
)
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.words import credits, stage_name

Parts = tuple[ViewModel, ...]


def purchase(table: Table, caller: int) -> Parts:
    basket, leaves = basket_words(table)
    asks = N_("You asked to buy {basket}"), N_("{name} asks to buy {basket}")
    title = table.names.say(caller, *asks, basket=basket)
    if table.alone and not table.step and table.reader.paused != "discussion":
        return (question(table, title, _("The bots always agree."), steady()),)
    if buying_goes_on(table):
        leaves = sentences(leaves, _("Once it is bought, play goes on."))
    buttons: list[ViewModel] = [
        PaneButton("to-basket", _("Basket"), "basket", "pane:board pane:log pane:shop pane:backs"),
        PaneButton("to-board", _("Board"), "board", "pane:basket"),
    ]
    if table.step:
        buttons.append(MoveButton("object", _("Object"), table.offer("object")))
        buttons.append(MoveButton("consent", _("Agree"), table.offer("consent")))
    return (*_clock(table), question(table, title, leaves, Steady(tuple(buttons))))


def trade(table: Table, offered: int, wanted: int) -> Parts:
    board, names = table.board, table.names
    stages = {"offered": stage_name(offered), "wanted": stage_name(wanted)}
    caller, owner = board.owners[offered], board.owners[wanted]
    if not table.step:
        asks = (
            N_("You offered {offered} for {wanted}."),
            N_("{name} offered {offered} for {wanted}."),
        )
        title = _("Waiting for {names}", names=names.name(owner))
        return (
            *_clock(table),
            question(table, title, names.say(caller, *asks, **stages), steady()),
        )
    given, got = credits(board.wallets[wanted]), credits(board.wallets[offered])
    text = sentences(
        _("You would give {stage}, with its {credits}.", stage=stages["wanted"], credits=given),
        _("You would get {stage}, with its {credits}.", stage=stages["offered"], credits=got),
    )
    # The answer that changes nothing stands where Ready was a moment ago.
    answers = steady(
        MoveButton("accept-trade", _("Swap"), table.offer("accept-trade")),
        MoveButton("decline-trade", _("Keep mine"), table.offer("decline-trade")),
    )
    title = _("{name} asks to swap stages with you", name=names.name(caller))
    return (*_clock(table), question(table, title, text, answers))


def _clock(table: Table) -> Parts:
    reader = table.reader
    if reader.paused == "discussion":
        go_on = table.offer("go-on")
        text = _("<b>Paused to discuss.</b> No countdown runs.")
        return (
            Strip(
                "paused", "pause", text, MoveButton("go-on", _("Go on"), go_on) if go_on else None
            ),
        )
    if reader.countdown is None:
        return ()
    discuss = PostButton("discuss", _("Discuss"), "pause", json_body(on=True))
    return (Countdown(reader.countdown, None if table.seat is None else discuss),)

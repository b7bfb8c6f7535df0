"""The bar: whose turn it is, what is asked and what it costs. Each step has a function."""

from collections.abc import Iterator

from shiproom.engine.messages import N_, _, commas, ngettext, pgettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import Bar, Hint, MoveButton, PostButton, json_body
from shiproom.games.build_run_improve_repeat.activities import AT
from shiproom.games.build_run_improve_repeat.moves import Give
from shiproom.games.build_run_improve_repeat.pages import kinds
from shiproom.games.build_run_improve_repeat.pages.buttons import PaneButton, question, steady
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.result import ending
from shiproom.games.build_run_improve_repeat.pages.spending import spend
from shiproom.games.build_run_improve_repeat.pages.words import (
    activity_title,
    card_titles,
    stage_name,
)
from shiproom.games.build_run_improve_repeat.rules.money import shortfall

Parts = tuple[ViewModel, ...]

_HINTS = {
    "setup": N_(
        "You are one team. Features earn 100 each at Cash. Incidents cost more the worse you work, "
        "so buy improvements. Keep some money back: a loss that you cannot pay ends the game."
    ),
    "roll": N_(
        "A turn is a roll and its moves. <b>Auto-play</b> takes your plain turns for you, and "
        "stops at every release and incident, so that your time goes into the decisions."
    ),
    "incident": N_(
        "Each round ends with two dice. An odd number: nothing. A 2, 4 or 6: the other die’s "
        "incident strikes, for 10%, 50% or 100% of the losses on the backs of your cards."
    ),
}


class PauseStrip(ViewModel, frozen=True):
    text: str
    go_on: PostButton | None


class BasketStrip(ViewModel, frozen=True):
    text: str
    call: MoveButton


class Countdown(ViewModel, frozen=True):
    seconds: int


def bar(table: Table, news: str) -> Bar:
    """Whoever is asked nothing reads the `news`, which is the log's last headline."""
    board = table.board
    if table.reader.result:
        parts = _over(table)
    elif board.vote and board.vote.trade:
        parts = _trade(table, *board.vote.trade)
    elif board.vote:
        parts = _vote(table, board.vote.caller)
    else:
        asked = _QUESTIONS[table.step](table) if table.step else _meanwhile(table, news)
        hint = [Hint(table.step, _(_HINTS[table.step]))] if table.step in _HINTS else []
        parts = (*_strips(table), *hint, *asked)
    scope, pane = (board.step, "sheet") if board.step in ("assess", "over") else ("play", "board")
    return Bar(scope=scope, picks=f"pane:{pane}", fleeting="pane", step=table.step, parts=parts)


def _assess(table: Table) -> Parts:
    activity = AT[table.board.assessed + 1]
    title = _("How does your team work today? ({n} of {last})", n=activity.space, last=len(AT))
    text = _(
        "{activity}. Agree on the nearest answer. One of you taps it for all.",
        activity=activity_title(activity.id),
    )
    return (question(table, title, text),)


def _set_up(table: Table) -> Parts:
    board, n = table.board, table.credits
    yours = ngettext("Your stages have {n} credit.", "Your stages have {n} credits.", n)
    text = sentences(yours if board.divided else _team_has(table), _("You can buy later too."))
    confirm = _("The basket has not been bought yet.") if board.basket else ""
    bought = bool(board.ledger) and not board.basket
    ready = MoveButton("ready", _("Ready"), table.offer("ready"), confirm=confirm, primary=bought)
    buttons = steady(ready, urge_shop=not board.ledger and not board.basket)
    return (question(table, _("Invest before you start"), text, buttons),)


def _roll(table: Table) -> Parts:
    if table.step == "incident":
        title, move = _("Your turn: roll for an incident"), table.offer("roll-incident")
        text = sentences(_("Half of all rounds end in trouble."), _team_has(table))
    else:
        title, move = _("Your turn: roll for work"), table.offer("roll")
        batches = _("Features travel in batches of {size}.", size=table.board.track.batch_size)
        text = sentences(_("Each pip moves one token to its next stop."), batches)
    roll = MoveButton("roll", _("Roll"), move, primary=True)
    return (question(table, title, text, steady(_autoplay(table), roll)),)


def _accept(table: Table) -> Parts:
    first, *others = table.board.undecided
    kind = next(kinds.kind_of(token) for token in table.board.loose if token.id == first)
    more = ngettext("There is {n} to decide on.", "There are {n} to decide on.", 1 + len(others))
    paid = _("You have paid for it. A fix holds up all other work.")
    text = sentences(paid, _(kinds.IF_LEFT[kind]), more if others else "")
    accept = MoveButton("accept", _("Accept the risk"), table.offer("accept-risk", first))
    label = _("Fix them all") if others else _("Fix it")
    fix = MoveButton("fix", label, table.offer("fix-it"), primary=True)
    return (question(table, _(kinds.FIX_OR_ACCEPT[kind]), text, accept, fix),)


def _rescue(table: Table) -> Parts:
    stakes = _(
        "You have {n}. Unless somebody pays it, the whole team is bankrupt.", n=table.credits
    )
    warning = _("If nobody pays, the team is bankrupt and the game is over.")
    buttons = [MoveButton("refuse", _("Refuse"), table.offer("refuse"), confirm=warning)]
    for number, gift in enumerate(table.reader.moves_of(Give)[:3], start=1):
        label = _("{amount} to {stage}", amount=gift.amount, stage=stage_name(gift.stage))
        buttons.append(MoveButton(f"give-{number}", label, gift))
    label = _("Give {amount}", amount=min(shortfall(table.board), table.credits))
    buttons.append(MoveButton("cover", label, table.offer("cover"), primary=True))
    text = sentences(_short_stages(table), stakes)
    return (question(table, _("Will you help to pay?"), text, *buttons),)


def _vote(table: Table, caller: int) -> Parts:
    basket, price, seconds = table.board.basket, table.shelf.price, table.reader.countdown
    title = table.names.say(
        caller,
        N_("You asked to buy {improvements} for {price}"),
        N_("{name} asked to buy {improvements} for {price}"),
        improvements=ngettext("{n} improvement", "{n} improvements", len(basket)),
        price=price,
    )
    leaves = N_("{cards}. That leaves {left}.")
    if len(basket) > 4:
        leaves = N_("{cards} and more. That leaves {left}.")
    text = _(leaves, cards=card_titles(table.cards, basket[:4]), left=table.board.balance - price)
    answers = steady(
        MoveButton("object", _("Object"), table.offer("object")),
        MoveButton("consent", _("Agree"), table.offer("consent"), primary=True),
    )
    box = question(table, title, text, answers) if table.step else question(table, title, text)
    return (box,) if seconds is None else (Countdown(seconds), box)


def _trade(table: Table, offered: int, wanted: int) -> Parts:
    board, names = table.board, table.names
    stages = {"offered": stage_name(offered), "wanted": stage_name(wanted)}
    caller, owner = board.owners[offered], board.owners[wanted]
    if not table.step:
        asks = (
            N_("You offered {offered} for {wanted}."),
            N_("{name} offered {offered} for {wanted}."),
        )
        title = _("Waiting for {names}", names=names.name(owner))
        return (question(table, title, names.say(caller, *asks, **stages), steady()),)
    given, got = board.wallets[wanted], board.wallets[offered]
    text = sentences(
        ngettext(
            "You would give {stage}, with its {n} credit.",
            "You would give {stage}, with its {n} credits.",
            given,
            stage=stages["wanted"],
        ),
        ngettext(
            "You would get {stage}, with its {n} credit.",
            "You would get {stage}, with its {n} credits.",
            got,
            stage=stages["offered"],
        ),
    )
    # The answer that changes nothing stands where Ready was a moment ago.
    answers = steady(
        MoveButton("accept-trade", _("Swap"), table.offer("accept-trade")),
        MoveButton("decline-trade", _("Keep mine"), table.offer("decline-trade")),
    )
    title = _("{name} asks to swap stages with you", name=names.name(caller))
    return (question(table, title, text, answers),)


def _meanwhile(table: Table, news: str) -> Parts:
    text: str = (
        _("{news}.", news=news) if news else _("You can look at the improvements meanwhile.")
    )
    if table.board.step == "shortfall":
        text = _short_stages(table)
    if table.seat is None or table.board.step in ("assess", "setup"):
        buttons = steady()
    elif table.reader.paused:
        buttons = steady(_autoplay(table), _go_on("go-on-too", "primary"))
    else:
        discuss = PostButton("discuss", _("Discuss"), "pause", json_body(on=True))
        buttons = steady(_autoplay(table), discuss)
    return (question(table, _whose_turn(table), text, buttons),)


def _whose_turn(table: Table) -> str:
    board, names = table.board, table.names
    if board.step in ("assess", "setup", "shortfall"):
        you = pgettext("among those who are waited for", "you")
        waiting = commas(
            you if one == names.you else names.name(one) for one in table.reader.waiting
        )
        return _("Waiting for {names}", names=waiting)
    if board.step == "accept":
        return _("{name} decides whether to accept the risk", name=names.name(board.seat))
    if table.reader.plays_itself:
        itself = N_("Your turn is playing itself"), N_("{name}’s turn is playing itself")
        return names.say(board.seat, *itself)
    return names.say(board.seat, N_("Your turn"), N_("{name}’s turn"))


def _over(table: Table) -> Parts:
    to_board = PaneButton("", _("Board"), "board", "pane:sheet")
    to_result = PaneButton("", _("Result"), "sheet", "pane:board pane:log")
    words = ending(table.board, table.reader.stopped)
    return (question(table, *words, to_board, to_result, *table.reader.after_game),)


def _strips(table: Table) -> Iterator[ViewModel]:
    paused = table.reader.paused
    if paused and table.step not in ("accept", "shortfall"):
        text = _("<b>Paused to discuss.</b>") if paused == "discussion" else _("<b>Paused.</b>")
        advice = _("A good moment to improve something.") if table.board.balance > 400 else ""
        go_on = _go_on("go-on", "small primary") if table.step else None
        yield PauseStrip(sentences(text, advice), go_on)
    if table.board.basket:
        yield _basket_strip(table)


def _basket_strip(table: Table) -> BasketStrip:
    price, left = table.shelf.price, table.board.balance - table.shelf.price
    text = N_("<b>{improvements} for {price}</b>, leaving {left}")
    if left < 0:
        text = N_("<b>{improvements} for {price}</b>, which is too much")
    improvements = ngettext("{n} improvement", "{n} improvements", len(table.board.basket))
    warning = ngettext(
        "That leaves only {n} credit. A loss that you cannot pay ends the game.",
        "That leaves only {n} credits. A loss that you cannot pay ends the game.",
        left,
    )
    alone = table.board.players - len(table.reader.bots) == 1
    call = MoveButton(
        "call",
        _("Buy") if alone else _("Ask the team"),
        table.offer("call-for-consent"),
        why=_("The team cannot buy this just now."),
        confirm=warning if left < 300 else "",
    )
    return BasketStrip(_(text, improvements=improvements, price=price, left=left), call)


def _autoplay(table: Table) -> PostButton:
    on = "plain-turns" in table.reader.autopilots
    label = _("Stop auto") if on else _("Auto-play")
    return PostButton("autoplay", label, "autopilot", json_body(name="plain-turns", on=not on))


def _go_on(id: str, classes: str) -> PostButton:
    return PostButton(id, _("Go on"), "pause", json_body(on=False), classes)


def _team_has(table: Table) -> str:
    return ngettext("The team has {n} credit.", "The team has {n} credits.", table.board.balance)


def _short_stages(table: Table) -> str:
    short = [
        (stage_name(stage), -held) for stage, held in enumerate(table.board.wallets) if held < 0
    ]
    return sentences(*[_("{stage} is {n} short.", stage=stage, n=n) for stage, n in short])


_QUESTIONS = {
    "assess": _assess,
    "setup": _set_up,
    "roll": _roll,
    "incident": _roll,
    "spend": spend,
    "accept": _accept,
    "shortfall": _rescue,
}

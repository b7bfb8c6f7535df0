"""The bar: what the reader has to decide, or what they are waiting for."""

from collections.abc import Iterator

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import Bar, Hint, PostButton, json_body
from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.pages.coding import PlainButton, write_code
from shiproom.games.problems_and_programmers.pages.context import Table
from shiproom.games.problems_and_programmers.pages.desk import in_front
from shiproom.games.problems_and_programmers.pages.hand import can_hit
from shiproom.games.problems_and_programmers.pages.result import outcome
from shiproom.games.problems_and_programmers.pages.risks import open_doors, pass_percent, safe_pile
from shiproom.games.problems_and_programmers.pages.words import counted

_Parts = Iterator[ViewModel]
_WAITING = {
    "problems": (
        N_("Your turn: rivals are choosing problems"),
        N_("{name}’s turn: problems are being chosen"),
    ),
    "resolve": (N_("Your problem is striking"), N_("{name}’s problem is striking")),
    "order": (N_("Your rework is being put in order"), N_("{name}’s rework is being put in order")),
}


class EndTurnButton(ViewModel, frozen=True):
    """Its label and its move follow the cards that are marked for discarding."""

    label: str
    move: Move | None
    primary: bool


def bar(table: Table, latest: str) -> Bar:
    """`latest` is the headline of the last thing that happened."""
    turn, me, coding = table.turn, table.view.seat, table.active.stage == "implementation"
    steps = {
        None: lambda table: _wait(table, latest),
        "decide": _decide_delivery if coding else _decide_stage,
        "act": write_code if coding else _write_documents,
        "play": _play_cards,
        "problems": _choose_problem,
        "resolve": _pick_losses,
        "rework": _pick_reworker,
        "order": _order_rework,
    }
    elsewhere = table.step in ("problems", "resolve", "order")
    board = turn.seat if me is None or elsewhere or table.view.boards[me].status == "out" else me
    desk, result = in_front(table.desks.values()), table.reader.result
    in_sight = f"board:{'result' if result else board} desk:{desk.column.id if desk else ''}"
    return Bar(
        scope=f"{turn.round} {turn.seat} {table.step}" if table.step else "",
        picks=f"{in_sight} pane:board",
        fleeting="board pane",
        parts=tuple(_game_over(table) if result else steps[table.step](table)),
    )


def _game_over(table: Table) -> _Parts:
    boards = "board:0 board:1 board:2 board:3"
    back = PlainButton(_("Result"), pick="board:result", back=True, when=boards)
    yield table.ask(*outcome(table), back, *table.reader.after_game)


def _wait(table: Table, latest: str) -> _Parts:
    turn, view = table.turn, table.view
    if turn.round == 1 and view.seat is not None:
        yield _goal(table)
    whose = turn.hit.attacker if turn.hit else turn.seat
    title = table.names.say(whose, *_WAITING.get(turn.step, (N_("Your turn"), N_("{name}’s turn"))))
    status = None if view.seat is None else view.boards[view.seat].status
    if status == "out":
        text = _("You are out. Watch the others: the result will show what cost you most.")
    elif status == "delivered":
        text = _("Your delivery passed. The round is being played out.")
    elif view.attack:
        text = _("You have chosen “{card}”.", card=table.cards.main[view.attack.card].name)
    else:
        text = (
            _("{headline}.", headline=latest) if latest else _("The first player was drawn by lot.")
        )
    yield table.ask(title, text, table.reader.hurry(turn.seat))


def _goal(table: Table) -> Hint:
    text = _(
        "Be the first to deliver <b>{project}</b>: {cards} of working code. Writing documents "
        "first costs you turns, but blocks the problem cards that rivals will play on you.",
        project=table.view.project.name,
        cards=counted("cards", table.active.terms.length),
    )
    return Hint("goal", text)


def _decide_stage(table: Table) -> _Parts:
    cards, board, pile = table.cards, table.active, table.active.pile(table.active.stage)
    doors, unclear = open_doors(cards, board, board.stage), sum(one.unclear for one in pile)
    ready = not doors and unclear < 2
    have = N_("You have {cards}, {unclear} unclear.") if unclear else N_("You have {cards}.")
    blocks = N_("Each one blocks some problems, and {n} block all that ask for more.")
    text = sentences(
        _(have, cards=counted(board.stage, len(pile)), unclear=unclear),
        _(blocks, n=safe_pile(cards, board.stage))
        if doors
        else _("More would protect you no better."),
    )
    code, warning = m.MoveOn("implementation"), _leaving(table, doors)
    if board.stage == "requirements":
        title = _("Your turn: stay in requirements, or move on?")
        stay = _("Keep writing requirements") if pile else _("Write requirements")
        skipping = _leaving(table, doors + open_doors(cards, board, "design"))
        buttons = [
            table.button("to-implementation", _("Skip to code"), code, False, skipping),
            table.button("to-design", _("Go to design"), m.MoveOn("design"), ready, warning),
        ]
    else:
        title = _("Your turn: stay in design, or move on?")
        stay = _("Keep writing design") if pile else _("Write design")
        if not warning and not board.team():
            warning = _("There is no way back, and you have no programmers yet.")
        buttons = [table.button("to-implementation", _("Start coding"), code, ready, warning)]
    yield _goal(table)
    yield table.ask(title, text, *buttons, table.button("stay", stay, m.Stay(), not ready))


def _leaving(table: Table, doors: int) -> str:
    if doors <= len(table.cards.problems) / 10:
        return ""
    return ngettext(
        "There is no way back. With so few documents, {n} problem card will be able to hit you "
        "once you write code.",
        "There is no way back. With so few documents, {n} problem cards will be able to hit you "
        "once you write code.",
        doors,
    )


def _decide_delivery(table: Table) -> _Parts:
    board, percent = table.active, pass_percent(table.cards, table.active)
    hint = _(
        "The client turns up {n} of your cards at random. All clean: you win. Any bug: everything "
        "comes back for rework. A nasty bug: you are out.",
        n=board.terms.quality,
    )
    yield Hint("deliver", hint)
    chance, cards = (
        _("Its chance to pass is {chance}.", chance=f"{percent}%"),
        len(board.integrated),
    )
    text = sentences(
        _(
            "The client checks {n} of your {cards}.",
            n=board.terms.quality,
            cards=counted("cards", cards),
        ),
        chance,
        _("Integrating more clean code would raise that a little.") if percent < 50 else "",
    )
    warning = ""
    if not all(code.face for code in board.integrated):
        risk = _(
            "Some of this code was never inspected. If the client finds a nasty bug in it, you "
            "are out of the game."
        )
        warning = sentences(chance, risk)
    elif percent < 100:
        warning = _("The client may find a bug that you know of, and send everything back.")
    stay = table.button("stay", _("Keep working"), m.Stay())
    deliver = table.button("deliver", _("Deliver"), m.Deliver(), percent >= 50, warning)
    yield table.ask(_("Your product is ready. Deliver it?"), text, stay, deliver)


def _write_documents(table: Table) -> _Parts:
    board, n = table.active, table.turn.document_actions
    hint = _(
        "Some cards come out unclear (yellow). They count, but let other problems in. You may "
        "spend an action to replace one."
    )
    yield Hint("documents", hint)
    if board.stage == "design":
        title = ngettext("Write design: {n} action left", "Write design: {n} actions left", n)
    else:
        title = ngettext(
            "Write requirements: {n} action left", "Write requirements: {n} actions left", n
        )
    short = open_doors(table.cards, board, board.stage) > 0
    text, replace = _("Each card that you add is one action."), None
    if unclear := [m.ReplaceDocument(one.id) for one in board.pile(board.stage) if one.unclear]:
        text = _("Add a card, or tap an unclear one to replace it.")
        replace = table.button("replace", _("Replace unclear"), unclear[0], not short)
    done = table.button("end-work", _("Done writing"), m.EndWork(), not short and not unclear)
    add = table.button("add", _("Add a card"), m.AddDocument(), short)
    yield table.ask(title, text, done, replace, add)


def _play_cards(table: Table) -> _Parts:
    hand, left = table.view.hand, table.active.terms.budget - table.active.terms.payroll
    hint = _(
        "Programmers work from the turn after you hire them. Skill is how much they get done. "
        "Tap any card to read it, or a hired programmer to fire them."
    )
    yield Hint("play", hint)
    playing = any(isinstance(move, (m.Hire, m.PlayConcept)) for move in table.moves)
    title = _("Play cards, then end your turn") if playing else _("Discard, and end your turn")
    money = {
        (True, True): N_("You have {n}k of budget left."),
        (True, False): N_("You have {n}k of budget left, and no programmer."),
        (False, True): N_("You have no budget left."),
        (False, False): N_("You have no budget left, and no programmer."),
    }[left > 0, bool(table.active.team())]
    text = sentences(_(money, n=left), _("What you discard is replaced next turn."))
    spare = tuple([card for card in hand if not can_hit(table, card)])
    label = _("Keep all and end") if hand else _("End turn")
    end = EndTurnButton(label, table.reader.offer("end-turn", ()), not spare)
    kept = len(hand) - len(spare)
    some = _("Discard {n}, keep {kept} and end", n=len(spare), kept=kept)
    label = some if kept else _("Discard all and end")
    discard = table.button("discard-spare", label, m.EndTurn(spare), not playing) if spare else None
    yield table.ask(title, text, end, discard)


def _choose_problem(table: Table) -> _Parts:
    hint = _(
        "When a rival who is coding starts a turn, you may play one problem whose condition they "
        "meet. Those cards are outlined. Everybody chooses in secret."
    )
    yield Hint("problems", hint)
    confirm = _(
        "From now on your best problem is played for you. You can switch that off in the settings."
    )
    label, body = _("Always choose for me"), json_body(name="problems", on=True)
    yield table.ask(
        _("Play a problem on {name}?", name=table.names.name(table.turn.seat)),
        _("Pick an outlined card in your hand, or keep them for later."),
        PostButton("autopilot", label, "autopilot", body, confirm=confirm, yes=_("Choose for me")),
        table.button("pass", _("Pass"), m.Pass()),
    )


def _pick_losses(table: Table) -> _Parts:
    hit, name = table.turn.hit, table.names.name(table.turn.seat)
    assert hit
    hint = _(
        "You choose what your rival loses. Clean code hurts them most. Taking a bug does them a "
        "favour."
    )
    yield Hint("resolve", hint)
    problem = table.cards.problems[hit.card]
    n = problem.effects[hit.effect].number - hit.taken
    if hit.taken:
        title = ngettext(
            "Take {n} more card from {name}", "Take {n} more cards from {name}", n, name=name
        )
    else:
        title = ngettext("Take {n} card from {name}", "Take {n} cards from {name}", n, name=name)
    text = _("“{card}” has struck. Tap an outlined card on their board.", card=problem.name)
    yield table.ask(title, text)


def _pick_reworker(table: Table) -> _Parts:
    buttons = [
        table.button(f"rework-{one.id}", table.cards.main[one.programmer].name, m.Rework(one.id))
        for one in table.active.columns
        if one.programmer
    ]
    text = _("The whole product goes on top of one programmer’s column.")
    yield table.ask(_("Who gets the rework?"), text, *buttons)


def _order_rework(table: Table) -> _Parts:
    title = _("Put {name}’s rework in order", name=table.names.name(table.turn.seat))
    text = _(
        "The deeper a normal bug lies, the more it costs to fix. Tap the cards from the bottom up, "
        "or let one tap do it."
    )
    yield table.ask(title, text, table.button("bury", _("Bury the bugs"), m.BuryBugs(), True))

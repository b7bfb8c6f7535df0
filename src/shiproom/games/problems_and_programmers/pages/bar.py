"""The bar: what the reader has to decide, or what they are waiting for."""

from collections.abc import Iterator

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import Bar, Hint, PostButton, json_body
from shiproom.engine.play import Move
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.pages.coding import PlainButton, write_code
from shiproom.games.problems_and_programmers.pages.desk import in_front
from shiproom.games.problems_and_programmers.pages.hand import can_hit
from shiproom.games.problems_and_programmers.pages.nouns import counted
from shiproom.games.problems_and_programmers.pages.result import outcome
from shiproom.games.problems_and_programmers.pages.risks import open_doors, pass_percent, safe_pile
from shiproom.games.problems_and_programmers.pages.situation import Situation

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


def bar(now: Situation, latest: str) -> Bar:
    """`latest` is the headline of the last thing that happened."""
    turn, me, coding = now.turn, now.view.seat, now.active.stage == "implementation"
    steps = {
        None: lambda now: _wait(now, latest),
        "decide": _decide_delivery if coding else _decide_stage,
        "act": write_code if coding else _write_documents,
        "play": _play_cards,
        "problems": _choose_problem,
        "resolve": _pick_losses,
        "rework": _pick_reworker,
        "order": _order_rework,
    }
    elsewhere = now.step in ("problems", "resolve", "order")
    board = turn.seat if me is None or elsewhere or now.view.boards[me].status == "out" else me
    desk, result = in_front(now.desks.values()), now.reader.result
    in_sight = f"board:{'result' if result else board} desk:{desk.column.id if desk else ''}"
    return Bar(
        scope=f"{turn.round} {turn.seat} {now.step}" if now.step else "",
        picks=f"{in_sight} pane:board",
        fleeting="board pane",
        parts=tuple(_game_over(now) if result else steps[now.step](now)),
    )


def _game_over(now: Situation) -> _Parts:
    boards = "board:0 board:1 board:2 board:3"
    back = PlainButton(_("Result"), pick="board:result", back=True, when=boards)
    yield now.ask(*outcome(now), back, *now.reader.after_game)


def _wait(now: Situation, latest: str) -> _Parts:
    turn, view = now.turn, now.view
    if turn.round == 1 and view.seat is not None:
        yield _goal(now)
    whose = turn.hit.attacker if turn.hit else turn.seat
    title = now.names.say(whose, *_WAITING.get(turn.step, (N_("Your turn"), N_("{name}’s turn"))))
    status = None if view.seat is None else view.boards[view.seat].status
    if status == "out":
        text = _("You are out. Watch the others: the result will show what cost you most.")
    elif status == "delivered":
        text = _("Your delivery passed. The round is being played out.")
    elif view.attack:
        text = _("You have chosen “{card}”.", card=now.cards.main[view.attack.card].name)
    else:
        text = (
            _("{headline}.", headline=latest) if latest else _("The first player was drawn by lot.")
        )
    yield now.ask(title, text, now.reader.hurry(turn.seat))


def _goal(now: Situation) -> Hint:
    text = _(
        "Be the first to deliver <b>{project}</b>: {cards} of working code. Writing documents "
        "first costs you turns, but blocks the problem cards that rivals will play on you.",
        project=now.view.project.name,
        cards=counted("cards", now.active.terms.length),
    )
    return Hint("goal", text)


def _decide_stage(now: Situation) -> _Parts:
    cards, board, pile = now.cards, now.active, now.active.pile(now.active.stage)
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
    code, warning = m.MoveOn("implementation"), _leaving(now, doors)
    if board.stage == "requirements":
        title = _("Your turn: stay in requirements, or move on?")
        stay = _("Keep writing requirements") if pile else _("Write requirements")
        skipping = _leaving(now, doors + open_doors(cards, board, "design"))
        buttons = [
            now.button("to-implementation", _("Skip to code"), code, False, skipping),
            now.button("to-design", _("Go to design"), m.MoveOn("design"), ready, warning),
        ]
    else:
        title = _("Your turn: stay in design, or move on?")
        stay = _("Keep writing design") if pile else _("Write design")
        if not warning and not board.team():
            warning = _("There is no way back, and you have no programmers yet.")
        buttons = [now.button("to-implementation", _("Start coding"), code, ready, warning)]
    yield _goal(now)
    yield now.ask(title, text, *buttons, now.button("stay", stay, m.Stay(), not ready))


def _leaving(now: Situation, doors: int) -> str:
    if doors <= len(now.cards.problems) / 10:
        return ""
    return ngettext(
        "There is no way back. With so few documents, {n} problem card will be able to hit you "
        "once you write code.",
        "There is no way back. With so few documents, {n} problem cards will be able to hit you "
        "once you write code.",
        doors,
    )


def _decide_delivery(now: Situation) -> _Parts:
    board, percent = now.active, pass_percent(now.cards, now.active)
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
    stay = now.button("stay", _("Keep working"), m.Stay())
    deliver = now.button("deliver", _("Deliver"), m.Deliver(), percent >= 50, warning)
    yield now.ask(_("Your product is ready. Deliver it?"), text, stay, deliver)


def _write_documents(now: Situation) -> _Parts:
    board, n = now.active, now.turn.document_actions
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
    short = open_doors(now.cards, board, board.stage) > 0
    text, replace = _("Each card that you add is one action."), None
    if unclear := [m.ReplaceDocument(one.id) for one in board.pile(board.stage) if one.unclear]:
        text = _("Add a card, or tap an unclear one to replace it.")
        replace = now.button("replace", _("Replace unclear"), unclear[0], not short)
    done = now.button("end-work", _("Done writing"), m.EndWork(), not short and not unclear)
    add = now.button("add", _("Add a card"), m.AddDocument(), short)
    yield now.ask(title, text, done, replace, add)


def _play_cards(now: Situation) -> _Parts:
    hand, left = now.view.hand, now.active.terms.budget - now.active.terms.payroll
    hint = _(
        "Hire programmers early: skill is how much they get done, and a few strong ones beat many "
        "weak ones. Tap any card to read it, or a hired programmer to fire them."
    )
    yield Hint("play", hint)
    playing = any(isinstance(move, (m.Hire, m.PlayConcept)) for move in now.moves)
    title = _("Play cards, then end your turn") if playing else _("Discard, and end your turn")
    money = {
        (True, True): N_("You have {n}k of budget left."),
        (True, False): N_("You have {n}k of budget left, and no programmer."),
        (False, True): N_("You have no budget left."),
        (False, False): N_("You have no budget left, and no programmer."),
    }[left > 0, bool(now.active.team())]
    text = sentences(_(money, n=left), _("What you discard is replaced next turn."))
    spare = tuple([card for card in hand if not can_hit(now, card)])
    label = _("Keep all and end") if hand else _("End turn")
    end = EndTurnButton(label, now.reader.offer("end-turn", ()), not spare)
    kept = len(hand) - len(spare)
    some = _("Discard {n}, keep {kept} and end", n=len(spare), kept=kept)
    label = some if kept else _("Discard all and end")
    discard = now.button("discard-spare", label, m.EndTurn(spare), not playing) if spare else None
    yield now.ask(title, text, end, discard)


def _choose_problem(now: Situation) -> _Parts:
    hint = _(
        "When a rival who is coding starts a turn, you may play one problem whose condition they "
        "meet. Those cards are outlined. Everybody chooses in secret."
    )
    yield Hint("problems", hint)
    confirm = _(
        "From now on your best problem is played for you. You can switch that off in the settings."
    )
    label, body = _("Always choose for me"), json_body(name="problems", on=True)
    yield now.ask(
        _("Play a problem on {name}?", name=now.names.name(now.turn.seat)),
        _("Pick an outlined card in your hand, or keep them for later."),
        PostButton("autopilot", label, "autopilot", body, confirm=confirm, yes=_("Choose for me")),
        now.button("pass", _("Pass"), m.Pass()),
    )


def _pick_losses(now: Situation) -> _Parts:
    hit, name = now.turn.hit, now.names.name(now.turn.seat)
    assert hit
    hint = _(
        "You choose what your rival loses. Clean code hurts them most. Taking a bug does them a "
        "favour."
    )
    yield Hint("resolve", hint)
    problem = now.cards.problems[hit.card]
    n = problem.effects[hit.effect].number - hit.taken
    if hit.taken:
        title = ngettext(
            "Take {n} more card from {name}", "Take {n} more cards from {name}", n, name=name
        )
    else:
        title = ngettext("Take {n} card from {name}", "Take {n} cards from {name}", n, name=name)
    text = _("“{card}” has struck. Tap an outlined card on their board.", card=problem.name)
    yield now.ask(title, text)


def _pick_reworker(now: Situation) -> _Parts:
    buttons = [
        now.button(f"rework-{one.id}", now.cards.main[one.programmer].name, m.Rework(one.id))
        for one in now.active.columns
        if one.programmer
    ]
    text = _("The whole product goes on top of one programmer’s column.")
    yield now.ask(_("Who gets the rework?"), text, *buttons)


def _order_rework(now: Situation) -> _Parts:
    title = _("Put {name}’s rework in order", name=now.names.name(now.turn.seat))
    text = _(
        "The deeper a normal bug lies, the more it costs to fix. Tap the cards from the bottom up, "
        "or let one tap do it."
    )
    yield now.ask(title, text, now.button("bury", _("Bury the bugs"), m.BuryBugs(), True))

"""The choices within a turn: what to work on, a corner, a small incident and a shortfall."""

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import MoveButton
from shiproom.games.build_run_improve_repeat.activities import AT, CASH
from shiproom.games.build_run_improve_repeat.autopilots import ACCEPTED_RISKS, CORNERS, RUSH_CORNERS
from shiproom.games.build_run_improve_repeat.events import IncidentStruck
from shiproom.games.build_run_improve_repeat.moves import CutCorner, Give, Spend
from shiproom.games.build_run_improve_repeat.pages.bar.turns import auto_play
from shiproom.games.build_run_improve_repeat.pages.bar.untold import around_incident
from shiproom.games.build_run_improve_repeat.pages.buttons import (
    Option,
    Options,
    question,
    steady,
    switch,
)
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.wording import kinds, risks
from shiproom.games.build_run_improve_repeat.pages.wording.topics import topic
from shiproom.games.build_run_improve_repeat.pages.words import (
    credits,
    short_stages,
    stage_name,
)
from shiproom.games.build_run_improve_repeat.rules.money import shortfall
from shiproom.games.build_run_improve_repeat.rules.track import find_batch, pips_to
from shiproom.games.build_run_improve_repeat.state import Batch, State, Token

Parts = tuple[ViewModel, ...]

# The bar has room for these. Any other work is moved by a tap on its token.
_MOST_WORK = 3


def accept(table: Table) -> Parts:
    board = table.board
    tokens = [token for token in board.loose if token.id in board.undecided]
    first = next(token for token in tokens if token.id == board.undecided[0])
    kind, pips = kinds.kind_of(first), sum(pips_to(board.track, token.at) for token in tokens)
    waits = ngettext("Other work waits for {n} move.", "Other work waits for {n} moves.", pips)
    fix = Option(
        "fix", _("Fix them all") if tokens[1:] else _("Fix it"), waits, table.offer("fix-it")
    )
    risk = sentences(_("No waiting."), risks.every_costs(board, kind, 1))
    leave = table.offer("accept-risk", first.id)
    more = ngettext("There is {n} to decide on.", "There are {n} to decide on.", len(tokens))
    text = sentences(_if_large(table), more if tokens[1:] else "", around_incident(table))
    options = Options((fix, Option("accept", _("Accept the risk"), risk, leave)))
    return (question(table, _(kinds.FIX_OR_ACCEPT[kind]), text, options, steady()),)


def _if_large(table: Table) -> str:
    if not (struck := table.just(IncidentStruck)):
        return _("This one was small. The next may be large.")
    loss = sum(card.loss for card in struck.cards) * (1 + struck.debts + struck.accepted)
    return _("This one was small. A large one would have cost {credits}.", credits=credits(loss))


def spend(table: Table) -> Parts:
    board, reader = table.board, table.reader
    spends, cuts = reader.moves_of(Spend), reader.moves_of(CutCorner)
    first = work_of(board, spends[0].work)
    title: str = ngettext("Spend {n} move", "Spend {n} moves", board.pips)
    if isinstance(first, Token) and first.blocks:
        title = _(kinds.FIX_FIRST[kinds.kind_of(first)])
    only_one = _("There is only one move left.")
    one = MoveButton("one", _("1 move"), table.offer("spend-one", spends[0].work), only_one)
    if not spends[1:] and not cuts:
        label = _("Spend all {moves}", moves=board.pips) if board.pips > 1 else _("Spend it")
        every = MoveButton("spend", label, spends[0], primary=True)
        return (question(table, title, distance(board, first), steady(one, every)),)
    # Features are always on offer, however many improvements are waiting.
    features = [move for move in spends if find_batch(board, move.work)][:1]
    shown = list(dict.fromkeys([spends[0], *features, *spends]))[:_MOST_WORK]
    options = [_work_option(table, move, number) for number, move in enumerate(shown)]
    options += [_cut_option(table, cut, number) for number, cut in enumerate(cuts, start=1)]
    text: str = _("Choose what the team works on.")
    if cuts:
        title = _("Cut the corner at {activity}?", activity=topic(AT[cuts[0].space].id))
        text = risks.rush_outlook(board) or _("Skipping this step leaves a debt: work to do later.")
    asking = [one for one in (CORNERS, RUSH_CORNERS) if cuts] + [ACCEPTED_RISKS]
    pilot = next((one for one in asking if one.id in reader.autopilots), None)
    enough = switch("stop-asking", _("Stop asking"), pilot, False) if pilot else None
    others = steady(auto_play(table) or enough, one)
    return (question(table, title, text, Options(tuple(options)), others),)


def rescue(table: Table) -> Parts:
    stakes = _(
        "You have {credits}. Unless somebody pays, the whole team is bankrupt.",
        credits=credits(table.credits),
    )
    warning = _("If nobody pays, the team is bankrupt and the game is over.")
    buttons = [MoveButton("refuse", _("Refuse"), table.offer("refuse"), confirm=warning)]
    for number, gift in enumerate(table.reader.moves_of(Give)[:3], start=1):
        label = _("{amount} to {stage}", amount=gift.amount, stage=stage_name(gift.stage))
        buttons.append(MoveButton(f"give-{number}", label, gift))
    label = _("Give {credits}", credits=credits(min(shortfall(table.board), table.credits)))
    buttons.append(MoveButton("cover", label, table.offer("cover")))
    text = sentences(short_stages(table.board), stakes)
    return (question(table, _("Will you help to pay?"), text, *buttons),)


def work_of(board: State, id: int) -> Batch | Token:
    return find_batch(board, id) or next(token for token in board.loose if token.id == id)


def distance(board: State, work: Batch | Token) -> str:
    if isinstance(work, Token):
        pips = pips_to(board.track, work.at)
        return ngettext("It is {n} move from done.", "It is {n} moves from done.", pips)
    rear = min(token.at for token in work.tokens)
    goal = next((at for at, size in enumerate(board.track.gates) if size and at > rear), CASH)
    pips = sum(pips_to(board.track, token.at, goal, work) for token in work.tokens)
    far = N_("The batch of {size} is {moves} from the gate.")
    if goal == CASH:
        far = N_("The batch of {size} is {moves} from Cash.")
    return _(far, size=len(work.tokens), moves=ngettext("{n} move", "{n} moves", pips))


def work_label(work: Batch | Token) -> str:
    if isinstance(work, Batch):
        return _("Work on features")
    if work.activity:
        return _("Improve {activity}", activity=topic(work.activity))
    return _((kinds.FIX_ACCEPTED if work.accepted else kinds.FIX)[kinds.kind_of(work)])


def _work_option(table: Table, move: Spend, number: int) -> Option:
    work = work_of(table.board, move.work)
    label = work_label(work)
    if any(cut.work == move.work for cut in table.reader.moves_of(CutCorner)):
        label = _("Work carefully")
    return Option(
        f"other-{number}" if number else "spend", label, distance(table.board, work), move
    )


def _cut_option(table: Table, cut: CutCorner, number: int) -> Option:
    activity, batch = AT[cut.space].id, find_batch(table.board, cut.work)
    assert batch
    debts = table.cards.fronts[activity][table.board.level(activity)].debt
    stakes = sentences(
        ngettext("Saves {n} move.", "Saves {n} moves.", len(batch.tokens)),
        risks.corner_risk(table.board, debts),
    )
    return Option(
        f"cut-{number}",
        _("Cut the corner") if number == 1 else _("Cut at {activity}", activity=topic(activity)),
        stakes,
        cut,
    )

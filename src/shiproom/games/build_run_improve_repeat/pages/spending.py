"""The question of what a roll's pips are spent on."""

from functools import reduce

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import Hint, MoveButton
from shiproom.games.build_run_improve_repeat.activities import AT, CASH
from shiproom.games.build_run_improve_repeat.moves import CutCorner, Spend
from shiproom.games.build_run_improve_repeat.pages import kinds
from shiproom.games.build_run_improve_repeat.pages.buttons import question, steady
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.words import activity_title, either
from shiproom.games.build_run_improve_repeat.rules.track import find_batch, pips_to
from shiproom.games.build_run_improve_repeat.state import Batch, State, Token

_HINTS = {
    "fix": N_(
        "A fix skips planning, batches and gates, but nothing else moves until it reaches Cash. "
        "A shorter track makes fixes quicker too."
    ),
    "corner": N_(
        "<b>Cut a corner</b> lets the whole batch skip that activity, for a debt token. "
        "Until you repay that debt, an incident of its type is paid one extra time."
    ),
    "spend": N_(
        "A batch moves together, rearmost token first, and pays only when all of it has reached "
        "Cash. Spaces marked » are skipped. Tap any space to read its card."
    ),
}


class CutButton(ViewModel, frozen=True):
    id: str
    label: str
    stakes: str
    move: CutCorner


def spend(table: Table) -> tuple[ViewModel, ...]:
    """Asks about the work that a player would plainly pick, and has buttons for two others."""
    board, (first, *others), cuts = (
        table.board,
        table.reader.moves_of(Spend),
        table.reader.moves_of(CutCorner),
    )
    work = _work(board, first.work)
    if isinstance(work, Token) and work.blocks:
        hint, title = "fix", _(kinds.FIX_FIRST[kinds.kind_of(work)])
    else:
        hint = "corner" if any(cut.work == first.work for cut in cuts) else "spend"
        title = ngettext("Spend {n} move", "Spend {n} moves", board.pips)
    buttons: list[ViewModel] = [
        MoveButton(f"other-{number}", _all_on(_work(board, move.work)), move)
        for number, move in enumerate(others[:2], start=1)
    ]
    buttons += [_cut_button(table, number, cut) for number, cut in enumerate(cuts, start=1)]
    one, last = table.offer("spend-one", first.work), _("There is only one move left.")
    every = _("Spend all {moves}", moves=board.pips) if board.pips > 1 else _("Spend it")
    usual = steady(
        MoveButton("one", _("1 move"), one, last), MoveButton("spend", every, first, primary=True)
    )
    text = _token_distance(board, work) if isinstance(work, Token) else _batch_distance(board, work)
    return Hint(hint, _(_HINTS[hint])), question(table, title, text, *buttons, usual)


def _work(board: State, id: int) -> Batch | Token:
    return find_batch(board, id) or next(token for token in board.loose if token.id == id)


def _all_on(work: Batch | Token) -> str:
    if isinstance(work, Batch):
        return _("All on features")
    if work.activity:
        return _("All on the improvement")
    return _((kinds.ALL_ON_ACCEPTED if work.accepted else kinds.ALL_ON)[kinds.kind_of(work)])


def _token_distance(board: State, token: Token) -> str:
    pips = pips_to(board.track, token.at)
    if token.activity:
        return ngettext(
            "The improvement to {activity} is {n} move from done.",
            "The improvement to {activity} is {n} moves from done.",
            pips,
            activity=activity_title(token.activity),
        )
    fix = ngettext("The fix is {n} move from done.", "The fix is {n} moves from done.", pips)
    return sentences(_("Other work waits."), fix)


def _batch_distance(board: State, batch: Batch) -> str:
    rear = min(token.at for token in batch.tokens)
    goal = next((at for at, size in enumerate(board.track.gates) if size and at > rear), CASH)
    pips = sum(pips_to(board.track, token.at, goal, batch) for token in batch.tokens)
    size, moves = len(batch.tokens), ngettext("{n} move", "{n} moves", pips)
    if goal == CASH:
        return _("The batch of {size} is {moves} from its release.", size=size, moves=moves)
    return _("The batch of {size} is {moves} from the deploy gate.", size=size, moves=moves)


def _cut_button(table: Table, number: int, cut: CutCorner) -> CutButton:
    activity, batch = AT[cut.space].id, find_batch(table.board, cut.work)
    assert batch
    debts = table.cards.fronts[activity][table.board.level(activity)].debt
    nouns: list[str] = [_(kinds.NOUN[kind]) for kind in debts]
    stakes = sentences(
        ngettext("Saves {n} move.", "Saves {n} moves.", len(batch.tokens)),
        _("The next {kinds} costs double.", kinds=reduce(either, nouns)),
    )
    label = _("Cut a corner: skip {activity}", activity=activity_title(activity))
    return CutButton(f"cut-{number}", label, stakes, cut)

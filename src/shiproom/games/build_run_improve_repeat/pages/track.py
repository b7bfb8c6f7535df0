"""The track: a space for each activity, and the tokens on them."""

from collections import defaultdict
from collections.abc import Iterator

from shiproom.engine.messages import N_, _, cached, ngettext, sentences
from shiproom.engine.pages import Region, ViewModel
from shiproom.engine.play import Move
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES, AT, Activity
from shiproom.games.build_run_improve_repeat.cards import Cards, Front
from shiproom.games.build_run_improve_repeat.pages import kinds
from shiproom.games.build_run_improve_repeat.pages.cards import (
    Face,
    Prospect,
    Stock,
    face,
    prospects,
    upgrade,
)
from shiproom.games.build_run_improve_repeat.pages.context import Table
from shiproom.games.build_run_improve_repeat.pages.words import (
    activity_title,
    either,
    side_of,
    stage_name,
)
from shiproom.games.build_run_improve_repeat.rules.track import legal_work, next_batch
from shiproom.games.build_run_improve_repeat.state import NEXT_BATCH, Token, Track

_ARROWS = {"missing": N_("» missing"), "automated": N_("» no wait")}
_EFFECTS = {
    "none": N_("Each token stops here."),
    "missing": N_("Work skips this, because nobody does it."),
    "automated": N_("Work passes here without waiting."),
}


class Space(Region, frozen=True, cache_hash=True):
    activity: Activity
    side: str
    arrow: str
    cut: bool
    stage: str
    name: str
    level: int
    level_label: str
    note: str
    face: Face
    effect: str
    upgrade: ViewModel


class Spaces(ViewModel, frozen=True):
    spaces: tuple[Space, ...]


class Piece(ViewModel, frozen=True):
    """Shows a token. A feature of the batch to come is there in outline, with the id 0."""

    token: Token
    icon: str
    label: str
    move: Move | None
    in_hand: bool


class Tokens(Region, frozen=True):
    by_space: tuple[tuple[int, tuple[Piece, ...]], ...]


@cached(1000)
def spaces(stock: Stock, track: Track, cut: frozenset[int]) -> Spaces:
    found = [
        _space(stock.cards, one, level, track.gates[at], track.corners[at], at in cut)
        for at, one, level in zip(AT, prospects(stock), stock.installed, strict=True)
    ]
    return Spaces(tuple(found))


def tokens(table: Table) -> Tokens:
    by_space = defaultdict(list)
    for piece in _pieces(table):
        by_space[piece.token.at].append(piece)
    return Tokens("tokens", tuple([(at, tuple(by_space[at])) for at in sorted(by_space)]))


@cached(4000)
def _space(cards: Cards, next: Prospect, level: int, gate: int, corner: bool, cut: bool) -> Space:
    activity, card = ACTIVITIES[next.activity], cards.fronts[next.activity][level]
    debt = _("Cutting this corner makes debt: {kinds}.", kinds=either(*card.debt)) if corner else ""
    return Space(
        f"space-{activity.id}",
        activity,
        side_of(activity.stage),
        arrow="" if gate else card.arrow,
        cut=cut,
        stage=stage_name(activity.stage),
        name=_(activity.name),
        level=level,
        level_label=_("level {level}", level=level),
        note=_note(card, gate, cut),
        face=face(cards, card, activity_title(activity.id)),
        effect=sentences(_effect(card, gate), debt),
        upgrade=upgrade(cards, next, False),
    )


def _note(card: Front, gate: int, cut: bool) -> str:
    if gate:
        return _("gate of {size}", size=gate)
    if cut:
        return _("» corner cut")
    if card.queue > 1:
        batch = N_("» batch of {size}") if card.arrow in _ARROWS else N_("batch of {size}")
        return _(batch, size=card.queue)
    return _(_ARROWS[card.arrow]) if card.arrow in _ARROWS else ""


def _effect(card: Front, gate: int) -> str:
    if gate:
        return ngettext(
            "Batches wait here until {n} token has arrived.",
            "Batches wait here until {n} tokens have arrived.",
            gate,
        )
    batches = _("Features travel in batches of {size}.", size=card.queue) if card.queue > 1 else ""
    return sentences(_(_EFFECTS[card.arrow]), batches)


def _pieces(table: Table) -> Iterator[Piece]:
    board, offer = table.board, table.offer
    legal = legal_work(board, board.seat) if board.step != "over" else []
    coming = [next_batch(board)] if NEXT_BATCH in legal else []

    def piece(token: Token, work: int | None) -> Piece:
        move = offer("spend-one", work) or offer("spend", work)
        if not move and token.role == "debt" and token in board.loose:
            move = offer("schedule", token.kind, token.refactoring, not token.scheduled)
        icon = token.kind or ("rush" if token.rushed else token.role)
        return Piece(token, icon, _label(token), move, work in legal[:1])

    for batch in (*board.batches, *coming):
        places = [token.at for token in batch.tokens]
        rearmost = places.index(min(places))
        for index, token in enumerate(batch.tokens):
            yield piece(token, batch.id if index == rearmost else None)
    for token in board.loose:
        if not any(token in batch.tokens for batch in coming):
            yield piece(token, token.id)


@cached(4000)
def _label(token: Token) -> str:
    end = N_("Cash") if token.at else N_("Queue")
    place = activity_title(AT[token.at].id) if token.at in AT else _(end)
    if token.scheduled:
        return _("{token}, scheduled, at {place}", token=_name(token), place=place)
    if token.rushed:
        return _("{token}, rushed, at {place}", token=_name(token), place=place)
    return _("{token}, at {place}", token=_name(token), place=place)


def _name(token: Token) -> str:
    kind = kinds.kind_of(token)
    if token.is_fix:
        return _((kinds.ACCEPTED_LABEL if token.accepted else kinds.LABEL)[kind])
    if token.role == "debt":
        debt = N_("Refactoring ({kind})") if token.refactoring else N_("Debt ({kind})")
        return _(debt, kind=_(kinds.NOUN[kind]))
    if token.activity:
        return _("Improvement to {activity}", activity=activity_title(token.activity))
    return _("Feature")

"""An incident in words, and its loss with the cards turned over."""

from collections.abc import Iterator

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.events import Flipped, IncidentStruck
from shiproom.games.build_run_improve_repeat.pages import kinds
from shiproom.games.build_run_improve_repeat.pages.words import (
    activity_title,
    at_levels,
    card_titles,
    side_of,
)
from shiproom.games.build_run_improve_repeat.rules.incidents import LOW

_HEADLINES = {
    2: N_("{incident}, low severity: −{loss}"),
    4: N_("{incident}, medium severity: −{loss}"),
    6: N_("{incident}, high severity: −{loss}"),
}
_CAUSES = {
    "release": N_("The release caused it."),
    "vulnerability": N_("A second vulnerability came before the first was fixed."),
}
_PAID_BY = N_("{card} · paid by you"), N_("{card} · paid by {name}")


class CardBack(ViewModel, frozen=True):
    """Shows a card's own loss, or what the lack of its safeguards added."""

    loss: int
    missing: bool
    side: str
    open: bool
    activity: str
    title: str
    why: str


class Loss(ViewModel, frozen=True):
    sum: str
    outcome: str
    backs: tuple[CardBack, ...]


def incident_words(cards: Cards, event: IncidentStruck) -> tuple[str, str]:
    headline = _(_HEADLINES[event.die], incident=_(kinds.LABEL[event.kind]), loss=event.loss)
    return headline, sentences(*_details(cards, event))


def loss(cards: Cards, event: IncidentStruck, names: Names, payers: tuple[int, ...]) -> Loss:
    """`payers` has each stage's owner if the budget is divided, and is empty otherwise."""
    times, on_cards = 1 + event.debts + event.accepted, sum(card.loss for card in event.cards)
    message = N_("{cards} on the cards × {percent}% = <b>{loss}</b>")
    if times > 1:
        message = N_("{cards} on the cards × {percent}% × {times} = <b>{loss}</b>")
    left = event.balance
    outcome = ngettext(
        "That leaves the team {n} credit.", "That leaves the team {n} credits.", left
    )
    if left < 0:
        outcome = _("That is {n} more than you had.", n=-left)
    gaps = [_gap(cards, card, names, payers) for card in event.cards if card.lagging]
    worst_first = sorted(event.cards, key=lambda card: -_own_loss(cards, card))
    backs = [
        _back(cards, card, len(gaps) + n < 2, names, payers) for n, card in enumerate(worst_first)
    ]
    return Loss(
        _(message, cards=on_cards, percent=event.percent, times=times, loss=event.loss),
        sentences(outcome, _("Each stage pays for its own cards.") if payers else ""),
        (*sorted(gaps, key=lambda gap: -gap.loss), *backs),
    )


def _own_loss(cards: Cards, card: Flipped) -> int:
    return cards.backs[card.activity][card.level].loss


def _back(
    cards: Cards, card: Flipped, open: bool, names: Names, payers: tuple[int, ...]
) -> CardBack:
    back, stage = cards.backs[card.activity][card.level], ACTIVITIES[card.activity].stage
    title = cards.fronts[card.activity][card.level].title
    if payers:
        title = names.say(payers[stage], *_PAID_BY, card=title)
    activity = activity_title(card.activity)
    return CardBack(back.loss, False, side_of(stage), open, activity, title, back.why)


def _gap(cards: Cards, card: Flipped, names: Names, payers: tuple[int, ...]) -> CardBack:
    where = at_levels(card.lagging)
    if payers:
        where = names.say(payers[ACTIVITIES[card.activity].stage], *_PAID_BY, card=where)
    return CardBack(
        loss=card.loss - _own_loss(cards, card),
        missing=True,
        side=side_of(ACTIVITIES[card.lagging[0].activity].stage),
        open=True,
        activity=_("Missing: {cards}", cards=card_titles(cards, card.lagging)),
        title=where,
        why=cards.backs[card.activity][card.level].worse_why,
    )


def _details(cards: Cards, event: IncidentStruck) -> Iterator[str]:
    if event.cause in _CAUSES:
        yield _(_CAUSES[event.cause])
    if missing := list(dict.fromkeys(need for card in event.cards for need in card.lagging)):
        yield ngettext(
            "It cost more because a safeguard was missing: {cards}.",
            "It cost more because {n} safeguards were missing: {cards}.",
            len(missing),
            cards=card_titles(cards, missing),
        )
    if event.debts:
        yield ngettext(
            "It was paid again for {n} open debt of its type.",
            "It was paid again for {n} open debts of its type.",
            event.debts,
        )
    if event.accepted:
        yield ngettext(
            "It was paid again for {n} accepted incident of its type.",
            "It was paid again for {n} accepted incidents of its type.",
            event.accepted,
        )
    if event.cards and not missing:
        worst = max(event.cards, key=lambda card: card.loss)
        title, level = activity_title(worst.activity), worst.level
        yield _("The largest part came from {card}, at level {level}.", card=title, level=level)
    if event.die == LOW and event.balance >= 0:
        yield _("It is a low one, so whoever rolled may accept it in place of a fix.")

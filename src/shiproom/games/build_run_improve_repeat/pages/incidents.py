"""An incident in words, and its loss with the cards turned over."""

from collections.abc import Iterator

from shiproom.engine.messages import N_, _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.games.build_run_improve_repeat.activities import ACTIVITIES
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.events import Flipped, IncidentStruck
from shiproom.games.build_run_improve_repeat.pages import kinds
from shiproom.games.build_run_improve_repeat.pages.words import activity_title, at_levels, side_of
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
    card: Flipped
    side: str
    open: bool
    activity: str
    title: str
    why: str


class Loss(ViewModel, frozen=True):
    sum: str
    outcome: str
    backs: tuple[CardBack, ...]


def incident_words(event: IncidentStruck) -> tuple[str, str]:
    headline = _(_HEADLINES[event.die], incident=_(kinds.LABEL[event.kind]), loss=event.loss)
    return headline, sentences(*_details(event))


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
    worst_first = sorted(event.cards, key=lambda card: -card.loss)
    return Loss(
        _(message, cards=on_cards, percent=event.percent, times=times, loss=event.loss),
        sentences(outcome, _("Each stage pays for its own cards.") if payers else ""),
        tuple([_back(cards, card, n < 2, names, payers) for n, card in enumerate(worst_first)]),
    )


def _back(
    cards: Cards, card: Flipped, open: bool, names: Names, payers: tuple[int, ...]
) -> CardBack:
    back, stage = cards.backs[card.activity][card.level], ACTIVITIES[card.activity].stage
    title, why = cards.fronts[card.activity][card.level].title, back.why
    if payers:
        title = names.say(payers[stage], *_PAID_BY, card=title)
    if card.lagging:
        needs = at_levels(card.lagging)
        instead = _("It would have been {loss} with {cards}.", loss=back.loss, cards=needs)
        open, why = True, sentences(back.worse_why, instead)
    return CardBack(card, side_of(stage), open, activity_title(card.activity), title, why)


def _details(event: IncidentStruck) -> Iterator[str]:
    if event.cause in _CAUSES:
        yield _(_CAUSES[event.cause])
    if ahead := sum(bool(card.lagging) for card in event.cards):
        yield ngettext(
            "{n} card cost more for being bought ahead of the checks that it relies on.",
            "{n} cards cost more for being bought ahead of the checks that they rely on.",
            ahead,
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
    if event.cards and not ahead:
        worst = max(event.cards, key=lambda card: card.loss)
        title, level = activity_title(worst.activity), worst.level
        yield _("The largest part came from {card}, at level {level}.", card=title, level=level)
    if event.die == LOW and event.balance >= 0:
        yield _("It is a low one, so whoever rolled may accept it in place of a fix.")

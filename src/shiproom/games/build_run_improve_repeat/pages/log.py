"""The log: each event as a headline with details, and the reports that are held up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from shiproom.engine.messages import N_, _, commas, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.log import Entry, Heading, Log, Toast
from shiproom.engine.play import Event, Told, tag_of
from shiproom.games.build_run_improve_repeat import events as e
from shiproom.games.build_run_improve_repeat.cards import Cards
from shiproom.games.build_run_improve_repeat.pages import kinds
from shiproom.games.build_run_improve_repeat.pages.dials import Die, die
from shiproom.games.build_run_improve_repeat.pages.incidents import Loss, incident_words, loss
from shiproom.games.build_run_improve_repeat.pages.words import (
    activity_title,
    card_titles,
    stage_name,
)

_UNLISTED = {e.RoundBegan, e.Rolled, e.Worked}
_REPORTED = {
    e.IncidentStruck, e.VulnerabilityReported, e.RushOffered, e.RefactoringDue,
    e.ImplementingRequired,
}  # fmt: skip
_TOASTED = {
    e.Released,
    e.Objected,
    e.RushMissed,
    e.Implemented,
    e.Spared,
    e.Gave,
    e.Traded,
    e.TradeDeclined,
}
_WITH_SPOTS = 8

_FIXED_WORDS: dict[type[Event], tuple[str, str]] = {
    e.VulnerabilityReported: (
        N_("A vulnerability was reported"),
        N_(
            "It costs no money, but all other work waits for the fix. "
            "A second one would turn it into a breach."
        ),
    ),
    e.RefactoringDue: (
        N_("The system needs refactoring"),
        N_("Until its debt token is delivered, every release can fail."),
    ),
    e.ImplementingRequired: (
        N_("From now on, improvements have to be built"),
        N_("Each improvement gets a green token, and applies once that reaches Cash."),
    ),
    e.RushMissed: (N_("The rush deadline has passed"), ""),
    e.GameEnded: (N_("The game is over"), ""),
}
_CUT = N_("You cut the corner at {activity}"), N_("{name} cut the corner at {activity}")
_OBJECTED = N_("You objected to the basket"), N_("{name} objected to the basket")
_BOUGHT = N_("You bought {cards}: −{price}"), N_("{name} bought {cards}: −{price}")
_SCHEDULED = (
    N_("You scheduled a debt for the next batch"),
    N_("{name} scheduled a debt for the next batch"),
)
_UNSCHEDULED = (
    N_("You took a debt out of the next batch"),
    N_("{name} took a debt out of the next batch"),
)
_GAVE = (
    N_("You gave {amount} to {stage}, owned by {other}"),
    N_("{name} gave {amount} to {stage}, owned by {other}"),
)
_GAVE_TO_YOU = (
    N_("You gave {amount} to {stage}, owned by you"),
    N_("{name} gave {amount} to {stage}, owned by you"),
)
_TRADED = (
    N_("You swapped {gave} for {got} with {other}"),
    N_("{name} swapped {gave} for {got} with {other}"),
)
_DECLINED = N_("You said no to the swap"), N_("{name} said no to the swap")
_MOVES_ON = {
    "features": N_("{n} on features"),
    "debt": N_("{n} on debt"),
    "fixes": N_("{n} on fixes"),
    "improvements": N_("{n} on improvements"),
}


class Report(ViewModel, frozen=True):
    headline: str
    details: str
    die: Die | None = None
    symbol: str = ""
    loss: Loss | None = None


class EventLine(ViewModel, frozen=True, cache_hash=True):
    id: str
    kind: str
    report: Report


class MovesLine(ViewModel, frozen=True):
    id: str
    text: str


class Spot(ViewModel, frozen=True, cache_hash=True):
    id: str
    report: Report


class TeamLog(Log, frozen=True, cache_hash=True):
    cards: Cards
    owners: tuple[int, ...]
    divided: bool
    early: bool
    """Whether the log can still reach back to the set-up."""
    over: bool

    def round_begun(self, event: Event) -> int | None:
        return event.round if isinstance(event, e.RoundBegan) else None

    def round_lines(self, entries: Sequence[Entry]) -> Iterator[ViewModel]:
        number = self.round_begun(entries[0].event)
        listed = [entry for entry in entries if type(entry.event) not in _UNLISTED]
        pips = pips_spent(entry.event for entry in entries)
        if number:
            yield Heading(f"round-{number}", _("Round {number}", number=number))
        elif listed and not pips and self.early:
            yield Heading("round-0", _("Set-up"))
        yield from self.lines(reversed(listed))
        if number and pips:
            moves = commas(_(_MOVES_ON[work], n=n) for work, n in pips.most_common())
            yield MovesLine(f"pips-{number}", _("Moves: {moves}", moves=moves))

    def line(self, entry: Entry) -> EventLine:
        return EventLine(f"log-{entry.id}", tag_of(entry.event), self._report(entry.event))

    def spot(self, entry: Entry) -> tuple[ViewModel, ...]:
        if type(entry.event) in _REPORTED:
            return (Spot(entry.id, self._report(entry.event)),)
        if type(entry.event) in _TOASTED and not self.over:
            return (Toast(entry.id, self.headline(entry.event)),)
        return ()

    def latest(self, told: Sequence[Told]) -> list[Entry]:
        listed = (one for one in reversed(told) if type(one.event) not in _UNLISTED)
        return self.entries(islice(listed, _WITH_SPOTS))[::-1]

    def headline(self, event: Event) -> str:
        return self._words(event)[0]

    def _report(self, event: Event) -> Report:
        if isinstance(event, e.IncidentStruck):
            symbol = "vulnerability" if event.cause == "vulnerability" else event.kind
            lost = loss(self.cards, event, self.names, self.owners if self.divided else ())
            return Report(*self._words(event), die(event.die), symbol, lost)
        if isinstance(event, e.VulnerabilityReported):
            return Report(*self._words(event), die(event.die), "vulnerability")
        return Report(*self._words(event))

    def _words(self, event: Event) -> tuple[str, str]:
        """Gives the headline and the details."""
        say = self.names.say
        match event:
            case e.IncidentStruck():
                return incident_words(self.cards, event)
            case e.Spared():
                return _spared(event)
            case e.Released():
                return _released(event)
            case e.Bought():
                return self._bought(event)
            case e.FixDelivered(token):
                fixed = kinds.ACCEPTED_FIXED if token.accepted else kinds.FIXED
                return _(fixed[kinds.kind_of(token)]), ""
            case e.CornerCut(seat, activity, kind):
                headline = say(seat, *_CUT, activity=activity_title(activity))
                return headline, _(kinds.UNTIL_REPAID[kind])
            case e.GateOpened(tokens=n):
                return ngettext(
                    "The gate opened for {n} token", "The gate opened for {n} tokens", n
                ), ""
            case e.RiskAccepted(seat, str(kind)):
                headline = say(seat, kinds.YOU_ACCEPTED[kind], kinds.OTHER_ACCEPTED[kind])
                return headline, _(
                    "Work goes on, and the next one of its type costs double, or more."
                )
            case e.Scheduled(seat, on=on):
                return say(seat, *(_SCHEDULED if on else _UNSCHEDULED)), ""
            case e.Objected(seat):
                return say(seat, *_OBJECTED), _("Nothing was bought. Talk it over, and ask again.")
            case e.Implemented(card):
                return _("“{card}” now applies", card=card_titles(self.cards, [card])), ""
            case e.Gave():
                return self._gave(event), ""
            case e.Traded():
                return self._traded(event), ""
            case e.TradeDeclined(seat):
                return say(seat, *_DECLINED), ""
            case e.RushOffered(rounds):
                return _("The business offers a rush"), _rush_terms(rounds)
        title, details = _FIXED_WORDS[type(event)]
        return _(title), details and _(details)

    def _bought(self, event: e.Bought) -> tuple[str, str]:
        n, price = len(event.cards), event.price
        cards = ngettext("{n} improvement", "{n} improvements", n)
        headline = _("The team bought {cards}: −{price}", cards=cards, price=price)
        if self.divided:
            headline = self.names.say(event.seat, *_BOUGHT, cards=cards, price=price)
        later = ngettext(
            "It applies once its green token reaches Cash.",
            "Each applies once its green token reaches Cash.",
            n,
        )
        titles = _("{cards}.", cards=card_titles(self.cards, event.cards))
        return headline, sentences(titles, "" if event.installed else later)

    def _gave(self, event: e.Gave) -> str:
        names, owner, stage = self.names, self.owners[event.stage], stage_name(event.stage)
        gave = _GAVE_TO_YOU if owner == names.you else _GAVE
        return names.say(
            event.seat, *gave, amount=event.amount, stage=stage, other=names.name(owner)
        )

    def _traded(self, event: e.Traded) -> str:
        names, stages = self.names, {"gave": stage_name(event.gave), "got": stage_name(event.got)}
        if event.other == names.you:
            name = names.name(event.seat)
            return _("{name} swapped {gave} for {got} with you", name=name, **stages)
        return names.say(event.seat, *_TRADED, other=names.name(event.other), **stages)


def pips_spent(events: Iterable[Event]) -> Counter[str]:
    pips: Counter[str] = Counter()
    for event in events:
        if isinstance(event, e.Worked):
            pips[event.on] += event.pips
    return pips


def _spared(event: e.Spared) -> tuple[str, str]:
    if not event.at_release:
        return _("No incident this round"), _("The die was odd.")
    why = _("It could have failed, but the symbol was a vulnerability, which does not count here.")
    if event.die % 2:
        why = _("It could have failed, but the die was odd.")
    return _("The release went out safely"), why


def _released(event: e.Released) -> tuple[str, str]:
    n, debts = event.features, event.debts
    if not n:
        return ngettext("Repaid {n} debt", "Repaid {n} debts", debts), ""
    headline = ngettext(
        "Released {n} feature: +{sum}", "Released {n} features: +{sum}", n, sum=event.revenue
    )
    return headline, sentences(
        _("They took {rounds} rounds from Queue to Cash.", rounds=round(event.lead_time / n, 1)),
        _("The rush earned {bonus} of it.", bonus=event.bonus) if event.bonus else "",
        ngettext("It also repaid {n} debt.", "It also repaid {n} debts.", debts) if debts else "",
    )


def _rush_terms(rounds: int) -> str:
    terms = ngettext(
        "150 a feature, not 100, if the next batch is released within {n} round of its start.",
        "150 a feature, not 100, if the next batch is released within {n} rounds of its start.",
        rounds,
    )
    catch = _("Careful work may not make it. You could cut corners, at the price of debt.")
    return sentences(terms, catch)

"""The bar while the reader plays cards: on their own board, or on a rival's."""

from collections.abc import Iterator

from shiproom.engine.messages import _, ngettext, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import Hint, MoveButton, PostButton, json_body
from shiproom.games.problems_and_programmers import moves as m
from shiproom.games.problems_and_programmers.events import Inspected, TurnBegan
from shiproom.games.problems_and_programmers.pages import risks
from shiproom.games.problems_and_programmers.pages.bar import Choice, Choices, DiscardChoice
from shiproom.games.problems_and_programmers.pages.context import Table
from shiproom.games.problems_and_programmers.rules.shortcuts import spare_cards
from shiproom.games.problems_and_programmers.state import HAND_SIZE


def play_cards(table: Table) -> Iterator[ViewModel]:
    hint = _(
        "Programmers write your code. <b>Skill</b> is their work points each turn. "
        "Each programmer also adds a turn of <b>integrating</b> at the end."
    )
    yield Hint("play", hint)
    title = _("Play cards, then end your turn")
    if not table.reader.moves_of(m.Hire, m.PlayConcept):
        title = _("You can play no card now")
    text = risks.stuck(table.active) or sentences(_bugs_found(table), _money(table))
    hand = table.view.hand
    if not hand:
        end = MoveButton("keep-all", _("End turn"), m.EndTurn(), primary=True)
        yield table.ask(title, text, end)
        return
    n = HAND_SIZE - len(hand)
    draws = (
        ngettext("You draw {n} new card", "You draw {n} new cards", n)
        if n
        else _("You draw no new card")
    )
    keep = Choice("keep-all", _("End turn, keep all"), draws, m.EndTurn())
    spare = spare_cards(table.cards, table.view.boards, table.turn.seat, hand)
    discard = DiscardChoice(m.EndTurn(spare), tuple([table.cards.main[id].name for id in hand]))
    # The bar grows upwards, so a link that comes and goes above the buttons does not move them.
    yield table.ask(title, text, _always(table), Choices("ending", (keep, discard)))


def _money(table: Table) -> str:
    left = max(0, table.active.terms.budget - table.active.terms.payroll)
    if table.active.team():
        return _("You have {n}k of budget left.", n=left)
    return _("You have {n}k of budget left, and no programmer.", n=left)


def _bugs_found(table: Table) -> str:
    """Counts the bugs that this turn has turned up and left in the code."""
    held, n = table.active.in_columns(), 0
    for told in reversed(table.reader.told):
        if isinstance(told.event, TurnBegan):
            break
        n += isinstance(told.event, Inspected) and told.event.code.buggy and told.event.code in held
    found = ngettext(
        "<b>You found {n} bug, not yet fixed.</b>", "<b>You found {n} bugs, not yet fixed.</b>", n
    )
    return found if n else ""


def _always(table: Table) -> Choices | None:
    if m.EndIdleTurn() not in table.moves:
        return None
    confirm = _(
        "End your turn by itself when you can play nothing? You keep the problems that fit a "
        "rival, and discard the other cards. You can switch this off in the settings."
    )
    label, body = _("Always discard when I can play nothing"), json_body(name="discards", on=True)
    button = PostButton(
        "always", label, "autopilot", body, confirm=confirm, yes=_("Always discard")
    )
    return Choices("minor", (button,))


def choose_problem(table: Table) -> Iterator[ViewModel]:
    hint = _(
        "When a rival who is coding starts a turn, you may play one problem whose condition they "
        "meet. Everybody chooses in secret."
    )
    yield Hint("problems", hint)
    keep = Choice("pass", _("Play none"), _("You keep your cards for later"), m.Pass())
    yield table.ask(
        _("Play a problem on {name}?", name=table.names.name(table.turn.seat)),
        _("Choose one in your hand. It costs you only the card."),
        Choices("even", (keep,)),
    )


def pick_losses(table: Table) -> Iterator[ViewModel]:
    hit, name = table.turn.hit, table.names.name(table.turn.seat)
    assert hit
    problem = table.cards.problems[hit.card]
    n = problem.effects[hit.effect].number - hit.taken
    if hit.taken:
        title = ngettext(
            "Take {n} more card from {name}", "Take {n} more cards from {name}", n, name=name
        )
    else:
        title = ngettext("Take {n} card from {name}", "Take {n} cards from {name}", n, name=name)
    text = _(
        "“{card}” has struck, and you choose what they lose. Tap an outlined card on their board.",
        card=problem.name,
    )
    yield table.ask(title, text)

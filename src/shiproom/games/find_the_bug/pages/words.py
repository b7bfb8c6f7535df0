"""The titles, counted nouns and lists that fill the placeholders of several pages' sentences."""

from collections.abc import Iterable, Sequence
from functools import reduce

from markupsafe import Markup

from shiproom.engine.messages import N_, _, ngettext
from shiproom.games.find_the_bug.cards import BOXES, Box, Cards
from shiproom.games.find_the_bug.state import Member

BOX_NAMES = {"time": N_("time"), "cost": N_("cost"), "quality": N_("quality")}
BOX_LABELS = {"time": N_("Time"), "cost": N_("Cost"), "quality": N_("Quality")}
_AS = {"time": N_("{n} as time"), "cost": N_("{n} as cost"), "quality": N_("{n} as quality")}
_SENIOR = {
    "plain": N_("senior {title}"),
    "indefinite": N_("a senior {title}"),
    "opening": N_("Senior {title}"),
}


def english_title(title: str, form: str = "plain") -> str:
    """Fits a member's title into a sentence. It comes from the pack, so no message can do this."""
    plain = title[0].lower() + title[1:] if title[1:].islower() else title
    indefinite = f"{'an' if plain[0].lower() in 'aeiou' else 'a'} {plain}"
    forms = {"indefinite": indefinite, "opening": title.capitalize(), "lower": title.lower()}
    return forms.get(form, plain)


def title(cards: Cards, member: Member, form: str = "plain") -> str:
    text = member.face(cards).title
    if not member.flipped:
        return english_title(text, form)
    return _(_SENIOR[form], title=english_title(text, "lower" if form == "opening" else "plain"))


def points(number: int) -> str:
    return ngettext("{n} point", "{n} points", number)


def cubes(number: int) -> str:
    return ngettext("{n} cube", "{n} cubes", number)


def bugs(number: int) -> str:
    return ngettext("{n} bug", "{n} bugs", number)


def votes(number: int) -> str:
    return ngettext("{n} vote", "{n} votes", number)


def chits(time: int, cost: int) -> str:
    if time and cost:
        return ngettext(
            "{time} time and {n} cost chit", "{time} time and {n} cost chits", cost, time=time
        )
    if time:
        return ngettext("{n} time chit", "{n} time chits", time)
    return ngettext("{n} cost chit", "{n} cost chits", cost) if cost else _("no chits")


def by_box(boxes: Sequence[Box]) -> list[str]:
    return [_(_AS[box], n=boxes.count(box)) for box in BOXES if box in boxes]


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def chained(items: Iterable[str], link: str = N_("{items} and {last}")) -> str:
    """Gives `a and b and c`."""
    return reduce(lambda most, last: _(link, items=most, last=last), items)


def bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text)


def bold_as(message: Markup, tag: str, classes: str) -> Markup:
    """Gives another look to the words that a message has in `<b>`, which is its only markup."""
    opened = message.replace("<b>", Markup('<{} class="{}">').format(tag, classes))
    return opened.replace("</b>", Markup("</{}>").format(tag))

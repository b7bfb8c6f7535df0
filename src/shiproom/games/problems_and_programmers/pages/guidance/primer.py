"""The five steps, the example and the glossary above the full rules."""

from shiproom.engine.messages import N_, _, sentences
from shiproom.engine.pages.primer import Primer, Step, Term
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.options import Options
from shiproom.games.problems_and_programmers.pages.words import percent

_EXAMPLE = (
    N_("Ada has skill 5, so she has 5 points a turn. In this project good code costs 2 points."),
    N_("She writes two good cards for 4 points, and inspects the first with her last point."),
    N_("It has a normal bug. One card lies on top of it, so the fix will cost 2 points."),
    N_("You leave the bug in. Later you have integrated 8 cards, and the other 7 are clean."),
    N_("You deliver, and the client checks 3 cards. They miss the bug 5 times in 8, and you win."),
    N_("If they find it, all 8 cards come back, and you must integrate them again."),
)
_GLOSSARY = (
    (N_("Requirements"), N_("Documents that say what the client needs.")),
    (N_("Design"), N_("Documents that say how the code will be built.")),
    (N_("Unclear"), N_("A vague document. It counts, but causes some problems.")),
    (N_("Problem"), N_("A card that you play on a rival who meets its condition.")),
    (N_("Concept"), N_("A card that helps you. Some cost a part of your budget.")),
    (N_("Budget"), N_("The most that your salaries and concepts may add up to. 70k is 70,000.")),
    (N_("Skill"), N_("A programmer’s points of work each turn. Points cannot be saved.")),
    (
        N_("Personality"),
        N_("How well a programmer works with others. Higher keeps more problems out."),
    ),
    (N_("Pile"), N_("One programmer’s code. Each new card goes on top, at the right.")),
    (N_("Rush code"), N_("Code that costs half as much as good code.")),
    (N_("Inspect"), N_("Turn a code card face up, for 1 point.")),
    (N_("Simple bug"), N_("It costs 1 point to fix.")),
    (N_("Normal bug"), N_("It costs 1 point to fix, and 1 more for each card on top of it.")),
    (
        N_("Nasty bug"),
        N_("If you find it, it ruins code on top of it. If the client does, you are out."),
    ),
    (N_("Orphaned code"), N_("Code whose programmer has left. Only a helper can work on it.")),
    (
        N_("Score"),
        N_("The winner gets 100. The others score for code written, and each bug lowers that."),
    ),
    (N_("Integrate"), N_("Move one pile into the product. It takes your team’s whole turn.")),
)


def primer(cards: Cards, options: Options, players: int) -> Primer:
    problems = _(
        "Once you code, each rival may play a problem card on you at the start of your turn, if "
        "you meet its condition. You do the same to them."
    )
    if not options.problems_per_turn:
        problems = sentences(problems, _("In this game they are switched off."))
    steps = (
        (
            "documents",
            _("Write documents, for as long as you choose"),
            _(
                "You race to deliver the same project. First come requirements, then design, two "
                "cards a turn. They keep some problems out. You may move on at any time, but "
                "never go back."
            ),
        ),
        (
            "hire",
            _("Hire programmers"),
            _(
                "At the end of each turn, play programmers and concepts from your hand, as far as "
                "your budget goes. Discard what you do not want: you draw up to five cards again."
            ),
        ),
        (
            "code",
            _("Write code, and look for its bugs"),
            _(
                "Programmers spend points to write, inspect and fix. Code lies face down. "
                "{good} of good code has a bug. Rush code costs half as much, and {rush} of it "
                "has a bug.",
                good=percent(cards.odds.good),
                rush=percent(cards.odds.rush),
            ),
        ),
        ("problems", _("Problems strike"), problems),
        (
            "deliver",
            _("Integrate, then deliver"),
            _(
                "With enough code, integrate one pile a turn. Then the client turns over some of "
                "your cards. No bug: you win. A bug: it all comes back. A nasty bug: you are out."
            ),
        ),
    )
    return Primer(
        tuple(
            Step(f"problems-and-programmers/primer/{name}.svg", *words) for name, *words in steps
        ),
        tuple(map(_, _EXAMPLE)),
        tuple(Term(_(word), _(meaning)) for word, meaning in _GLOSSARY),
    )

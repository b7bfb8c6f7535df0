"""The sheets of a pack, as a workbook's guide explains them."""

from shiproom.engine.sheets import ID, Deck

_TEXT = "A line on the card that ties it to real projects. It changes no rule, and may be empty."
_NAME = "What the card is called."
_ON_THE_PROJECT = {
    "length +N": "The project needs N more code cards, or fewer with -N. Up to 9.",
    "quality +N": "The client checks N more cards, or fewer with -N. Up to 9.",
    "complexity +N": "Good code costs N more points, or fewer with -N. Up to 9.",
    "budget +N": "The budget is N thousand higher, or lower with -N. Up to 500.",
    "help_penalty +N": "Helping a colleague costs N more points, or fewer with -N. Up to 9.",
}

PROJECTS = Deck(
    "projects",
    "Everybody at a table builds the same one of these.",
    {
        "id": ID,
        "name": _NAME,
        "complexity": "The points that a card of good code costs, 1 to 10. Rush code costs half.",
        "length": "The code cards that it takes to deliver, 1 to 40.",
        "short_length": "The same for a short game, and so no more than 'length'.",
        "quality": "How many of the delivered cards the client checks, 1 to 40.",
        "budget": "In thousands, for salaries and concepts together.",
        "text": _TEXT,
    },
)
PROGRAMMERS = Deck(
    "programmers",
    "One card each, in the main deck.",
    {
        "id": ID,
        "name": _NAME,
        "skill": "Points of work each turn, 1 to 5.",
        "personality": "1 to 5. A low one invites problems.",
        "salary": "In thousands. It counts against the budget while the programmer stays.",
        "text": _TEXT,
    },
)
PROBLEMS = Deck(
    "problems",
    "Played on a rival who is writing code and meets the criteria. In the main deck.",
    {
        "id": ID,
        "name": _NAME,
        "copies": "How many are in the deck, 0 to 20.",
        "severity": "1 to 3, shown as the card's colour.",
        "criteria": "Whom it can hit: a fact, one of < <= > >=, and a number. Join with 'and'.",
        "effects": "What it does. Join with 'and'. The card's rule text is made from these.",
        "text": _TEXT,
    },
    {
        "criteria": {
            "requirements < N": "The victim's requirements cards.",
            "design < N": "The victim's design cards.",
            "unclear > N": "Unclear cards in both piles.",
            "unclear_requirements > N": "Unclear requirements cards.",
            "unclear_design > N": "Unclear design cards.",
            "rush > N": "Rush code cards. Integrated code is never counted.",
            "uninspected > N": "Face-down code cards.",
            "bugs > N": "Known bugs that are not fixed.",
            "orphaned > N": "Code cards whose programmer has left.",
            "team > N": "The victim's programmers.",
            "personality < N": "Of the programmer on whom the card is played.",
            "skill < N": "Of the programmer on whom the card is played.",
        },
        "effects": {
            "lose_code N": "The attacker takes N code cards. N is 1 to 20 in every loss.",
            "lose_rush N": "The attacker takes N rush code cards.",
            "lose_uninspected N": "The attacker takes N face-down code cards.",
            "lose_own_code N": "The attacker takes N code cards from one programmer.",
            "lose_requirements N": "The attacker takes N requirements cards.",
            "lose_design N": "The attacker takes N design cards.",
            "quit": "One programmer leaves.",
            "idle": "One programmer has no points this turn.",
            "slow N": "Every programmer has N fewer points this turn.",
            **_ON_THE_PROJECT,
            "skill -N": "One programmer has N less skill from now on, or more with +N.",
            "personality -N": "The same for personality.",
        },
    },
)
CONCEPTS = Deck(
    "concepts",
    "Tools and practices that a player adopts. In the main deck.",
    {
        "id": ID,
        "name": _NAME,
        "copies": "How many are in the deck, 0 to 20.",
        "cost": "In thousands. It counts against the budget while the card stays.",
        "lasts": "yes if it stays. With no it works once, and can only have the first four "
        "effects below, or help_penalty.",
        "effects": "What it does. Join with 'and'. The card's rule text is made from these.",
        "text": _TEXT,
    },
    {
        "effects": {
            "points N": "Each programmer has N extra points a turn, 1 to 9.",
            "free_inspections N": "N inspections a turn cost no points.",
            "free_fixes N": "N fixes a turn cost no points.",
            "documents N": "N extra document actions a turn.",
            **_ON_THE_PROJECT,
            "requirements +N": "Problems count N more requirements cards than there are.",
            "design +N": "Problems count N more design cards.",
            "unclear -N": "Problems count N fewer unclear documents.",
            "team -N": "Problems count N fewer programmers.",
            "personality +N": "Every programmer has N more personality.",
        }
    },
)
DOCUMENTS = Deck(
    "documents",
    "The deck from which requirements and design are drawn.",
    {
        "id": ID,
        "copies": "How many are in the deck, 0 to 200.",
        "unclear": "yes or no. Unclear documents invite problems.",
        "requirements": "Its title in the requirements pile.",
        "design": "Its title in the design pile.",
    },
)
CODE = Deck(
    "code",
    "The deck from which code is drawn, face down.",
    {
        "id": ID,
        "copies": "How many are in the deck, 0 to 200.",
        "good": "What it turns out to be as good code.",
        "rush": "What it turns out to be as rush code, in the same words.",
    },
    {
        "good": {
            "clean": "No bug.",
            "simple": "A bug that one fix removes.",
            "normal": "A bug that has to be fixed up through every card above it.",
            "nasty": "A bug that ruins code when it is found, and loses the game in a delivery.",
        }
    },
)
DECKS = (PROJECTS, PROGRAMMERS, PROBLEMS, CONCEPTS, DOCUMENTS, CODE)

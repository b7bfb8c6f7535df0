"""What a newcomer reads of a game's rules first: five pictures, an example and a glossary."""

from shiproom.engine.pages import ViewModel


class Step(ViewModel, frozen=True):
    picture: str
    """The path of an SVG of 320 by 180 under `/static/`. It has no words, and adds no fact."""
    title: str
    text: str


class Term(ViewModel, frozen=True):
    word: str
    meaning: str


class Primer(ViewModel, frozen=True):
    steps: tuple[Step, ...]
    example: tuple[str, ...]
    """The lines of one worked example."""
    glossary: tuple[Term, ...]

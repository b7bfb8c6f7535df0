"""Reads this game's sheets into cards."""

from collections.abc import Iterator
from typing import cast

from shiproom.engine.sheets import PackReader, Row
from shiproom.engine.words import listed
from shiproom.games.problems_and_programmers import decks, phrases
from shiproom.games.problems_and_programmers.cards import (
    FACES,
    Cards,
    CodeCard,
    Concept,
    DocumentCard,
    Face,
    Odds,
    Problem,
    Programmer,
    Project,
)

_SMALLEST_MAIN_DECK = 20
_LARGEST_DECK = 2000


def read_pack(reader: PackReader) -> Cards:
    projects = {card.id: card for card in _projects(reader)}
    programmers = {card.id: card for card in _programmers(reader)}
    problems = {card.id: card for card in _problems(reader)}
    concepts = {card.id: card for card in _concepts(reader)}
    documents = list(_documents(reader))
    code = list(_code(reader))
    if not reader.faults:
        for name, deck in (("projects", projects), ("documents", documents), ("code", code)):
            if not deck:
                reader.faults.append(f"{name}.csv: It has no cards.")
    reader.raise_faults()
    return Cards(
        projects=projects,
        programmers=programmers,
        problems=problems,
        concepts=concepts,
        main={**programmers, **problems, **concepts},
        rules_for_victim={
            card.id: card.rule.replace("they lose", "you lose") for card in problems.values()
        },
        documents={card.id: card for card in documents},
        document_deck=tuple(card.id for card in documents),
        code={card.id: card for card in code},
        code_deck=tuple(card.id for card in code),
        odds=Odds(
            good=sum(card.good != "clean" for card in code) / len(code),
            rush=sum(card.rush != "clean" for card in code) / len(code),
        ),
    )


def unplayable(cards: Cards) -> list[str]:
    reasons = []
    for project in cards.projects.values():
        rush_cost = (project.complexity + 1) // 2
        staff = cards.programmers.values()
        if not any(one.salary <= project.budget and one.skill >= rush_cost for one in staff):
            reasons.append(
                f"projects.csv: The budget of '{project.id}' pays for no programmer "
                "who can write code for it."
            )
    if len(cards.main) < _SMALLEST_MAIN_DECK:
        reasons.append(
            f"The main deck has {len(cards.main)} cards. Four hands take {_SMALLEST_MAIN_DECK}."
        )
    if max(len(cards.main), len(cards.code_deck), len(cards.document_deck)) > _LARGEST_DECK:
        reasons.append(f"A deck has more than {_LARGEST_DECK} cards.")
    if cards.odds.good == cards.odds.rush == 1:
        reasons.append("code.csv: No card is clean, so no delivery can pass.")
    return reasons


def _projects(reader: PackReader) -> Iterator[Project]:
    for row in reader.rows(decks.PROJECTS):
        card_id = row.id()
        if card_id == "random":
            row.fault("id", "'random' stands for a project drawn by lot. Use another id.")
        yield Project(
            id=card_id,
            name=row.text("name"),
            complexity=row.number("complexity", 1, 10),
            length=row.number("length", 1, 40),
            short_length=row.number("short_length", 1, 40),
            quality=row.number("quality", 1, 40),
            budget=row.number("budget", 0, 9999),
            text=row.text("text"),
        )


def _programmers(reader: PackReader) -> Iterator[Programmer]:
    for row in reader.rows(decks.PROGRAMMERS):
        yield Programmer(
            id=row.id(),
            name=row.text("name"),
            skill=row.number("skill", 1, 5),
            personality=row.number("personality", 1, 5),
            salary=row.number("salary", 0, 9999),
            text=row.text("text"),
        )


def _problems(reader: PackReader) -> Iterator[Problem]:
    for row in reader.rows(decks.PROBLEMS):
        ids, name, text = _copies(row), row.text("name"), row.text("text")
        severity = row.number("severity", 1, 3)
        criteria = row.phrases("criteria", phrases.parse_criterion)
        effects = row.phrases("effects", phrases.parse_problem_effect)
        verbs = {effect.verb for effect in effects}
        on_programmer = bool(verbs.intersection(phrases.ON_PROGRAMMER)) or any(
            criterion.fact in phrases.PROGRAMMER_FACTS for criterion in criteria
        )
        persists = bool(verbs.intersection(phrases.PROJECT_CHANGES + phrases.PROGRAMMER_CHANGES))
        if on_programmer and verbs.intersection(phrases.PROJECT_CHANGES):
            row.fault("effects", "A problem on a programmer cannot also change the project.")
        if persists and "quit" in verbs:
            row.fault("effects", "Nothing can stay on a programmer who quits.")
        when, rule = phrases.criteria_text(criteria), phrases.problem_text(effects)
        for card_id in ids:
            yield Problem(
                card_id,
                name,
                severity,
                criteria,
                effects,
                on_programmer,
                persists,
                when,
                rule,
                text,
            )


def _concepts(reader: PackReader) -> Iterator[Concept]:
    for row in reader.rows(decks.CONCEPTS):
        ids, name, text = _copies(row), row.text("name"), row.text("text")
        cost, lasts = row.number("cost", 0, 9999), row.flag("lasts")
        effects = row.phrases("effects", phrases.parse_concept_effect)
        if not lasts and any(effect.verb not in phrases.WORK_BONUSES for effect in effects):
            bonuses = listed(phrases.WORK_BONUSES, "or")
            row.fault("effects", f"A concept that does not last can only give {bonuses}.")
        rule = phrases.concept_text(effects, lasts) if effects else ""
        for card_id in ids:
            yield Concept(card_id, name, cost, lasts, effects, rule, text)


def _documents(reader: PackReader) -> Iterator[DocumentCard]:
    for row in reader.rows(decks.DOCUMENTS):
        card = DocumentCard(
            row.id(), row.flag("unclear"), row.text("requirements"), row.text("design")
        )
        yield from [card] * row.number("copies", 0, 200)


def _code(reader: PackReader) -> Iterator[CodeCard]:
    for row in reader.rows(decks.CODE):
        good, rush = (cast(Face, row.word(column, FACES)) for column in ("good", "rush"))
        yield from [CodeCard(row.id(), good, rush)] * row.number("copies", 0, 200)


def _copies(row: Row) -> list[str]:
    card_id = row.id()
    return [f"{card_id}~{n + 1}" if n else card_id for n in range(row.number("copies", 0, 20))]

"""Queries on players' answers to the debrief's questions."""

from msgspec import Struct
from sqlalchemy import Connection, select

from shiproom.store import schema as s
from shiproom.store.records import fetch, insert


class Answer(Struct):
    player: int
    question: str
    text: str
    answered_at: float


def add(db: Connection, answer: Answer) -> None:
    insert(db, s.answers, answer)


def drop(db: Connection, player: int, question: str) -> None:
    columns = s.answers.c
    db.execute(s.answers.delete().where(columns.player == player, columns.question == question))


def given_by(db: Connection, player: int) -> list[Answer]:
    return fetch(db, Answer, s.answers.select().where(s.answers.c.player == player))


def of_player(db: Connection, player: int) -> dict[str, str]:
    """Each text, by its question."""
    return {one.question: one.text for one in given_by(db, player)}


def in_room(db: Connection, code: str) -> list[Answer]:
    """Oldest first, and then by text, so that the order never follows the list of players."""
    its_players = select(s.players.c.id).where(s.players.c.room == code)
    query = s.answers.select().where(s.answers.c.player.in_(its_players))
    return fetch(db, Answer, query.order_by(s.answers.c.answered_at, s.answers.c.text))

"""Statements that every move makes. SQLAlchemy compiles each once, and the driver runs it.

Through SQLAlchemy a query costs five times what SQLite takes to answer it.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy import JSON, Boolean, ClauseElement, Connection, Dialect, Select
from sqlalchemy.sql.compiler import SQLCompiler

R = TypeVar("R", bound=Struct)


def command(db: Connection, sql: str) -> None:
    db.connection.cursor().execute(sql)


class Prepared:
    """Values go by the names of its `bindparam`s."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[str, _Compiled] = {}

    def rows(self, db: Connection, **values: Any) -> list[dict[str, Any]]:
        dialect = db.dialect
        if (compiled := self._compiled.get(dialect.name)) is None:
            compiled = self._compiled[dialect.name] = _Compiled(self._statement, dialect)
        values = compiled.fixed | values
        for name in compiled.encoded:
            if values[name] is not None:
                values[name] = msgspec.json.encode(values[name]).decode()
        cursor = db.connection.cursor()
        cursor.execute(
            compiled.sql, [values[name] for name in compiled.order] if compiled.order else values
        )
        if not compiled.columns:
            return []
        found = [dict(zip(compiled.columns, row, strict=True)) for row in cursor.fetchall()]
        for name, decode in compiled.decoded:
            for row in found:
                if row[name] is not None:
                    row[name] = decode(row[name])
        return found

    def all(self, db: Connection, kind: type[R], /, **values: Any) -> list[R]:
        return [kind(**row) for row in self.rows(db, **values)]

    def one(self, db: Connection, kind: type[R], /, **values: Any) -> R | None:
        return next((kind(**row) for row in self.rows(db, **values)), None)


class _Compiled:
    def __init__(self, statement: ClauseElement, dialect: Dialect) -> None:
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        self.sql = compiled.string
        self.order = compiled.positiontup
        binds = compiled.bind_names.items()
        self.fixed = {name: bind.value for bind, name in binds if not bind.required}
        self.encoded = {name for bind, name in binds if isinstance(bind.type, JSON)}
        selected = statement.selected_columns.items() if isinstance(statement, Select) else []
        self.columns = [name for name, _ in selected]
        # PostgreSQL's driver does this itself.
        decoders: dict[type, Callable[[Any], Any]] = {JSON: msgspec.json.decode, Boolean: bool}
        self.decoded = [
            (name, decoders[type(column.type)])
            for name, column in selected
            if dialect.name == "sqlite" and type(column.type) in decoders
        ]

"""What linked templates call."""

from collections.abc import Hashable
from typing import Any, TypeAlias

from jinja2 import Undefined, runtime
from markupsafe import Markup, escape
from msgspec import Struct

from shiproom.web.fragments import Parts

Shown: TypeAlias = dict[Hashable, object]
"""What each `if_changed` of a page was given when it was last rendered."""
BLANK = Undefined()
"""The value of `a if b` when b is false."""
_new_string = str.__new__


class Page:
    """One rendering. Its subclass has a slot for each variable and each `set` outside of macros."""

    __slots__ = ("parts", "regions", "shown")

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.regions: dict[str, str] = {}
        self.shown: Shown = {}

    def markup(self, since: int, outline: str) -> Markup:
        """As a value, which a filter may look into, HTML must not have marks."""
        return _new_string(Markup, self.parts.as_value(since, outline))


def as_html(value: Any) -> object:
    """It prints as `escape(value)` does. Making a `Markup` of every word would cost far more."""
    kind = type(value)
    if kind is str:
        if '"' in value or "&" in value or "<" in value or ">" in value or "'" in value:
            text = value.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
            return text.replace("'", "&#39;").replace('"', "&#34;")
        return value
    return value if kind is int or kind is Markup else escape(value)


def field_or_item(owner: Any, key: Any) -> Any:
    """Jinja comes to a struct's field only by way of an exception."""
    return getattr(owner, key) if type(key) is str and isinstance(owner, Struct) else owner[key]


def concat(*values: Any) -> str:
    """The `~` operator."""
    for value in values:
        if type(value) not in (str, int):
            return runtime.markup_join(values)
    return "".join(map(str, values))

"""Links a Jinja template, its frames and its imports into plain Python functions.

A table's page is rendered for every seat after every move, and Jinja spends most of that time on
contexts, imports and calls. All of those are settled here, once.

It knows only the part of Jinja that table pages use, and a linked page is stricter: `a.b` has to be
an attribute, and `a[b]` an item or a struct's field. So whoever calls it falls back on Jinja, if
linking or a linked page raises.
"""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from jinja2 import Environment

from shiproom.web.fragments import Parts
from shiproom.web.linker.runtime import Page
from shiproom.web.linker.runtime import Shown as Shown
from shiproom.web.linker.scope import Unsupported as Unsupported
from shiproom.web.linker.statements import Statements


class Linked:
    def __init__(
        self,
        environment: Environment,
        template: str,
        fixed: Mapping[str, Any],
        variables: Collection[str],
    ) -> None:
        """`fixed` is the same in every rendering, and may be used to name other templates."""
        program = Statements(environment, fixed, variables)
        source = program.link(template)
        exec(compile(source, f"<linked {template}>", "exec"), program.globals)
        self._page: Callable[[Parts, Mapping[str, Any]], Page] = program.globals["LinkedPage"]
        self._whole: Callable[[Page], str] = program.globals["whole"]
        self._regions: Callable[[Page], str] = program.globals["regions"]

    def run(
        self, parts: Parts, variables: Mapping[str, Any], shown: Shown | None = None
    ) -> tuple[str, dict[str, str]]:
        """Gives the outlines of the page and of its regions.

        With `shown`, which it brings up to date, it gives only the regions that may have changed.
        The variables `everybody` and `reader` begin the keys of `shared` and `remembered` parts.
        """
        page = self._page(parts, variables)
        if shown is None:
            return self._whole(page), page.regions
        page.shown = shown
        self._regions(page)
        return "", page.regions

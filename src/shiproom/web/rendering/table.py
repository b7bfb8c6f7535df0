"""A table's page, from a sight. It is the one page that has to be fast."""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec.msgpack import encode

from shiproom.engine.registry import find_game
from shiproom.tables.pace import PACES
from shiproom.tables.views import TableView
from shiproom.web.fragments import Parts
from shiproom.web.linker import Linked, Shown
from shiproom.web.rendering import Rendering, environment, render

_log = logging.getLogger(__name__)


def render_table(
    prefix: str,
    sight: TableView,
    present: Callable[[int], bool],
    frame: str = "table.html",
    shown: Shown | None = None,
    **context: Any,
) -> Rendering:
    """`frame` is `table.html`, or a template that extends it and takes `context`.

    A socket passes the same `shown` each time, and may get only the regions that have changed.
    """
    game, seat = sight.pack.game, sight.seat
    offered = sight.moves
    if sight.automatic:
        offered = [move for move in offered if move not in sight.automatic]
    labels = tuple([one.label for one in sight.occupants])
    everybody = f"{prefix} {game.id} {sight.pack.digest}"
    context.update(
        sight=sight,
        labels=labels,
        everybody=everybody,
        reader=encode((everybody, seat, labels)),
        scene=game.scene(sight.pack.cards, sight.view, offered, sight.told),
        away={
            other
            for other, one in enumerate(sight.occupants)
            if one.player is not None and other != seat and not present(one.player)
        },
    )
    if shown is not None and shown.get(None) != context["reader"]:
        shown.clear()
        shown[None] = context["reader"]
    if linked := link(prefix, game.id, frame, *context):
        try:
            parts = Parts()
            return Rendering(*linked.run(parts, context, shown), parts)
        except Exception:
            # Jinja is more lenient, and if it fails too it names the template's line.
            _log.debug("A page of %s was left to Jinja.", game.id, exc_info=True)
            if shown:
                shown.clear()
    context.update(_fixed(game.id, frame), shared=_afresh, remembered=_afresh, if_changed=_afresh)
    return render(prefix, f"{game.id}/table.html", **context)


@cache
def link(prefix: str, game_id: str, frame: str, *variables: str) -> Linked | None:
    try:
        return Linked(
            environment(prefix), f"{game_id}/table.html", _fixed(game_id, frame), variables
        )
    except Exception as what:
        _log.debug("All pages of %s are left to Jinja, because of %r.", game_id, what)
        return None


def _fixed(game_id: str, frame: str) -> dict[str, Any]:
    return {"game": find_game(game_id), "frame": frame, "paces": PACES}


def _afresh(*key: object, caller: Callable[[], str]) -> str:
    return caller()

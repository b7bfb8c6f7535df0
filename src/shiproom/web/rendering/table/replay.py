"""The controls of a replay, and its offer to play on from the move that is shown."""

from shiproom.debriefs.replays import Replay
from shiproom.engine.endings import stopped
from shiproom.engine.messages import N_, _, isolated
from shiproom.engine.pages import Region, ViewModel
from shiproom.engine.pages.reader import Names
from shiproom.web.rendering.table.settings import Menu

_MADE_BY = {
    "person": N_("by a person"),
    "bot": N_("by a bot"),
    "timer": N_("by the timer"),
    "auto": N_("with nothing to decide"),
    "host": N_("by the host"),
}


class Step(Region, frozen=True):
    at: int
    row: int
    title: str
    caption: str
    bar: ViewModel
    """It says which pane to show, and at the end has the buttons to the result."""
    over: bool


class Controls(ViewModel, frozen=True):
    step: Step
    last: int
    viewpoints: tuple[tuple[str, str, bool], ...]
    """The value and label of each way to see the table, and whether it is the one in use."""


class PlayOn(Region, frozen=True):
    table: str
    at: int
    text: str
    seats: tuple[tuple[int, str, bool], ...] = ()
    """Each with its button's label, and whether the replay is seen from it."""


def controls(replay: Replay, bar: ViewModel) -> Controls:
    seen, own = replay.seen, replay.viewer.seat
    viewpoints = [
        (str(seat), one.label, seat == seen.seat)
        for seat, one in enumerate(seen.occupants)
        if replay.viewer.finished.secrets_open or seat == own
    ]
    step = Step(
        "step", replay.at, replay.step.row, _title(replay), _caption(replay), bar, bool(seen.result)
    )
    return Controls(
        step, replay.last, (*viewpoints, ("spectator", _("A spectator"), seen.seat is None))
    )


def play_on(replay: Replay) -> Menu:
    seats: tuple[tuple[int, str, bool], ...] = ()
    if not replay.viewer.finished.secrets_open:
        text = _(
            "Other tables are still playing with the same luck. Once they have finished, you can "
            "look through any seat’s eyes and play on from any move."
        )
    elif not replay.playable:
        text = _("The game is over at this move. Go back to an earlier one.")
    else:
        text = _(
            "A new game of your own against bots, from move {number}. The cards lie as they did, "
            "and every roll and shuffle from here on is new. This game is kept as it is.",
            number=replay.at,
        )
        take = N_("Take your own seat"), N_("Take the seat of {name}")
        seats = tuple(
            (seat, _names(replay).say(seat, *take), seat == replay.seen.seat)
            for seat in replay.playable
        )
    form = PlayOn("play-on", replay.seen.table.id, replay.at, text, seats)
    return Menu(_("Play on from here"), form)


def _names(replay: Replay) -> Names:
    return Names(tuple(one.label for one in replay.seen.occupants), replay.viewer.seat)


def _title(replay: Replay) -> str:
    step = replay.step
    if step.kind == "setup":
        return _("The table is set up")
    if step.kind == "end":
        finished = replay.viewer.finished
        return stopped(finished.result, finished.table.ended_by or "host")
    if step.seat is None:
        return _("The host: {move}", move=step.what)
    name = _names(replay).name(step.seat)
    if step.what:
        return _("{name}: {move}", name=name, move=step.what)
    return _("{name}: a sealed choice", name=name)


def _caption(replay: Replay) -> str:
    step = replay.step
    caption = _("Move {number} of {last}", number=replay.at, last=replay.last)
    if step.seat is not None and step.made_by:
        maker = _(_MADE_BY[step.made_by])
        if step.person and step.person != replay.seen.occupants[step.seat].label:
            maker = _("by {name}", name=isolated(step.person))
        caption += " · " + maker
    if step.copied and replay.at:
        return _("{move}, in the earlier game", move=caption)
    return caption

"""The track: Queue, the twenty activities of the eight stages, and Cash."""

from msgspec import Struct

from shiproom.engine.messages import N_

STAGE_NAMES = (
    N_("Plan"), N_("Code"), N_("Build"), N_("Test"),
    N_("Release"), N_("Deploy"), N_("Operate"), N_("Monitor"),
)  # fmt: skip
STAGES = tuple(name.lower() for name in STAGE_NAMES)
TOP_LEVEL = 3


class Activity(Struct, frozen=True):
    id: str
    stage: int
    name: str
    space: int


_NAMES = (
    (N_("Approach"), N_("Team"), N_("Visualization")),
    (N_("Quality"), N_("Versioning"), N_("Security")),
    (N_("Approach"), N_("Breakers")),
    (N_("Approach"), N_("Responsibility"), N_("Security")),
    (N_("Approval"), N_("Activate")),
    (N_("Frequency"), N_("Code"), N_("Infrastructure")),
    (N_("Team"), N_("Availability"), N_("Capacity")),
    (N_("Approach"),),
)
_IN_ORDER = [(stage, name) for stage, names in enumerate(_NAMES) for name in names]

# Names repeat, so an id has the stage in it.
ACTIVITIES = {
    (key := f"{STAGES[stage]}-{name.lower()}"): Activity(key, stage, name, space)
    for space, (stage, name) in enumerate(_IN_ORDER, start=1)
}
AT = {activity.space: activity for activity in ACTIVITIES.values()}

QUEUE = 0
FIRST_CODE = ACTIVITIES["code-quality"].space
CASH = len(ACTIVITIES) + 1
CADENCE = "plan-approach"
"""Its queue size is the size of a batch. On any other card, a queue size makes a gate."""


def title(activity: str) -> str:
    """Gives `Plan · Team`, untranslated."""
    one = ACTIVITIES[activity]
    return f"{STAGE_NAMES[one.stage]} · {one.name}"

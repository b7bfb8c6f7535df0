"""Every event. The whole team sees them all."""

from typing import Literal

from msgspec import Struct

from shiproom.engine.play import Event
from shiproom.games.build_run_improve_repeat.cards import Kind, Need
from shiproom.games.build_run_improve_repeat.state import Reason, Token

Symbol = Literal["vulnerability"] | Kind


class Flipped(Struct, frozen=True, forbid_unknown_fields=True):
    """An installed card whose back lists the incident."""

    activity: str
    level: int
    loss: int
    lagging: tuple[Need, ...]
    """The unmet needs that made it the higher loss."""


class RoundBegan(Event, frozen=True, tag="round-began"):
    round: int


class Traded(Event, frozen=True, tag="traded"):
    seat: int
    other: int
    gave: int
    got: int


class TradeDeclined(Event, frozen=True, tag="trade-declined"):
    seat: int


class Rolled(Event, frozen=True, tag="rolled"):
    seat: int
    die: int


class Worked(Event, frozen=True, tag="worked"):
    seat: int
    on: Literal["features", "debt", "fixes", "improvements"]
    pips: int


class CornerCut(Event, frozen=True, tag="corner-cut"):
    seat: int
    activity: str
    kind: Kind


class GateOpened(Event, frozen=True, tag="gate-opened"):
    activity: str
    tokens: int


class Released(Event, frozen=True, tag="released"):
    round: int
    features: int
    debts: int
    revenue: int
    bonus: int
    total: int
    lead_time: float
    """In rounds, summed over the features."""


class RefactoringDue(Event, frozen=True, tag="refactoring-due"):
    kind: Kind


class Spared(Event, frozen=True, tag="spared"):
    """The two dice were rolled, and nothing came of it."""

    die: int
    symbol: Symbol
    at_release: bool


class VulnerabilityReported(Event, frozen=True, tag="vulnerability-reported"):
    die: int


class IncidentStruck(Event, frozen=True, tag="incident-struck"):
    kind: Kind
    die: int
    percent: int
    cause: Literal["round", "release", "vulnerability"]
    cards: tuple[Flipped, ...]
    debts: int
    accepted: int
    loss: int
    balance: int
    """After the loss."""


class RiskAccepted(Event, frozen=True, tag="risk-accepted"):
    seat: int
    kind: Kind | None


class FixDelivered(Event, frozen=True, tag="fix-delivered"):
    token: Token
    rounds: float


class Scheduled(Event, frozen=True, tag="scheduled"):
    seat: int
    kind: Kind
    on: bool


class Objected(Event, frozen=True, tag="objected"):
    seat: int


class Bought(Event, frozen=True, tag="bought"):
    seat: int
    cards: tuple[Need, ...]
    price: int
    installed: bool


class Implemented(Event, frozen=True, tag="implemented"):
    card: Need


class Gave(Event, frozen=True, tag="gave"):
    seat: int
    stage: int
    amount: int


class RushOffered(Event, frozen=True, tag="rush-offered"):
    rounds: int


class RushMissed(Event, frozen=True, tag="rush-missed"):
    pass


class ImplementingRequired(Event, frozen=True, tag="implementing-required"):
    pass


class GameEnded(Event, frozen=True, tag="game-ended"):
    reason: Reason
    round: int
    planned_rounds: int


AnyEvent = (
    RoundBegan
    | Traded
    | TradeDeclined
    | Rolled
    | Worked
    | CornerCut
    | GateOpened
    | Released
    | RefactoringDue
    | Spared
    | VulnerabilityReported
    | IncidentStruck
    | RiskAccepted
    | FixDelivered
    | Scheduled
    | Objected
    | Bought
    | Implemented
    | Gave
    | RushOffered
    | RushMissed
    | ImplementingRequired
    | GameEnded
)

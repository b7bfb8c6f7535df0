"""The messages that name a kind of incident. Each is written out, as its grammar may differ."""

from shiproom.engine.messages import N_
from shiproom.games.build_run_improve_repeat.state import Token

NOUN = {
    "bug": N_("bug"),
    "breach": N_("security breach"),
    "outage": N_("outage"),
    "load": N_("load spike"),
    "performance": N_("slowdown"),
}
LABEL = {
    "bug": N_("Bug"),
    "breach": N_("Security breach"),
    "outage": N_("Outage"),
    "load": N_("Load spike"),
    "performance": N_("Slowdown"),
    "vulnerability": N_("Vulnerability"),
}
ACCEPTED_LABEL = {
    "bug": N_("Accepted bug"),
    "breach": N_("Accepted security breach"),
    "outage": N_("Accepted outage"),
    "load": N_("Accepted load spike"),
    "performance": N_("Accepted slowdown"),
}
FIX_OR_ACCEPT = {
    "bug": N_("Fix the bug, or accept the risk?"),
    "breach": N_("Fix the security breach, or accept the risk?"),
    "outage": N_("Fix the outage, or accept the risk?"),
    "load": N_("Fix the load spike, or accept the risk?"),
    "performance": N_("Fix the slowdown, or accept the risk?"),
}
NEXT_COSTS = {
    "bug": N_("You pay {times} times for the next bug."),
    "breach": N_("You pay {times} times for the next security breach."),
    "outage": N_("You pay {times} times for the next outage."),
    "load": N_("You pay {times} times for the next load spike."),
    "performance": N_("You pay {times} times for the next slowdown."),
}
EVERY_COSTS = {
    "bug": N_("You pay {times} times for every bug, until you fix this."),
    "breach": N_("You pay {times} times for every security breach, until you fix this."),
    "outage": N_("You pay {times} times for every outage, until you fix this."),
    "load": N_("You pay {times} times for every load spike, until you fix this."),
    "performance": N_("You pay {times} times for every slowdown, until you fix this."),
}
RISK_ACCEPTED = {
    "bug": N_("The team accepted the risk of the bug"),
    "breach": N_("The team accepted the risk of the security breach"),
    "outage": N_("The team accepted the risk of the outage"),
    "load": N_("The team accepted the risk of the load spike"),
    "performance": N_("The team accepted the risk of the slowdown"),
}
FIX_FIRST = {
    "bug": N_("Fix the bug first"),
    "breach": N_("Fix the security breach first"),
    "outage": N_("Fix the outage first"),
    "load": N_("Fix the load spike first"),
    "performance": N_("Fix the slowdown first"),
    "vulnerability": N_("Fix the vulnerability first"),
}
FIX = {
    "bug": N_("Fix the bug"),
    "breach": N_("Fix the security breach"),
    "outage": N_("Fix the outage"),
    "load": N_("Fix the load spike"),
    "performance": N_("Fix the slowdown"),
    "vulnerability": N_("Fix the vulnerability"),
}
FIX_ACCEPTED = {
    "bug": N_("Fix the accepted bug"),
    "breach": N_("Fix the accepted security breach"),
    "outage": N_("Fix the accepted outage"),
    "load": N_("Fix the accepted load spike"),
    "performance": N_("Fix the accepted slowdown"),
}
FIXED = {
    "bug": N_("The bug is fixed"),
    "breach": N_("The security breach is fixed"),
    "outage": N_("The outage is fixed"),
    "load": N_("The load spike is fixed"),
    "performance": N_("The slowdown is fixed"),
    "vulnerability": N_("The vulnerability is fixed"),
}
ACCEPTED_FIXED = {
    "bug": N_("The accepted bug is fixed"),
    "breach": N_("The accepted security breach is fixed"),
    "outage": N_("The accepted outage is fixed"),
    "load": N_("The accepted load spike is fixed"),
    "performance": N_("The accepted slowdown is fixed"),
}
UNTIL_REPAID = {
    "bug": N_("Until that debt is repaid, the next bug is paid once more."),
    "breach": N_("Until that debt is repaid, the next security breach is paid once more."),
    "outage": N_("Until that debt is repaid, the next outage is paid once more."),
    "load": N_("Until that debt is repaid, the next load spike is paid once more."),
    "performance": N_("Until that debt is repaid, the next slowdown is paid once more."),
}


def kind_of(token: Token) -> str:
    """Gives the key of a fix or a debt in these tables. A vulnerability has only its role."""
    return token.kind or token.role

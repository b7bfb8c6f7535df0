"""Gives each activity a short name that no other has, and says what its cards are for."""

from shiproom.engine.messages import N_, _

_TOPICS = {
    "plan-approach": (N_("Planning"), N_("Plans in smaller steps.")),
    "plan-team": (N_("Teams"), N_("Hands work over less.")),
    "plan-visualization": (N_("Work board"), N_("Makes the work visible.")),
    "code-quality": (N_("Clean code"), N_("Keeps code readable.")),
    "code-versioning": (N_("Versions"), N_("Tracks every change.")),
    "code-security": (N_("Safe code"), N_("Closes holes in code.")),
    "build-approach": (N_("Builds"), N_("Builds the code sooner.")),
    "build-breakers": (N_("Build rules"), N_("Stops a bad build.")),
    "test-approach": (N_("Tests"), N_("Looks for faults.")),
    "test-responsibility": (N_("Who tests"), N_("Agrees who tests what.")),
    "test-security": (N_("Hack tests"), N_("Looks for ways in.")),
    "release-approval": (N_("Approval"), N_("Says yes more simply.")),
    "release-activate": (N_("Going live"), N_("Switches features on.")),
    "deploy-frequency": (N_("Frequency"), N_("Deploys more often.")),
    "deploy-code": (N_("Deploying"), N_("Installs less by hand.")),
    "deploy-infrastructure": (N_("Servers"), N_("Sets servers up sooner.")),
    "operate-team": (N_("Dev + ops"), N_("Shares the running.")),
    "operate-availability": (N_("Uptime"), N_("Has a spare ready.")),
    "operate-capacity": (N_("Capacity"), N_("Copes with more users.")),
    "monitor-approach": (N_("Monitoring"), N_("Notices trouble sooner.")),
}


def topic(activity: str) -> str:
    return _(_TOPICS[activity][0])


def purpose(activity: str) -> str:
    return _(_TOPICS[activity][1])

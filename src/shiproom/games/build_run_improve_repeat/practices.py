"""The kinds of good practice, by which bots and debriefs sort the twenty activities."""

PRACTICES = {
    "cadence": ("plan-approach", "deploy-frequency"),
    "teamwork": ("plan-team", "plan-visualization", "test-responsibility", "operate-team"),
    "testing": ("code-quality", "test-approach"),
    "integration": ("code-versioning", "build-approach", "build-breakers"),
    "security": ("code-security", "test-security"),
    "delivery": ("release-approval", "release-activate", "deploy-code", "deploy-infrastructure"),
    "resilience": ("operate-availability", "operate-capacity"),
    "monitoring": ("monitor-approach",),
}
CADENCE_CARDS = PRACTICES["cadence"]
SPEED_CARDS = frozenset((*CADENCE_CARDS, *PRACTICES["delivery"]))
"""They get work out sooner. Every other card is a quality card."""

"""Each player's figures."""

from shiproom.engine.teaching.debrief import Record
from shiproom.games.problems_and_programmers.teaching.history import Story, bugs

LABELS = {
    "score": "Score",
    "documents": "Requirements and design cards",
    "unclear": "Unclear documents kept",
    "began_coding": "Round in which coding began",
    "team": "Largest team",
    "written": "Code cards written",
    "rushed": "Code rushed (%)",
    "inspected": "Code inspected (%)",
    "problems": "Problems suffered",
    "lost": "Code cards lost to problems",
    "ruined": "Code cards ruined by nasty bugs",
    "held": "Code cards at the end",
    "rewritten": "Code cards rewritten",
    "extra_fixes": "Extra fixes for buried bugs",
    "failed": "Failed deliveries",
    "bugs_found": "Bugs found by inspection",
    "bugs_left": "Bugs left in the code",
    "bugs_shipped": "Bugs shipped",
}


def figures(record: Record, story: Story) -> dict[str, float | None]:
    shown, shipped = record.secrets_open, story.shipped()
    return {
        "score": record.result.scores[story.seat],
        "documents": story.document_count(),
        "unclear": story.unclear(),
        "began_coding": story.began_coding,
        "team": story.largest_team,
        "written": story.written,
        "rushed": _percent(story.rushed, story.written),
        "inspected": _percent(len(story.inspected), story.laid_face_down),
        "problems": len(story.blows),
        "lost": len(story.lost),
        "ruined": len(story.ruined),
        "held": story.held,
        "rewritten": len(story.rewritten),
        "extra_fixes": story.extra_fixes,
        "failed": sum(one.event.verdict != "accepted" for one in story.handovers),
        "bugs_found": bugs(story.inspected),
        "bugs_left": bugs(story.final) if shown else None,
        "bugs_shipped": bugs(shipped) if shown and shipped else None,
    }


def _percent(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None

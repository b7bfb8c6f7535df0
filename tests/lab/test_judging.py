import pytest

from shiproom import game_ids
from shiproom.engine.packs import default_pack, parse_pack
from shiproom.engine.teaching.lessons import Lesson, Trial, Wins, WinsBetween
from shiproom.lab.judging import Claim, Effort, Judge, claims, effort

PACK = default_pack("problems-and-programmers")
# After four rounds nobody has won, so the first bot's share is 0 for certain.
BRIEF = (Trial("brief", ("normal", "random"), ({"rounds": 4},)),)
SETTLED = Claim(PACK, Lesson("settled", "", Wins(0.9), BRIEF))
SLOW = Claim(PACK, Lesson("slow", "", WinsBetween(0, 0.25), BRIEF))
NEVER = Claim(PACK, Lesson("never", "", WinsBetween(0, 0.01), BRIEF))


def judged(*wanted):
    played = []
    judge = Judge("s", lambda done, planned: played.append(done), workers=1)
    return judge.judge(wanted, Effort(4, 32)), sum(played)


def test_a_lesson_in_doubt_gets_more_games_up_to_the_limit():
    found, played = judged(SETTLED, SLOW, NEVER)
    assert [(one.status, one.games) for one in found] == [
        ("fails", 4),
        ("holds", 16),
        ("undecided", 32),
    ]
    assert played == 32


def test_a_verdict_does_not_depend_on_which_other_claims_were_judged():
    assert judged(SLOW)[0] == judged(NEVER, SLOW)[0][1:]


def test_a_number_of_games_is_played_exactly():
    assert (effort(PACK, 50), effort(PACK)) == (Effort(50, 50), Effort(144, 2304))


@pytest.mark.parametrize("game", game_ids())
def test_every_lesson_is_explained_and_has_a_control_among_the_checks(game):
    pack = default_pack(game)
    lessons = [one.lesson for one in claims(pack)]
    controls = [one for one in claims(pack, checks=True) if one.control]
    assert [one.lesson.id for one in controls] == [one.id for one in lessons]
    assert all(one.pack.digest != pack.digest for one in controls)
    sheets = [deck.file.removesuffix(".csv") for deck in pack.game.decks]
    for lesson in lessons:
        assert any(sheet in lesson.explanation.look_at.lower() for sheet in sheets), lesson.id


def test_a_changed_pack_has_no_controls():
    changed = parse_pack({**PACK.files, "pack.toml": PACK.files["pack.toml"] + "\n"})
    assert not any(one.control for one in claims(changed, checks=True))

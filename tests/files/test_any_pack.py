"""Seeded properties: any bytes give a pack or a clear error, and any accepted pack plays."""

import io
import zipfile
from contextlib import suppress
from random import Random

import pytest

from shiproom import game_ids
from shiproom.conformance import table_html
from shiproom.conformance.walk import walk
from shiproom.engine.errors import BadPack
from shiproom.engine.packs import default_pack, parse_pack
from shiproom.engine.teaching.debrief import Moment, Record
from shiproom.engine.teaching.lessons import Trial
from shiproom.files.packs import folders, read_upload, workbooks
from shiproom.files.packs.texts import playable
from shiproom.lab.runs import run
from shiproom.web.rendering.renderer import renderer
from tests.files.mutants import changed, garbled


def is_accepted(files):
    with suppress(BadPack):
        return bool(playable(files))
    return False


def outcome(sent):
    try:
        return read_upload(sent)
    except BadPack as error:
        assert error.faults and all(10 < len(fault) < 1000 for fault in error.faults)
        str(error).encode()
        return None


def with_a_garbled_part(data, rng):
    """The archive itself stays sound, so that the damage reaches what reads its parts."""
    source, file = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    victim = rng.choice(source.namelist())
    with zipfile.ZipFile(file, "w") as made:
        for name in source.namelist():
            made.writestr(
                name, garbled(source.read(name), rng) if name == victim else source.read(name)
            )
    return file.getvalue()


@pytest.mark.parametrize("game", game_ids())
def test_any_bytes_give_a_pack_or_a_clear_error(game, tries=60):
    pack, rng = default_pack(game), Random(game)
    files, book, zipped = folders.contents(pack), workbooks.write(pack), folders.zipped(pack)
    found = []
    for number in range(tries):
        name = rng.choice(list(files))
        found += [
            outcome(list((files | {name: garbled(files[name], rng)}).items())),
            outcome([("a.zip", garbled(zipped, rng))]),
            outcome([("a.xlsx", rng.choice((b"", b"PK\x03\x04")) + rng.randbytes(200))]),
        ]
        if number % 4 == 0:
            found.append(
                outcome([("a.xlsx", rng.choice((garbled, with_a_garbled_part))(book, rng))])
            )
    assert any(found) and not all(found)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 16))]
)
@pytest.mark.parametrize("game", game_ids())
def test_any_accepted_pack_plays_to_its_end_with_pages_and_a_debrief(game, seed):
    rng = Random(f"{game} {seed}")
    pack = parse_pack(changed(game, rng, is_accepted))
    about = pack.game.about
    players = rng.randint(about.fewest, about.most)
    first, moments, told = None, [], 0
    mover = move = None
    for moment in walk(pack.game, players, seed, pack=pack):
        match = moment.match
        first = first or match.clone().state
        moments.append(Moment(mover, move, moment.events[told:]))
        mover, move, told = moment.seat, moment.move, len(moment.events)
        if rng.random() < 0.01 or move is None:
            assert match.setup.rules.miscounts(match.state) == []
            assert 'id="ask"' in table_html(match, moment, mover or 0)
    names = [f"Seat {seat}" for seat in range(players)]
    result = match.result()
    record = Record(pack.cards, match.setup.options, names, moments, first, match.state, result)
    assert [one["score"] for one in pack.game.teaching.debrief(record).figures] == result.scores
    context = {"game": pack.game, "scene": pack.game.gallery(pack.cards)}
    gallery = renderer("").environment.get_template(f"{game}/gallery.html")
    assert gallery.make_module(context).cards()
    assert pack.game.lessons(pack.cards)


def test_a_bot_that_never_tests_copes_with_a_pack_whose_juniors_only_test():
    files = dict(default_pack("find-the-bug").files)
    lines = files["members.csv"].splitlines(keepends=True)
    files["members.csv"] = "".join(line for line in lines if ",developer," not in line)
    trial = Trial("", ("normal:tests=no",) * 3, ({},))
    [[record]] = run(playable(files), [trial], 1, "a")
    assert record.rounds > 1

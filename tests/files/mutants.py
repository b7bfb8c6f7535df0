"""Packs that are changed at random, from a seed: in their bytes, or in their cells."""

import csv
import io

from shiproom.engine.packs import default_pack

NUMBERS = (-5, -1, 0, 0, 1, 1, 2, 3, 5, 8, 9, 10, 20, 40, 99, 200, 9999)


def garbled(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 20))):
        at = rng.randrange(len(data) + 1)
        filler = rng.choice(
            (b"", rng.randbytes(rng.randrange(6)), bytes(rng.choices(b'",;\n\t=-9[\\', k=2)))
        )
        data[at : at + rng.choice((0, 1, 1, 3, 40, 10**6))] = filler
    return bytes(data)


def changed(game, rng, accepts):
    """Many changes, of which each is kept only if `accepts` still takes the files."""
    files = dict(default_pack(game).files)
    decks = [name for name in files if name.endswith(".csv")]
    for _ in range(rng.choice((5, 15, 40))):
        name = rng.choice(decks)
        header, *rows = csv.reader(io.StringIO(files[name]))
        text = io.StringIO()
        csv.writer(text).writerows([header, *_change(header, rows, rng)])
        if accepts(tried := files | {name: text.getvalue()}):
            files = tried
    return files


def _change(header, rows, rng):
    if not rows or rng.random() < 0.15:
        return rng.sample(rows, rng.randint(0, len(rows)))
    # Long prose changes no rule.
    at = rng.choice([n for n, name in enumerate(header) if name not in ("id", "text")])
    example = rng.choice(rows)[at]
    number = str(rng.choice(NUMBERS))
    words = [number if word.lstrip("+-").isdigit() else word for word in example.split()]
    value = rng.choice((example, " ".join(words), " ".join(words), f"{example} and {example}", ""))
    some = rng.choice((0.1, 0.5, 1, 1))
    for row in rows:
        if bool(row[at]) == bool(example) and rng.random() < some:
            row[at] = value
    return rows

import subprocess
import sys

import pytest

from shiproom.engine.encodings import ANY_BYTES, Decoded, decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_what_spreadsheets_save_reads_the_same(encoding):
    found = decode("Zoë\r\n5 €\r".encode(encoding))
    assert (found.text, found.is_unicode) == ("Zoë\n5 €\n", encoding != "cp1252")


def test_another_encoding_is_used_only_when_it_is_named_and_the_file_is_not_unicode():
    assert decode("Иван".encode("cp1251")) == Decoded("Èâàí", "cp1252")
    assert decode("Иван".encode("cp1251"), "cp1251") == Decoded("Иван", "cp1251")
    assert decode("Иван".encode(), "cp1251").text == "Иван"


def test_an_installed_detector_is_never_asked():
    script = f"""
import sys, types
sys.modules["cchardet"] = types.SimpleNamespace(detect=lambda data: sys.exit("It was asked."))
from shiproom.engine.encodings import decode
assert decode(b"").text == ""
assert decode(b'<?xml encoding="koi8-r"?>' + bytes(range(256))).encoding == {ANY_BYTES!r}
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")

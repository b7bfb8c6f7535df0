"""What a browser with an empty cache has to fetch for one page of our own server."""

import gzip
import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urljoin

from harness import LOOPBACK

_NEEDED = re.compile(r'(?:(?:href|src)="(/static/[^"#]+)|from "(\./[^"]+))')


def first_load(port: int, page: str, token: str) -> int:
    """In bytes on the wire, headers included, with its styles, scripts and pictures."""
    paths, total = [page], 0
    headers = {"Accept-Encoding": "gzip", "Cookie": f"shiproom={token}"}
    with closing(HTTPConnection(LOOPBACK, port, timeout=60)) as connection:
        for path in paths:
            connection.request("GET", path, headers=headers)
            answer = connection.getresponse()
            assert answer.status == 200, path
            data = answer.read()
            total += len(data) + len(answer.headers.as_bytes())
            text = (gzip.decompress(data) if answer.headers["content-encoding"] else data).decode()
            found = {urljoin(path, "".join(match)) for match in _NEEDED.findall(text)}
            paths += sorted(found - set(paths))
    return total

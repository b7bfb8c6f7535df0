"""Draws charts as SVG. Only a worker imports matplotlib, which takes a second and much memory."""

import base64
import hashlib
from concurrent.futures import Future

import msgspec

from shiproom.debriefs.jobs import Jobs
from shiproom.engine.teaching.debrief import Chart, Series
from shiproom.service import Service

_drawn: Jobs[str] = Jobs(most=512)


def draw(chart: Chart) -> str:
    """Leaves out the title and caption, which a page sets as text. It runs in a worker."""
    from shiproom.debriefs.drawing import as_svg

    return as_svg(chart)


def svg(service: Service, chart: Chart) -> Future[str]:
    key = hashlib.sha256(msgspec.json.encode(chart)).digest()
    return _drawn.get(key, lambda: service.workers.submit(draw, chart))


def warm_up(service: Service) -> None:
    """Starts the worker and has it load its fonts, without waiting for either."""
    service.workers.submit(draw, Chart("", "", "", "lines", "x", "y", [0], [Series("", [0])]))


def data_url(svg: str) -> str:
    """Embeds a chart in a page that has to stand alone."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()

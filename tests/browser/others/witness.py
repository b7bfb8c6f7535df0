"""Stands between a browser and the application, since WebKit's driver tells of no script error."""

from starlette.datastructures import MutableHeaders
from starlette.responses import Response

from tests.browser.people import UNHURRIED

_PATH = "/witness.js"
_SCRIPT = """
sessionStorage.faults ??= "[]";
function note(fault) {
    sessionStorage.faults = JSON.stringify([...JSON.parse(sessionStorage.faults), `${fault}`]);
}
addEventListener("error", (event) => {
    note(event.message ?? `Not loaded: ${event.target.outerHTML}`);
}, true);
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(`Blocked: ${event.blockedURI}`));
"""


class Witness:
    """Puts a script first on each page, and keeps what was asked for and how much was pushed."""

    def __init__(self):
        self.asked, self.pushed = [], 0

    def wrap(self, app):
        async def serve(scope, receive, send):
            if scope.get("path") == _PATH:
                script = Response(_SCRIPT + UNHURRIED, media_type="text/javascript")
                return await script(scope, receive, send)
            if scope["type"] == "http":
                self.asked.append(f"{scope['path']}?{scope['query_string'].decode()}")
                del MutableHeaders(scope=scope)["accept-encoding"]
            return await app(scope, receive, self._watching(send))

        return serve

    def _watching(self, send):
        async def watched(message):
            if message["type"] == "websocket.send":
                self.pushed += '"regions"' in message["text"]
            elif message["type"] == "http.response.start":
                del MutableHeaders(scope=message)["content-length"]
            elif message.get("body", b"").startswith(b"<!doctype html>"):
                first = f'<head><script src="{_PATH}"></script>'.encode()
                message["body"] = message["body"].replace(b"<head>", first, 1)
            await send(message)

        return watched


def script_errors(driver):
    """It is None, and so not empty either, if the script has never run."""
    return driver.execute_script("return JSON.parse(sessionStorage.faults ?? 'null')")

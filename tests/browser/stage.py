"""A table's frame round a made-up board, where the test plays the server's part."""

from msgspec.structs import replace

from shiproom import conformance
from shiproom.conformance.walk import walk
from shiproom.engine.pages.controls import Bar, MoveButton, QuestionBox, Styles
from shiproom.engine.registry import find_game
from shiproom.web.rendering.renderer import Html, renderer
from shiproom.web.rendering.table.edges import Footer
from shiproom.web.rendering.table.frame import table_page
from tests.rooms.classroom import GAME

_SHOW = """async ([version, regions]) => {
    (await import("/static/live.js")).show({ version, regions });
}"""
_BOARD = '<main id="board" class="log">{}</main>'


def open_page(person, html):
    """The page is table `t`, whose socket says nothing."""
    page = person.page
    page.route("**/tables/t/live", lambda route: route.fulfill(json={}))
    page.route_web_socket("**/live", lambda socket: None)
    page.goto(person.address)
    page.set_content(html)
    page.evaluate(f"() => {{ {person.habits} }}")


class Stage:
    def __init__(self, person, solo=False, board=""):
        self.person, self.page, self.version, self.sent = person, person.page, 0, []
        moment = next(walk(find_game(GAME), 2, 0))
        seen = replace(conformance.view_at(moment.match, moment, 0), solo=solo)
        frame = replace(
            table_page("", seen, lambda player: True),
            styles=Styles(GAME, ()),
            play=Html(_BOARD.format(board)),
            footer=self._footer("Wait", None),
        )
        open_page(person, str(renderer("").show(frame)))
        self.page.route("**/tables/t/moves*", self._take)

    def _take(self, route):
        self.sent.append(route.request.post_data_json["move"])
        route.fulfill(json={})

    def _footer(self, title, move, more=None):
        button = MoveButton(move, move, move) if move else None
        box = QuestionBox(title, "", (button, more), yours=bool(move))
        bar = Bar(scope=title, picks="", fleeting="", parts=(box,))
        return Footer("ask", self.version, str(self.version), bar)

    def _show(self, **regions):
        self.page.evaluate(_SHOW, [self.version, regions])

    def ask(self, title, move=None, more=""):
        self.version += 1
        self._show(ask=str(renderer("").show(self._footer(title, move, Html(more)))))

    def lay(self, board):
        self._show(board=_BOARD.format(board))

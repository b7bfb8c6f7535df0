"""A room as a lecturer and her students use it through its pages."""

import json
import re

from shiproom.people.tokens import new_token
from tests.debriefs.whole_rooms import csv_rows
from tests.rooms.lecture import Lecture


class Classroom(Lecture):
    def __init__(self, server, people=0, roster=(), **plan):
        super().__init__(server.service, people, **{"start": False, **plan})
        self.server, self.console = server, server.browser(self.host)
        if roster:
            self.post("/roster/save", people=json.dumps(roster))

    def post(self, path, **form):
        answer = self.console.post(self.path + path, data=form)
        assert answer.status_code == 200, answer.text
        return answer

    def phone(self, person=None):
        """Without a person, it is a browser that has not joined, and becomes the last person."""
        if person is None:
            self.tokens.append(new_token())
        return self.server.browser(self.tokens[-1 if person is None else person])

    def type_name(self, name, phone=None, **form):
        return (phone or self.phone()).post(f"/join/{self.code}", data={"name": name, **form})

    def named(self, label):
        view = self.see_room()
        [found] = [
            one for one in (*view.players, *view.absent, *view.removed) if one.label == label
        ]
        return found.id

    def code_for(self, label):
        page = self.post(f"/players/{self.named(label)}/device")
        return "".join(re.search(r'id="hand-over-code">(\w+) (\w+)', page.text).groups())

    def sheet(self, name="participation"):
        return csv_rows(self.console.get(f"{self.path}/downloads/{name}.csv").content)

    def statuses(self):
        return {row["Name"]: row["Status"] for row in self.sheet()}

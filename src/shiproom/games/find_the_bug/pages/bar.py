"""The bar: whose turn it is, what is asked and what it costs."""

from collections.abc import Iterator

from msgspec.structs import asdict

from shiproom.engine.messages import N_, _, sentences
from shiproom.engine.pages import ViewModel
from shiproom.engine.pages.controls import Bar, Hint, MoveButton, QuestionBox
from shiproom.games.find_the_bug import moves as m
from shiproom.games.find_the_bug.cards import HELPERS, LEADS, OFFICE
from shiproom.games.find_the_bug.pages import questions, result, start, steering, words
from shiproom.games.find_the_bug.pages.context import Table
from shiproom.games.find_the_bug.pages.questions import PaneButton, Question, button
from shiproom.games.find_the_bug.rules import report

_HINTS = {
    "start": N_(
        "Your people take cubes from projects. A cube scores if its project ends within its time, "
        "cost and quality. <b>Recruit a developer and a tester first.</b>"
    ),
    "train": N_(
        "A junior with a cube can be <b>trained</b>: tap the card, then Train. It takes a turn, "
        "and a senior takes about twice the cubes and stays longer."
    ),
    "assign": N_(
        "Tap an idle member, then a project. All managers share the projects, so you can finish "
        "what a rival began."
    ),
    "report": N_(
        "New and working members are busy. <b>Report status</b> makes them all idle, and once you "
        "hold cubes it also gives you a steering seat."
    ),
    "project": N_(
        "A column must be developed before it can be tested. Work left undone turns into bugs, and "
        "a project with too many pays nobody: <b>finish one before you start another.</b>"
    ),
    "cubes": N_(
        "The ticked cubes are a sensible choice. Tap cubes to pick your own. Nothing changes until "
        "you confirm."
    ),
    "seat": N_(
        "A steering group multiplies a project’s points. It can meet once <b>every space around "
        "it</b> is filled, and each disc there is a vote. Sit by a group that favours your kind of "
        "cubes."
    ),
    "agenda": N_(
        "A go <b>closes the project for good</b>, and pays all its cubes by this group’s "
        "priorities. Call it when it is well tested. A project that is never called scores ×1 at "
        "the end."
    ),
    "vote": N_(
        "Vote go if this is a good moment <b>for you</b>. After a no-go the project stays open, "
        "for more work or another group. Nobody sees a vote until all are in."
    ),
}
# The button that picks each chit up, and then the question and its text.
_CHITS = {
    "time": (
        N_("Time chit…"),
        N_("Which project gets your time chit?"),
        N_("It takes 1 off the time used, for everybody with cubes from there."),
    ),
    "cost": (
        N_("Cost chit…"),
        N_("Which project gets your cost chit?"),
        N_("It takes 1 off the cost used, for everybody with cubes from there."),
    ),
    "quality": (
        N_("Quality chit…"),
        N_("Which project gets your quality chit?"),
        N_("It adds 1 to the quality, for everybody with cubes from there."),
    ),
}
# By whether the manager is reporting, and whether she is away.
_DOING = {
    (False, False): N_("{name} is deciding"),
    (False, True): N_("{name} (away) is deciding"),
    (True, False): N_("{name} is reporting"),
    (True, True): N_("{name} (away) is reporting"),
}
_SEALED = (
    N_("Your no-go is sealed until all votes are in."),
    N_("Your go is sealed until all votes are in."),
)


class BackToTeam(ViewModel, frozen=True):
    pass


class Ballot(ViewModel, frozen=True):
    no_go: MoveButton | None
    go: MoveButton | None


def bar(table: Table, latest: str) -> Bar:
    """Takes the log's latest headline, which it shows while the reader waits."""
    title, text, actions, hint = _question(table, latest)
    step, pane = table.step or "", table.pane()
    cancel = button(table, "cancel", _("Cancel"), m.Cancel())
    box = QuestionBox(title, text, (table.reader.undo(), cancel, *actions), yours=bool(step))
    parts = Hint(hint, _(_HINTS[hint])) if hint else None, box
    return Bar(
        scope=f"{step}-{pane}", step=step, picks=f"pane:{pane}", fleeting="pane", parts=parts
    )


def _question(table: Table, latest: str) -> Question:
    board, reader = table.board, table.reader
    if reader.result:
        title = result.outcome(table.names, reader.result.winners)
        actions = PaneButton("result", _("Result")), *reader.after_game
        return Question(title, result.why_over(table), actions)
    if board.meeting and board.meeting.project is not None:
        return _vote(table, board.meeting.group, board.meeting.project)
    if board.step == "team":
        return start.question(table)
    if table.activity:
        return questions.about(table, table.activity)
    match table.step:
        case None:
            return _wait(table, latest)
        case "turn":
            return _turn(table)
        case "chit" if board.chit:
            title, text = map(_, _CHITS[board.chit][1:])
            return Question(title, sentences(text, _("You then take your turn.")))
    return _seat(table) if table.step == "seat" else _agenda(table)


def _wait(table: Table, latest: str) -> Question:
    seat, step = table.board.seat, table.board.step
    doing = _DOING[step in ("seat", "group", "agenda"), seat in table.reader.away]
    if seat == table.me and step == "turn":
        latest = _("Everybody is busy, so you report status.")
    title = table.names.say(seat, N_("Your turn"), doing)
    return Question(title, latest, [table.reader.hurry(seat)])


def _turn(table: Table) -> Question:
    board, cards, player = table.board, table.cards, table.player
    workers = [one for one in player.team if one.face(cards).kind not in OFFICE | HELPERS | LEADS]
    idle = [one for one in workers if not one.busy]
    able = any(table.offer("pick", one.id) for one in idle)
    hiring = not workers or (not able and not player.cubes() and len(workers) < 2)
    hint = "report" if workers else "start"
    if able:
        hint = "train" if any(one.cubes and not one.flipped for one in idle) else "assign"
        advice = _("Do one thing: tap an idle member to assign or train, recruit, or report.")
        if report.may_add_disc(player):
            advice = _(
                "Do one thing: tap an idle member to assign or train, recruit, "
                "or report for a steering seat."
            )
    elif not workers:
        advice = _(
            "Do one thing a turn. "
            "A recruit arrives busy, and can work once you have reported status."
        )
    elif hiring:
        advice = _("Recruit another, or report status so that your busy members can work.")
    elif idle == workers:
        advice = _("No project has work for your members now. Recruit, or report status.")
    else:
        seat = _("It also gives you a steering seat.") if report.may_add_disc(player) else ""
        advice = sentences(_("Report status, so that your busy members can work again."), seat)
    leaves = N_("Your {member} is over the cube limit, and leaves when you report.")
    leaving = [words.title(cards, one) for one in player.team if report.is_leaving(cards, one)]
    chit = _("You may spend a chit first.") if table.reader.moves_of(m.PickChit) else ""
    text = sentences(advice, chit, *[_(leaves, member=one) for one in leaving])
    title = _("Your turn")
    if board.reason or board.round == table.reader.view.options.rounds:
        title = _("Your turn, the last one")
    elif board.round > 1 and (board.program_manager + 1) % len(board.players) == table.me:
        title = _("Your turn again: you open this round")
    return Question(title, text, list(_turn_actions(table, able, hiring)), hint)


def _turn_actions(table: Table, able: bool, hiring: bool) -> Iterator[ViewModel]:
    for move in table.reader.moves_of(m.PickChit):
        yield MoveButton(f"chit-{move.box}", _(_CHITS[move.box][0]), move)
    if table.reader.moves_of(m.Recruit):
        yield from (PaneButton("supply", _("Recruit…"), hiring), BackToTeam())
    confirm = ""
    if report_is_idle(table):
        confirm = _(
            "Nobody is busy, and there is no seat or meeting to be had. "
            "A report would only pass your turn."
        )
    primary = not (able or hiring or confirm)
    yield MoveButton("report", _("Report status"), table.offer("report"), "", confirm, primary)


def report_is_idle(table: Table) -> bool:
    """Says whether reporting would do nothing but pass the turn."""
    board, player = table.board, table.player
    goals = (table.cards.goals[name] for name, owner in board.goals.items() if owner is None)
    return not (
        any(one.busy or report.is_leaving(table.cards, one) for one in player.team)
        or report.may_add_disc(player)
        or any(report.meets(player, goal) for goal in goals)
        or (table.unscored and report.groups_to_call(board, board.seat))
    )


def _seat(table: Table) -> Question:
    done = button(table, "done", _("No seat"), m.Done())
    fills = any(steering.fills(table.board, move.space) for move in table.reader.moves_of(m.Sit))
    tap = _("Every space is taken, so you may share one: tap a ringed disc.")
    text = sentences(
        tap if done else _("Tap a circle."),
        _("A seat is worth 1 point, and a vote in both groups beside it."),
        _("“!” fills a group, so that it can meet at once.") if fills else "",
    )
    return Question(_("Take a steering seat"), text, [done], "seat")


def _agenda(table: Table) -> Question:
    title, text = _("Call a meeting?"), _("Tap an outlined steering group.")
    if table.board.meeting:
        group = table.layout.groups[table.board.meeting.group]
        title = _("Call a meeting of {group}?", group=group.title)
        pays = _(
            "It pays time ×{time}, cost ×{cost}, quality ×{quality}.", **asdict(group.priorities)
        )
        text = sentences(pays, _("Tap the project to present."))
    if unripe := not any(one.is_ripe() for one in table.unscored):
        warning = _("<b>None of your projects is likely to reach its quality goal yet.</b>")
        text = sentences(warning, text)
    done = MoveButton("done", _("No meeting"), table.offer("done"), primary=unripe)
    return Question(title, text, [done], "agenda")


def _vote(table: Table, group: int, place: int) -> Question:
    board, project, me = table.board, table.projects[place], table.me
    if not table.step or me is None:
        text = _("The votes are secret until all are in.")
        if me in board.votes:
            text = _(_SEALED[board.votes[me]])
        return Question(_("The vote on {project} is under way", project=project.name), text)
    worth, discs = project.worth(me, group), board.discs_at(group)
    pays = _("A go pays you about {n}.", n=worth) if worth else _("A go pays you nothing.")
    holds = N_("You hold {n} of {votes}.")
    if 2 * discs.count(board.seat) >= len(discs):
        holds = N_("You hold {n} of {votes}, but the caller has enough alone.")
    text = sentences(pays, _(holds, n=discs.count(me), votes=words.votes(len(discs))))
    no_go = button(table, "no-go", _("No-go"), m.Vote(False))
    ballot = Ballot(no_go, button(table, "go", _("Go"), m.Vote(True)))
    return Question(_("Go or no-go for {project}?", project=project.name), text, [ballot], "vote")

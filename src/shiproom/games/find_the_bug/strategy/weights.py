"""The reference bot's rules of thumb, which were fitted by self-play with the standard pack.

A weight "in cubes" is multiplied by what a cube usually earns with the pack in play. Any other is a
plain factor, unless its comment says otherwise.
"""

# Projects

TESTED = 0.68
"""It expects this share of the test cubes that are left to be taken."""
WASTE = 0.84
"""Short takes pay all their chits, so the cubes to come cost more than the cards say."""
SPREAD = 0.66
UNFINISHED = 0.022
"""Each cube that is left adds this much doubt that a project is ever finished."""
LATE = 0.16
"""It adds this too, divided by the turns that are left."""
SPOILED = 0.48
"""A project is less likely to be finished if that would lower its worth."""
HOPE = 1.42
RIVALRY = 0.86
GOAL = 0.7

# The turns that are left

PACE = 0.55
"""A turn takes this share of a usual hand."""
CLOSING = 3.27
"""Closing a project takes the table this many turns."""
REPORTS = 0.33
"""This share of the turns fills a space."""
START = 6.35
"""Work is in full swing by this round."""

# Members

DEVELOPING = 1.28
TESTING = 1.3
CROWDING = 0.014
"""A cube loses this share of its value for each cube in the same hand."""
INTEGRATOR = 1.09
VISITOR = 0.58
ALL_ROUNDER = 1.41
"""A member who both develops and tests nearly always finds work."""
CHIT = 0.14
"""It is in cubes, and small, since a chit also hurts the rivals on a project."""
HELPERS_CHIT = 0.24
TESTS_A_CUBE = 1.43
"""A balanced team takes this many test cubes for each development cube."""
SURPLUS = 0.66
"""Each test cube beyond that makes the team lean this much."""
LEAN = 0.28

# Careers

TURN = 1.17
"""A turn has this price in cubes, and a share of what the team earns in one."""
BUSY_TURN = 1.37
CYCLE = 0.0
"""This many turns from one report to the next go to other things than work."""
LAG = 2.42
"""This many of the last turns come too late to use."""
LESSON = 1.93
"""A lesson has the price of this many turns."""
PARTNER = 1.22
LED = 0.55
"""A lead with two members saves this share of a turn."""

# Recruits

HIRING = 0.67
RECRUITING = -0.42
"""It is in cubes."""
HELPER = 0.19
TEACHER = 1.02
LATER_PUPIL = 1.06
SECOND_RECRUIT = 1.41
SENIOR_RECRUIT = 0.43
PROMOTION = 0.29

# Activities

WORK = 2.08
"""A gain in hand counts this much more than one that is hoped for."""
WEAR = 1.16
TRAINING = 2.19
SELF_TAUGHT = -0.25
"""This and the next two are its eagerness for each kind of lesson, in cubes."""
TAUGHT = 1.14
COACHED = 0.52
MANAGING = 1.22
LEAST_CHIT = 0.49
"""This and the next two are in cubes."""
WORTH_SPENDING = 0.56
SEAT = 0.3
REST = 1.62
MEETING = 0.86
"""It would lose this share of a meeting's gain by not reporting now."""

# Steering

PATIENCE = 1.08
UNSURE = 0.64
"""It has this chance of a go where it needs the others' votes."""
LONG_SHOT = 0.69
"""It has this chance where it expects to lose the vote."""
LEAD = 0.15
"""A lead of one cube raises the odds of winning by this share."""
HURRY = 0.55
"""This and the next two are in cubes."""
WORTH_CALLING = 0.16
WARINESS = 0.37
FILLING = 1.36
USUAL_GROUP = 0.76
CUBE_TO_COME = 1.5
OWN_DISC = 0.82
BY_EMPTY_SPACES = (1.00, 1.00, 0.88, 0.64, 0.51, 0.40, 0.32)
"""A group counts for less if it is far from full, or if a rival could fill it next."""

"""The reference bot's rules of thumb, which were fitted by self-play with the standard pack.

A weight "in cubes" is multiplied by what a cube usually earns with the pack in play. Any other is a
plain factor, unless its comment says otherwise.
"""

# Projects

TESTED = 0.73
"""It expects this share of the test cubes that are left to be taken."""
WASTE = 0.72
"""Short takes pay all their chits, so the cubes to come cost more than the cards say."""
SPREAD = 0.79
UNFINISHED = 0.023
"""Each cube that is left adds this much doubt that a project is ever finished."""
LATE = 0.21
"""It adds this too, divided by the turns that are left."""
SPOILED = 0.66
"""A project is less likely to be finished if that would lower its worth."""
HOPE = 1.35
RIVALRY = 0.87
GOAL = 0.7

# The turns that are left

PACE = 0.56
"""A turn takes this share of a usual hand."""
CLOSING = 3.4
"""Closing a project takes the table this many turns."""
REPORTS = 0.32
"""This share of the turns fills a space."""
START = 5.0
"""Work is in full swing by this round."""

# Members

DEVELOPING = 1.31
TESTING = 1.16
CROWDING = 0.0036
"""A cube loses this share of its value for each cube in the same hand."""
INTEGRATOR = 0.92
VISITOR = 0.69
ALL_ROUNDER = 1.39
"""A member who both develops and tests nearly always finds work."""
CHIT = 0.17
"""It is in cubes, and small, since a chit also hurts the rivals on a project."""
HELPERS_CHIT = 0.32
TESTS_A_CUBE = 1.6
"""A balanced team takes this many test cubes for each development cube."""
SURPLUS = 0.61
"""Each test cube beyond that makes the team lean this much."""
LEAN = 0.26

# Careers

TURN = 1.14
"""A turn has this price in cubes, and a share of what the team earns in one."""
BUSY_TURN = 1.31
CYCLE = 0.2
"""This many turns from one report to the next go to other things than work."""
LAG = 2.73
"""This many of the last turns come too late to use."""
LESSON = 1.7
"""A lesson has the price of this many turns."""
PARTNER = 1.2
LED = 0.84
"""A lead with two members saves this share of a turn."""

# Recruits

HIRING = 0.61
RECRUITING = -0.48
"""It is in cubes."""
HELPER = 0.51
TEACHER = 1.05
LATER_PUPIL = 1.64
SECOND_RECRUIT = 0.41
SENIOR_RECRUIT = 0.96
PROMOTION = 0.43

# Activities

WORK = 1.94
"""A gain in hand counts this much more than one that is hoped for."""
WEAR = 1.41
TRAINING = 2.44
SELF_TAUGHT = -0.56
"""This and the next two are its eagerness for each kind of lesson, in cubes."""
TAUGHT = 1.52
COACHED = -0.12
MANAGING = 1.21
LEAST_CHIT = 0.27
"""This and the next two are in cubes."""
WORTH_SPENDING = 0.59
SEAT = 0.54
REST = 1.62
MEETING = 0.71
"""It would lose this share of a meeting's gain by not reporting now."""

# Steering

PATIENCE = 1.15
UNSURE = 0.76
"""It has this chance of a go where it needs the others' votes."""
LONG_SHOT = 0.8
"""It has this chance where it expects to lose the vote."""
LEAD = 0.1
"""A lead of one cube raises the odds of winning by this share."""
HURRY = 2.36
"""This and the next two are in cubes."""
WORTH_CALLING = 0.35
WARINESS = 0.51
FILLING = 1.18
USUAL_GROUP = 0.8
CUBE_TO_COME = 1.1
OWN_DISC = 0.78
BY_EMPTY_SPACES = (1.00, 1.00, 0.78, 0.60, 0.46, 0.36, 0.28)
"""A group counts for less if it is far from full, or if a rival could fill it next."""

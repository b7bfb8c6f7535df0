"""The reference bot's rules of thumb, in points unless a comment says otherwise.

They were fitted by self-play with the standard pack, and want fitting again if it changes much.
"""

CUBE = 4.8
CROWDING = 0.045
"""The share of its value that a cube loses for each cube in the same hand."""
CHIT = 0.4
"""Little, since a chit hurts the rivals on a project as much as the one who adds it."""
HELPERS_CHIT = 0.8
"""On top of that, since a helper is used where the bot has most at stake."""
MANAGERS_CHIT = 1.6
WORTH_SPENDING = 2.6
HELPER = 1.15
"""How much of a helper's value each assignment gains."""
LED_TURN = 2.5
TURN = 5.8
TRAINERS_TURN = 1.3
"""In turns, for each pupil."""
LATER_RECRUIT = 0.7
"""The share that it counts of what somebody not yet recruited would earn."""
RECRUITING = 6.2
WORK = 1.37
"""How much more a gain in hand counts than one that is hoped for."""
EAGERNESS = 2.1
SEAT = 2.6
DELAY = 0.6
MEETING = 0.36
"""The share of a meeting's gain that would be lost by not reporting now."""
WORTH_CALLING = 1.0
HURRY = 6.0
PRIORITY_A_TURN = 0.31
"""How the multiplier to hope for grows with each of up to four turns that are left."""
CHITS_A_CUBE = 0.59
UNFINISHED = 0.028
"""The chance, for each cube that is left, that a project is never finished."""
USUAL_ROUNDS = 21
CUBES_A_TURN = 1.4
REPORTS_A_TURN = 0.3

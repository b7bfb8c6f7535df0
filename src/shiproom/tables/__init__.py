"""A table is one stored match, with its moves, undo, pace, branches and each seat's view."""

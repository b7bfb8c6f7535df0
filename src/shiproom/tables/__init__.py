"""One stored match: its moves, undo, pace, due moves, branches, and what each seat sees."""

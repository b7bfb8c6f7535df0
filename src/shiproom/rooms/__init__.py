"""A host's tables: the lobby, seating, rounds, questions and the roster."""

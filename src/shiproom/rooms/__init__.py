"""A room holds a host's tables, with their lobby, seating, rounds, questions and roster."""

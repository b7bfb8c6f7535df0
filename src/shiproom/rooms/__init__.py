"""Joining, seating, moves and bot turns. Each call is one transaction, published after it."""

"""What a player may ask for: advice on a move, and the primer above the rules."""

"""What a player can ask for: advice, and the rules in pictures."""

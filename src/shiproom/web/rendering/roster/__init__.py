"""The pages of a room's roster."""

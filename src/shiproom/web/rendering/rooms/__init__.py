"""A room's live pages: the host's console, the projector, and a player's waiting place."""

"""A table's page: the frame that all games share, around the view models of one game."""

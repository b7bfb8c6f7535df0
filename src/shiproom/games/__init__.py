"""One package a game, each found through the `shiproom.games` entry point."""

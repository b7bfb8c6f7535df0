"""The game contract, matches, chance and packs. Knows no game and no web."""

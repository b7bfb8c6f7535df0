"""This package knows who is calling, by their tokens, codes, links and names."""

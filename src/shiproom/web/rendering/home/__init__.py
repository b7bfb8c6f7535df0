"""The view models of the home page."""

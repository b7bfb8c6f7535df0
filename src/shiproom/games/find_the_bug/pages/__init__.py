"""The view models of the table page and the gallery, built from one reader's view."""

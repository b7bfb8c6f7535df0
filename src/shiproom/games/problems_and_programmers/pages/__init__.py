"""The view models of the table page and the gallery."""

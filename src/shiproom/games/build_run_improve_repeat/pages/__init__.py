"""The view models of the table and the gallery. Each module has a template of its name."""

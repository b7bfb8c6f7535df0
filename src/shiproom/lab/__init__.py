"""Many matches at once, and their statistics."""

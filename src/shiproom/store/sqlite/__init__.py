"""What only a SQLite file needs: its lock, its rights, its copies and its scrubbing."""

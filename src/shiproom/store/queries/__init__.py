"""The queries, by what they are about. Each runs inside its caller's transaction."""

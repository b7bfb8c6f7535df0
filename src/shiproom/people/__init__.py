"""Who is calling: tokens, links and names."""

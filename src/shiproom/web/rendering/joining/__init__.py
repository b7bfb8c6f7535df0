"""The pages by which a browser gets into a room."""

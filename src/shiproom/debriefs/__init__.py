"""What is made of finished tables: debriefs, charts, replays and downloads."""

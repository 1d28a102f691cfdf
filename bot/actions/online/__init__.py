"""Finding an opponent, being rated, talking at the table."""

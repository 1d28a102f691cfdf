"""Single positions: any that is asked about, and the day's puzzle."""

"""The day's puzzle."""

"""The search for an opponent, the list of the best, table talk."""

"""Finding an opponent, the list of the best, table talk."""

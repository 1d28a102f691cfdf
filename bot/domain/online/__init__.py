"""Playing people whom one does not know: the search, ratings, table talk."""

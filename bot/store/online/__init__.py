"""The rows of searches, ratings and table talk."""

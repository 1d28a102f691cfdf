"""The coach, and practice."""

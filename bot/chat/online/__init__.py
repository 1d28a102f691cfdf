"""Playing strangers."""

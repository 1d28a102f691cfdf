"""What there is to learn from finished games."""

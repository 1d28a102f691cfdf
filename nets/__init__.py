"""What judges a position."""

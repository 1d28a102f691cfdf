"""What a club is told."""

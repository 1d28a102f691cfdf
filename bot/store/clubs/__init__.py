"""What a club runs in its group."""

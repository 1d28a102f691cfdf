"""What a club's members see of its tournaments and seasons."""

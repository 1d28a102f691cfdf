"""What a club's messages show."""

"""What commands and buttons do in a club."""

"""What a club's members and admins can do."""

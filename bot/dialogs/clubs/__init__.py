"""What a club's members and admins are asked and offered."""

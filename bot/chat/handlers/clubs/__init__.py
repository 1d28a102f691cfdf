"""A club's group, and what its members and admins do about it in private."""

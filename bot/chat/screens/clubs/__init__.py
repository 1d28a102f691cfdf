"""A club's group, and what its members and admins get from it in private."""

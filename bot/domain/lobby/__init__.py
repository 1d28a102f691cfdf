"""Starting games, invites, and a person's own affairs."""

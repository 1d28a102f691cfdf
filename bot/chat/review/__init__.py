"""Reviews of finished games, played here or sent as files."""

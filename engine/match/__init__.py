"""A match: its terms, its actions and the state that they lead to."""

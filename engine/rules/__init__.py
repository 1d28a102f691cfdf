"""Where checkers stand and how they may move."""

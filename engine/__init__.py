"""The two games, with no input or output."""

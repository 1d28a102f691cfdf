"""A table with two seats, and those who sit at it. Nothing here does input or output."""

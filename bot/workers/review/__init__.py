"""Reading match files, and reviewing games."""

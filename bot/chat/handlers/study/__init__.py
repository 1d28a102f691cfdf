"""Reviews, files and exercises."""

"""Reviews, files, positions and exercises."""

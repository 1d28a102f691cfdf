"""The two courses and the opening trainers, with their data in a folder for each game."""

"""Match files as players have them: .mat, .sgf, .xg, and zips of those."""

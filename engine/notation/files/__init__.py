"""Match files as players have them: .mat, .sgf, .xg, .bgf, .ogxm, and zips of those."""

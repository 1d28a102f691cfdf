"""Match files, in the .mat format."""

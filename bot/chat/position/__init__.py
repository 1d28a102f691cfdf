"""Questions about any position."""

"""Asking about any position, and playing on from it."""

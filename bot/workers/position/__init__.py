"""Answering questions about any position."""

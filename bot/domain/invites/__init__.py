"""Invites to a table: stored ones, and those that are all in their code."""

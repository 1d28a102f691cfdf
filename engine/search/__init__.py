"""Judging positions, and choosing plays and cube actions."""

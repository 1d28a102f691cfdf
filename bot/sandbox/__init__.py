"""Telegram on one machine, for playing and testing without a token."""

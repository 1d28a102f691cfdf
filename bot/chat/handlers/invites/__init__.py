"""Inviting somebody, by a link or in inline mode."""

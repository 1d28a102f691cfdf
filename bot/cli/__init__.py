"""The `nardy` command."""

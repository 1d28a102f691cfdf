"""The screens away from the table."""

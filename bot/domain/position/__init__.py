"""Any position that a person asks about."""

"""The rows that the chat keeps for itself. What they hold is opaque here."""

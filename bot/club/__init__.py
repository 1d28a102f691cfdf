"""What follows from a change at a table: what is stored, and who is told."""

"""What a club runs in its group: seasons, tournaments, the daily puzzle."""

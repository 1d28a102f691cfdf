"""Meeting people."""

"""What happens without a tap: the computer thinks, reviews are made, time passes."""

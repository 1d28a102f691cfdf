"""What every picture is painted with."""

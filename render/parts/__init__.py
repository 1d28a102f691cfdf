"""The parts that the picture of the board is composed of."""

"""What a person is asked and offered, and the commands that answer, once for both front ends."""

"""What runs by itself: the computer, the jobs, the clocks."""

"""What runs by itself: the computer, the jobs and the clocks, with the processes that think for them."""

"""Training by self-play. Only this package needs PyTorch."""

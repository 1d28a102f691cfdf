"""Pictures: a position or a review in, image bytes out."""

"""What the page may ask for. A handler's signature is the schema of its request."""
